//! What the sheets of an .xlsx workbook share: their list, the styles and the texts.

use super::archive::{Archive, Step};
use super::number_format::{NumberFormats, Style};
use super::relationships::Relationships;
use super::rich_text::{RichText, RichTextReader};
use super::sheet::{SheetName, damaged};
use crate::error::{Result, WorkbookError};
use crate::support::memory::try_push;

/// Each sheet that the workbook's main `part` lists, and the name of its own part.
pub fn sheets(
    archive: &mut Archive,
    part: &str,
    relationships: &Relationships,
    formats: &mut NumberFormats,
) -> Result<Vec<(SheetName, String)>> {
    let (mut sheets, mut is_workbook) = (Vec::new(), false);
    archive.walk(part, &mut |step| {
        match step {
            Step::Open("workbook", _) => is_workbook = true,
            Step::Open("workbookPr", about) if about.flag("date1904") == Some(true) => {
                formats.count_days_from_1904()
            }
            Step::Open("sheet", sheet) => {
                let part = sheet.get("id").and_then(|id| relationships.part_with_id(&id));
                let part = part.ok_or_else(|| damaged(()))?;
                let name = sheet.get("name").unwrap_or_default().into_owned();
                let is_hidden = sheet.get("state").is_some_and(|state| state != "visible");
                try_push(
                    &mut sheets,
                    (SheetName { name, is_hidden, is_read: false }, part.into()),
                )?;
            }
            _ => {}
        }
        Ok(())
    })?;
    if is_workbook { Ok(sheets) } else { Err(WorkbookError::NotAWorkbook.into()) }
}

pub fn styles(
    archive: &mut Archive,
    part: &str,
    formats: &mut NumberFormats,
) -> Result<Vec<Style>> {
    let (mut struck_fonts, mut styles, mut list) = (Vec::new(), Vec::new(), "");
    archive.walk(part, &mut |step| {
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

pub fn shared_texts(archive: &mut Archive, part: &str) -> Result<Vec<RichText>> {
    let (mut texts, mut reader) = (Vec::new(), RichTextReader::default());
    archive.walk(part, &mut |step| match step {
        Step::Close("si") => try_push(&mut texts, reader.take()?),
        step => reader.visit(&step),
    })?;
    Ok(texts)
}
