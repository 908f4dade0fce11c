//! Choosing the columns and the rows of a table.

use super::cells::Row;
use super::counts::whole_number;
use super::headings::{Usual, usual};
use super::separators::COMMAS;
use super::table::{FirstRow, Table};
use crate::error::{Notice, Quoted, Result, TableError};
use crate::support::cancel::CancelCheck;
use crate::support::folding::spelling;
use crate::support::memory::try_push;

/// `COLUMN=VALUE` or `COLUMN!=VALUE`.
pub struct Filter<'a> {
    text: &'a str,
    pub column: &'a str,
    value: &'a str,
    wants_equal: bool,
}

impl<'a> Filter<'a> {
    pub fn new(text: &'a str) -> Result<Self> {
        let parts = text.split_once(['=', '＝']).filter(|(column, _)| !column.trim().is_empty());
        let (column, value) =
            parts.ok_or_else(|| TableError::NotAFilter { filter: Quoted::new(text) })?;
        let negated = column.strip_suffix(['!', '！']);
        Ok(Filter {
            text,
            column: negated.unwrap_or(column),
            value,
            wants_equal: negated.is_none(),
        })
    }

    pub fn apply(&self, table: &Table, rows: &mut Vec<usize>) -> Result<Option<Notice>> {
        let (column, value) = (table.column(self.column)?, spelling(self.value)?);
        let (mut kept, mut cancel) = (Vec::new(), CancelCheck::new());
        for &row in rows.iter() {
            cancel.after(16)?;
            if (spelling(table.cells.row(row).cell(column))? == value) == self.wants_equal {
                try_push(&mut kept, row)?;
            }
        }
        if kept.is_empty() {
            return Err(TableError::NoRowMatches { filter: Quoted::new(self.text) }.into());
        }
        // A slip in the value of `!=` would otherwise let in those whom it was meant to keep out.
        let is_idle = !self.wants_equal && kept.len() == rows.len();
        *rows = kept;
        Ok(is_idle.then(|| Notice::IdleFilter { filter: Quoted::new(self.text) }))
    }
}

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

/// The only column with a usual heading for names, or the only one that is filled.
pub fn name_column(table: &Table) -> Result<usize> {
    match (table.columns_headed(Usual::Names)?.as_slice(), table.filled_columns()?.as_slice()) {
        ([column], _) | (_, [column]) => Ok(*column),
        (_, []) => Ok(0),
        _ => Err(TableError::WhichColumn { columns: table.samples()? }.into()),
    }
}

/// The column of the prizes, and that of their counts.
pub fn prize_columns(table: &Table) -> Result<(usize, Option<usize>)> {
    let filled = table.filled_columns()?;
    let has_counts = |column: &usize| {
        let rows = table.body().map(|row| table.cells.row(row));
        2 * rows.clone().filter(|row| whole_number(row.cell(*column)).is_some()).count()
            >= rows.len()
    };
    let mut headed = table.columns_headed(Usual::Prizes)?;
    if headed.is_empty() {
        headed = table.columns_headed(Usual::Names)?;
    }
    let counted = table.columns_headed(Usual::Counts)?.first().copied();
    let prizes = match (headed.as_slice(), filled.as_slice()) {
        ([], [column]) if counted == Some(*column) => {
            return Err(TableError::WhichPrizeColumn { columns: table.samples()? }.into());
        }
        ([column], _) | (_, [column]) => *column,
        (_, []) => 0,
        ([], [column, counts]) if has_counts(counts) => *column,
        _ => return Err(TableError::WhichPrizeColumn { columns: table.samples()? }.into()),
    };
    let next = filled.iter().copied().find(|&column| column > prizes).filter(has_counts);
    Ok((prizes, counted.or(next)))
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
    Ok((is_note || usual(first_cell)? == Some(Usual::Total)).then_some(first_cell))
}

/// A comma that lacks its quotes moves every cell after it into the wrong column.
pub fn check_no_extra_cells(table: &Table, rows: &[usize]) -> Result<()> {
    let Some(heading) = table.heading() else { return Ok(()) };
    let has_extra = |row: &Row| row.filled().any(|(column, _)| column >= heading.len());
    match rows.iter().map(|&row| table.cells.row(row)).find(has_extra) {
        Some(row) => Err(TableError::ExtraCells {
            line: row.line(),
            separator: table.cells.separator_name(),
        }
        .into()),
        None => Ok(()),
    }
}
