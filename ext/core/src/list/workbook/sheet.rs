//! Turning the values of a sheet, and what its survey found, into rows of cells.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::{Sheet, damaged};
use crate::error::{LimitError, Result};
use crate::list::cells::{CellMark, Cells};
use crate::support::cancel::CancelCheck;
use crate::support::limits::WORKBOOK_CELLS;
use crate::support::memory::{try_push, try_to_owned};

/// A row and a column, from 0.
pub type Place = (u64, u64);

/// What the library does not tell of a sheet.
#[derive(Default)]
pub struct Survey {
    /// In order.
    pub hidden_rows: Vec<Range<u64>>,
    /// The first place of each merged cell, and its last row.
    pub merges: Vec<(Place, u64)>,
    pub marks: BTreeMap<Place, CellMark>,
    /// The cells that show TRUE or FALSE, and are saved as 1 or 0.
    pub truths: BTreeSet<Place>,
}

/// `(6, 27)` is `AB7`.
pub fn address((row, column): Place) -> String {
    let rests = std::iter::successors(Some(column), |rest| (rest / 26).checked_sub(1));
    let letters: Vec<char> = rests.map(|rest| char::from(b'A' + (rest % 26) as u8)).collect();
    format!("{}{}", letters.iter().rev().collect::<String>(), row.saturating_add(1))
}

/// Refuses a workbook of so many cells, of which `last` is one.
pub fn check_cells(cells: u64, last: Place) -> Result<()> {
    if cells > WORKBOOK_CELLS {
        return Err(
            LimitError::SheetTooLarge { address: address(last), limit: WORKBOOK_CELLS }.into()
        );
    }
    Ok(())
}

/// Takes the values of a sheet in reading order.
pub struct SheetBuilder {
    survey: Survey,
    sheet: Sheet,
    /// The row that is being filled, and the text of each of its columns.
    row: u64,
    texts: Vec<String>,
    last_added: Option<u64>,
    /// The merged cells that reach into that row.
    reaching: Vec<(Place, u64, String)>,
    cells: u64,
    cancel: CancelCheck,
}

impl SheetBuilder {
    pub fn new(mut survey: Survey) -> Self {
        survey.merges.sort_unstable();
        let sheet = Sheet { cells: Cells::default(), hidden_rows: Vec::new() };
        SheetBuilder {
            survey,
            sheet,
            row: 0,
            texts: Vec::new(),
            last_added: None,
            reaching: Vec::new(),
            cells: 0,
            cancel: CancelCheck::new(),
        }
    }

    pub fn add(&mut self, place: Place, text: &str) -> Result<()> {
        self.cancel.after(8 + text.len() / 8)?;
        let text = match text {
            "" if self.survey.marks.contains_key(&place) => "#",
            "1" if self.survey.truths.contains(&place) => "TRUE",
            "0" if self.survey.truths.contains(&place) => "FALSE",
            text => text,
        };
        if text.trim().is_empty() {
            return Ok(());
        }
        if place.0 != self.row {
            self.finish_row()?;
            self.row = Some(place.0).filter(|&row| row > self.row).ok_or_else(|| damaged(()))?;
        }
        check_cells(self.cells.saturating_add(place.1), place)?;
        if let Ok(merge) = self.survey.merges.binary_search_by_key(&place, |&(first, _)| first) {
            try_push(
                &mut self.reaching,
                (place, self.survey.merges[merge].1, try_to_owned(text)?),
            )?;
        }
        put(&mut self.texts, place.1, text)
    }

    pub fn mark_error(&mut self, place: Place) {
        self.survey.marks.insert(place, CellMark::Error);
    }

    pub fn finish(mut self) -> Result<Sheet> {
        self.finish_row().map(|()| self.sheet)
    }

    /// A merged cell counts in each of its rows that holds anything else.
    fn finish_row(&mut self) -> Result<()> {
        let (row, hidden) = (self.row, &self.survey.hidden_rows);
        self.reaching.retain(|&(_, last_row, _)| last_row >= row);
        if self.texts.is_empty() {
            return Ok(());
        }
        if hidden
            .get(hidden.partition_point(|rows| rows.end <= row))
            .is_some_and(|rows| rows.contains(&row))
        {
            self.texts.clear();
            return try_push(&mut self.sheet.hidden_rows, row + 1);
        }
        self.cancel.after(self.reaching.len() + self.texts.len())?;
        self.reaching
            .iter()
            .try_for_each(|((_, column), _, text)| put(&mut self.texts, *column, text))?;
        self.cells += self.texts.len() as u64;
        let follows_empty_row = self.last_added.replace(row).is_some_and(|last| last + 1 < row);
        if self.sheet.cells.add_row(
            self.texts.iter().map(String::as_str),
            row + 1,
            follows_empty_row,
        )? {
            let merged = self
                .reaching
                .iter()
                .map(|&((first, column), ..)| (column, CellMark::MergedFrom(first + 1)));
            let marked = self
                .survey
                .marks
                .range((row, 0)..(row + 1, 0))
                .map(|(&(_, column), &mark)| (column, mark));
            merged.chain(marked).try_for_each(|(column, mark)| {
                self.sheet.cells.mark_in_last_row(column as usize, mark)
            })?;
        }
        self.texts.clear();
        Ok(())
    }
}

fn put(texts: &mut Vec<String>, column: u64, text: &str) -> Result<()> {
    let width = texts.len().max(column as usize + 1);
    texts.try_reserve(width - texts.len())?;
    texts.resize(width, String::new());
    texts[column as usize] = try_to_owned(text)?;
    Ok(())
}
