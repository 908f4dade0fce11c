//! What every kind of workbook gives, and the limits on its size.

use std::ops::Range;
use std::rc::Rc;

use crate::error::{Error, LimitError, Result, WorkbookError};
use crate::list::cells::{Cell, CellFacts, CellFault, Cells};
use crate::support::address::{CellPosition, address};
use crate::support::cancel::CancelCheck;
use crate::support::limits::WORKBOOK_CELLS;
use crate::support::memory::{try_collect, try_push};
use crate::support::sorting::Sorting;

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SheetName {
    pub name: String,
    pub is_hidden: bool,
    pub is_read: bool,
}

#[derive(Default)]
pub struct Sheet {
    pub cells: Cells,
    /// The rows that hold something and cannot be seen.
    pub hidden_rows: Vec<u64>,
}

/// One kind of workbook, opened.
pub trait Workbook {
    fn sheets(&self) -> &[SheetName];
    fn read(&mut self, position: usize) -> Result<Sheet>;
}

pub fn damaged<T>(_cause: T) -> Error {
    WorkbookError::DamagedWorkbook.into()
}

/// Real workbooks unpack to well under a hundred times their size.
pub fn check_unpacked(unpacked: u64, file_bytes: usize) -> Result<()> {
    let limit = (file_bytes as u64 * 200 + (16 << 20)).min(1 << 30);
    if unpacked > limit { Err(LimitError::UnpacksTooLarge { limit }.into()) } else { Ok(()) }
}

/// What a cell shows. Many cells may share one text.
#[derive(Clone, Default)]
pub struct Value {
    pub text: Rc<str>,
    /// Where a part is struck out, `text` is the rest, and this is all of it.
    pub with_struck_part: Option<Rc<String>>,
    pub facts: CellFacts,
}

impl Value {
    pub fn text(text: &str) -> Self {
        let text = if text.contains('\r') {
            text.replace("\r\n", "\n").replace('\r', "\n").into()
        } else {
            text.into()
        };
        Value { text, ..Value::default() }
    }

    pub fn truth(is_true: bool) -> Self {
        Value::text(if is_true { "TRUE" } else { "FALSE" })
    }

    pub fn faulty(text: &str, fault: CellFault) -> Self {
        Value {
            facts: CellFacts { fault: Some(fault), ..CellFacts::default() },
            ..Value::text(text)
        }
    }

    pub fn struck_if(mut self, is_struck: bool) -> Self {
        self.facts.is_struck |= is_struck;
        self
    }

    /// What it counts for against [`check_unpacked`]. A cell that is repeated or merged takes no room in
    /// the file, but as much memory as any other.
    pub fn bytes(&self) -> u64 {
        const OF_ANY_CELL: usize = 64;
        let whole = self.with_struck_part.as_ref().map_or(0, |whole| whole.len());
        (OF_ANY_CELL + self.text.len() + whole) as u64
    }
}

/// A text in parts, some of which may be struck out.
#[derive(Default)]
pub struct Runs {
    whole: String,
    kept: String,
    has_struck_part: bool,
}

impl Runs {
    pub fn add(&mut self, text: &str, is_struck: bool) -> Result<()> {
        self.whole.try_reserve(text.len())?;
        self.whole.push_str(text);
        if is_struck {
            self.has_struck_part |= !text.trim().is_empty();
        }
        // A space parts two words, whether or not a line runs through it.
        if !is_struck || text.trim().is_empty() {
            self.kept.try_reserve(text.len())?;
            self.kept.push_str(text);
        }
        Ok(())
    }

    pub fn bytes(&self) -> usize {
        self.whole.len()
    }

    pub fn into_value(self) -> Value {
        if self.has_struck_part && !self.kept.trim().is_empty() {
            return Value { with_struck_part: Some(self.whole.into()), ..Value::text(&self.kept) };
        }
        let mut value = Value::text(&self.whole);
        value.facts.is_struck = self.has_struck_part;
        value
    }
}

/// Takes the parts of a sheet in any order.
#[derive(Default)]
pub struct SheetBuilder {
    values: Vec<(CellPosition, Value)>,
    /// The first and the last position of each merged cell.
    pub merges: Vec<(CellPosition, CellPosition)>,
    pub hidden_rows: Vec<Range<u64>>,
    pub hidden_columns: Vec<Range<u64>>,
}

