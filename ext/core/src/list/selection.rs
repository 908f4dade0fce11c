//! Choosing the columns and the rows of a table.

use super::cells::Row;
use super::delimited::separator_name;
use super::headings::KnownWord;
use super::separators::COMMAS;
use super::table::{FirstRow, Table};
use crate::error::{Notice, Quoted, Result, TableError};
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_push;

/// The columns that were asked for. `First,Last` is two, unless a heading is just that.
pub fn asked_columns(table: &Table, asked: &[String]) -> Result<Vec<usize>> {
    let mut columns = Vec::new();
    for wanted in asked {
        match table.column(wanted) {
            Err(_) if wanted.contains(COMMAS) => {
                for part in wanted.split(COMMAS) {
                    columns.push(table.column(part)?);
                }
            }
            column => columns.push(column?),
        }
    }
    Ok(columns)
}

/// The only column with a known heading for names, or the only one that is filled.
pub fn name_column(table: &Table) -> Result<usize> {
    let headed = first_headed(table, &[KnownWord::Names, KnownWord::People])?;
    match (headed.as_slice(), table.filled_columns()?.as_slice()) {
        ([column], _) | (_, [column]) => Ok(*column),
        (_, []) => Ok(0),
        _ => Err(TableError::WhichColumn { columns: table.samples()? }.into()),
    }
}

/// The columns with a heading of the first of `kinds` that the table has.
fn first_headed(table: &Table, kinds: &[KnownWord]) -> Result<Vec<usize>> {
    for &kind in kinds {
        let columns = table.columns_headed(kind)?;
        if !columns.is_empty() {
            return Ok(columns);
        }
    }
    Ok(Vec::new())
}

pub fn prize_column(table: &Table) -> Result<usize> {
    let headed = first_headed(table, &[KnownWord::Prizes, KnownWord::Names, KnownWord::Things])?;
    let counted = table.columns_headed(KnownWord::Counts)?;
    match (headed.as_slice(), table.filled_columns()?.as_slice()) {
        ([column], _) => Ok(*column),
        (_, [column]) if !counted.contains(column) => Ok(*column),
        (_, []) => Ok(0),
        ([], [column, other]) if has_numbers(table, *other) => Ok(*column),
        _ => Err(TableError::WhichPrizeColumn { columns: table.samples()? }.into()),
    }
}

/// The one with a heading that means a count, or the next after the prizes if it has numbers and no
/// heading. A `Number` before the prizes only numbers them.
pub fn count_column(table: &Table, prizes: usize) -> Result<Option<usize>> {
    let counts = table.columns_headed(KnownWord::Counts)?;
    let amounts =
        table.columns_headed(KnownWord::Amounts)?.into_iter().filter(|&column| column > prizes);
    let next = table.filled_columns()?.into_iter().find(|&column| column > prizes);
    let unheaded =
        next.filter(|&column| table.heading().is_none_or(|row| row.cell(column).is_empty()));
    let numbers = amounts.chain(unheaded).filter(|&column| has_numbers(table, column));
    Ok(counts.into_iter().chain(numbers).next())
}

fn has_numbers(table: &Table, column: usize) -> bool {
    let numbers = table.body().filter_map(|row| table.cells.row(row).count(column));
    2 * numbers.count() >= table.body().len()
}

/// For a table of several columns in which no heading was found or denied.
pub fn check_first_row(table: &Table, column: usize) -> Result<Option<Notice>> {
    match table.first_row()? {
        FirstRow::LikeTheOthers => Ok(None),
        FirstRow::LikeAHeading => {
            Err(TableError::HeadingInDoubt { columns: table.samples()? }.into())
        }
        FirstRow::Unclear => {
            Ok(Some(Notice::FirstRowCounts { text: Quoted::new(table.cells.row(0).cell(column)) }))
        }
    }
}

/// The rows of the body that are neither the heading again nor a footer.
pub fn entry_rows(table: &Table, notices: &mut Vec<Notice>) -> Result<Vec<usize>> {
    let heading = table.heading();
    let is_heading = |row: Row| heading.is_some_and(|heading| row.filled().eq(heading.filled()));
    let (mut rows, mut cancel) = (Vec::new(), CancelCheck::new());
    for position in table.body() {
        cancel.after(8)?;
        if !is_heading(table.cells.row(position)) {
            try_push(&mut rows, position)?;
        }
    }
    let mut footers = Vec::new();
    while let [_, .., last] = *rows.as_slice()
        && footers.len() < 3
        && let Some(text) = footer(table, &rows)?
    {
        footers
            .push(Notice::Footer { line: table.cells.row(last).line(), text: Quoted::new(text) });
        rows.pop();
    }
    notices.extend(footers.into_iter().rev());
    Ok(rows)
}

/// The last of `rows`, if it is a total, or one cell set apart under rows that all have several.
fn footer<'a>(table: &'a Table, rows: &[usize]) -> Result<Option<&'a str>> {
    let Some((&last, others)) = rows.split_last() else { return Ok(None) };
    let last = table.cells.row(last);
    let first_cell = last.filled().next().map_or("", |(_, cell)| cell);
    let is_note = last.follows_empty_row()
        && last.filled().count() == 1
        && others.iter().all(|&row| table.cells.row(row).filled().count() > 1);
    Ok((is_note || KnownWord::of(first_cell)? == Some(KnownWord::Total)).then_some(first_cell))
}

/// A comma that lacks its quotes moves every cell after it into the wrong column.
pub fn check_no_extra_cells(table: &Table, rows: &[usize]) -> Result<()> {
    let Some((heading, separator)) = table.heading().zip(table.cells.separator) else {
        return Ok(());
    };
    let has_extra = |row: &Row| row.filled().any(|(column, _)| column >= heading.len());
    match rows.iter().map(|&row| table.cells.row(row)).find(has_extra) {
        Some(row) => {
            Err(TableError::ExtraCells { line: row.line(), separator: separator_name(separator) }
                .into())
        }
        None => Ok(()),
    }
}
