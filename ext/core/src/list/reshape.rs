//! Lists that are laid out for paper in several blocks, as one table.

use super::account::Account;
use super::cells::Row;
use super::doubt::Certainty;
use super::headings::{HeadingSigns, KnownWord, heading_signs};
use super::table::Table;
use crate::error::{Notice, Quoted, Result, Tidying};
use crate::support::cancel::CancelCheck;
use crate::support::folding::spelling;

/// Some rows, and for each column of the first block where they have it.
struct Block<'a> {
    rows: &'a [usize],
    columns: Vec<(usize, usize)>,
}

/// A row that has some of the heading's words, and begins another layout.
pub fn is_second_heading(table: &Table, row: Row) -> bool {
    const COMPARED: usize = 12;
    let Some(heading) = table.heading().filter(|_| row.filled().len() > 1) else { return false };
    let is_shared =
        |(_, cell): (usize, &str)| heading.filled().take(COMPARED).any(|(_, own)| own == cell);
    let shared = row.filled().take(COMPARED).filter(|&cell| is_shared(cell)).count();
    // The answer to a form's tick box is often its own heading, so a person's row may have many.
    let is_mostly_shared =
        row.filled().take(1).all(is_shared) && 2 * shared > row.filled().len().min(COMPARED);
    shared > 0 && (is_mostly_shared || heading_signs(row) == HeadingSigns::Sure)
}

/// Blocks side by side are one under the other. So are those under a second heading, but that is in doubt.
pub fn with_blocks_stacked(table: Table, account: &mut Account) -> Result<Table> {
    let Some(heading) = table.heading() else { return Ok(table) };
    let mut sections =
        table.body.chunk_by(|_, &later| !is_second_heading(&table, table.cells.row(later)));
    let mut blocks = side_by_side(&table, heading, sections.next().unwrap_or_default())?;
    if blocks.len() > 1 {
        account.tell(Notice::Blocks { blocks: blocks.len() });
    }
    let columns = Vec::from_iter(blocks[0].columns.iter().map(|&(column, _)| column));
    let mut is_reshaped = blocks.len() > 1;
    for section in sections {
        let second = table.cells.row(section[0]);
        let (line, text) = (second.line(), Quoted::new(&second.joined()));
        account.doubts.add(line, Tidying::LineBeginsTable { line, text });
        blocks.extend(under_second_heading(heading, &columns, second, &section[1..]));
        is_reshaped = true;
    }
    if !is_reshaped {
        return Ok(table);
    }

    let (mut cells, mut cancel) = (table.cells.emptied(), CancelCheck::new());
    cells.add_cells(
        columns.iter().map(|&column| heading.copy(column, column)),
        heading.line(),
        false,
    )?;
    let mut is_copied = vec![false; table.cells.rows().len()];
    for Block { rows, columns } in blocks {
        for &position in rows {
            cancel.after(8 * columns.len())?;
            let row = table.cells.row(position);
            let copies = columns.iter().map(|&(to, from)| row.copy(from, to));
            is_copied[position] |= cells.add_cells(copies, row.line(), row.follows_empty_row())?;
        }
    }
    for row in table
        .body
        .iter()
        .filter(|&&position| !is_copied[position])
        .map(|&position| table.cells.row(position))
    {
        if !is_second_heading(&table, row) {
            account.leave_out(row.line(), &row.joined(), Certainty::Certain);
        }
    }
    Ok(Table::under(Some(0), cells))
}

/// Those under the same headings, or else the one block that the table is.
fn side_by_side<'a>(table: &Table, heading: Row, rows: &'a [usize]) -> Result<Vec<Block<'a>>> {
    let whole = || {
        vec![Block { rows, columns: (0..heading.len()).map(|column| (column, column)).collect() }]
    };
    let [first, second, ref more @ ..] = table.columns_headed(KnownWord::Names)?[..] else {
        return Ok(whole());
    };
    let left = heading.filled().next().map_or(0, |(column, _)| column);
    let (width, count) = (second - first, 2 + more.len());
    let end = left + width * count;
    let repeats = heading.len() <= end
        && (left..end)
            .all(|column| heading.cell(column) == heading.cell(left + (column - left) % width));
    // `Name, Phone, Name, Phone` may be pupils and their parents.
    let has_gap = heading.cell(left + width - 1).is_empty();
    let is_numbered = |&row: &usize| {
        let row = table.cells.row(row);
        row.cell(left).is_empty() || row.count(left).is_some()
    };
    if !repeats || !(has_gap || rows.iter().all(is_numbered)) {
        return Ok(whole());
    }
    let columns = |block: usize| {
        (left..left + width).map(|column| (column, column + block * width)).collect()
    };
    Ok((0..count).map(|block| Block { rows, columns: columns(block) }).collect())
}

/// Each column goes under the first heading's of the same word. Where a word comes twice, there are two blocks.
fn under_second_heading<'a>(
    first: Row,
    columns: &[usize],
    second: Row,
    rows: &'a [usize],
) -> Vec<Block<'a>> {
    let places_of = |column: usize| {
        let own = first.cell(column);
        let headed = |fits: &dyn Fn(&str) -> bool| {
            Vec::from_iter(
                second.filled().filter(|&(_, cell)| fits(cell)).map(|(column, _)| column),
            )
        };
        match headed(&|cell| spelling(cell) == spelling(own)) {
            none if none.is_empty() && is_of_people(own) => headed(&is_of_people),
            same => same,
        }
    };
    let headed = columns.iter().filter(|&&column| !first.cell(column).is_empty());
    let places = Vec::from_iter(headed.map(|&column| (column, places_of(column))));
    let block = |nth: usize| {
        let mut columns = Vec::new();
        for (to, places) in &places {
            let Some(&from) = places.get(nth) else { continue };
            // Under a merged heading, the further columns go along.
            let further = first.facts(*to).further_columns.min(second.facts(from).further_columns);
            columns.extend((0..=usize::from(further)).map(|offset| (to + offset, from + offset)));
        }
        columns.sort_unstable();
        columns.dedup_by_key(|&mut (to, _)| to);
        Block { rows, columns }
    };
    (0..places.iter().map(|(_, places)| places.len()).max().unwrap_or(0)).map(block).collect()
}

fn is_of_people(heading: &str) -> bool {
    KnownWord::Names.is(heading) || KnownWord::People.is(heading)
}
