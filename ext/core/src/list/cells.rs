//! The cells of a table, without regard to what they mean.

use std::collections::HashMap;
use std::ops::Range;

use super::counts::count_in_cell;
use super::typed::cleaned;
use crate::error::{Int, Quoted, Result, WorkbookError};
use crate::support::address::address;
use crate::support::memory::{try_push, try_to_owned};

/// The rows that hold something. Only their filled cells are kept, trimmed and in one string.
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
    /// These four go by a cell's position in `ends`.
    columns: Vec<u32>,
    /// Only a workbook has any.
    facts: Vec<CellFacts>,
    /// The cells of several lines, which `text` has on one.
    with_line_breaks: HashMap<usize, String>,
    /// The cells that are struck out in part, of which `text` has the rest.
    with_struck_part: HashMap<usize, String>,
    rows: Vec<RowSpan>,
}

/// A cell on its way into a row.
#[derive(Clone, Copy, Default)]
pub struct Cell<'a> {
    pub column: usize,
    pub text: &'a str,
    pub with_struck_part: Option<&'a str>,
    pub facts: Option<CellFacts>,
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
    /// With the empty cells, even those at its end.
    width: u32,
    follows_empty_row: bool,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    cells: &'a Cells,
    span: &'a RowSpan,
}

impl Cells {
    /// A row in which no cell holds anything is not kept. This says whether it was.
    pub fn add_row<'a>(
        &mut self,
        texts: impl Iterator<Item = &'a str>,
        line: u64,
        follows_empty_row: bool,
    ) -> Result<bool> {
        let cells =
            texts.enumerate().map(|(column, text)| Cell { column, text, ..Cell::default() });
        self.add_cells(cells, line, follows_empty_row)
    }

    /// The same for cells that know their columns. They come from the left.
    pub fn add_cells<'a>(
        &mut self,
        cells: impl Iterator<Item = Cell<'a>>,
        line: u64,
        follows_empty_row: bool,
    ) -> Result<bool> {
        let (first, mut width) = (self.ends.len(), 0);
        for cell in cells {
            width = (cell.column as u32).saturating_add(1);
            self.add_cell(cell)?;
        }
        let cells = first..self.ends.len();
        if cells.is_empty() {
            return Ok(false);
        }
        try_push(&mut self.rows, RowSpan { line, cells, width, follows_empty_row })?;
        Ok(true)
    }

    fn add_cell(&mut self, cell: Cell) -> Result<()> {
        let (text, position) = (cleaned(cell.text), self.ends.len());
        if text.is_empty() {
            return Ok(());
        }
        self.text.try_reserve(text.len())?;
        if text.bytes().any(|byte| byte == b'\n' || byte == b'\t') {
            self.text.extend(text.chars().map(on_one_line));
        } else {
            self.text.push_str(&text);
        }
        if text.contains('\n') {
            self.with_line_breaks.try_reserve(1)?;
            self.with_line_breaks.insert(position, try_to_owned(&text)?);
        }
        if let Some(whole) = cell.with_struck_part {
            self.with_struck_part.try_reserve(1)?;
            self.with_struck_part
                .insert(position, cleaned(whole).chars().map(on_one_line).collect());
        }
        if let Some(facts) = cell.facts {
            try_push(&mut self.facts, facts)?;
        }
        try_push(&mut self.columns, cell.column as u32)?;
        try_push(&mut self.ends, self.text.len())
    }

    /// With no rows yet, for some of these rows in another shape.
    pub fn emptied(&self) -> Self {
        let hidden_columns = self.hidden_columns.clone();
        Cells { separator: self.separator, hidden_columns, ..Cells::default() }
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
            + size_of_val(&*self.columns)
            + size_of_val(&*self.rows)
            + size_of_val(&*self.facts)
    }

    fn text_at(&self, position: usize) -> &str {
        let start = position.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start..self.ends[position]]
    }
}

fn on_one_line(c: char) -> char {
    if c == '\n' || c == '\t' { ' ' } else { c }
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
        self.span.width as usize
    }

    /// Among all the filled cells of the table.
    fn position_of(self, column: usize) -> Option<usize> {
        let columns = &self.cells.columns[self.span.cells.clone()];
        Some(self.span.cells.start + columns.binary_search(&column.try_into().ok()?).ok()?)
    }

    /// A cell past the end of the row is empty.
    pub fn cell(self, column: usize) -> &'a str {
        self.position_of(column).map_or("", |position| self.cells.text_at(position))
    }

    pub fn facts(self, column: usize) -> CellFacts {
        self.own_facts(column).unwrap_or_default()
    }

    fn own_facts(self, column: usize) -> Option<CellFacts> {
        if self.cells.facts.is_empty() {
            return None;
        }
        Some(self.cells.facts[self.position_of(column)?])
    }

    /// All of its text, if a part of that is struck out.
    pub fn with_struck_part(self, column: usize) -> Option<&'a str> {
        self.cells.with_struck_part.get(&self.position_of(column)?).map(String::as_str)
    }

    /// The cell in the column `from`, for the column `to` of another row.
    pub fn copy(self, from: usize, to: usize) -> Cell<'a> {
        Cell {
            column: to,
            text: self.lines_of(from),
            with_struck_part: self.with_struck_part(from),
            facts: self.own_facts(from),
        }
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
        let whole = self.position_of(column).and_then(|at| self.cells.with_line_breaks.get(&at));
        whole.map_or(self.cell(column), String::as_str)
    }

    /// Its cells in one text, by which to name it.
    pub fn joined(self) -> String {
        Vec::from_iter(self.filled().take(20).map(|(_, cell)| cell)).join(", ")
    }

    /// Whether the two have something in just the same columns.
    pub fn has_shape_of(self, other: Row) -> bool {
        self.cells.columns[self.span.cells.clone()] == other.cells.columns[other.span.cells.clone()]
    }

    /// Each cell that holds something, after its column.
    pub fn filled(self) -> impl ExactSizeIterator<Item = (usize, &'a str)> + Clone {
        let Row { cells, span } = self;
        span.cells
            .clone()
            .map(|position| (cells.columns[position] as usize, cells.text_at(position)))
    }
}
