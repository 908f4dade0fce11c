//! The cells of a table, without regard to what they mean.

use std::collections::HashMap;

use super::typed::cleaned;
use super::workbook::address;
use crate::error::{Quoted, Result, WorkbookError};
use crate::support::memory::{try_push, try_to_owned};

/// The rows that hold something. Their cells are trimmed, and share one string.
#[derive(Default)]
pub struct Cells {
    /// What parted the cells, if they came from delimited text.
    pub separator: Option<u8>,
    /// The row that the format itself marks as the heading.
    pub marked_heading: Option<usize>,
    text: String,
    /// Where each cell ends in the text.
    ends: Vec<usize>,
    /// The cells of several lines, which `text` has on one, by their position in `ends`.
    with_line_breaks: HashMap<usize, String>,
    /// By the same positions. Only a workbook has any.
    marks: HashMap<usize, CellMark>,
    rows: Vec<RowPlace>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CellMark {
    /// It is part of a merged cell that begins in that row.
    MergedFrom(u64),
    Error,
    /// A formula that was saved without its value.
    NoValue,
}

struct RowPlace {
    line: u64,
    cells: std::ops::Range<usize>,
    follows_empty_row: bool,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    cells: &'a Cells,
    place: &'a RowPlace,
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
            let cell = cleaned(cell)?;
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
            RowPlace { line, cells: first..self.ends.len(), follows_empty_row },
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

    pub fn mark_in_last_row(&mut self, column: usize, mark: CellMark) -> Result<()> {
        self.marks.try_reserve(1)?;
        let cell = self.rows.last().and_then(|row| row.cells.clone().nth(column));
        self.marks.extend(cell.map(|cell| (cell, mark)));
        Ok(())
    }

    pub fn row(&self, position: usize) -> Row<'_> {
        Row { cells: self, place: &self.rows[position] }
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        self.rows.iter().map(|place| Row { cells: self, place })
    }

    pub fn bytes(&self) -> usize {
        self.text.capacity() + size_of_val(&*self.ends) + size_of_val(&*self.rows)
    }
}

impl<'a> Row<'a> {
    /// The line of the text on which the row begins.
    pub fn line(self) -> u64 {
        self.place.line
    }

    pub fn follows_empty_row(self) -> bool {
        self.place.follows_empty_row
    }

    pub fn len(self) -> usize {
        self.place.cells.len()
    }

    /// A cell past the end of the row is empty.
    pub fn cell(self, column: usize) -> &'a str {
        if column >= self.len() {
            return "";
        }
        let at = self.place.cells.start + column;
        let start = at.checked_sub(1).map_or(0, |before| self.cells.ends[before]);
        &self.cells.text[start..self.cells.ends[at]]
    }

    fn mark(self, column: usize) -> Option<CellMark> {
        self.place.cells.clone().nth(column).and_then(|cell| self.cells.marks.get(&cell)).copied()
    }

    /// The line on which that cell begins, which is an earlier one if it is merged.
    pub fn first_line_of(self, column: usize) -> u64 {
        if let Some(CellMark::MergedFrom(line)) = self.mark(column) { line } else { self.line() }
    }

    /// Refuses a cell that has no value. One in a column that is not used does no harm.
    pub fn check(self, column: usize) -> Result<()> {
        let address = || address((self.line() - 1, column as u64));
        match self.mark(column) {
            Some(CellMark::Error) => Err(WorkbookError::ErrorInCell {
                address: address(),
                found: Quoted::new(self.cell(column)),
            }
            .into()),
            Some(CellMark::NoValue) => {
                Err(WorkbookError::FormulaWithoutValue { address: address() }.into())
            }
            _ => Ok(()),
        }
    }

    /// The cell with its line breaks.
    pub fn lines_of(self, column: usize) -> &'a str {
        let whole = self.cells.with_line_breaks.get(&(self.place.cells.start + column));
        whole.filter(|_| column < self.len()).map_or(self.cell(column), String::as_str)
    }

    /// Each cell that holds something, after its column.
    pub fn filled(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        (0..self.len())
            .map(move |column| (column, self.cell(column)))
            .filter(|(_, cell)| !cell.is_empty())
    }
}
