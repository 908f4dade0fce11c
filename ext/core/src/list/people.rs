//! What the other columns of a table say about its people.

use super::bad_cells::BadCells;
use super::counts::decimal_number;
use super::roster::Roster;
use super::typed::check_cell;
use crate::draw::terms::rating::Rating;
use crate::error::{Int, Result, TableError};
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

    /// Each is rounded to three decimals, since it may be an average. An empty cell is not taken for 0.
    pub fn ratings(&self, wanted: &str) -> Result<Vec<Rating>> {
        let ((rows, column), mut ratings) = (self.rows_with(wanted)?, Vec::new());
        let mut bad = BadCells::default();
        let has_decimal_commas = self.table()?.0.cells.separator == Some(b';');
        for (row, entry) in rows.zip(self.entries()) {
            let number = row
                .facts(column)
                .number
                .or_else(|| decimal_number(row.cell(column), has_decimal_commas));
            match number.and_then(Rating::nearest) {
                Some(rating) => ratings.push(rating),
                None => bad.add(row.line(), &entry.name, row.cell(column)),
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
