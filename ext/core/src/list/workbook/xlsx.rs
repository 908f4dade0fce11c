//! Excel's workbooks since 2007. The library gives their cells one by one.

use std::collections::HashMap;

use calamine::{Data, Reader, XlsxError};
use quick_xml::events::BytesStart;

use super::archive::{Archive, Cancellable, Step, attribute, check_memory, check_unpacked, number};
use super::sheet::{Place, SheetBuilder, Survey};
use super::values::text_of;
use super::{Sheet, Workbook, damaged};
use crate::error::Result;
use crate::list::cells::CellMark;
use crate::support::memory::try_push;

pub struct Xlsx<'a> {
    file: &'a [u8],
    archive: Archive<'a>,
    workbook: calamine::Xlsx<Cancellable<'a>>,
    /// How the name of each sheet's part ends.
    parts: Vec<String>,
}

impl<'a> Xlsx<'a> {
    pub fn open(mut archive: Archive<'a>, file: &'a [u8]) -> Result<Self> {
        archive.check_parts()?;
        let (mut claimed, mut strings) = (0, 0);
        let shared = archive.walk("sharedStrings.xml", |step| {
            match step {
                Step::Open(element) if element.local_name().as_ref() == "sst" => {
                    claimed = number(element, "uniqueCount").unwrap_or(0)
                }
                Step::Close("si") => strings += 1,
                _ => {}
            }
            Ok(())
        })?;
        let list = claimed.max(strings).saturating_mul(size_of::<String>() as u64);
        check_unpacked(list, file)?;
        check_memory(2 * (list + shared) + 32 * archive.walk("styles.xml", |_| Ok(()))?)?;
        let workbook = calamine::Xlsx::new(Cancellable::new(file)).map_err(damaged)?;
        Ok(Xlsx { parts: parts_of_sheets(&mut archive)?, file, archive, workbook })
    }
}

impl Workbook for Xlsx<'_> {
    fn sheets(&self) -> &[calamine::Sheet] {
        self.workbook.sheets_metadata()
    }

    fn read(&mut self, position: usize) -> Result<Sheet> {
        let mut surveyor = Surveyor::default();
        self.archive.walk(self.parts.get(position).ok_or_else(|| damaged(()))?, |step| {
            surveyor.visit(step)
        })?;
        let (mut builder, name) =
            (SheetBuilder::new(surveyor.survey), self.sheets()[position].name.clone());
        let mut cells = match self.workbook.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => return builder.finish(),
            cells => cells.map_err(damaged)?,
        };
        let (mut unpacked, mut errors) = (0, surveyor.errors.into_iter());
        loop {
            let (place, value) = match cells.next_cell() {
                Ok(Some(cell)) => (
                    (cell.get_position().0.into(), cell.get_position().1.into()),
                    cell.get_value().clone().into(),
                ),
                Ok(None) => return builder.finish(),
                Err(XlsxError::CellError(error)) => {
                    (errors.next().ok_or_else(|| damaged(()))?, Data::String(error))
                }
                Err(error) => return Err(damaged(error)),
            };
            if let Data::Error(_) = value {
                errors.next();
            }
            let text = text_of(&value);
            // Every cell may point to one long text.
            unpacked += text.len() as u64;
            check_unpacked(unpacked, self.file)?;
            builder.add(place, &text)?;
        }
    }
}

fn parts_of_sheets(archive: &mut Archive) -> Result<Vec<String>> {
    let (mut targets, mut parts) = (HashMap::new(), Vec::new());
    archive.walk("workbook.xml.rels", |step| {
        if let Step::Open(link) = step {
            targets.extend(attribute(link, "Id").zip(attribute(link, "Target")));
        }
        Ok(())
    })?;
    archive.walk("workbook.xml", |step| match step {
        Step::Open(sheet) if sheet.local_name().as_ref() == "sheet" => {
            let target = attribute(sheet, "id")
                .and_then(|id| targets.get(&id))
                .map_or("?", |target| target.trim_start_matches('/'));
            try_push(&mut parts, target.into())
        }
        _ => Ok(()),
    })?;
    Ok(parts)
}

#[derive(Default)]
struct Surveyor {
    survey: Survey,
    /// The place of each error value. The library fails on one that it does not know, such as `#SPILL!`.
    errors: Vec<Place>,
    /// That of the present cell, or of the next one.
    place: Place,
    kind: Option<String>,
    has_formula: bool,
    has_value: bool,
    is_in_value: bool,
}

impl Surveyor {
    fn visit(&mut self, step: Step) -> Result<()> {
        match step {
            Step::Open(element) => self.open(element)?,
            Step::Text(_) => self.has_value |= self.is_in_value,
            Step::Close("v") => self.is_in_value = false,
            Step::Close("row") => self.place = (self.place.0.saturating_add(1), 0),
            Step::Close("c") => {
                // The empty text that a formula gave is saved as no value at all.
                let is_text = matches!(self.kind.as_deref(), Some("str" | "inlineStr"));
                if self.kind.as_deref() == Some("e") && self.has_value {
                    self.survey.marks.insert(self.place, CellMark::Error);
                    try_push(&mut self.errors, self.place)?;
                } else if self.has_formula && !self.has_value && !is_text {
                    self.survey.marks.insert(self.place, CellMark::NoValue);
                }
                self.place.1 += 1;
            }
            Step::Close(_) => {}
        }
        Ok(())
    }

    fn open(&mut self, element: &BytesStart) -> Result<()> {
        match element.local_name().as_ref() {
            "row" => {
                self.place.0 =
                    number(element, "r").map_or(self.place.0, |row| row.saturating_sub(1));
                if matches!(attribute(element, "hidden").as_deref(), Some("1" | "true")) {
                    try_push(
                        &mut self.survey.hidden_rows,
                        self.place.0..self.place.0.saturating_add(1),
                    )?;
                }
            }
            "c" => {
                self.place = attribute(element, "r")
                    .and_then(|address| place_of(&address))
                    .unwrap_or(self.place);
                (self.kind, self.has_formula, self.has_value) =
                    (attribute(element, "t"), false, false);
            }
            "f" => self.has_formula = true,
            "v" => self.is_in_value = true,
            "mergeCell" => {
                let corners = attribute(element, "ref").and_then(|both| {
                    both.split_once(':')
                        .and_then(|(first, last)| place_of(first).zip(place_of(last)))
                });
                corners.map_or(Ok(()), |(first, (last_row, _))| {
                    try_push(&mut self.survey.merges, (first, last_row))
                })?;
            }
            _ => {}
        }
        Ok(())
    }
}

/// `AB7` is `(6, 27)`.
fn place_of(address: &str) -> Option<Place> {
    let (letters, digits) =
        address.split_at(address.find(|c: char| !c.is_ascii_alphabetic()).filter(|&at| at <= 6)?);
    let column = letters
        .bytes()
        .fold(0, |column, letter| column * 26 + u64::from(letter.to_ascii_uppercase() - b'A' + 1));
    Some((digits.parse::<u64>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}
