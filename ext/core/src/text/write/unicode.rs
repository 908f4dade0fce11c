//! One row in box drawing, with a heavy stroke for the path so that it shows without colour.

use std::ops::Range;

use crate::board::storage::{Row, Span};
use crate::error::Result;
use crate::support::memory::try_with_capacity;

/// Every box-drawing character takes this many bytes, so one can be drawn over another.
pub const GLYPH_BYTES: usize = 3;

/// The shapes of a line with no rung, one on its right, one on its left, or both.
type Joints = [&'static str; 4];
const PATH_ENTERS: Joints = ["┃", "┡", "┩", "╂"];
const PATH_ARRIVES: Joints = ["┃", "┢", "┪", "┿"];

/// A row is put together from whole runs, which is many times as fast as a character at a time.
pub struct UnicodeRow {
    text: Vec<u8>,
    /// A row with no rungs, as `│   │   │` and a newline.
    bare: Vec<u8>,
    /// A rung between two lines, as `├───┤`.
    rung: Vec<u8>,
    pitch: usize,
}

impl UnicodeRow {
    pub fn new(lines: u32, pitch: usize) -> Result<Self> {
        let line_and_gap = format!("│{}", " ".repeat(pitch - 1));
        let mut bare = try_with_capacity(lines as usize * line_and_gap.len() + 1)?;
        (1..lines).for_each(|_| bare.extend_from_slice(line_and_gap.as_bytes()));
        bare.extend_from_slice("│\n".as_bytes());
        let rung = format!("├{}┤", "─".repeat(pitch - 1)).into_bytes();
        let text = try_with_capacity(lines as usize * pitch * GLYPH_BYTES + 1)?;
        Ok(UnicodeRow { text, bare, rung, pitch })
    }

    pub fn draw(&mut self, rungs: Option<Row>) -> Result<()> {
        let UnicodeRow { text, bare, rung, pitch } = self;
        let byte_of = |line: u32| line as usize * (GLYPH_BYTES + *pitch - 1);
        let mut bare_from = 0;
        text.clear();
        if let Some(rungs) = rungs {
            rungs.each_span(|Span { left, right }| {
                text.extend_from_slice(&bare[bare_from..byte_of(left)]);
                text.extend_from_slice(rung);
                for _ in left + 1..right {
                    text.truncate(text.len() - GLYPH_BYTES);
                    text.extend_from_slice("┼".as_bytes());
                    text.extend_from_slice(&rung[GLYPH_BYTES..]);
                }
                bare_from = byte_of(right) + GLYPH_BYTES;
                Ok(())
            })?;
        }
        text.extend_from_slice(&bare[bare_from..]);
        Ok(())
    }

    /// Draws the path over `columns`, and returns its bytes. `ascii` is the same row in ASCII, and
    /// `enters` the column at which the path comes into it.
    pub fn mark(&mut self, ascii: &[u8], columns: Range<usize>, enters: usize) -> Range<usize> {
        let spaces = memchr::memchr_iter(b' ', &ascii[..columns.start]).count();
        let start = spaces + (columns.start - spaces) * GLYPH_BYTES;
        let bytes = start..start + columns.len() * GLYPH_BYTES;
        for (glyph, column) in self.text[bytes.clone()].chunks_mut(GLYPH_BYTES).zip(columns) {
            let shape = match column {
                _ if column % self.pitch != 0 => "━",
                _ if column == enters => joint(ascii, column, PATH_ENTERS),
                _ => joint(ascii, column, PATH_ARRIVES),
            };
            glyph.copy_from_slice(shape.as_bytes());
        }
        bytes
    }

    /// The row with its newline.
    pub fn text(&self) -> &[u8] {
        &self.text
    }
}

fn joint(ascii: &[u8], column: usize, shapes: Joints) -> &'static str {
    let is_rung = |column: usize| ascii.get(column).is_some_and(|cell| !cell.is_ascii_whitespace());
    shapes[usize::from(is_rung(column + 1)) + 2 * usize::from(is_rung(column.wrapping_sub(1)))]
}
