//! A table as a picture, or on as few sheets of A4 as it can be read on from a wall.

use super::grid_layout::{BETWEEN_BLOCKS, Grid, LINE, Part, Strip, height_of};
use super::lettering::shortened;
use super::markup::{self, Extent, FAINT_INK, NAMESPACE, TextRow, placed};
use super::paper::{NEXT_SHEET, PRINTABLE, write_sheet};
use crate::error::Result;
use crate::export::history::HistoryTable;
use crate::support::language::Language;
use crate::support::picture::{Picture, Size};
use crate::support::writer::LimitedWriter;

const MARGIN: i64 = 16;
const TITLE_HEIGHT: i64 = 36;
const SCREEN_WIDTH: i64 = 1200;
/// At the first, the type has just over 9 points.
const SCALES: [f64; 8] = [0.81, 0.87, 0.94, 1.02, 1.12, 1.25, 1.4, 1.6];
/// With more, larger type would not make up for the time that it takes to try it.
const FEW_SHEETS: usize = 20;
/// A row grows by no more to fill a sheet.
const MOST_SPARE: i64 = 24;

pub struct GridPicture<'a> {
    grid: Grid<'a>,
    title: Option<&'a str>,
    language: Language,
    /// On a screen there is one, as long as it needs to be.
    sheets: Vec<Vec<Part>>,
    /// On paper.
    scale: Option<f64>,
}

fn room_at(scale: f64) -> Extent {
    let scaled = |length: i64| (length as f64 / scale) as i64;
    Extent { width: scaled(PRINTABLE.width), height: scaled(PRINTABLE.height - TITLE_HEIGHT) }
}

impl<'a> GridPicture<'a> {
    pub fn for_screen(table: &'a HistoryTable) -> Result<Self> {
        let grid = Grid::new(&table.rows)?;
        let parts = grid.blocks(SCREEN_WIDTH, false).into_iter().map(|block| grid.part(block));
        let sheets = vec![parts.collect::<Result<_>>()?];
        Ok(GridPicture {
            grid,
            title: table.title.as_deref(),
            language: table.language,
            sheets,
            scale: None,
        })
    }

    /// On the fewest sheets, in the largest type that needs no more of them.
    pub fn for_paper(table: &'a HistoryTable) -> Result<Self> {
        let grid = Grid::new(&table.rows)?;
        let (mut scale, mut sheets) = (SCALES[0], grid.sheets(room_at(SCALES[0]), true)?);
        // Where one block holds a whole row, larger type is not worth a second.
        let is_one_block = grid.blocks(room_at(SCALES[0]).width, true).len() == 1;
        let scales = if sheets.len() <= FEW_SHEETS { &SCALES[..] } else { &SCALES[..1] };
        for (larger, is_narrow) in scales.iter().flat_map(|&scale| [(scale, true), (scale, false)])
        {
            let room = room_at(larger);
            let tried = grid.sheets(room, is_narrow)?;
            let fits = tried.iter().flatten().all(|part| part.size().width <= room.width);
            let stays_whole = !is_one_block || grid.blocks(room.width, is_narrow).len() == 1;
            if fits && stays_whole && tried.len() <= sheets.len() {
                (scale, sheets) = (larger, tried);
            }
        }
        Ok(GridPicture {
            grid,
            title: table.title.as_deref(),
            language: table.language,
            sheets,
            scale: Some(scale),
        })
    }

