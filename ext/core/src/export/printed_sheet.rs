//! A table of a workbook that is set up for A4, in type of 9 points or more, with its title on each page.

use super::row::Cell;
use super::xlsx::{BOXED_HEADING_STYLE, FIRST_DESK_STYLE, MAIN, write_cell};
use crate::error::Result;
use crate::support::writer::{Escaped, LimitedWriter};
use crate::text::layout::display_width;

/// In digits of the 11-point font. So many fill the width of a page at about 10 points.
const PAGE_WIDTH: usize = 110;
/// A page then has so many lines, each so many points high before it is scaled.
const PAGE_LINES: usize = 54;
const LINE_POINTS: usize = 15;
const MOST_LINES: usize = 27;
const WIDEST_TEXT: usize = 30;
const PADDING: usize = 3;
/// Of a table that is wider than a page, in percent.
const SCALE: usize = 85;
/// Excel takes a longer header for damage.
const HEADER_CHARS: usize = 100;

const FROZEN_HEADINGS: &str = r#"<sheetViews><sheetView workbookViewId="0"><pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews>"#;
const MARGINS: &str =
    r#"<pageMargins left="0.4" right="0.4" top="0.7" bottom="0.4" header="0.3" footer="0.2"/>"#;

/// The headings come first.
type Table<'a> = [Vec<Cell<'a>>];

pub struct PrintedSheet<'a> {
    table: &'a Table<'a>,
    widths: Vec<usize>,
    /// The table's columns in each part. The parts stand one below another.
    parts: Vec<Vec<usize>>,
}

fn widths_by(table: &Table, measure: fn(&str) -> usize) -> Vec<usize> {
    let widest =
        |column: usize| table.iter().map(|row| measure(&row[column].text)).max().unwrap_or(0);
    (0..table[0].len()).map(|column| widest(column).min(WIDEST_TEXT) + PADDING).collect()
}

/// As wide as a page, if they are no wider.
fn filling_a_page(widths: &[usize]) -> Option<Vec<usize>> {
    let spare = PAGE_WIDTH.checked_sub(widths.iter().sum())? / widths.len();
    Some(widths.iter().map(|width| width + spare).collect())
}

/// Not every program makes a row as tall as its text, so that is worked out here.
fn lines_of(text: &str, width: usize) -> usize {
    let (room, mut lines, mut used) = (width.saturating_sub(1).max(1), 1, 0);
    for word in text.split_inclusive(' ') {
        if used > 0 && used + display_width(word.trim_end()) > room {
            (lines, used) = (lines + 1, 0);
        }
        lines += display_width(word.trim_end()).saturating_sub(1) / room;
        used += display_width(word);
    }
    lines.min(MOST_LINES)
}

impl<'a> PrintedSheet<'a> {
    pub fn whole(table: &'a Table<'a>) -> Self {
        let whole = widths_by(table, display_width);
        let mut wrapped =
            widths_by(table, |text| text.split(' ').map(display_width).max().unwrap_or(0));
        wrapped[0] = whole[0];
        let widths = filling_a_page(&whole).or(filling_a_page(&wrapped)).unwrap_or(whole);
        PrintedSheet { table, parts: vec![(0..widths.len()).collect()], widths }
    }

    /// The same in parts of a page's width, if as it is it would be a strip at the top of each page.
    pub fn in_parts(&self) -> Option<Self> {
        if self.fits_a_page() || 2 * self.table.len() >= PAGE_LINES {
            return None;
        }
        let (first, widest) = (self.widths[0], self.widths[1..].iter().copied().max()?);
        let count = (PAGE_WIDTH - first) / widest;
        let columns = Vec::from_iter(1..self.widths.len());
        Some(PrintedSheet {
            table: self.table,
            widths: filling_a_page(&[vec![first], vec![widest; count]].concat())?,
            parts: columns.chunks(count).map(|own| [&[0], own].concat()).collect(),
        })
    }

    fn fits_a_page(&self) -> bool {
        self.widths.iter().sum::<usize>() <= PAGE_WIDTH
    }

    pub fn to_xml(&self, title: Option<&str>) -> Result<Vec<u8>> {
        let mut xml = Vec::new();
        let out = &mut LimitedWriter::extending(&mut xml);
        let (fits, views) = (
            u8::from(self.fits_a_page()),
            if self.parts.len() == 1 { FROZEN_HEADINGS } else { "" },
        );
        write!(
            out,
            r#"<worksheet xmlns="{MAIN}"><sheetPr><pageSetUpPr fitToPage="{fits}"/></sheetPr>{views}<cols>"#
        )?;
        for (column, width) in (1..).zip(&self.widths) {
            write!(out, r#"<col min="{column}" max="{column}" width="{width}" customWidth="1"/>"#)?;
        }
        out.append("</cols><sheetData>")?;
        let breaks = self.write_parts(out)?;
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
        if !breaks.is_empty() {
            write!(out, r#"<rowBreaks count="{0}" manualBreakCount="{0}">"#, breaks.len())?;
            breaks
                .iter()
                .try_for_each(|row| write!(out, r#"<brk id="{row}" max="16383" man="1"/>"#))?;
            out.append("</rowBreaks>")?;
        }
        out.append("</worksheet>")?;
        Ok(xml)
    }

    /// Returns the first row of each part that has to begin a page.
    fn write_parts(&self, out: &mut LimitedWriter) -> Result<Vec<u64>> {
        let (mut breaks, mut row, mut used) = (Vec::new(), 0, 0);
        for columns in &self.parts {
            let lines_in = |cells: &Vec<Cell>| {
                columns
                    .iter()
                    .zip(&self.widths)
                    .map(|(&column, &width)| lines_of(&cells[column].text, width))
                    .max()
                    .unwrap_or(1)
            };
            let lines: usize = self.table.iter().map(lines_in).sum();
            if used > 0 && used + lines > PAGE_LINES {
                breaks.push(row);
                used = 0;
            }
            for (number, cells) in self.table.iter().enumerate() {
                write!(
                    out,
                    r#"<row r="{}" ht="{}" customHeight="1">"#,
                    row + 1,
                    lines_in(cells) * LINE_POINTS
                )?;
                let style = if number == 0 { BOXED_HEADING_STYLE } else { FIRST_DESK_STYLE };
                for (position, &column) in (0..).zip(columns) {
                    write_cell(out, (row, position), &cells[column], style)?;
                }
                out.append("</row>")?;
                row += 1;
            }
            // An empty row parts them.
            (row, used) = (row + 1, used + lines + 1);
        }
        Ok(breaks)
    }
}
