//! Writing a text picture: a heading, the rows, a heading, and perhaps a legend.

mod ascii;
pub mod challenge;
pub mod chart;
mod heading;
mod legend;
pub mod odds;
mod rows;
pub mod titled;
mod unicode;

use super::layout::{self, Heading};
use crate::board::Board;
use crate::board::trace::Paths;
use crate::error::{BoardError, Result};
use crate::support::language::Language;
use crate::support::picture::{Picture, Size};
use crate::support::writer::LimitedWriter;
use ascii::Columns;
use heading::write_heading;
use legend::write_legend;
use rows::RowWriter;

/// A hidden board has this many rows whatever its height, and all but the outer two are covered.
const HIDDEN_ROWS: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Alphabet {
    /// `|`, `-`, and `X` for the path.
    Ascii,
    Unicode,
}

#[derive(Clone, Copy, Default)]
pub struct TextOptions {
    pub paths: Paths,
    /// Cover the rungs.
    pub hide: bool,
    /// That of the few words that a chart has.
    pub language: Option<Language>,
    /// Show only this many marks of the path.
    pub marks: Option<u64>,
    /// Colour the path with terminal escapes.
    pub color: bool,
    /// Move the labels to a legend if they need more columns than this.
    pub columns: Option<u64>,
}

/// The room that a picture takes on a screen, without its legend.
pub struct TextExtent {
    pub columns: usize,
    pub rows: u32,
    pub has_legend: bool,
}

pub struct TextPicture<'a> {
    board: &'a Board,
    alphabet: Alphabet,
    options: TextOptions,
    headings: [Heading<'a>; 2],
    /// The columns from one line to the next.
    pitch: usize,
    has_legend: bool,
}

impl<'a> TextPicture<'a> {
    pub fn new(board: &'a Board, alphabet: Alphabet, mut options: TextOptions) -> Result<Self> {
        if matches!(options.paths, Paths::All) {
            return Err(BoardError::AllPathsInText.into());
        }
        if options.hide {
            options.paths = Paths::None;
        }
        let headings = [Heading::new(board.top_labels())?, Heading::new(board.bottom_labels())?];
        let pitch = layout::pitch(headings, board.width);
        let mut picture =
            TextPicture { board, alphabet, options, headings, pitch, has_legend: false };
        if let Some(columns) = options.columns
            && picture.labels_need_more_than(columns)
        {
            picture.headings = [Heading::Numbers; 2];
            picture.pitch = layout::pitch(picture.headings, board.width);
            picture.has_legend = true;
        }
        Ok(picture)
    }

    /// How many marks the whole path takes.
    pub fn marks(&self) -> Result<u64> {
        let Paths::From(start) = self.options.paths else { return Ok(0) };
        let crossings = self.board.crossings(start)?;
        let gaps: u64 = crossings.iter().map(|c| u64::from(c.from.abs_diff(c.to))).sum();
        Ok(u64::from(self.rows()) + gaps * self.pitch as u64)
    }

    pub fn extent(&self) -> TextExtent {
        let [top, bottom] = self.headings.map(|heading| self.columns_of(heading));
        TextExtent { columns: top.max(bottom), rows: self.rows() + 2, has_legend: self.has_legend }
    }

    fn labels_need_more_than(&self, columns: u64) -> bool {
        let mut labelled = self.headings.into_iter().filter(|h| matches!(h, Heading::Labels(_)));
        labelled.any(|heading| self.columns_of(heading) as u64 > columns)
    }

    fn columns_of(&self, heading: Heading) -> usize {
        self.columns().of_last_line() + heading.last_width(self.board.width)
    }

    fn columns(&self) -> Columns {
        Columns { lines: self.board.width, pitch: self.pitch }
    }

    fn is_labelled(&self) -> bool {
        !matches!(self.headings, [Heading::Numbers, Heading::Numbers])
    }

    /// Two rows of labels alone would not read back as a board, so they get a row between them.
    fn rows(&self) -> u32 {
        if self.options.hide {
            HIDDEN_ROWS
        } else {
            self.board.height.max(self.is_labelled().into())
        }
    }

    fn write_rows(&self, out: &mut LimitedWriter) -> Result<()> {
        let mut writer = RowWriter::new(self.columns(), self.alphabet, self.options)?;
        if self.options.hide {
            writer.write(out, None)?;
            (2..HIDDEN_ROWS).try_for_each(|_| writer.write_covered(out))?;
            return writer.write(out, None);
        }
        let mut rows_with_rungs = self.board.rungs.rows().peekable();
        for index in 0..self.rows() {
            writer.write(out, rows_with_rungs.next_if(|row| row.index == index))?;
        }
        Ok(())
    }
}

impl Picture for TextPicture<'_> {
    fn estimate(&self) -> Size {
        let (lines, rows) = (self.board.width, u64::from(self.rows()));
        let mut bytes = rows * self.columns().bytes_of_row() as u64;
        if self.is_labelled() || self.options.hide {
            return Size::AtLeast(bytes);
        }
        bytes += 2 * self.columns().bytes_of_numbers() as u64;
        if self.alphabet == Alphabet::Unicode {
            let rung_cells = self.board.rung_count() as u64 * (self.pitch as u64 - 1);
            bytes += (rows * u64::from(lines) + rung_cells) * (unicode::GLYPH_BYTES as u64 - 1);
        }
        if self.options.color || self.has_legend {
            Size::AtLeast(bytes)
        } else {
            Size::Exactly(bytes)
        }
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        let [top, bottom] = self.headings;
        write_heading(out, top, self.columns())?;
        self.write_rows(out)?;
        write_heading(out, bottom, self.columns())?;
        match self.options.columns {
            Some(columns) if self.has_legend => write_legend(out, self.board, columns as usize),
            _ => Ok(()),
        }
    }
}
