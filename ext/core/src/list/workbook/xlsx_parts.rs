//! What the sheets of an .xlsx workbook share: their list, the styles and the texts.

use std::collections::HashMap;

use super::archive::{Archive, Step};
use super::number_format::{NumberFormats, Style};
use super::sheet::{Runs, SheetName, Value, damaged};
use crate::error::Result;
use crate::support::memory::try_push;

/// Each sheet, and how the name of its part ends.
pub fn sheets(
    archive: &mut Archive,
    formats: &mut NumberFormats,
) -> Result<Vec<(SheetName, String)>> {
    let (mut targets, mut sheets) = (HashMap::new(), Vec::new());
    archive.walk("workbook.xml.rels", &mut |step| {
        if let Step::Open(_, link) = step
            && let Some((id, target)) = link.get("Id").zip(link.get("Target"))
        {
            targets.try_reserve(1)?;
            targets.insert(id.into_owned(), target.trim_start_matches('/').to_owned());
        }
        Ok(())
    })?;
    archive.walk("workbook.xml", &mut |step| {
        match step {
            Step::Open("workbookPr", about) if about.flag("date1904") == Some(true) => {
                formats.count_days_from_1904()
            }
            Step::Open("sheet", sheet) => {
                let part =
                    sheet.get("id").and_then(|id| targets.get(&*id)).ok_or_else(|| damaged(()))?;
                let name = sheet.get("name").unwrap_or_default().into_owned();
                let is_hidden = sheet.get("state").is_some_and(|state| state != "visible");
                try_push(
                    &mut sheets,
                    (SheetName { name, is_hidden, is_read: false }, part.clone()),
                )?;
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(sheets)
}

pub fn styles(archive: &mut Archive, formats: &mut NumberFormats) -> Result<Vec<Style>> {
    let (mut struck_fonts, mut styles, mut list) = (Vec::new(), Vec::new(), "");
    archive.walk("styles.xml", &mut |step| {
        let lists = ["numFmts", "fonts", "cellXfs"];
        match (list, step) {
            ("", Step::Open(name, _)) => {
                list = lists.into_iter().find(|&list| list == name).unwrap_or("")
            }
            (_, Step::Close(name)) if name == list => list = "",
            ("numFmts", Step::Open(_, format)) => {
                let code = format.get("formatCode").unwrap_or_default();
                formats.define(format.number("numFmtId").unwrap_or(0), &code)?;
            }
            ("fonts", Step::Open("font", _)) => try_push(&mut struck_fonts, false)?,
            ("fonts", Step::Open("strike", strike)) => {
                struck_fonts
                    .last_mut()
                    .into_iter()
                    .for_each(|last| *last = strike.flag("val") != Some(false));
            }
            ("cellXfs", Step::Open("xf", style)) => {
                let is_struck =
                    struck_fonts.get(style.number("fontId").unwrap_or(0) as usize) == Some(&true);
                try_push(
                    &mut styles,
                    Style { format: style.number("numFmtId").unwrap_or(0), is_struck },
                )?;
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(styles)
}

/// A text, and whether a part of it is not struck out, whatever its cell's font says.
pub type OwnText = (Value, bool);

pub fn shared_texts(archive: &mut Archive) -> Result<Vec<OwnText>> {
    let (mut texts, mut text) = (Vec::new(), RichText::default());
    archive.walk("sharedStrings.xml", &mut |step| match step {
        Step::Close("si") => try_push(&mut texts, text.take()),
        step => text.visit(&step),
    })?;
    Ok(texts)
}

/// Reads the `t` elements of a text, and leaves out its furigana.
#[derive(Default)]
pub struct RichText {
    runs: Runs,
    is_in_text: bool,
    is_in_furigana: bool,
    /// For a run with a font of its own.
    is_struck: Option<bool>,
    has_kept_run: bool,
}

impl RichText {
    pub fn visit(&mut self, step: &Step) -> Result<()> {
        match *step {
            Step::Open("rPr", _) => self.is_struck = Some(false),
            Step::Open("strike", strike) => {
                self.is_struck = Some(strike.flag("val") != Some(false))
            }
            Step::Close("r") => self.is_struck = None,
            Step::Open("rPh", _) | Step::Close("rPh") => self.is_in_furigana ^= true,
            Step::Open("t", _) | Step::Close("t") => self.is_in_text ^= true,
            Step::Text(text) if self.is_in_text && !self.is_in_furigana => {
                self.has_kept_run |= self.is_struck == Some(false);
                self.runs.add(&unescaped(text), self.is_struck == Some(true))?;
            }
            _ => {}
        }
        Ok(())
    }

    pub fn take(&mut self) -> OwnText {
        let text = std::mem::take(self);
        (text.runs.into_value(), text.has_kept_run)
    }
}

/// Excel writes a character that XML cannot hold as `_x000D_`.
pub fn unescaped(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once("_x") {
        let digits = after.get(..5).and_then(|five| five.strip_suffix('_'));
        let character =
            digits.and_then(|digits| char::from_u32(u32::from_str_radix(digits, 16).ok()?));
        plain.push_str(before);
        match character {
            Some(character) => plain.push(character),
            None => plain.push_str("_x"),
        }
        rest = if character.is_some() { &after[5..] } else { after };
    }
    plain + rest
}
