//! Class lists that are laid out for paper, as tables with one row for each person.

use super::cells::Row;
use super::heading_row::TOP_ROWS;
use super::headings::KnownWord;
use super::table::Table;
use crate::error::{Notice, Result, TableError};

/// Without a heading for the furigana, so many pairs of rows make a list too doubtful to read.
const DOUBTFUL_PAIRS: usize = 4;

/// Blocks that stand side by side under the same headings, one under the other.
pub fn with_blocks_stacked(table: Table, notices: &mut Vec<Notice>) -> Result<Table> {
    let (Some(heading), [first, second, more @ ..]) =
        (table.heading(), &table.columns_headed(KnownWord::Names)?[..])
    else {
        return Ok(table);
    };
    let left = heading.filled().next().map_or(0, |(column, _)| column);
    let (width, blocks) = (second - first, 2 + more.len());
    let repeats = (left..left + width * blocks)
        .all(|column| heading.cell(column) == heading.cell(left + (column - left) % width));
    // `Name, Phone, Name, Phone` may be pupils and their parents.
    let has_gap = heading.cell(left + width - 1).is_empty();
    let is_numbered =
        table.body_rows().all(|row| row.cell(left).is_empty() || row.count(left).is_some());
    if !repeats || heading.len() > left + width * blocks || !(has_gap || is_numbered) {
        return Ok(table);
    }
    let mut cells = table.cells.emptied();
    for (block, row) in [(0, heading)]
        .into_iter()
        .chain((0..blocks).flat_map(|block| table.body_rows().map(move |row| (block, row))))
    {
        let copies = (left..left + width).map(|column| row.copy(column + block * width, column));
        cells.add_cells(copies, row.line(), row.follows_empty_row())?;
    }
    notices.push(Notice::Blocks { blocks });
    Ok(Table { cells, heading: Some(0) })
}

/// Each person may have two rows, with the furigana over or under their name in that `column`.
pub fn without_furigana_rows(
    table: Table,
    column: usize,
    notices: &mut Vec<Notice>,
) -> Result<Table> {
    let Some(heading) = table.heading() else { return Ok(table) };
    let is_label = |row: &Row| {
        row.line().abs_diff(heading.line()) == 1
            && KnownWord::of(row.cell(column)) == Some(KnownWord::Furigana)
    };
    let is_of_names = |row: &Row| (row.line() - heading.line()).is_multiple_of(2);
    let label = table.cells.rows().take(TOP_ROWS + 1).find(is_label);
    let is_reading = |row: Row| is_kana(row.cell(column)) || is_label(&row);
    let readings = table.body_rows().filter(|row| !is_of_names(row));
    let label = match label {
        Some(label) if readings.clone().all(is_reading) => label,
        None if !alternates(&table, column) => {
            drop(readings);
            return Ok(table);
        }
        _ => {
            let row = readings
                .clone()
                .find(|&row| label.is_none() || !is_reading(row))
                .unwrap_or(heading);
            return Err(TableError::FuriganaRows { line: row.line() }.into());
        }
    };
    let mut cells = table.cells.emptied();
    for position in table
        .heading
        .into_iter()
        .chain(table.body())
        .filter(|&at| is_of_names(&table.cells.row(at)))
    {
        let row = table.cells.row(position);
        let beside =
            if label.line() < heading.line() { position.saturating_sub(1) } else { position + 1 };
        let other = table
            .cells
            .rows()
            .nth(beside)
            .filter(|other| other.line().abs_diff(row.line()) == 1)
            .unwrap_or(row);
        let cell = |at| {
            let from = if row.cell(at).is_empty() && at != column { other } else { row };
            from.copy(at, at)
        };
        cells.add_cells((0..row.len().max(other.len())).map(cell), row.line(), false)?;
    }
    notices.push(Notice::FuriganaLeftOut);
    Ok(Table { cells, heading: Some(0) })
}

/// Whether just every other row is in kana alone.
fn alternates(table: &Table, column: usize) -> bool {
    let are_kana: Vec<bool> = table
        .body_rows()
        .take(100)
        .map(|row| !row.cell(column).is_empty() && is_kana(row.cell(column)))
        .collect();
    are_kana.len() >= 2 * DOUBTFUL_PAIRS && are_kana.windows(2).all(|pair| pair[0] != pair[1])
}

fn is_kana(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || matches!(c, 'ぁ'..='ヿ' | 'ｦ'..='ﾟ'))
}
