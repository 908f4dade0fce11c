//! A table that cannot be read, or could be read in two ways.

use super::message::messages;
use super::shown::Quoted;
use super::{Gist, Message, Tidying, message};
use crate::support::data::Data;

messages! {
    pub enum TableError {
        Doubt { list: &'static str, line: u64, as_typed: Gist, tidy: Gist, changes: Vec<Tidying>, may_be_table: bool },
        TwoAnswers,
        WhichColumn { columns: Vec<ColumnSample> },
        WhichPrizeColumn { columns: Vec<ColumnSample> },
        NoSuchColumn { wanted: Quoted, columns: Vec<ColumnSample> },
        RepeatedHeading { wanted: Quoted, columns: Vec<ColumnSample> },
        ExtraCells { line: u64, separator: &'static str },
        OpenQuote { line: u64 },
        NotACount { line: u64, name: Quoted, found: Quoted, others: Vec<BadCell> },
        NotAFilter { filter: Quoted },
        NoRowMatches { filter: Quoted },
        NotATable,
        SeveralNamesInCell { line: u64 },
        TooManyPastColumns,
        NotARating { line: u64, name: Quoted, found: Quoted, others: Vec<BadCell> },
        MostValuesDiffer { column: Quoted, values: usize, people: usize },
        NotTickets { line: u64, name: Quoted, found: Quoted, limit: u64, others: Vec<BadCell> },
        CellTooLong { line: u64, name: Quoted, limit: usize },
        ControlInCell { line: u64, name: Quoted, found: char },
        MayBeValue { column: Quoted, prize: Quoted, count: usize },
        UnknownPartner { line: u64, name: Quoted, column: Quoted, found: Quoted, others: Vec<BadCell> },
        NotATick { line: u64, name: Quoted, found: Quoted, others: Vec<BadCell> },
        NotAResult { line: u64, name: Quoted, found: Quoted, others: Vec<BadCell> },
        TicksForWhat { rule: &'static str, column: String, example: String },
        NoGroups { rule: &'static str, column: String },
        NoId { line: u64, name: Quoted, others: Vec<BadCell> },
        NotInTable { name: Quoted },
        NamesakesInTable { name: Quoted },
    }
}

messages! {
    /// Another cell that has the same fault as the one which a message is about.
    pub enum BadCell {
        AlsoCell { line: u64, name: Quoted, found: Quoted },
        MoreCells { count: usize },
    }
}

/// A column, as a message lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct ColumnSample {
    pub number: usize,
    /// Its first cell, and the next that is filled.
    pub cells: Vec<Quoted>,
}

impl Message for ColumnSample {
    fn to_data(&self) -> Data<'static> {
        let number = format!("{:4}", self.number);
        message::of(
            "ColumnSample",
            vec![("number", number.to_data()), ("cells", self.cells.to_data())],
        )
    }
}
