//! The cells of a table, without regard to what they mean.

use std::collections::HashMap;
use std::ops::Range;

use super::counts::count_in_cell;
use super::typed::cleaned;
use crate::error::{Int, Quoted, Result, WorkbookError};
use crate::support::address::address;
use crate::support::memory::{try_push, try_to_owned};

/// The rows that hold something. Their cells are trimmed, and share one string.
#[derive(Default)]
pub struct Cells {
    /// What parted the cells, if they came from delimited text.
    pub separator: Option<u8>,
    /// The row that the format itself marks as the heading.
    pub marked_heading: Option<usize>,
    pub hidden_columns: Vec<Range<u64>>,
    text: String,
    /// Where each cell ends in the text.
    ends: Vec<usize>,
    /// The cells of several lines, which `text` has on one, by their position in `ends`.
    with_line_breaks: HashMap<usize, String>,
    /// By the same positions. Only a workbook has any.
    facts: Vec<CellFacts>,
    rows: Vec<RowSpan>,
}

/// What a workbook knows of a cell besides the text that it shows.
#[derive(Clone, Copy, Default)]
pub struct CellFacts {
    pub number: Option<f64>,
    pub fault: Option<CellFault>,
    pub is_formula: bool,
    pub is_struck: bool,
    /// Where it stands in the sheet.
    pub column: u32,
    /// For a merged cell, the line on which it begins, and how many more columns it has.
    pub merged_from: Option<u32>,
    pub further_columns: u8,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CellFault {
    Error,
    /// A formula that was saved without its value.
    NoValue,
}

struct RowSpan {
    line: u64,
    cells: Range<usize>,
    follows_empty_row: bool,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    cells: &'a Cells,
    span: &'a RowSpan,
}

impl Cells {
    /// A row in which no cell holds anything is not kept.
    pub fn add_row<'a>(
        &mut self,
        cells: impl Iterator<Item = &'a str>,
        line: u64,
        follows_empty_row: bool,
    ) -> Result<bool> {
        let (first, text_before) = (self.ends.len(), self.text.len());
        for cell in cells {
            let cell = cleaned(cell);
            self.text.try_reserve(cell.len())?;
            if cell.bytes().any(|byte| byte == b'\n' || byte == b'\t') {
                self.add_on_one_line(&cell)?;
            } else {
                self.text.push_str(&cell);
            }
            try_push(&mut self.ends, self.text.len())?;
        }
        if self.text.len() == text_before {
            self.ends.truncate(first);
            return Ok(false);
        }
        try_push(
            &mut self.rows,
            RowSpan { line, cells: first..self.ends.len(), follows_empty_row },
        )?;
        Ok(true)
    }

    fn add_on_one_line(&mut self, cell: &str) -> Result<()> {
        self.text.extend(cell.chars().map(|c| if c == '\n' || c == '\t' { ' ' } else { c }));
        if cell.contains('\n') {
            self.with_line_breaks.try_reserve(1)?;
            self.with_line_breaks.insert(self.ends.len(), try_to_owned(cell)?);
        }
        Ok(())
    }

    pub fn add_row_with_facts(
        &mut self,
        cells: &[(&str, CellFacts)],
        line: u64,
        follows_empty_row: bool,
    ) -> Result<()> {
        if self.add_row(cells.iter().map(|&(text, _)| text), line, follows_empty_row)? {
            self.facts.try_reserve(cells.len())?;
            self.facts.extend(cells.iter().map(|&(_, facts)| facts));
        }
        Ok(())
    }

    pub fn is_hidden(&self, column: usize) -> bool {
        self.hidden_columns.iter().any(|columns| columns.contains(&(column as u64)))
    }

    pub fn row(&self, position: usize) -> Row<'_> {
        Row { cells: self, span: &self.rows[position] }
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        self.rows.iter().map(|span| Row { cells: self, span })
    }

    pub fn bytes(&self) -> usize {
        self.text.capacity()
            + size_of_val(&*self.ends)
            + size_of_val(&*self.rows)
            + size_of_val(&*self.facts)
    }
}

impl<'a> Row<'a> {
    /// The line of the text on which the row begins.
    pub fn line(self) -> u64 {
        self.span.line
    }

    pub fn follows_empty_row(self) -> bool {
        self.span.follows_empty_row
    }

    pub fn len(self) -> usize {
        self.span.cells.len()
    }

    /// A cell past the end of the row is empty.
    pub fn cell(self, column: usize) -> &'a str {
        if column >= self.len() {
            return "";
        }
        let at = self.span.cells.start + column;
        let start = at.checked_sub(1).map_or(0, |before| self.cells.ends[before]);
        &self.cells.text[start..self.cells.ends[at]]
    }

    pub fn facts(self, column: usize) -> CellFacts {
        let at = self.span.cells.clone().nth(column);
        at.and_then(|at| self.cells.facts.get(at)).copied().unwrap_or_default()
    }

    /// The cell, unless it is the 0 that a formula gives for an empty one.
    pub fn text(self, column: usize) -> &'a str {
        let facts = self.facts(column);
        if facts.is_formula && facts.number == Some(0.0) { "" } else { self.cell(column) }
    }

    /// A count goes by the value, however it is shown.
    pub fn count(self, column: usize) -> Option<Int> {
        match self.facts(column).number {
            Some(number) => (number >= 0.0 && number.fract() == 0.0).then_some(number as Int),
            None => count_in_cell(self.cell(column)),
        }
    }

    /// Its number, if it looks the same without a format, which `007` and `¥5,000` do not. Delimited
    /// text has no types, so there it is whatever a spreadsheet would keep as it is.
    pub fn plain_number(self, column: usize) -> Option<f64> {
        let (text, facts) = (self.cell(column), self.facts(column));
        match facts.number {
            Some(number) => {
                Some(number).filter(|number| text.replace(',', "") == number.to_string())
            }
            None if self.cells.facts.is_empty() && text.len() < 12 => text
                .parse()
                .ok()
                .filter(|number: &f64| number.is_finite() && text == number.to_string()),
            None => None,
        }
    }

    /// The line on which that cell begins, which is an earlier one if it is merged.
    pub fn first_line_of(self, column: usize) -> u64 {
        self.facts(column).merged_from.map_or(self.line(), u64::from)
    }

    /// Refuses a cell that has no value. One in a column that is not used does no harm.
    pub fn check(self, column: usize) -> Result<()> {
        let facts = self.facts(column);
        let cell = || address((self.line() - 1, facts.column.into()));
        match facts.fault {
            Some(CellFault::Error) => Err(WorkbookError::ErrorInCell {
                address: cell(),
                found: Quoted::new(self.cell(column)),
            }
            .into()),
            Some(CellFault::NoValue) => {
                Err(WorkbookError::FormulaWithoutValue { address: cell() }.into())
            }
            _ => Ok(()),
        }
    }

    /// The cell with its line breaks.
    pub fn lines_of(self, column: usize) -> &'a str {
        let whole = self.cells.with_line_breaks.get(&(self.span.cells.start + column));
        whole.filter(|_| column < self.len()).map_or(self.cell(column), String::as_str)
    }

    /// Each cell that holds something, after its column.
    pub fn filled(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        (0..self.len())
            .map(move |column| (column, self.cell(column)))
            .filter(|(_, cell)| !cell.is_empty())
    }
}
