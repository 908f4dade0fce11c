//! Writing the rows of a text picture, one at a time.

use std::ops::Range;

use super::ascii::Columns;
use super::unicode::UnicodeRow;
use super::{Alphabet, TextOptions};
use crate::board::storage::Row;
use crate::board::trace::{Paths, cross};
use crate::error::Result;
use crate::support::memory::try_from_fn;
use crate::support::writer::LimitedWriter;

const BOLD_RED: &str = "\x1b[1;31m";
const PLAIN: &str = "\x1b[0m";

pub struct RowWriter {
    columns: Columns,
    bare: Vec<u8>,
    /// The present row. Box drawing needs it too, for the shape of a path's corners.
    ascii: Vec<u8>,
    unicode: Option<UnicodeRow>,
    /// The line on which the path comes into the next row.
    line: u32,
    marks_left: u64,
    color: bool,
}

impl RowWriter {
    pub fn new(columns: Columns, alphabet: Alphabet, options: TextOptions) -> Result<Self> {
        let mut bare = try_from_fn(columns.bytes_of_row(), |_| b' ')?;
        columns.draw_lines(&mut bare);
        let unicode = match alphabet {
            Alphabet::Ascii => None,
            Alphabet::Unicode => Some(UnicodeRow::new(columns.lines, columns.pitch)?),
        };
        let (line, marks_left) = match options.paths {
            Paths::From(start) => (start.0, options.marks.unwrap_or(u64::MAX)),
            Paths::None | Paths::All => (0, 0),
        };
        let ascii = try_from_fn(bare.len(), |_| b' ')?;
        Ok(RowWriter { columns, bare, ascii, unicode, line, marks_left, color: options.color })
    }

    pub fn write_covered(&self, out: &mut LimitedWriter) -> Result<()> {
        let cover = if self.unicode.is_some() { "░" } else { "#" };
        for _ in 0..=self.columns.of_last_line() {
            out.append(cover)?;
        }
        out.append("\n")
    }

    pub fn write(&mut self, out: &mut LimitedWriter, rungs: Option<Row>) -> Result<()> {
        let enters = self.columns.of_line(self.line);
        let marked = self.follow_path(rungs);
        if self.unicode.is_none() || !marked.is_empty() {
            self.ascii.copy_from_slice(&self.bare);
            if let Some(rungs) = rungs {
                self.columns.draw_rungs(&mut self.ascii, rungs);
            }
            self.ascii[marked.clone()].fill(b'X');
        }
        let Some(unicode) = &mut self.unicode else {
            return write_marked(out, &self.ascii, marked, self.color);
        };
        unicode.draw(rungs)?;
        let marked = unicode.mark(&self.ascii, marked, enters);
        write_marked(out, unicode.text(), marked, self.color)
    }

    /// The columns that the path takes in this row, as far as there are marks left for it.
    fn follow_path(&mut self, rungs: Option<Row>) -> Range<usize> {
        if self.marks_left == 0 {
            return 0..0;
        }
        let from = self.columns.of_line(self.line);
        if let Some(rungs) = rungs {
            self.line = cross(rungs, self.line);
        }
        let to = self.columns.of_line(self.line);
        let count = self.marks_left.min(from.abs_diff(to) as u64 + 1) as usize;
        self.marks_left -= count as u64;
        if to < from { from + 1 - count..from + 1 } else { from..from + count }
    }
}

fn write_marked(
    out: &mut LimitedWriter,
    text: &[u8],
    marked: Range<usize>,
    color: bool,
) -> Result<()> {
    if !color || marked.is_empty() {
        return out.append(text);
    }
    out.append(&text[..marked.start])?;
    out.append(BOLD_RED)?;
    out.append(&text[marked.clone()])?;
    out.append(PLAIN)?;
    out.append(&text[marked.end..])
}
