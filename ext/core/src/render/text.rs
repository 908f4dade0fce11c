//! The layout that the text formats share: labels, rows of cells, labels.

use std::ops::Range;

use super::heading::Heading;
use super::legend::write_legend;
use super::{Drawing, Out, Paths, Size, Style};
use crate::board::{Board, Line};
use crate::error::{Error, Result};
use crate::memory::tabulate;
use crate::rungs::Row;
use crate::trace::cross;

/// A hidden board has this many rows whatever its height, and all but the outer two are covered.
const HIDDEN_ROWS: u32 = 5;
/// A rung is drawn this many cells at a time.
const STAMP: usize = 16;
const BOLD_RED: &str = "\x1b[1;31m";
const PLAIN: &str = "\x1b[0m";

/// One row of a picture.
pub struct Cells<'a> {
    /// The row as the ASCII format shows it, with its newline.
    pub ascii: &'a [u8],
    pub pitch: usize,
    /// The column at which the path enters the row.
    pub enters: usize,
}

/// The characters of one text format.
pub trait Alphabet: Send + Sync {
    /// Whether each cell takes exactly one byte.
    const BYTE_A_CELL: bool;

    fn write(&self, out: &mut Out, row: &Cells, columns: Range<usize>) -> Result<()>;
}

pub struct Text<'a, A> {
    board: &'a Board,
    style: Style,
    alphabet: A,
    start: Option<Line>,
    top: Heading<'a>,
    bottom: Heading<'a>,
    /// The columns from one line to the next.
    pitch: usize,
    legend: bool,
}

impl<'a, A: Alphabet> Text<'a, A> {
    #[inline]
    pub fn new(board: &'a Board, style: Style, alphabet: A) -> Result<Self> {
        let start = match style.paths {
            Paths::All => {
                let message = "start is :all, but a text picture shows one path: use svg or html";
                return Err(Error::Board(message.into()));
            }
            Paths::From(start) if !style.hide => Some(start),
            _ => None,
        };
        let width = board.width;
        let mut ends = [board.top_labels(), board.bottom_labels()].map(Heading::new);
        let too_wide = |columns| {
            let last_line = (width as usize - 1) * Heading::pitch(ends, width);
            ends.iter()
                .any(|end| end.last_label().is_some_and(|w| (last_line + w) as u64 > columns))
        };
        let legend = style.columns.is_some_and(too_wide);
        if legend {
            ends = [Heading::Numbers; 2];
        }
        let [top, bottom] = ends;
        Ok(Text {
            board,
            style,
            alphabet,
            start,
            top,
            bottom,
            pitch: Heading::pitch(ends, width),
            legend,
        })
    }

    pub fn marks(&self) -> Result<u64> {
        let Some(start) = self.start else { return Ok(0) };
        let crossings = self.board.crossings(start)?;
        let gaps: u64 = crossings.iter().map(|c| u64::from(c.from.abs_diff(c.to))).sum();
        Ok(u64::from(self.rows()) + gaps * self.pitch as u64)
    }

    fn labelled(&self) -> bool {
        !matches!((self.top, self.bottom), (Heading::Numbers, Heading::Numbers))
    }

    /// Two rows of labels alone would not read back as a board, so they get a row between them.
    fn rows(&self) -> u32 {
        if self.style.hide { HIDDEN_ROWS } else { self.board.height.max(self.labelled().into()) }
    }

    /// The bytes of a row in ASCII, with its newline.
    fn row_len(&self) -> usize {
        (self.board.width as usize - 1) * self.pitch + 2
    }

    /// `bare` and `cells` each have room for a row and a stamp.
    #[inline]
    fn write_rows(&self, out: &mut Out, bare: &mut [u8], cells: &mut [u8]) -> Result<()> {
        let (len, pitch) = (self.row_len(), self.pitch);
        bare.iter_mut().step_by(pitch).for_each(|cell| *cell = b'|');
        // A rung and the bare cells after it, which the next rung may draw over.
        let stamp = std::array::from_fn(|i| if i + 1 < pitch { b'-' } else { bare[i + 1] });

        let mut rows = self.board.rungs.rows().peekable();
        let mut line = self.start.map_or(0, |start| start.0);
        let mut marks_left = self.start.map_or(0, |_| self.style.marks.unwrap_or(u64::MAX));
        for index in 0..self.rows() {
            let row = rows.next_if(|row| row.index == index && !self.style.hide);
            cells.copy_from_slice(bare);
            if let Some(row) = row {
                draw_rungs(cells, row, pitch, &stamp);
            } else if self.style.hide && (1..HIDDEN_ROWS - 1).contains(&index) {
                cells.fill(b'#');
            }
            cells[len - 1] = b'\n';

            let enters = line as usize * pitch;
            let mut marked = 0..0;
            if marks_left > 0 {
                line = row.map_or(line, |row| cross(row, line));
                let leaves = line as usize * pitch;
                let marks = marks_left.min(enters.abs_diff(leaves) as u64 + 1) as usize;
                marks_left -= marks as u64;
                marked = if leaves < enters {
                    enters + 1 - marks..enters + 1
                } else {
                    enters..enters + marks
                };
                cells[marked.clone()].fill(if self.style.lower_case { b'x' } else { b'X' });
            }
            self.write_row(out, &Cells { ascii: &cells[..len], pitch, enters }, marked)?;
        }
        Ok(())
    }

    #[inline]
    fn write_row(&self, out: &mut Out, row: &Cells, marked: Range<usize>) -> Result<()> {
        let mut rest = 0..row.ascii.len();
        if self.style.color && !marked.is_empty() {
            rest.start = marked.end;
            self.alphabet.write(out, row, 0..marked.start)?;
            out.put(BOLD_RED)?;
            self.alphabet.write(out, row, marked)?;
            out.put(PLAIN)?;
        }
        self.alphabet.write(out, row, rest)
    }
}

/// Inlined, the stamp would be taken apart and copied a byte at a time.
#[inline(never)]
fn draw_rungs(cells: &mut [u8], row: Row, pitch: usize, stamp: &[u8; STAMP]) {
    let gaps = row.lines().map(|line| line as usize * pitch + 1);
    if pitch <= STAMP {
        gaps.for_each(|gap| cells[gap..gap + STAMP].copy_from_slice(stamp));
    } else {
        gaps.for_each(|gap| cells[gap..gap + pitch - 1].fill(b'-'));
    }
}

impl<A: Alphabet> Drawing for Text<'_, A> {
    fn estimate(&self) -> Size {
        let len = self.row_len() as u64;
        let numbers = len + u64::from(self.board.width.ilog10());
        let rows = u64::from(self.rows()) * len;
        if self.labelled() {
            Size::AtLeast(rows)
        } else if A::BYTE_A_CELL && !self.style.color && !self.legend {
            Size::Exactly(rows + 2 * numbers)
        } else {
            Size::AtLeast(rows + 2 * numbers)
        }
    }

    fn write(&self, out: &mut Out) -> Result<()> {
        let room = self.row_len() + STAMP;
        let mut buffer = tabulate(2 * room, |_| b' ')?;
        let (bare, cells) = buffer.split_at_mut(room);
        self.top.write(out, self.board.width, self.pitch, cells)?;
        self.write_rows(out, bare, cells)?;
        self.bottom.write(out, self.board.width, self.pitch, cells)?;
        match self.style.columns {
            Some(columns) if self.legend => write_legend(out, self.board, columns as usize),
            _ => Ok(()),
        }
    }
}
