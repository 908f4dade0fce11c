//! Telling a workbook, a table and a plain list apart, and asking where one has two readings.

use super::cells::{Cells, Row};
use super::doubt::{Answer, Certainty};
use super::heading_row::{cells_of, heading_row, is_clearly_a_table};
use super::headings::mentions_heading;
use super::marked::is_marked;
use super::marks::marker_of;
use super::roster::{Content, Roster, RosterOptions};
use super::table::Table;
use super::typed::{Entry, filled_lines};
use super::workbook::{self, Sheet};
use crate::error::{ErrorKind, Field, Notice, Result, TextFault, WorkbookError};
use crate::file::fence::unfence;
use crate::support::folding::spelling;

impl Roster {
    /// From a workbook, or else from text in UTF-8.
    pub fn from_file(bytes: &[u8], options: &RosterOptions) -> Result<Self> {
        if workbook::is_workbook(bytes) {
            return without_doubt(options, &|options| Roster::of_workbook(bytes, options));
        }
        let not_text = |error: std::str::Utf8Error| {
            Field::FILE_TEXT.has(TextFault::NotUtf8 { byte: error.valid_up_to() })
        };
        Roster::read(str::from_utf8(bytes).map_err(not_text)?, options)
    }

    pub fn read(text: &str, options: &RosterOptions) -> Result<Self> {
        if options.sheet.is_some() {
            return Err(WorkbookError::NoSheets.into());
        }
        let text = unfence(text)?;
        without_doubt(options, &|options| Roster::of_text(&text, options))
    }

    /// Which of those headings the file has, without reading its list.
    pub fn has_headings(
        bytes: &[u8],
        options: &RosterOptions,
        wanted: &[&str],
    ) -> Result<Vec<bool>> {
        let cells = match workbook::is_workbook(bytes) {
            true => workbook::read(bytes, options.sheet.as_deref())?.0.cells,
            false => cells_of(&unfence(&String::from_utf8_lossy(bytes))?, wanted)?,
        };
        let is_one_line = cells.rows().len() < 2;
        let table = Table::new(cells, wanted, options.has_heading);
        let headings = table.heading().filter(|_| !is_one_line).into_iter().flat_map(Row::filled);
        let headings = Vec::from_iter(headings.map(|(_, heading)| spelling(heading)));
        Ok(wanted.iter().map(|heading| headings.contains(&spelling(heading))).collect())
    }

    /// From a text that is never a table, and has no heading.
    pub fn of_list(text: &str, content: Content, answer: Option<Answer>) -> Result<Self> {
        let options =
            RosterOptions { content, answer, has_heading: Some(false), ..RosterOptions::default() };
        without_doubt(&options, &|options| {
            let mut roster = Roster::new(options);
            roster.read_list(text, options).map(|()| roster)
        })
    }

    fn of_text(text: &str, options: &RosterOptions) -> Result<Self> {
        let mut roster = Roster::new(options);
        if is_table(text, options)? {
            roster.read_table(cells_of(text, &options.asked_headings())?, options)?;
        } else {
            roster.read_list(text, options)?;
            if options.is_table && filled_lines(text).nth(1).is_none() {
                roster.doubt_a_row_of_headings(1, options);
            }
        }
        Ok(roster)
    }

    fn of_workbook(bytes: &[u8], options: &RosterOptions) -> Result<Self> {
        let (Sheet { cells, hidden_rows }, sheets) =
            workbook::read(bytes, options.sheet.as_deref())?;
        let mut roster = Roster { sheets, ..Roster::new(options) };
        if !hidden_rows.is_empty() {
            roster.account.tell(Notice::HiddenRows { lines: hidden_rows });
        }
        // As in CSV, a single row is a list.
        if cells.rows().len() != 1
            || !options.asked_headings().is_empty()
            || heading_row(&cells, &[]).is_some()
        {
            return roster.read_table(cells, options).map(|()| roster);
        }
        let (row, mut column) = (cells.row(0), Cells::default());
        for (position, _) in row.filled().filter(|&(position, _)| !cells.is_hidden(position)) {
            column.add_cells([row.copy(position, 0)].into_iter(), row.line(), false)?;
        }
        roster.read_table(
            column,
            &RosterOptions { has_heading: options.has_heading.or(Some(false)), ..options.clone() },
        )?;
        roster.doubt_a_row_of_headings(row.line(), options);
        Ok(roster)
    }

    /// The single row of a sheet may be the heading of a table that has no rows yet.
    fn doubt_a_row_of_headings(&mut self, line: u64, options: &RosterOptions) {
        let headings = self.entries.iter().filter(|entry| mentions_heading(&entry.name)).count();
        // In `Player 1, Player 2`, all of them have such a word.
        if (1..self.entries.len()).contains(&headings)
            && options.has_heading.is_none()
            && !options.is_as_typed()
        {
            self.account.leave_out(line, &self.names().join(", "), Certainty::InDoubt);
            (self.entries, self.source) = (Vec::new(), None);
        }
    }
}

/// What `read` gives, if it has no doubt, or an answer, or the same entries in both readings.
fn without_doubt(
    options: &RosterOptions,
    read: &dyn Fn(&RosterOptions) -> Result<Roster>,
) -> Result<Roster> {
    let read = |options: &RosterOptions| read(options)?.finished(options);
    let mut roster = read(options)?;
    if options.answer.is_none() && !roster.account.doubts.is_empty() {
        let as_typed =
            match read(&RosterOptions { answer: Some(Answer::AsTyped), ..options.clone() }) {
                Err(error) if error.kind() == ErrorKind::Internal => return Err(error),
                as_typed => as_typed.map(|other| other.entries).unwrap_or_default(),
            };
        let doubts = std::mem::take(&mut roster.account.doubts);
        if as_typed != roster.entries {
            let (as_typed, tidy) = (
                &mut as_typed.iter().map(Entry::parts),
                &mut roster.entries.iter().map(Entry::parts),
            );
            return Err(doubts.question(options.content.name(), as_typed, tidy));
        }
    }
    Ok(roster)
}

fn is_table(text: &str, options: &RosterOptions) -> Result<bool> {
    if !options.asked_headings().is_empty() {
        return Ok(true);
    }
    let lines = filled_lines(text);
    let top = Vec::from_iter((1..=1000).zip(lines.clone().map(str::trim)));
    // A word processor puts a tab after each bullet.
    let is_one_cell = |&(_, line): &(u64, &str)| {
        !marker_of(line).map_or(line, |(_, entry)| entry).contains(['\t', ',', ';'])
    };
    if !options.is_as_typed() && is_marked(&top, options.content) && top.iter().all(is_one_cell) {
        return Ok(false);
    }
    if top.len() < 2 {
        // A single row is a list, unless it is the heading of a table that has no rows yet.
        return Ok(options.is_table && is_clearly_a_table(text, options.content)?);
    }
    let has_tabs = lines.clone().any(|line| line.trim().contains('\t'));
    Ok(options.is_table || has_tabs || is_clearly_a_table(text, options.content)?)
}
