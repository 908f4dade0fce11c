//! The rows of a table that are nobody: the heading again, totals and notes.

use super::cells::Row;
use super::headings::{is_total, mentions_total};
use super::table::Table;
use crate::error::{Int, Notice, Quoted, Result};
use crate::support::cancel::CancelCheck;

/// The rows of the body that are neither the heading again nor a footer.
pub fn entry_rows(table: &Table, as_typed: bool, notices: &mut Vec<Notice>) -> Result<Vec<usize>> {
    let heading = table.heading();
    let is_heading = |row: Row| heading.is_some_and(|heading| row.filled().eq(heading.filled()));
    let (mut rows, mut cancel) = (Vec::new(), CancelCheck::new());
    for position in table.body() {
        cancel.after(8)?;
        let row = table.cells.row(position);
        let first_cell = row.filled().next().map_or("", |(_, cell)| cell);
        if !as_typed && is_total(first_cell) {
            notices.push(Notice::Footer { line: row.line(), text: Quoted::new(first_cell) });
        } else if !is_heading(row) {
            rows.push(position);
        }
    }
    let mut footers = Vec::new();
    while let [_, .., last] = *rows.as_slice()
        && !as_typed
        && footers.len() < 3
        && let Some(text) = footer(table, &rows)
    {
        footers
            .push(Notice::Footer { line: table.cells.row(last).line(), text: Quoted::new(text) });
        rows.pop();
    }
    notices.extend(footers.into_iter().rev());
    Ok(rows)
}

/// The last of `rows`, if it is a total, or one cell set apart under rows that all have several.
fn footer<'a>(table: &'a Table, rows: &[usize]) -> Option<&'a str> {
    let (&last, others) = rows.split_last()?;
    let last = table.cells.row(last);
    let first_cell = last.filled().next().map_or("", |(_, cell)| cell);
    let is_note = last.follows_empty_row()
        && last.filled().count() == 1
        && others.iter().all(|&row| table.cells.row(row).filled().count() > 1);
    let is_total = mentions_total(first_cell) && is_a_sum(table, last, others);
    (is_note || is_total).then_some(first_cell)
}

/// Whether some number of `row` is the sum of that column in all the `others`.
fn is_a_sum(table: &Table, row: Row, others: &[usize]) -> bool {
    row.filled().take(100).any(|(column, _)| is_sum_in(table, row, others, column))
}

pub fn is_sum_in(table: &Table, row: Row, others: &[usize], column: usize) -> bool {
    let sum = || {
        others
            .iter()
            .filter_map(|&other| table.cells.row(other).count(column))
            .fold(0, Int::saturating_add)
    };
    others.len() > 1 && row.count(column).is_some_and(|count| count > 0 && count == sum())
}
