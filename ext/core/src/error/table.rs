//! A table that cannot be read, or could be read in two ways.

use super::message::messages;
use super::shown::Quoted;
use super::{Message, message};
use crate::support::data::Data;

messages! {
    pub enum TableError {
        WhichColumn { columns: Vec<ColumnSample> },
        WhichPrizeColumn { columns: Vec<ColumnSample> },
        NoSuchColumn { wanted: Quoted, columns: Vec<ColumnSample> },
        RepeatedHeading { wanted: Quoted, columns: Vec<ColumnSample> },
        HeadingInDoubt { columns: Vec<ColumnSample> },
        ExtraCells { line: u64, separator: &'static str },
        OpenQuote { line: u64 },
        NotACount { line: u64, name: Quoted, found: Quoted },
        NotAFilter { filter: Quoted },
        NoRowMatches { filter: Quoted },
        NotATable,
        SeveralNamesInCell { line: u64 },
        TooManyPastColumns,
        NotARating { line: u64, name: Quoted, found: Quoted },
        MostValuesDiffer { column: Quoted, values: usize, people: usize },
        NotTickets { line: u64, name: Quoted, found: Quoted, limit: u64 },
        CellTooLong { line: u64, name: Quoted, limit: usize },
        ControlInCell { line: u64, name: Quoted, found: char },
        UnclearAnd { text: Quoted },
        TwoLists { line: u64, text: Quoted },
        FewMarkers { line: u64, text: Quoted },
        PartlyStruck { line: u64, text: Quoted },
        FuriganaRows { line: u64 },
        SparseFirstRow { line: u64, text: Quoted },
        MayBeTotal { line: u64, text: Quoted },
        MayBeValue { column: Quoted, prize: Quoted, count: usize },
        UnknownPartner { line: u64, name: Quoted, column: Quoted, found: Quoted },
        NoGroups { rule: &'static str, column: String },
        NotInTable { name: Quoted },
        NamesakesInTable { name: Quoted },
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
