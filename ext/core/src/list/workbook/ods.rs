//! LibreOffice's workbooks. The library fills the whole rectangle of every sheet, and a row or a cell
//! may claim to be repeated a million times.

use calamine::{OdsError, Reader};
use quick_xml::events::BytesStart;

use super::archive::{Archive, Cancellable, Step, attribute, check_memory, check_unpacked, number};
use super::sheet::{Place, Survey, check_cells};
use super::values::sheet_of;
use super::{Sheet, Workbook, damaged};
use crate::error::{Result, WorkbookError};
use crate::list::cells::CellMark;
use crate::support::memory::try_push;

/// The library holds each cell's value and formula, and copies of them.
const BYTES_A_CELL: u64 = 160;

pub struct Ods<'a> {
    workbook: calamine::Ods<Cancellable<'a>>,
    surveys: Vec<Survey>,
}

impl<'a> Ods<'a> {
    pub fn open(archive: &mut Archive, file: &'a [u8]) -> Result<Self> {
        archive.check_parts()?;
        archive.walk("META-INF/manifest.xml", |step| match step {
            Step::Close("encryption-data") => Err(WorkbookError::WorkbookWithPassword.into()),
            _ => Ok(()),
        })?;
        let mut surveyor = Surveyor::default();
        archive.walk("content.xml", |step| {
            surveyor.visit(step).and_then(|()| check_unpacked(surveyor.text_bytes, file))
        })?;
        check_memory(surveyor.cells * BYTES_A_CELL + 3 * surveyor.text_bytes)?;
        let workbook = calamine::Ods::new(Cancellable::new(file)).map_err(|error| match error {
            OdsError::InvalidMime(_) => WorkbookError::NotAWorkbook.into(),
            _ => damaged(error),
        })?;
        Ok(Ods { workbook, surveys: surveyor.finished })
    }
}

impl Workbook for Ods<'_> {
    fn sheets(&self) -> &[calamine::Sheet] {
        self.workbook.sheets_metadata()
    }

    fn read(&mut self, position: usize) -> Result<Sheet> {
        let range = self
            .workbook
            .worksheet_range(&self.sheets()[position].name.clone())
            .map_err(damaged)?;
        sheet_of(&range, std::mem::take(self.surveys.get_mut(position).ok_or_else(|| damaged(()))?))
    }
}

#[derive(Default)]
struct Surveyor {
    finished: Vec<Survey>,
    /// Those of the finished sheets, and of the empty cells that the library keeps on the way.
    cells: u64,
    text_bytes: u64,
    survey: Survey,
    /// The last filled row and column of this sheet.
    corner: Place,
    place: Place,
    /// How often the present row, and the present cell, are repeated.
    repeats: (u64, u64),
    is_filled: bool,
}

impl Surveyor {
    fn visit(&mut self, step: Step) -> Result<()> {
        match step {
            Step::Open(element) => self.open(element)?,
            Step::Text(length) => self.add_text(length as u64),
            Step::Close("table-cell" | "covered-table-cell") => {
                self.place.1 = self.place.1.saturating_add(self.repeats.1);
                if self.is_filled {
                    let last = (self.place.0.saturating_add(self.repeats.0 - 1), self.place.1 - 1);
                    self.corner = (last.0, last.1.max(self.corner.1));
                    check_cells(self.cells.saturating_add(self.area()), last)?;
                }
            }
            Step::Close("table-row") => {
                self.cells += self
                    .place
                    .1
                    .saturating_sub(self.repeats.1)
                    .min(16_384)
                    .saturating_sub(self.corner.1 + 1)
                    / 2;
                self.place = (self.place.0.saturating_add(self.repeats.0), 0);
                check_cells(self.cells, self.place)?;
            }
            Step::Close("table") => {
                self.cells += self.area();
                (self.corner, self.place) = Default::default();
                try_push(&mut self.finished, std::mem::take(&mut self.survey))?;
            }
            Step::Close(_) => {}
        }
        Ok(())
    }

    fn area(&self) -> u64 {
        self.corner.0.saturating_add(1).saturating_mul(self.corner.1.saturating_add(1))
    }

    fn add_text(&mut self, bytes: u64) {
        let copies = self.repeats.0.saturating_mul(self.repeats.1).max(1);
        self.text_bytes = self.text_bytes.saturating_add(bytes.saturating_mul(copies));
    }

    fn open(&mut self, element: &BytesStart) -> Result<()> {
        let count = |name| number(element, name).unwrap_or(1).max(1);
        match element.local_name().as_ref() {
            "table" => self.repeats = (1, 1),
            "table-row" => {
                self.repeats = (count("number-rows-repeated"), 1);
                if attribute(element, "visibility")
                    .is_some_and(|visibility| visibility != "visible")
                {
                    try_push(
                        &mut self.survey.hidden_rows,
                        self.place.0..self.place.0.saturating_add(self.repeats.0),
                    )?;
                }
            }
            "table-cell" | "covered-table-cell" => {
                self.repeats = (self.repeats.0.max(1), count("number-columns-repeated"));
                let [value, formula, text] =
                    ["value-type", "formula", "string-value"].map(|name| attribute(element, name));
                self.is_filled = value.is_some() || formula.is_some() || element.contains("value=");
                self.add_text(
                    [formula.as_deref(), text.as_deref()]
                        .into_iter()
                        .flatten()
                        .map(str::len)
                        .sum::<usize>() as u64,
                );
                if element.contains(r#"value-type="error""#) {
                    self.survey.marks.insert(self.place, CellMark::Error);
                } else if formula.is_some() && value.is_none() {
                    self.survey.marks.insert(self.place, CellMark::NoValue);
                }
                if matches!(formula.as_deref(), Some("of:=TRUE()" | "of:=FALSE()")) {
                    self.survey.truths.insert(self.place);
                }
                if count("number-rows-spanned") > 1 {
                    try_push(
                        &mut self.survey.merges,
                        (self.place, self.place.0.saturating_add(count("number-rows-spanned") - 1)),
                    )?;
                }
            }
            // A formula that gave an empty text has no type, but it has its paragraph.
            "p" if self.survey.marks.get(&self.place) == Some(&CellMark::NoValue) => {
                _ = self.survey.marks.remove(&self.place)
            }
            "s" => self.add_text(count("c")),
            _ => {}
        }
        Ok(())
    }
}
