//! A workbook of plain cells. A library for writing them would add most of a minute to
//! every install, and this needs only a few small parts in a zip file.

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::row::{Cell, TableRows};
use crate::error::{Error, Result};
use crate::support::address::{CellPosition, address};
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_with_capacity;
use crate::support::writer::{Escaped, LimitedWriter};
use crate::text::layout::display_width;

pub const MAIN: &str = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const LINKS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE: &str = "http://schemas.openxmlformats.org/package/2006";
const TYPES: &str = "application/vnd.openxmlformats";
/// In units of UTF-16. Excel takes a workbook with a longer text for a damaged one.
const LONGEST_TEXT: usize = 32_767;
/// The widths of the columns go by so many rows.
const MEASURED_ROWS: usize = 200;

const FONTS_AND_FILLS: &str = r#"<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>"#;
/// A number, a text that stays one when it is edited, and a heading.
const PLAIN_STYLES: &str = r#"<xf xfId="0"/><xf xfId="0" numFmtId="49" applyNumberFormat="1"/><xf xfId="0" numFmtId="49" fontId="1" applyFont="1"/>"#;
/// After it comes one for each set of the sides of a desk that have a thick line, as bits.
pub const FIRST_DESK_STYLE: usize = 3;
/// These two follow those of the desks.
pub const BOXED_HEADING_STYLE: usize = FIRST_DESK_STYLE + 16;
const BOXED_NUMBER_STYLE: usize = BOXED_HEADING_STYLE + 1;
const BOXED_STYLES: &str = r#"<xf xfId="0" numFmtId="49" fontId="1" borderId="1" applyFont="1" applyBorder="1" applyAlignment="1"><alignment horizontal="center" vertical="center" wrapText="1"/></xf><xf xfId="0" borderId="1" applyBorder="1" applyAlignment="1"><alignment horizontal="center" vertical="center"/></xf>"#;
const FROZEN_HEADING: &str = r#"<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>"#;

/// Each sheet is its name and its XML.
pub fn write(sheets: Vec<(&str, Vec<u8>)>) -> Result<Vec<u8>> {
    zipped(sheets, "")
}

/// The first sheet has its first row and its first column on every page that is printed.
pub fn write_with_print_titles(sheets: Vec<(&str, Vec<u8>)>) -> Result<Vec<u8>> {
    let titles = format!(
        r#"<definedNames><definedName name="_xlnm.Print_Titles" localSheetId="0">'{0}'!$A:$A,'{0}'!$1:$1</definedName></definedNames>"#,
        Escaped(sheets[0].0)
    );
    zipped(sheets, &titles)
}

fn zipped(sheets: Vec<(&str, Vec<u8>)>, defined_names: &str) -> Result<Vec<u8>> {
    let bytes: usize = sheets.iter().map(|(_, xml)| xml.len()).sum();
    // The zip crate's own growing of this could not fail gracefully.
    let mut zip = ZipWriter::new(Cursor::new(try_with_capacity(bytes + 8192)?));
    let (options, mut cancel) =
        (SimpleFileOptions::default().compression_level(Some(3)), CancelCheck::new());
    let others = other_parts(&Vec::from_iter(sheets.iter().map(|&(name, _)| name)), defined_names);
    let others = others.map(|(name, xml)| (name.to_owned(), xml.into_bytes()));
    let sheets = (1..)
        .zip(sheets)
        .map(|(number, (_, xml))| (format!("xl/worksheets/sheet{number}.xml"), xml));
    for (name, xml) in others.into_iter().chain(sheets) {
        zip.start_file(name, options).map_err(|_| Error::OutOfMemory)?;
        for piece in xml.chunks(1 << 16) {
            cancel.after(piece.len())?;
            zip.write_all(piece).map_err(|_| Error::OutOfMemory)?;
        }
    }
    Ok(zip.finish().map_err(|_| Error::OutOfMemory)?.into_inner())
}

fn styles() -> String {
    let border = |thick: usize| {
        let side = |(bit, side)| {
            format!(
                r#"<{side} style="{}"/>"#,
                if thick >> bit & 1 == 1 { "medium" } else { "thin" }
            )
        };
        format!(
            "<border>{}</border>",
            String::from_iter(["left", "right", "top", "bottom"].into_iter().enumerate().map(side))
        )
    };
    let desk = |border: usize| {
        format!(
            r#"<xf xfId="0" numFmtId="49" borderId="{border}" applyBorder="1" applyAlignment="1"><alignment horizontal="center" vertical="center" wrapText="1"/></xf>"#
        )
    };
    let (borders, desks) =
        (String::from_iter((0..16).map(border)), String::from_iter((1..=16).map(desk)));
    format!(
        r#"<styleSheet xmlns="{MAIN}">{FONTS_AND_FILLS}<borders count="17"><border/>{borders}</borders>
<cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="21">{PLAIN_STYLES}{desks}{BOXED_STYLES}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>"#
    )
}

