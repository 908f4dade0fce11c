//! Keeping the rows that have some value in some column.

use super::account::Account;
use super::table::Table;
use crate::error::{Notice, Quoted, Result, TableError};
use crate::support::by_key::ByKey;
use crate::support::cancel::CancelCheck;
use crate::support::folding::spelling;

/// `COLUMN=VALUE` or `COLUMN!=VALUE`.
#[derive(Clone)]
pub struct Filter {
    text: String,
    /// A heading may have `=` or `!` in it, so the table decides between these.
    readings: Vec<Reading>,
}

#[derive(Clone)]
struct Reading {
    column: String,
    value: String,
    wants_equal: bool,
}

impl Filter {
    pub fn typed(text: &str) -> Result<Self> {
        let mut readings = Vec::new();
        for (at, sign) in text.match_indices(['=', '＝']).take(8) {
            let (column, value) = (&text[..at], &text[at + sign.len()..]);
            let reading = |column: &str, wants_equal| Reading {
                column: column.into(),
                value: value.into(),
                wants_equal,
            };
            readings.extend(column.strip_suffix(['!', '！']).map(|column| reading(column, false)));
            readings.push(reading(column, true));
        }
        readings.retain(|reading| !reading.column.trim().is_empty());
        if readings.is_empty() {
            return Err(TableError::NotAFilter { filter: Quoted::new(text) }.into());
        }
        Ok(Filter { text: text.into(), readings })
    }

    /// One whose column is known to be `column`.
    pub fn equal(column: &str, value: &str) -> Result<Self> {
        let mut filter = Filter::typed(&format!("{column}={value}"))?;
        filter
            .readings
            .insert(0, Reading { column: column.into(), value: value.into(), wants_equal: true });
        Ok(filter)
    }

    /// The headings that it may mean.
    pub(super) fn columns(&self) -> impl Iterator<Item = &str> {
        self.readings.iter().map(|reading| reading.column.as_str())
    }

    fn in_table(&self, table: &Table) -> Result<Test<'_>> {
        let is_heading =
            |column: &str| column.trim().parse::<usize>().is_err() && table.column(column).is_ok();
        let fitting = self.readings.iter().find(|reading| is_heading(&reading.column));
        let Reading { column, value, wants_equal } = fitting.unwrap_or(&self.readings[0]);
        Ok(Test {
            text: &self.text,
            column: table.column(column)?,
            value: spelling(value),
            wants_equal: *wants_equal,
        })
    }
}

struct Test<'a> {
    text: &'a str,
    column: usize,
    value: String,
    wants_equal: bool,
}

/// A row must pass every filter, but of several with `=` on one column, any will do.
pub fn apply(
    filters: &[Filter],
    table: &Table,
    rows: &mut Vec<usize>,
    account: &mut Account,
) -> Result<()> {
    let tests = filters.iter().map(|filter| filter.in_table(table)).collect::<Result<Vec<_>>>()?;
    let kinds = ByKey::new(tests.iter().map(|test| (test.column, test.wants_equal)))?;
    for kind in kinds.members {
        let tests: Vec<&Test> = kind.iter().map(|&test| &tests[test]).collect();
        let (mut kept, mut is_used, mut cancel) =
            (Vec::new(), vec![false; tests.len()], CancelCheck::new());
        for &row in rows.iter() {
            cancel.after(16)?;
            table.cells.row(row).check(tests[0].column)?;
            let cell = spelling(table.cells.row(row).cell(tests[0].column));
            tests
                .iter()
                .zip(&mut is_used)
                .for_each(|(test, is_used)| *is_used |= test.value == cell);
            if tests.iter().any(|test| test.value == cell) == tests[0].wants_equal {
                kept.push(row);
            }
        }
        if kept.is_empty() {
            return Err(TableError::NoRowMatches { filter: Quoted::new(tests[0].text) }.into());
        }
        // A slip in a value would otherwise let in, or keep out, people without a word.
        for (test, _) in tests.iter().zip(is_used).filter(|(_, is_used)| !is_used) {
            let filter = Quoted::new(test.text);
            account.tell(if test.wants_equal {
                Notice::UnmatchedFilter { filter }
            } else {
                Notice::IdleFilter { filter }
            });
        }
        *rows = kept;
    }
    Ok(())
}
