//! A table of a workbook that is set up for A4, in type of 9 points or more, with its title on each sheet.

use super::row::Cell;
use super::xlsx::{BOXED_HEADING_STYLE, FIRST_DESK_STYLE, MAIN, write_cell};
use crate::error::Result;
use crate::support::writer::{Escaped, LimitedWriter};
use crate::text::layout::display_width;

/// In digits of the 11-point font. So many fill the width of a sheet at about 10 points, and a year of weeks its height.
const SHEET_WIDTH: usize = 110;
const WIDEST_COLUMN: usize = 30;
const PADDING: usize = 3;
/// Of a table that is wider than a sheet, in percent.
const SCALE: usize = 85;
/// Excel takes a longer header for damage.
const HEADER_CHARS: usize = 100;

const FROZEN_HEADINGS: &str = r#"<sheetViews><sheetView workbookViewId="0"><pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews>"#;
const MARGINS: &str =
    r#"<pageMargins left="0.4" right="0.4" top="0.7" bottom="0.4" header="0.3" footer="0.2"/>"#;

/// The headings come first.
pub fn printed_sheet(title: Option<&str>, rows: &[Vec<Cell>]) -> Result<Vec<u8>> {
    let widths_by = |measure: fn(&str) -> usize| {
        let widest =
            |column: usize| rows.iter().map(|row| measure(&row[column].text)).max().unwrap_or(0);
        Vec::from_iter((0..rows[0].len()).map(|column| widest(column).min(WIDEST_COLUMN) + PADDING))
    };
    let whole = widths_by(display_width);
    let mut wrapped = widths_by(|text| text.split(' ').map(display_width).max().unwrap_or(0));
    wrapped[0] = whole[0];
    let fitting =
        [&whole, &wrapped].into_iter().find(|widths| widths.iter().sum::<usize>() <= SHEET_WIDTH);
    let widths = fitting.map_or(whole.clone(), |widths| {
        let spare = (SHEET_WIDTH - widths.iter().sum::<usize>()) / widths.len();
        widths.iter().map(|width| width + spare).collect()
    });

    let mut xml = Vec::new();
    let mut out = LimitedWriter::extending(&mut xml);
    let fits = u8::from(fitting.is_some());
    write!(
        out,
        r#"<worksheet xmlns="{MAIN}"><sheetPr><pageSetUpPr fitToPage="{fits}"/></sheetPr>{FROZEN_HEADINGS}<cols>"#
    )?;
    for (column, width) in (1..).zip(widths) {
        write!(out, r#"<col min="{column}" max="{column}" width="{width}" customWidth="1"/>"#)?;
    }
    out.append("</cols><sheetData>")?;
    for (row, cells) in (0..).zip(rows) {
        write!(out, r#"<row r="{}">"#, row + 1)?;
        for (column, cell) in (0..).zip(cells) {
            write_cell(
                &mut out,
                (row, column),
                cell,
                if row == 0 { BOXED_HEADING_STYLE } else { FIRST_DESK_STYLE },
            )?;
        }
        out.append("</row>")?;
    }
    write!(
        out,
        r#"</sheetData>{MARGINS}<pageSetup paperSize="9" scale="{SCALE}" fitToHeight="0" orientation="portrait"/>"#
    )?;
    if let Some(title) = title {
        // In a header, `&` begins a code. That for bold keeps a digit from reading as a part of the size.
        let title = String::from_iter(title.chars().take(HEADER_CHARS)).replace('&', "&&");
        write!(
            out,
            "<headerFooter><oddHeader>&amp;C&amp;16&amp;B{}</oddHeader></headerFooter>",
            Escaped(&title)
        )?;
    }
    out.append("</worksheet>")?;
    Ok(xml)
}