fn other_parts(sheet_names: &[&str], defined_names: &str) -> [(&'static str, String); 5] {
    let link = |id: usize, kind: &str, target: &str| {
        format!(r#"<Relationship Id="rId{id}" Type="{LINKS}/{kind}" Target="{target}"/>"#)
    };
    let links = |links: &[String]| {
        format!(
            r#"<Relationships xmlns="{PACKAGE}/relationships">{}</Relationships>"#,
            links.concat()
        )
    };
    let parts: Vec<_> =
        (1..=sheet_names.len()).map(|number| format!("worksheets/sheet{number}")).collect();
    let types = [("workbook", "sheet.main"), ("styles", "styles")]
        .into_iter()
        .chain(parts.iter().map(|part| (&**part, "worksheet")));
    let types = types.map(|(part, kind)| {
        format!(r#"<Override PartName="/xl/{part}.xml" ContentType="{TYPES}-officedocument.spreadsheetml.{kind}+xml"/>"#)
    });
    let defaults = format!(
        r#"<Default Extension="rels" ContentType="{TYPES}-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>"#
    );
    let sheet = |(id, name): (usize, &&str)| {
        format!(r#"<sheet name="{}" sheetId="{id}" r:id="rId{id}"/>"#, Escaped(name))
    };
    let sheets =
        format!("<sheets>{}</sheets>", String::from_iter((1..).zip(sheet_names).map(sheet)));
    let to_sheets =
        (1..).zip(&parts).map(|(id, part)| link(id, "worksheet", &format!("{part}.xml")));
    [
        (
            "[Content_Types].xml",
            format!(
                r#"<Types xmlns="{PACKAGE}/content-types">{defaults}{}</Types>"#,
                String::from_iter(types)
            ),
        ),
        ("_rels/.rels", links(&[link(1, "officeDocument", "xl/workbook.xml")])),
        (
            "xl/workbook.xml",
            format!(
                r#"<workbook xmlns="{MAIN}" xmlns:r="{LINKS}"><bookViews><workbookView/></bookViews>{sheets}{defined_names}</workbook>"#
            ),
        ),
        (
            "xl/_rels/workbook.xml.rels",
            links(&Vec::from_iter(to_sheets.chain([link(
                parts.len() + 1,
                "styles",
                "styles.xml",
            )]))),
        ),
        ("xl/styles.xml", styles()),
    ]
}

pub fn sheet(rows: TableRows) -> Result<Vec<u8>> {
    let first: Vec<Vec<Cell>> = rows.take(MEASURED_ROWS).collect::<Result<_>>()?;
    let mut xml = Vec::new();
    let mut out = LimitedWriter::extending(&mut xml);
    write!(out, r#"<worksheet xmlns="{MAIN}">{FROZEN_HEADING}<cols>"#)?;
    for column in 0..first.first().map_or(0, Vec::len) {
        let widest = first.iter().map(|row| display_width(&row[column].text)).max().unwrap_or(0);
        write!(
            out,
            r#"<col min="{0}" max="{0}" width="{1}" customWidth="1"/>"#,
            column + 1,
            widest.clamp(6, 50) + 3
        )?;
    }
    out.append("</cols><sheetData>")?;
    for (row, cells) in (0..).zip(first.into_iter().map(Ok).chain(rows)) {
        write!(out, r#"<row r="{}">"#, row + 1)?;
        (0..).zip(cells?).try_for_each(|(column, cell)| {
            write_cell(&mut out, (row, column), &cell, if row == 0 { 2 } else { 1 })
        })?;
        out.append("</row>")?;
    }
    out.append("</sheetData></worksheet>")?;
    Ok(xml)
}

/// A text in a cell is never run as a formula.
pub fn write_cell(
    out: &mut LimitedWriter,
    position: CellPosition,
    cell: &Cell,
    style: usize,
) -> Result<()> {
    let address = address(position);
    match cell.number {
        Some(number) if style >= FIRST_DESK_STYLE => {
            write!(out, r#"<c r="{address}" s="{BOXED_NUMBER_STYLE}"><v>{number}</v></c>"#)
        }
        Some(number) => write!(out, r#"<c r="{address}"><v>{number}</v></c>"#),
        None if cell.text.is_empty() && style < FIRST_DESK_STYLE => Ok(()),
        None => write!(
            out,
            r#"<c r="{address}" s="{style}" t="inlineStr"><is><t xml:space="preserve">{}</t></is></c>"#,
            Escaped(&in_excels_escapes(&cell.text))
        ),
    }
}

/// `_x0001_` stands for a character that XML cannot hold, so a text's own `_x` needs an escape too.
fn in_excels_escapes(text: &str) -> String {
    let (mut escaped, mut units) = (String::new(), 0);
    for (at, c) in text.char_indices() {
        units += c.len_utf16();
        if units > LONGEST_TEXT {
            break;
        }
        let reads_as_escape = c == '_'
            && text[at + 1..].starts_with('x')
            && text.as_bytes().get(at + 6) == Some(&b'_');
        match reads_as_escape || c < ' ' && c != '\n' || matches!(c, '\u{fffe}' | '\u{ffff}') {
            true => escaped += &format!("_x{:04X}_", u32::from(c)),
            false => escaped.push(c),
        }
    }
    escaped
}
