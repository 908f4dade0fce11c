//! LibreOffice's workbooks. A cell has the text that it shows, and any row or cell may be repeated.

use std::ops::Range;

use super::archive::{Archive, Element, Step};
use super::number_format::{iso_date, iso_duration, plain};
use super::ods_styles::OdsStyles;
use super::sheet::{
    Runs, Sheet, SheetBuilder, SheetName, Value, Workbook, check_cells, check_unpacked, damaged,
};
use crate::error::{Result, WorkbookError};
use crate::list::cells::{CellFacts, CellFault};
use crate::support::address::CellPosition;
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_push;

pub struct Ods {
    sheets: Vec<SheetName>,
    contents: Vec<SheetBuilder>,
    file_bytes: usize,
}

impl Ods {
    pub fn open(mut archive: Archive) -> Result<Self> {
        archive.walk("META-INF/manifest.xml", &mut |step| match step {
            Step::Close("encryption-data") => Err(WorkbookError::WorkbookWithPassword.into()),
            _ => Ok(()),
        })?;
        let mut reader = OdsReader { file_bytes: archive.file_bytes, ..OdsReader::default() };
        archive.walk("styles.xml", &mut |step| reader.styles.visit(&step))?;
        archive.walk("content.xml", &mut |step| reader.visit(step))?;
        if reader.contents.len() != reader.sheets.len() {
            return Err(damaged(()));
        }
        match reader.is_spreadsheet {
            true => Ok(Ods {
                sheets: reader.sheets,
                contents: reader.contents,
                file_bytes: archive.file_bytes,
            }),
            false => Err(WorkbookError::NotAWorkbook.into()),
        }
    }
}

impl Workbook for Ods {
    fn sheets(&self) -> &[SheetName] {
        &self.sheets
    }

    fn read(&mut self, position: usize) -> Result<Sheet> {
        std::mem::take(&mut self.contents[position]).finish(self.file_bytes)
    }
}

#[derive(Default)]
struct OdsReader {
    file_bytes: usize,
    is_spreadsheet: bool,
    styles: OdsStyles,
    sheets: Vec<SheetName>,
    contents: Vec<SheetBuilder>,
    /// These two are of all the sheets so far.
    cells: u64,
    bytes: u64,

    sheet: SheetBuilder,
    /// The columns that have been described so far, and those whose cells are struck out by default.
    columns: u64,
    struck_columns: Vec<Range<u64>>,
    position: CellPosition,
    row_repeats: u64,
    cell: Option<OpenCell>,
}

struct OpenCell {
    repeats: u64,
    /// What is known from its attributes, which for a date or a truth value is all.
    value: Value,
    has_type: bool,
    has_paragraph: bool,
    runs: Runs,
    /// For each element that is open in it: whether its text is struck out, or nothing if it is no
    /// part of the cell's own, as in a shape or a comment.
    open: Vec<Option<bool>>,
}

impl OdsReader {
    fn visit(&mut self, step: Step) -> Result<()> {
        match (step, &mut self.cell) {
            (Step::Close(_), Some(cell)) if cell.open.is_empty() => self.close_cell(),
            (step, Some(cell)) => {
                cell.visit(step, &self.styles)?;
                check_unpacked(self.bytes + cell.runs.bytes() as u64, self.file_bytes)
            }
            (Step::Open(name, element), None) if self.is_spreadsheet => self.open(name, element),
            (Step::Open("spreadsheet", _), None) => {
                self.is_spreadsheet = true;
                Ok(())
            }
            (Step::Close("table-row"), None) => {
                self.position = (self.position.0.saturating_add(self.row_repeats), 0);
                Ok(())
            }
            (Step::Close("table"), None) if self.contents.len() < self.sheets.len() => {
                (self.position, self.columns, self.struck_columns) = Default::default();
                try_push(&mut self.contents, std::mem::take(&mut self.sheet))
            }
            (step, None) => self.styles.visit(&step),
        }
    }

    fn open(&mut self, name: &str, element: Element) -> Result<()> {
        let count = |name| element.number(name).unwrap_or(1).max(1);
        let is_hidden =
            || element.get("visibility").is_some_and(|visibility| visibility != "visible");
        let style = |name| self.styles.strikes(element.get(name).as_deref());
        match name {
            "table" => {
                let name = element.get("name").unwrap_or_default().into_owned();
                let is_hidden = self.styles.hides(element.get("style-name").as_deref());
                try_push(&mut self.sheets, SheetName { name, is_hidden, is_read: false })?;
            }
            "table-column" => {
                let columns =
                    self.columns..self.columns.saturating_add(count("number-columns-repeated"));
                self.columns = columns.end;
                if style("default-cell-style-name") == Some(true) {
                    try_push(&mut self.struck_columns, columns.clone())?;
                }
                if is_hidden() {
                    try_push(&mut self.sheet.hidden_columns, columns)?;
                }
            }
            "table-row" => {
                self.row_repeats = count("number-rows-repeated");
                if is_hidden() {
                    try_push(
                        &mut self.sheet.hidden_rows,
                        self.position.0..self.position.0.saturating_add(self.row_repeats),
                    )?;
                }
            }
            "table-cell" | "covered-table-cell" => {
                let (rows, columns) =
                    (count("number-rows-spanned") - 1, count("number-columns-spanned") - 1);
                if (rows, columns) != (0, 0) {
                    let last = (
                        self.position.0.saturating_add(rows),
                        self.position.1.saturating_add(columns),
                    );
                    try_push(&mut self.sheet.merges, (self.position, last))?;
                }
                let is_struck = match element.get("style-name") {
                    Some(own) => self.styles.strikes(Some(&own)) == Some(true),
                    None => self
                        .struck_columns
                        .iter()
                        .take(100)
                        .any(|all| all.contains(&self.position.1)),
                };
                self.cell =
                    Some(OpenCell::new(element, count("number-columns-repeated"), is_struck));
            }
            _ => {}
        }
        Ok(())
    }