    fn write_title(&self, out: &mut LimitedWriter, width: i64) -> Result<()> {
        let Some(title) = self.title.map(|title| shortened(title, width * 3 / 5)) else {
            return Ok(());
        };
        let (x, title) = (width / 2, TextRow::whole(&title));
        writeln!(out, r#"<text x="{x}" y="24" font-size="20" font-weight="bold">{title}</text>"#)
    }

    /// Each row is so much taller than it needs to be as there is to `spare`.
    fn write_parts(&self, out: &mut LimitedWriter, parts: &[Part], spare: i64) -> Result<()> {
        let mut top = 0;
        for part in parts {
            let (first, width) = (top, part.size().width);
            for strip in &part.strips {
                let height = strip.height() + spare;
                if strip.row % 2 == 0 {
                    let shade = if strip.row == 0 { "#d8dee4" } else { "#eef1f4" };
                    writeln!(
                        out,
                        r#"<rect y="{top}" width="{width}" height="{height}" fill="{shade}"/>"#
                    )?;
                }
                self.write_strip(out, part, strip, top + height / 2)?;
                top += height;
            }
            write!(out, r##"<path fill="none" stroke="#afb8c1" d="M0 {first}H{width}V{top}H0z"##)?;
            let mut left = 0;
            for (_, width) in &part.block[..part.block.len() - 1] {
                left += width;
                write!(out, "M{left} {first}V{top}")?;
            }
            out.append("\"/>\n")?;
            top += BETWEEN_BLOCKS;
        }
        Ok(())
    }

    fn write_strip(
        &self,
        out: &mut LimitedWriter,
        part: &Part,
        strip: &Strip,
        middle: i64,
    ) -> Result<()> {
        const MIDDLE_TO_BASELINE: i64 = 5;
        let (mut left, weight) = (0, if strip.row == 0 { r#" font-weight="bold""# } else { "" });
        for &(column, width) in &part.block {
            let lines = self.grid.lines(strip.row, (column, width));
            let lines =
                Vec::from_iter(lines.into_iter().skip(strip.lines.start).take(strip.lines.len()));
            let (x, of) = (left + width / 2, &*self.grid.rows[strip.row][column]);
            let first = middle + MIDDLE_TO_BASELINE - (lines.len() as i64 - 1) * LINE / 2;
            for (y, text) in
                (first..).step_by(LINE as usize).zip(lines).filter(|(_, text)| !text.is_empty())
            {
                writeln!(out, r#"<text x="{x}" y="{y}"{weight}>{}</text>"#, TextRow { text, of })?;
            }
            left += width;
        }
        Ok(())
    }

    fn write_sheets(&self, out: &mut LimitedWriter, scale: f64) -> Result<()> {
        let (room, count) = (room_at(scale), self.sheets.len());
        let spare_on = |parts: &Vec<Part>| {
            (room.height - height_of(parts))
                / parts.iter().map(|part| part.strips.len() as i64).sum::<i64>()
        };
        let spare = self.sheets.iter().map(spare_on).fold(MOST_SPARE, i64::min).max(0);
        for (number, parts) in (1..).zip(&self.sheets) {
            out.append(if number > 1 { NEXT_SHEET } else { "" })?;
            write_sheet(out, self.language, |out| {
                self.write_title(out, PRINTABLE.width)?;
                if count > 1 {
                    let x = PRINTABLE.width;
                    writeln!(
                        out,
                        r#"<text x="{x}" y="24" text-anchor="end" fill="{FAINT_INK}">{number}/{count}</text>"#
                    )?;
                }
                let left = (PRINTABLE.width - (widest(parts) as f64 * scale) as i64) / 2;
                placed(out, (left, TITLE_HEIGHT), scale, |out| self.write_parts(out, parts, spare))
            })?;
        }
        Ok(())
    }
}

fn widest(parts: &[Part]) -> i64 {
    parts.iter().map(|part| part.size().width).max().unwrap_or(0)
}

impl Picture for GridPicture<'_> {
    fn estimate(&self) -> Size {
        Size::AtLeast(0)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        if let Some(scale) = self.scale {
            return self.write_sheets(out, scale);
        }
        let (parts, top) = (&self.sheets[0], self.title.map_or(MARGIN, |_| TITLE_HEIGHT));
        let size =
            Extent { width: widest(parts) + 2 * MARGIN, height: top + height_of(parts) + MARGIN };
        markup::open(
            out,
            &format!(r#"{NAMESPACE} class="amidakuji" xml:lang="{}""#, self.language.code()),
            size,
        )?;
        markup::sheet(out, size)?;
        self.write_title(out, size.width)?;
        placed(out, (MARGIN, top), 1.0, |out| self.write_parts(out, parts, 0))?;
        out.append("</svg>\n")
    }
}
