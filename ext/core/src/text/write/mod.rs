//! Writing a text picture: a heading, the rows, a heading, and perhaps a legend.

mod ascii;
mod canvas;
pub mod chart;
mod heading;
mod legend;
pub mod odds;
pub mod titled;
mod unicode;

use std::ops::Range;

use super::layout::{self, Heading};
use crate::board::Board;
use crate::board::trace::{Paths, cross};
use crate::error::{BoardError, Result};
use crate::support::language::Language;
use crate::support::picture::{Picture, Size};
use crate::support::writer::LimitedWriter;
use ascii::RungStamp;
use canvas::Canvas;
use heading::write_heading;
use legend::write_legend;
use unicode::UnicodeRow;

/// A hidden board has this many rows whatever its height, and all but the outer two are covered.
const HIDDEN_ROWS: u32 = 5;
const BOLD_RED: &str = "\x1b[1;31m";
const PLAIN: &str = "\x1b[0m";

#[derive(Clone, Copy, PartialEq)]
pub enum Alphabet {
    /// `|`, `-`, and `X` for the path.
    Ascii,
    /// The same with `x`, as the challenge's tests have it.
    Challenge,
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
    #[inline(always)]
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
        self.last_column() + heading.last_width(self.board.width)
    }

    #[inline]
    fn last_column(&self) -> usize {
        (self.board.width as usize - 1) * self.pitch
    }

    #[inline]
    fn is_labelled(&self) -> bool {
        !matches!(self.headings, [Heading::Numbers, Heading::Numbers])
    }

    /// Two rows of labels alone would not read back as a board, so they get a row between them.
    #[inline]
    fn rows(&self) -> u32 {
        if self.options.hide {
            HIDDEN_ROWS
        } else {
            self.board.height.max(self.is_labelled().into())
        }
    }

    #[inline(always)]
    fn write_rows(&self, out: &mut LimitedWriter, canvas: &mut Canvas) -> Result<()> {
        let TextOptions { paths, hide, marks, .. } = self.options;
        let (stamp, newline) =
            (RungStamp::new(canvas.bare_row(), self.pitch), self.last_column() + 1);
        let mut unicode = match self.alphabet {
            Alphabet::Unicode => Some(UnicodeRow::new(self.board.width, self.pitch)?),
            _ => None,
        };
        let mark = if self.alphabet == Alphabet::Challenge { b'x' } else { b'X' };
        let (mut line, mut marks_left) = match paths {
            Paths::From(start) => (start.0, marks.unwrap_or(u64::MAX)),
            _ => (0, 0),
        };

        let is_kept_as_drawn = unicode.is_none() && !self.options.color && !hide;
        if !is_kept_as_drawn {
            canvas.flush(out)?;
        }

        let mut rows = self.board.rungs.rows().peekable();
        for index in 0..self.rows() {
            let rungs = rows.next_if(|row| row.index == index && !hide);
            if hide && (1..HIDDEN_ROWS - 1).contains(&index) {
                let cover = if unicode.is_some() { "░" } else { "#" };
                (0..=self.last_column()).try_for_each(|_| out.append(cover))?;
                out.append("\n")?;
                continue;
            }
            if let Some(unicode) = unicode.as_mut().filter(|_| marks_left == 0) {
                unicode.draw(rungs)?;
                out.append(unicode.text())?;
                continue;
            }
            let ascii = canvas.next_row(out)?;
            if let Some(rungs) = rungs {
                stamp.draw(ascii, rungs);
            }
            ascii[newline] = b'\n';
            let enters = line as usize * self.pitch;
            let mut marked = 0..0;
            if marks_left > 0 {
                if let Some(rungs) = rungs {
                    line = cross(rungs, line);
                }
                marked = first_columns(enters, line as usize * self.pitch, marks_left);
                marks_left -= marked.len() as u64;
                ascii[marked.clone()].fill(mark);
            }
            match &mut unicode {
                None if is_kept_as_drawn => canvas.keep(newline + 1),
                None => self.write_row(out, &ascii[..=newline], marked)?,
                Some(unicode) => {
                    unicode.draw(rungs)?;
                    let marked = unicode.mark(&ascii[..=newline], marked, enters);
                    self.write_row(out, unicode.text(), marked)?;
                }
            }
        }
        Ok(())
    }

    fn write_row(&self, out: &mut LimitedWriter, text: &[u8], marked: Range<usize>) -> Result<()> {
        if !self.options.color || marked.is_empty() {
            return out.append(text);
        }
        let (before, path, after) =
            (&text[..marked.start], &text[marked.clone()], &text[marked.end..]);
        let parts = [before, BOLD_RED.as_bytes(), path, PLAIN.as_bytes(), after];
        parts.iter().try_for_each(|part| out.append(part))
    }
}

/// The columns of a path from `from` to `to`, both included, or only the first `most` of them.
#[inline]
fn first_columns(from: usize, to: usize, most: u64) -> Range<usize> {
    let count = most.min(from.abs_diff(to) as u64 + 1) as usize;
    if to < from { from + 1 - count..from + 1 } else { from..from + count }
}

impl Picture for TextPicture<'_> {
    #[inline(always)]
    fn estimate(&self) -> Size {
        let (lines, rows) = (self.board.width, u64::from(self.rows()));
        let mut bytes = rows * (self.last_column() as u64 + 2);
        if self.is_labelled() || self.options.hide {
            return Size::AtLeast(bytes);
        }
        bytes += 2 * (self.last_column() + layout::digits(lines) + 1) as u64;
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

    #[inline(always)]
    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        let ([top, bottom], lines) = (self.headings, self.board.width);
        let mut canvas = Canvas::new();
        canvas.prepare(self.last_column(), self.pitch)?;
        write_heading(out, &mut canvas, top, lines, self.pitch)?;
        self.write_rows(out, &mut canvas)?;
        write_heading(out, &mut canvas, bottom, lines, self.pitch)?;
        canvas.flush(out)?;
        match self.options.columns {
            Some(columns) if self.has_legend => write_legend(out, self.board, columns as usize),
            _ => Ok(()),
        }
    }
}