    fn close_cell(&mut self) -> Result<()> {
        let Some(cell) = self.cell.take() else { return Ok(()) };
        let (top, left) = self.position;
        let (bottom, right) =
            (top.saturating_add(self.row_repeats), left.saturating_add(cell.repeats));
        self.position.1 = right;
        let value = cell.into_value();
        if value.text.trim().is_empty() {
            return Ok(());
        }
        let copies = (bottom - top).saturating_mul(right - left);
        self.cells = self.cells.saturating_add(copies);
        self.bytes = self.bytes.saturating_add(copies.saturating_mul(value.bytes()));
        check_cells(self.cells, (bottom.saturating_sub(1), right - 1))?;
        check_unpacked(self.bytes, self.file_bytes)?;
        let mut cancel = CancelCheck::new();
        for position in (top..bottom).flat_map(|row| (left..right).map(move |column| (row, column)))
        {
            cancel.after(4)?;
            self.sheet.add(position, value.clone())?;
        }
        Ok(())
    }
}

impl OpenCell {
    fn new(element: Element, repeats: u64, is_struck: bool) -> Self {
        let kind = element.get("value-type");
        let text = match kind.as_deref() {
            Some("date") => element.get("date-value").map(|moment| iso_date(&moment)),
            Some("time") => element.get("time-value").and_then(|span| iso_duration(&span)),
            Some("boolean") => {
                element.flag("boolean-value").map(|truth| truth.to_string().to_uppercase())
            }
            Some("string") => element.get("string-value").map(String::from),
            _ => None,
        };
        let mut value = Value::text(&text.unwrap_or_default());
        value.facts = CellFacts {
            number: element.get("value").and_then(|digits| digits.parse().ok()),
            fault: element.has_text(r#"value-type="error""#).then_some(CellFault::Error),
            is_formula: element.get("formula").is_some(),
            is_struck,
            ..CellFacts::default()
        };
        OpenCell {
            repeats,
            value,
            has_type: kind.is_some(),
            has_paragraph: false,
            runs: Runs::default(),
            open: Vec::new(),
        }
    }

    fn visit(&mut self, step: Step, styles: &OdsStyles) -> Result<()> {
        let outer = self.open.last().copied();
        match (step, outer) {
            (Step::Close(_), _) => _ = self.open.pop(),
            (Step::Open("p", _), None) => {
                let is_struck = self.value.facts.is_struck;
                self.runs.add(if self.has_paragraph { "\n" } else { "" }, is_struck)?;
                self.has_paragraph = true;
                self.open.push(Some(is_struck));
            }
            (Step::Open(name, element), Some(Some(is_struck))) => {
                let spaces = element.number("c").unwrap_or(1).min(1000) as usize;
                match name {
                    "s" => self.runs.add(&" ".repeat(spaces), is_struck)?,
                    "tab" => self.runs.add("\t", is_struck)?,
                    "line-break" => self.runs.add("\n", is_struck)?,
                    _ => {}
                }
                let own = styles.strikes(element.get("style-name").as_deref()).unwrap_or(is_struck);
                self.open.push(matches!(name, "span" | "a" | "ruby" | "ruby-base").then_some(own));
            }
            (Step::Open(..), _) => self.open.push(None),
            (Step::Text(text), Some(Some(is_struck))) => self.runs.add(text, is_struck)?,
            (Step::Text(_), _) => {}
        }
        Ok(())
    }

    fn into_value(self) -> Value {
        let Value { text, facts, .. } = self.value;
        let shown = self.runs.into_value();
        match facts.number {
            _ if !text.is_empty() => Value { text, facts, ..Value::default() },
            _ if self.has_paragraph => {
                Value { facts: CellFacts { is_struck: shown.facts.is_struck, ..facts }, ..shown }
            }
            Some(number) => Value { facts, ..Value::text(&plain(number)) },
            None if facts.is_formula && !self.has_type => Value::faulty("#", CellFault::NoValue),
            None => Value::default(),
        }
    }
}
