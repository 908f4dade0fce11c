//! Excel's workbooks since 2007.

use super::archive::{Archive, Element, Step};
use super::number_format::{NumberFormats, Style, iso_date};
use super::relationships::Relationships;
use super::rich_text::{RichText, RichTextReader, unescaped};
use super::sheet::{Sheet, SheetBuilder, SheetName, Value, Workbook, damaged};
use super::xlsx_parts;
use crate::error::Result;
use crate::list::cells::CellFault;
use crate::support::address::{CellPosition, cell_at};
use crate::support::memory::try_push;

pub struct Xlsx<'a> {
    archive: Archive<'a>,
    sheets: Vec<SheetName>,
    /// The name of each sheet's part.
    parts: Vec<String>,
    shared: Shared,
}

struct Shared {
    formats: NumberFormats,
    styles: Vec<Style>,
    texts: Vec<RichText>,
}

impl<'a> Xlsx<'a> {
    pub fn open(mut archive: Archive<'a>, main_part: &str) -> Result<Self> {
        let mut formats = NumberFormats::default();
        let relationships = Relationships::of(&mut archive, main_part)?;
        let sheets = xlsx_parts::sheets(&mut archive, main_part, &relationships, &mut formats)?;
        let (sheets, parts) = sheets.into_iter().unzip();
        let part = |kind| relationships.part_of_kind(kind).unwrap_or_default();
        let styles = xlsx_parts::styles(&mut archive, part("styles"), &mut formats)?;
        let texts = xlsx_parts::shared_texts(&mut archive, part("sharedStrings"))?;
        let shared = Shared { formats, styles, texts };
        Ok(Xlsx { archive, sheets, parts, shared })
    }
}

impl Workbook for Xlsx<'_> {
    fn sheets(&self) -> &[SheetName] {
        &self.sheets
    }

    fn read(&mut self, position: usize) -> Result<Sheet> {
        let mut reader = SheetReader::default();
        match self
            .archive
            .walk(&self.parts[position], &mut |step| reader.visit(step, &mut self.shared))?
        {
            true => reader.sheet.finish(self.archive.file_bytes),
            false => Err(damaged(())),
        }
    }
}

#[derive(Default)]
struct SheetReader {
    sheet: SheetBuilder,
    /// That of the present cell, or of the next one.
    position: CellPosition,
    cell: Option<OpenCell>,
}

#[derive(Default)]
struct OpenCell {
    kind: String,
    style: usize,
    has_formula: bool,
    /// The text of its `v` element.
    saved: Option<String>,
    is_in_saved: bool,
    inline: RichTextReader,
}

impl SheetReader {
    fn visit(&mut self, step: Step, shared: &mut Shared) -> Result<()> {
        match (step, &mut self.cell) {
            (Step::Close("c"), cell) => {
                let value = cell.take().unwrap_or_default().value(shared)?;
                self.sheet.add(self.position, value)?;
                self.position.1 += 1;
            }
            (step, Some(cell)) => cell.visit(step)?,
            (Step::Open(name, element), None) => self.open(name, element)?,
            (Step::Close("row"), None) => self.position = (self.position.0.saturating_add(1), 0),
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, name: &str, element: Element) -> Result<()> {
        let is_hidden = || element.flag("hidden") == Some(true);
        match name {
            "row" => {
                self.position.0 =
                    element.number("r").map_or(self.position.0, |row| row.saturating_sub(1));
                if is_hidden() {
                    try_push(
                        &mut self.sheet.hidden_rows,
                        self.position.0..self.position.0.saturating_add(1),
                    )?;
                }
            }
            "col" if is_hidden() => {
                let [first, last] = ["min", "max"].map(|end| element.number(end).unwrap_or(0));
                try_push(&mut self.sheet.hidden_columns, first.saturating_sub(1)..last)?;
            }
            "c" => {
                self.position =
                    element.get("r").and_then(|address| cell_at(&address)).unwrap_or(self.position);
                let (kind, style) = (
                    element.get("t").unwrap_or_default().into_owned(),
                    element.number("s").unwrap_or(0) as usize,
                );
                self.cell = Some(OpenCell { kind, style, ..OpenCell::default() });
            }
            "mergeCell" => {
                let both = element.get("ref").unwrap_or_default();
                if let Some(corners) =
                    both.split_once(':').and_then(|(first, last)| cell_at(first).zip(cell_at(last)))
                {
                    try_push(&mut self.sheet.merges, corners)?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}

impl OpenCell {
    fn visit(&mut self, step: Step) -> Result<()> {
        match step {
            Step::Open("f", _) => self.has_formula = true,
            Step::Open("v", _) => (self.saved, self.is_in_saved) = (Some(String::new()), true),
            Step::Close("v") => self.is_in_saved = false,
            Step::Text(text) if self.is_in_saved => {
                self.saved.get_or_insert_default().push_str(text)
            }
            step => self.inline.visit(&step)?,
        }
        Ok(())
    }

    fn value(mut self, shared: &mut Shared) -> Result<Value> {
        let style = shared.styles.get(self.style).copied().unwrap_or_default();
        let saved = self.saved.as_deref().map(str::trim);
        let mut value = match (&*self.kind, saved) {
            ("inlineStr", None) => self.inline.take()?.in_cell(style.is_struck),
            ("s", Some(number)) if !number.is_empty() => {
                let text = number.parse().ok().and_then(|number: usize| shared.texts.get(number));
                text.ok_or_else(|| damaged(()))?.in_cell(style.is_struck)
            }
            _ => self.in_one_font(saved, style, shared)?.struck_if(style.is_struck),
        };
        value.facts.is_formula = self.has_formula;
        Ok(value)
    }

    fn in_one_font(&self, saved: Option<&str>, style: Style, shared: &mut Shared) -> Result<Value> {
        Ok(match (&*self.kind, saved) {
            ("str" | "inlineStr", Some(text)) => Value::text(&unescaped(text)),
            (_, None | Some("")) if self.has_formula => Value::faulty("#", CellFault::NoValue),
            (_, None | Some("")) => Value::default(),
            ("b", Some(truth)) => Value::truth(!matches!(truth, "0" | "false")),
            ("e", Some(error)) => Value::faulty(error, CellFault::Error),
            ("d", Some(moment)) => Value::text(&iso_date(moment)),
            (_, Some(digits)) => match digits.parse() {
                Ok(number) => shared.formats.value(number, style.format)?,
                Err(_) => Value::text(digits),
            },
        })
    }
}
