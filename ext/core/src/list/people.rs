//! What the other columns of a table say about its people.

use super::counts::decimal_number;
use super::headings::is_placeholder;
use super::roster::Roster;
use super::totals::is_sum_in;
use super::typed::check_cell;
use crate::draw::terms::rating::Rating;
use crate::error::{Int, Notice, Quoted, Result, TableError};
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
        let (column, mut weights) = (table.column(wanted)?, Vec::new());
        for (entry, first) in self.entries().iter().zip(rows) {
            let mut sum = 0;
            for &row in [first].into_iter().chain(self.merged_rows.get(first).into_iter().flatten())
            {
                let row = table.cells.row(row);
                row.check(column)?;
                let fitting = row
                    .count(column)
                    .map(|count| count.saturating_add(sum))
                    .filter(|&sum| sum <= TICKETS.into());
                sum = fitting.ok_or_else(|| {
                    let (name, found) = (Quoted::new(&entry.name), Quoted::new(row.cell(column)));
                    TableError::NotTickets { line: row.line(), name, found, limit: TICKETS }
                })?;
            }
            weights.push(sum);
        }
        Ok(weights)
    }

    /// A last entry with as many tickets as all the others may be their total. Among few people
    /// that happens by chance, and is only pointed out.
    pub fn check_last_is_no_total(&self, wanted: &str) -> Result<Option<Notice>> {
        const FEW: usize = 5;
        let (table, rows) = self.table()?;
        let Some(((&last, others), entry)) = rows.split_last().zip(self.entries().last()) else {
            return Ok(None);
        };
        let (row, text) = (table.cells.row(last), Quoted::new(&entry.name));
        match is_sum_in(table, row, others, table.column(wanted)?) {
            true if others.len() > FEW => {
                Err(TableError::MayBeTotal { line: row.line(), text }.into())
            }
            is_sum => Ok(is_sum.then_some(Notice::DoubtfulRow { line: row.line(), text })),
        }
    }

    /// Each is rounded to three decimals, since it may be an average. An empty cell is not taken for 0.
    pub fn ratings(&self, wanted: &str) -> Result<Vec<Rating>> {
        let ((rows, column), mut ratings) = (self.rows_with(wanted)?, Vec::new());
        let has_decimal_commas = self.table()?.0.cells.separator == Some(b';');
        for (row, entry) in rows.zip(self.entries()) {
            let number = row
                .facts(column)
                .number
                .or_else(|| decimal_number(row.cell(column), has_decimal_commas));
            let rating = number.and_then(Rating::nearest).ok_or_else(|| {
                let (name, found) = (Quoted::new(&entry.name), Quoted::new(row.cell(column)));
                TableError::NotARating { line: row.line(), name, found }
            })?;
            ratings.push(rating);
        }
        Ok(ratings)
    }

    /// Each entry that has something in that column, and what. With `has_ticks`, a tick stands for the
    /// heading, as under `Front`.
    pub fn wishes(&self, wanted: &str, has_ticks: bool) -> Result<Vec<(usize, &str)>> {
        const TICKS: [&str; 15] =
            ["○", "〇", "◯", "●", "✓", "✔", "o", "x", "y", "yes", "true", "1", "はい", "예", "네"];
        const NO_TICKS: [&str; 7] = ["×", "n", "no", "false", "0", "いいえ", "아니요"];
        let (table, mut wishes) = (self.table()?.0, Vec::new());
        let heading = table.heading().filter(|_| has_ticks).zip(Some(table.column(wanted)?));
        for (person, cell) in self.column(wanted)?.into_iter().enumerate() {
            let key = spelling(cell);
            match heading {
                Some((row, column)) if TICKS.contains(&&*key) => {
                    wishes.push((person, row.cell(column)))
                }
                Some(_) if NO_TICKS.contains(&&*key) => {}
                _ if is_placeholder(cell) => {}
                _ => wishes.push((person, cell)),
            }
        }
        Ok(wishes)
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
