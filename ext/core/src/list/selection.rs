//! Choosing the columns of a table.

use super::cells::Row;
use super::counts::whole_number;
use super::delimited::separator_name;
use super::headings::KnownWord;
use super::separators::COMMAS;
use super::table::Table;
use crate::error::{Result, TableError};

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
            column if whole_number(wanted).is_some() => columns.push(column?),
            column => columns.extend(table.under_heading_of(column?)),
        }
    }
    Ok(columns)
}

/// The only column with a known heading for names, with any other parts of the name. Or else the
/// only column that is filled.
pub fn name_columns(table: &Table) -> Result<Vec<usize>> {
    let headed = first_headed(table, &[KnownWord::Names, KnownWord::People])?;
    let mut parts = table.columns_headed(KnownWord::NamePart)?;
    match (headed.as_slice(), table.filled_columns().as_slice()) {
        (&[column], _) => {
            let is_in_name = |part: usize| {
                let rows = table.body_rows().take(1000).filter(|row| !row.cell(part).is_empty());
                2 * rows.clone().filter(|row| row.cell(column).contains(row.cell(part))).count()
                    >= rows.count()
            };
            parts.retain(|&part| !is_in_name(part));
            parts.extend(table.under_heading_of(column));
            parts.sort_unstable();
            Ok(parts)
        }
        (_, &[column]) => Ok(vec![column]),
        (_, []) => Ok(vec![0]),
        ([], _) if parts.len() == 2 => Ok(parts),
        _ => Err(TableError::WhichColumn { columns: table.samples() }.into()),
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
    match (headed.as_slice(), table.filled_columns().as_slice()) {
        ([column], _) => Ok(*column),
        (_, [column]) if !counted.contains(column) => Ok(*column),
        (_, []) => Ok(0),
        ([], [column, other]) if has_numbers(table, *other) => Ok(*column),
        _ => Err(TableError::WhichPrizeColumn { columns: table.samples() }.into()),
    }
}

/// The one with a heading that means a count, or the next after the prizes if it has numbers and no
/// heading. A `Number` before the prizes only numbers them.
pub fn count_column(table: &Table, prizes: usize) -> Result<Option<usize>> {
    let counts = table.columns_headed(KnownWord::Counts)?;
    let amounts =
        table.columns_headed(KnownWord::Amounts)?.into_iter().filter(|&column| column > prizes);
    let next = table.filled_columns().into_iter().find(|&column| column > prizes);
    let unheaded =
        next.filter(|&column| table.heading().is_none_or(|row| row.cell(column).is_empty()));
    let numbers = amounts.chain(unheaded).filter(|&column| has_numbers(table, column));
    Ok(counts.into_iter().chain(numbers).next())
}

fn has_numbers(table: &Table, column: usize) -> bool {
    let numbers = table.body_rows().filter_map(|row| row.count(column));
    2 * numbers.count() >= table.body.len()
}

/// Under a merged heading, a further column may only repeat the first.
pub fn without_copies(table: &Table, mut columns: Vec<usize>) -> Vec<usize> {
    let Some(&first) = columns.first() else { return columns };
    let merged = Vec::from_iter(table.under_heading_of(first).skip(1));
    let is_copy = |column: usize| {
        table.body_rows().all(|row| ["", row.cell(first)].contains(&row.cell(column)))
    };
    columns.retain(|&column| !(merged.contains(&column) && is_copy(column)));
    columns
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
