//! The text that each row of a table gives for its entry.

use std::borrow::Cow;

use super::account::Account;
use super::cells::Row;
use super::marks::{Stroke, stroke_of};
use super::roster::{Content, Roster, RosterOptions};
use super::table::Table;
use super::typed::Line;
use crate::error::{Notice, Result, TableError};
use crate::support::cancel::CancelCheck;

impl Roster {
    /// The text of each entry, and the row that it came from.
    pub(super) fn lines_in<'a>(
        &mut self,
        table: &'a Table,
        rows: &[usize],
        columns: &[usize],
        options: &RosterOptions,
    ) -> Result<(Vec<Line<'a>>, Vec<usize>)> {
        let (mut lines, mut used, mut nameless) = (Vec::new(), Vec::new(), Vec::new());
        let mut cancel = CancelCheck::new();
        for &position in rows {
            cancel.after(32)?;
            let row = table.cells.row(position);
            let is_merged_with = |&last: &usize| {
                columns.iter().all(|&column| {
                    row.facts(column).merged_from.is_some()
                        && row.first_line_of(column) == table.cells.row(last).first_line_of(column)
                })
            };
            if self.content == Content::Names && used.last().is_some_and(is_merged_with) {
                continue;
            }
            let text = match options.is_as_typed() {
                true => Some(as_typed(row, columns)),
                false => without_the_struck(row, columns, &mut self.account),
            };
            let Some(text) = text else { continue };
            columns.iter().try_for_each(|&column| row.check(column))?;
            if text.is_empty() {
                nameless.push(row.line());
                continue;
            }
            match self.two_names_in(row, columns, options)? {
                Some(both) => {
                    lines.extend(both.map(|name| Line { number: row.line(), text: name.into() }))
                }
                None => lines.push(Line { number: row.line(), text }),
            }
            used.resize(lines.len(), position);
        }
        if !nameless.is_empty() {
            self.account.tell(Notice::RowsWithoutName { lines: nameless });
        }
        Ok((lines, used))
    }

    /// A cell of two lines may be one name or two. More lines are the people between two stray quotes.
    fn two_names_in<'a>(
        &mut self,
        row: Row<'a>,
        columns: &[usize],
        options: &RosterOptions,
    ) -> Result<Option<[&'a str; 2]>> {
        if self.content == Content::Prizes {
            return Ok(None);
        }
        if columns.iter().any(|&column| row.lines_of(column).lines().nth(2).is_some()) {
            return Err(TableError::SeveralNamesInCell { line: row.line() }.into());
        }
        let (&[column], false) = (columns, options.is_as_typed()) else { return Ok(None) };
        let both =
            row.lines_of(column).split_once('\n').map(|(one, other)| [one.trim(), other.trim()]);
        both.inspect(|both| self.account.doubts.becomes(row.line(), row.cell(column), both));
        Ok(both)
    }
}

/// With any part that is struck out.
fn as_typed<'a>(row: Row<'a>, columns: &[usize]) -> Cow<'a, str> {
    joined(columns.iter().map(|&column| row.with_struck_part(column).unwrap_or(row.text(column))))
}

/// There is nothing where all of a cell is struck out.
fn without_the_struck<'a>(
    row: Row<'a>,
    columns: &[usize],
    account: &mut Account,
) -> Option<Cow<'a, str>> {
    let mut text = joined_cells(row, columns);
    let mut is_struck_in_part =
        columns.iter().any(|&column| row.with_struck_part(column).is_some());
    if !text.is_empty() && columns.iter().any(|&column| row.facts(column).is_struck) {
        account.strike_out(&text);
        return None;
    }
    match stroke_of(&text) {
        Stroke::None => {}
        Stroke::Whole(name) => {
            account.strike_out(name);
            return None;
        }
        Stroke::Part(rest) => (text, is_struck_in_part) = (rest.into(), true),
    }
    if is_struck_in_part {
        account.doubts.becomes(row.line(), &as_typed(row, columns), &[&text]);
    }
    Some(text)
}

pub(super) fn joined_cells<'a>(row: Row<'a>, columns: &[usize]) -> Cow<'a, str> {
    joined(columns.iter().map(|&column| row.text(column)))
}

/// Those that hold something, with a space between them.
fn joined<'a>(cells: impl Iterator<Item = &'a str>) -> Cow<'a, str> {
    let filled = cells.filter(|cell| !cell.is_empty()).map(Cow::Borrowed);
    filled.reduce(|text, cell| format!("{text} {cell}").into()).unwrap_or_default()
}