impl SheetBuilder {
    pub fn add(&mut self, position: CellPosition, value: Value) -> Result<()> {
        if value.text.trim().is_empty() {
            return Ok(());
        }
        check_cells(self.values.len() as u64 + 1, position)?;
        try_push(&mut self.values, (position, value))
    }

    /// A merged cell counts in each of its rows that holds anything else.
    pub fn finish(mut self, file_bytes: usize) -> Result<Sheet> {
        if !self.values.is_sorted_by_key(|&(position, _)| position) {
            self.values.sort_unstable_by_key(|&(position, _)| position);
        }
        self.merges.put_in_order();
        self.hidden_rows.put_in_order_of(|rows| rows.start);
        let mut sheet = Sheet::default();
        sheet.cells.hidden_columns = std::mem::take(&mut self.hidden_columns);
        let mut reaching: Vec<(u64, u64, Value)> = Vec::new();
        let (mut cells, mut bytes, mut next_row, mut cancel) = (0u64, 0, 0, CancelCheck::new());
        for values in self.values.chunk_by(|(one, _), (other, _)| one.0 == other.0) {
            let row = values[0].0.0;
            reaching.retain(|&(last_row, ..)| last_row >= row);
            let from_above = reaching.iter().map(|(_, column, value)| (*column, value.clone()));
            let mut filled = try_collect(from_above)?;
            for (position, value) in values {
                let value = self.with_merge(*position, value, &mut reaching)?;
                try_push(&mut filled, (position.1, value))?;
            }
            if self.is_hidden(row) {
                try_push(&mut sheet.hidden_rows, row.saturating_add(1))?;
                continue;
            }
            let last = filled.iter().map(|&(column, _)| column).max().unwrap_or(0);
            cells = cells.saturating_add(last).saturating_add(1);
            bytes += filled.iter().map(|(_, value)| value.bytes()).sum::<u64>();
            check_cells(cells, (row, last))?;
            check_unpacked(bytes, file_bytes)?;
            cancel.after(16 * filled.len())?;
            // What a merged cell from above covers is not shown, whatever it holds.
            filled.put_in_order_of(|&(column, _)| column);
            filled.dedup_by_key(|&mut (column, _)| column);
            let follows_empty_row = sheet.cells.rows().len() > 0 && next_row < row;
            next_row = row.saturating_add(1);
            sheet.cells.add_cells(filled.iter().map(cell_of), next_row, follows_empty_row)?;
        }
        Ok(sheet)
    }

    /// Notes the size of the merged cell that begins at that position, if one does.
    fn with_merge(
        &self,
        position: CellPosition,
        value: &Value,
        reaching: &mut Vec<(u64, u64, Value)>,
    ) -> Result<Value> {
        let mut value = value.clone();
        if let Ok(merge) = self.merges.binary_search_by_key(&position, |&(first, _)| first) {
            let (last_row, last_column) = self.merges[merge].1;
            value.facts.further_columns = last_column.saturating_sub(position.1).min(255) as u8;
            value.facts.merged_from = u32::try_from(position.0.saturating_add(1)).ok();
            try_push(reaching, (last_row, position.1, value.clone()))?;
        }
        Ok(value)
    }

    fn is_hidden(&self, row: u64) -> bool {
        let hidden = &self.hidden_rows;
        hidden
            .get(hidden.partition_point(|rows| rows.end <= row))
            .is_some_and(|rows| rows.contains(&row))
    }
}

fn cell_of((column, value): &(u64, Value)) -> Cell<'_> {
    Cell {
        column: *column as usize,
        text: &value.text,
        with_struck_part: value.with_struck_part.as_ref().map(|whole| whole.as_str()),
        facts: Some(CellFacts { column: *column as u32, ..value.facts }),
    }
}

/// Refuses a sheet of so many cells, of which `last` is one.
pub fn check_cells(cells: u64, last: CellPosition) -> Result<()> {
    if cells > WORKBOOK_CELLS {
        return Err(
            LimitError::SheetTooLarge { address: address(last), limit: WORKBOOK_CELLS }.into()
        );
    }
    Ok(())
}
