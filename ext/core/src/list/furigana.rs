//! A class list in which each person has two rows, with the furigana over or under their name.

use super::account::Account;
use super::cells::Row;
use super::doubt::Certainty;
use super::heading_row::TOP_ROWS;
use super::headings::KnownWord;
use super::table::Table;
use crate::error::{Notice, Result};

/// Without a heading for the furigana, it takes so many pairs of rows to raise a doubt.
const DOUBTFUL_PAIRS: usize = 4;

/// With one row for each person, whose name is in that `column`.
pub fn without_its_rows(table: Table, column: usize, account: &mut Account) -> Result<Table> {
    let Some(heading) = table.heading() else { return Ok(table) };
    let is_label = |row: &Row| {
        row.line().abs_diff(heading.line()) == 1
            && KnownWord::of(row.cell(column)) == Some(KnownWord::Furigana)
    };
    let label = table.cells.rows().take(TOP_ROWS + 1).find(is_label);
    // The lines of a first name and of its furigana. All the others follow in twos.
    let (name_line, kana_line) = match label.map(Row::line) {
        Some(line) => (heading.line(), line),
        None => match first_pair(&table, column) {
            Some(lines) => lines,
            None => return Ok(table),
        },
    };

    let mut cells = table.cells.emptied();
    for (nth, &position) in table.heading.iter().chain(&table.body).enumerate() {
        let row = table.cells.row(position);
        if nth > 0 && row.line() % 2 != name_line % 2 {
            if label.is_none() || !is_kana(row.cell(column)) && !is_label(&row) {
                account.leave_out(row.line(), row.cell(column), Certainty::InDoubt);
            }
            continue;
        }
        // A number often stands beside the furigana, and belongs to both rows.
        let beside = if kana_line < name_line { position.saturating_sub(1) } else { position + 1 };
        let other = (beside < table.cells.rows().len()).then(|| table.cells.row(beside));
        let other = other
            .filter(|other| other.line().abs_diff(row.line()) == 1 && (nth > 0 || label.is_some()));
        let other = other.unwrap_or(row);
        let cell = |at| {
            if row.cell(at).is_empty() && at != column {
                other.copy(at, at)
            } else {
                row.copy(at, at)
            }
        };
        cells.add_cells((0..row.len().max(other.len())).map(cell), row.line(), false)?;
    }
    if label.is_some() {
        account.tell(Notice::FuriganaLeftOut);
    }
    Ok(Table::under(Some(0), cells))
}

/// The lines of the first name and its furigana, if just every other row is in kana alone.
fn first_pair(table: &Table, column: usize) -> Option<(u64, u64)> {
    let is_reading =
        |row: Row| (!row.cell(column).is_empty() && is_kana(row.cell(column)), row.line());
    let rows = Vec::from_iter(table.body_rows().take(100).map(is_reading));
    if rows.len() < 2 * DOUBTFUL_PAIRS || rows.windows(2).any(|pair| pair[0].0 == pair[1].0) {
        return None;
    }
    let (is_kana_first, line) = rows[0];
    Some(if is_kana_first { (line + 1, line) } else { (line, line + 1) })
}

fn is_kana(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || matches!(c, 'ぁ'..='ヿ' | 'ｦ'..='ﾟ'))
}
