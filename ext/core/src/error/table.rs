//! A table that cannot be read, or could be read in two ways.

use std::fmt::{self, Display};

use super::shown::Quoted;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum TableError {
    #[error("has several columns: choose one with --column.{}", Columns(.0))]
    WhichColumn(Vec<ColumnSample>),

    #[error("has several columns: head the one with the prizes \"Prize\".{}", Columns(.0))]
    WhichPrizeColumn(Vec<ColumnSample>),

    #[error("has no column {wanted}.{}", Columns(columns))]
    NoSuchColumn { wanted: Quoted, columns: Vec<ColumnSample> },

    #[error("has two columns headed {wanted}: choose one by its number.{}", Columns(columns))]
    RepeatedHeading { wanted: Quoted, columns: Vec<ColumnSample> },

    #[error(
        "the first row could be a heading: give --heading or --no-heading, \
         or name the column by its heading.{}",
        Columns(.0)
    )]
    HeadingInDoubt(Vec<ColumnSample>),

    #[error("line {line} has more cells than the heading: put quotes round a cell that has a {}",
        if *separator == b';' { "semicolon" } else if *separator == b',' { "comma" } else { "tab" })]
    ExtraCells { line: u64, separator: u8 },

    #[error("line {line} opens a quote that is not closed")]
    OpenQuote { line: u64 },

    #[error("line {line} has {found} for a count, but a count is a whole number from 1")]
    NotACount { line: u64, found: Quoted },

    #[error("where is {0}, but it must be COLUMN=VALUE or COLUMN!=VALUE")]
    NotAFilter(Quoted),

    #[error("no row has {0}")]
    NoRowMatches(Quoted),

    #[error("is a plain list, which has no columns")]
    NotATable,
}

/// A column, as a message lists it.
#[derive(Debug, PartialEq)]
pub struct ColumnSample {
    pub number: usize,
    /// Its first cell, and the next that is filled.
    pub cells: Vec<Quoted>,
}

struct Columns<'a>(&'a [ColumnSample]);

impl Display for Columns<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(" The columns are:")?;
        for ColumnSample { number, cells } in self.0 {
            let cells: Vec<String> = cells.iter().map(ToString::to_string).collect();
            write!(f, "\n{number:4}  {}, ...", cells.join(", "))?;
        }
        Ok(())
    }
}
