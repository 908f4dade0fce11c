//! What the other columns of a table say about its people.

use super::bad_cells::BadCells;
use super::cells::Row;
use super::counts::decimal_number;
use super::roster::Roster;
use super::row_texts::joined_cells;
use super::typed::check_cell;
use crate::board::labels::check_label;
use crate::draw::terms::people::Id;
use crate::draw::terms::rating::Rating;
use crate::error::{Field, Int, Result, TableError};
use crate::support::by_key::ByKey;
use crate::support::folding::spelling;
use crate::support::limits::{NOTE_CHARS, TICKETS};

impl Roster {
    /// For each entry, a number from 1 that stands for its value in that column.
    pub fn categories(&self, wanted: &str) -> Result<Vec<usize>> {
        let values = ByKey::new(self.column(wanted)?.into_iter().map(spelling))?;
        let mut numbers = vec![0; self.entries().len()];
        for (number, people) in (1..).zip(values.members) {
            people.into_iter().for_each(|person| numbers[person] = number);
        }
        Ok(numbers)
    }

    /// Refuses an entry with no id in that column.
    pub fn check_ids(&self, wanted: &str) -> Result<()> {
        let ((rows, column), mut bad) = (self.rows_with(wanted)?, BadCells::default());
        for (row, entry) in rows.zip(self.entries()).filter(|(row, _)| row.id(column).is_none()) {
            bad.add(row.line(), &entry.name, row.cell(column));
        }
        bad.refuse(|line, name, _, others| TableError::NoId { line, name, others })
    }

    /// Each row of the table that is nobody's on the list, and the name in it.
    pub(crate) fn left_out_rows(&self) -> Vec<(usize, String)> {
        let Some((table, rows)) = &self.source else { return Vec::new() };
        let mut is_used = vec![false; table.cells.rows().len()];
        rows.iter().chain(self.merged_rows.values().flatten()).for_each(|&row| is_used[row] = true);
        let name_in = |row: usize| {
            joined_cells(table.cells.row(row), &self.entry_columns).trim_matches('~').to_owned()
        };
        let unused =
            table.body.iter().filter(|&&row| !is_used[row]).map(|&row| (row, name_in(row)));
        unused
            .filter(|(_, name)| {
                !name.trim().is_empty() && check_label(Field::FILE_TEXT, name).is_ok()
            })
            .collect()
    }

    /// The tickets of each entry, with those of the rows that `unique` merged into theirs. An empty
    /// cell is taken neither for 0 nor for 1.
    pub fn weights(&self, wanted: &str) -> Result<Vec<Int>> {
        let (table, rows) = self.table()?;
        let (column, mut weights, mut bad) =
            (table.column(wanted)?, Vec::new(), BadCells::default());
        for (entry, first) in self.entries().iter().zip(rows) {
            let mut sum = 0;
            for &row in [first].into_iter().chain(self.merged_rows.get(first).into_iter().flatten())
            {
                let row = table.cells.row(row);
                row.check(column)?;
                match row.count(column).map(|count| count.saturating_add(sum)) {
                    Some(more) if more <= TICKETS.into() => sum = more,
                    _ => bad.add(row.line(), &entry.name, row.cell(column)),
                }
            }
            weights.push(sum);
        }
        bad.refuse(|line, name, found, others| TableError::NotTickets {
            line,
            name,
            found,
            limit: TICKETS,
            others,
        })?;
        Ok(weights)
    }

    /// Each is rounded to three decimals, since it may be an average. An empty cell is not taken for 0,
    /// and is refused unless that entry `may_have_none`.
    pub fn ratings(
        &self,
        wanted: &str,
        may_have_none: &dyn Fn(usize) -> bool,
    ) -> Result<Vec<Option<Rating>>> {
        let ((rows, column), mut ratings) = (self.rows_with(wanted)?, Vec::new());
        let mut bad = BadCells::default();
        let has_decimal_commas = self.table()?.0.cells.separator == Some(b';');
        for (row, entry) in rows.zip(self.entries()) {
            let number = row
                .facts(column)
                .number
                .or_else(|| decimal_number(row.cell(column), has_decimal_commas));
            match number.and_then(Rating::nearest) {
                Some(rating) => ratings.push(Some(rating)),
                None if row.text(column).is_empty() && may_have_none(ratings.len()) => {
                    ratings.push(None)
                }
                None => {
                    bad.add(row.line(), &entry.name, row.cell(column));
                    ratings.push(None);
                }
            }
        }
        bad.refuse(|line, name, found, others| TableError::NotARating {
            line,
            name,
            found,
            others,
        })?;
        Ok(ratings)
    }

    /// Notes that the entry at that position has something unfit in a cell.
    pub(crate) fn add_bad_cell(
        &self,
        person: usize,
        found: &str,
        bad: &mut BadCells,
    ) -> Result<()> {
        let (table, rows) = self.table()?;
        bad.add(table.cells.row(rows[person]).line(), &self.entries[person].name, found);
        Ok(())
    }

    /// The cell of each entry, with its line breaks.
    pub fn notes(&self, wanted: &str) -> Result<Vec<String>> {
        let (rows, column) = self.rows_with(wanted)?;
        let mut notes = Vec::new();
        for (row, entry) in rows.zip(self.entries()) {
            let is_empty = row.text(column).is_empty();
            check_cell(
                &row.cell(column).replace(['\r', '\u{2028}', '\u{2029}'], " "),
                NOTE_CHARS,
                row.line(),
                &entry.name,
            )?;
            notes.push(if is_empty { String::new() } else { row.lines_of(column).to_owned() });
        }
        Ok(notes)
    }
}

impl<'a> Row<'a> {
    pub fn id(self, column: usize) -> Option<Id> {
        let text = self.text(column).trim();
        (!text.is_empty()).then(|| Id::Text(text.into()))
    }

    /// Its first cell that is an e-mail address.
    pub fn address(self) -> Option<&'a str> {
        let is_address = |cell: &&str| {
            let parts = cell.split_once('@').filter(|_| !cell.contains(char::is_whitespace));
            parts.is_some_and(|(user, host)| !user.is_empty() && !host.is_empty())
        };
        self.filled().map(|(_, cell)| cell.trim()).find(is_address)
    }
}
