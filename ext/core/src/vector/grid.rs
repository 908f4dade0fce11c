//! A table as a picture. One that is too wide goes on below, or on the next sheet, with its first column again.

use std::ops::Range;

use super::lettering::{shortened, text_width};
use super::markup::{self, Extent, NAMESPACE, TextRow, placed};
use super::paper::{NEXT_SHEET, PRINTABLE, write_sheet};
use crate::error::Result;
use crate::support::language::Language;
use crate::support::picture::{Picture, Size};
use crate::support::writer::LimitedWriter;

const ROW: i64 = 26;
const PADDING: i64 = 16;
const WIDEST_CELL: i64 = 240;
/// A block this wide and with so many rows fills a sheet at about 8 points.
const WIDEST_BLOCK: i64 = 1040;
const ROWS_A_SHEET: usize = 53;

pub struct GridPicture<'a> {
    title: Option<&'a str>,
    /// The headings come first.
    rows: &'a [Vec<String>],
    widths: Vec<i64>,
    /// The columns that stand beside the first one in each block.
    blocks: Vec<Range<usize>>,
    language: Language,
    is_for_paper: bool,
}

impl<'a> GridPicture<'a> {
    pub fn new(
        title: Option<&'a str>,
        rows: &'a [Vec<String>],
        language: Language,
        is_for_paper: bool,
    ) -> Self {
        let widest =
            |column: usize| rows.iter().map(|row| text_width(&row[column])).max().unwrap_or(0);
        let widths: Vec<i64> =
            (0..rows[0].len()).map(|column| widest(column).min(WIDEST_CELL) + PADDING).collect();
        // A column or two are not worth a block of their own.
        let whole: i64 = widths.iter().sum();
        let widest_block = if whole <= WIDEST_BLOCK * 4 / 3 { whole } else { WIDEST_BLOCK };
        let mut blocks: Vec<Range<usize>> = Vec::new();
        for column in 1..widths.len() {
            match blocks.last_mut() {
                Some(last)
                    if widths[0] + widths[last.start..=column].iter().sum::<i64>()
                        <= widest_block =>
                {
                    last.end += 1
                }
                _ => blocks.push(column..column + 1),
            }
        }
        GridPicture { title, rows, widths, blocks, language, is_for_paper }
    }

    fn width_of(&self, block: &Range<usize>) -> i64 {
        self.widths[0] + self.widths[block.clone()].iter().sum::<i64>()
    }

    fn write_title(&self, out: &mut LimitedWriter, width: i64) -> Result<()> {
        let Some(title) = self.title.map(|title| shortened(title, width * 3 / 4)) else {
            return Ok(());
        };
        writeln!(
            out,
            r#"<text x="{}" y="{ROW}" font-size="18" font-weight="bold">{}</text>"#,
            width / 2,
            TextRow::whole(&title)
        )
    }

    fn write_block(
        &self,
        out: &mut LimitedWriter,
        block: &Range<usize>,
        body: &[Vec<String>],
    ) -> Result<()> {
        for (number, row) in (0..).zip(self.rows[..1].iter().chain(body)) {
            let (top, width, mut left) = (number * ROW, self.width_of(block), 0);
            if number % 2 == 0 {
                let shade = if number == 0 { "#d8dee4" } else { "#f3f5f7" };
                writeln!(
                    out,
                    r#"<rect y="{top}" width="{width}" height="{ROW}" fill="{shade}"/>"#
                )?;
            }
            for column in [0].into_iter().chain(block.clone()) {
                let (x, text) =
                    (left + self.widths[column] / 2, shortened(&row[column], WIDEST_CELL));
                writeln!(
                    out,
                    r#"<text x="{x}" y="{}">{}</text>"#,
                    top + 18,
                    TextRow::whole(&text)
                )?;
                left += self.widths[column];
            }
        }
        Ok(())
    }

    fn write_sheets(&self, out: &mut LimitedWriter) -> Result<()> {
        let sheets = self
            .blocks
            .iter()
            .flat_map(|block| self.rows[1..].chunks(ROWS_A_SHEET).map(move |body| (block, body)));
        for (number, (block, body)) in sheets.enumerate() {
            out.append(if number > 0 { NEXT_SHEET } else { "" })?;
            let (width, height) = (self.width_of(block), (body.len() as i64 + 3) * ROW);
            let scale = (PRINTABLE.width as f64 / width as f64)
                .min(PRINTABLE.height as f64 / height as f64)
                .min(1.0);
            write_sheet(out, self.language, |out| {
                self.write_title(out, PRINTABLE.width)?;
                let left = (PRINTABLE.width - (width as f64 * scale) as i64) / 2;
                placed(out, (left, ROW + PADDING), scale, |out| self.write_block(out, block, body))
            })?;
        }
        Ok(())
    }
}

impl Picture for GridPicture<'_> {
    fn estimate(&self) -> Size {
        Size::AtLeast((self.rows.len() * self.widths.len() * 20) as u64)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        if self.is_for_paper {
            return self.write_sheets(out);
        }
        let (top, step) =
            (PADDING + self.title.map_or(0, |_| ROW), self.rows.len() as i64 * ROW + PADDING);
        let width =
            self.blocks.iter().map(|block| self.width_of(block)).max().unwrap_or(0) + 2 * PADDING;
        let size = Extent { width, height: top + step * self.blocks.len() as i64 };
        markup::open(
            out,
            &format!(r#"{NAMESPACE} class="amidakuji" xml:lang="{}""#, self.language.code()),
            size,
        )?;
        markup::sheet(out, size)?;
        self.write_title(out, width)?;
        for (number, block) in (0..).zip(&self.blocks) {
            placed(out, (PADDING, top + number * step), 1.0, |out| {
                self.write_block(out, block, &self.rows[1..])
            })?;
        }
        out.append("</svg>\n")
    }
}
