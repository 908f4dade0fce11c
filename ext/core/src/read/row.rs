//! One line of text, read as a row of cells.

use super::glyph::{BLANK, Cell, FAINT, Font, LINE, MARK, OTHER, RUNG, glyph, is_bar};
use crate::error::{Error, Result};
use crate::memory::push;
use crate::stop::Pace;

/// The cell for each byte. Tabs and bytes past ASCII are left to the slow path.
const ASCII: [Cell; 256] = {
    let mut cells = [OTHER; 256];
    let mut byte = b' ';
    while byte < 128 {
        cells[byte as usize] = glyph(byte as char);
        byte += 1;
    }
    cells
};

/// A line of the text, and its number from 1.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    pub number: usize,
    pub font: Font,
}

impl<'a> Source<'a> {
    /// Each line of `text`, and the byte at which it begins.
    pub fn all(text: &'a str, first: usize, font: Font) -> impl Iterator<Item = (usize, Self)> {
        let mut next = 0;
        let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
        ends.zip(first..).map(move |(end, number)| {
            let start = std::mem::replace(&mut next, end + 1);
            (start, Source { text: text[start..end].trim_ascii_end(), number, font })
        })
    }

    /// An error at a column of the screen. Editors count characters, so the message does too.
    pub fn error(self, column: usize, problem: impl Into<String>) -> Error {
        let mut end = 0;
        let before = self.text.chars().take_while(|&c| {
            end += self.font.advance(c, end);
            end <= column
        });
        let column = before.count() + column.saturating_sub(end) + 1;
        Error::Parse { line: self.number, column, problem: problem.into() }
    }

    /// Fills `cells` up to the first character that is no part of a board. Returns whether there
    /// is one, which begins a note.
    #[inline]
    pub fn read_into(self, cells: &mut Vec<Cell>, pace: &mut Pace) -> Result<bool> {
        cells.clear();
        cells.try_reserve(self.text.len())?;
        let mut seen = 0;
        for batch in self.text.as_bytes().chunks(Pace::BATCH) {
            pace.spend(batch.len())?;
            cells.extend(batch.iter().map(|&byte| {
                seen |= ASCII[byte as usize];
                ASCII[byte as usize]
            }));
        }
        let mut noted = false;
        if seen & OTHER != 0 {
            cells.truncate(cells.iter().take_while(|&&cell| cell != OTHER).count());
            noted = self.read_rest(cells, pace)?;
        }
        if seen & (MARK | OTHER) != 0 {
            find_marked_lines(cells);
        }
        Ok(noted)
    }

    #[inline(never)]
    fn read_rest(self, cells: &mut Vec<Cell>, pace: &mut Pace) -> Result<bool> {
        for c in self.text[cells.len()..].chars() {
            pace.spend(1)?;
            let (cell, columns) = (glyph(c), self.font.advance(c, cells.len()));
            if cell == OTHER && columns > 0 {
                // The `x` of "xylophone" and the `+` of "+1" belong to the note.
                while cells
                    .pop_if(|&mut last| last != BLANK && last != 0 && !is_bar(last))
                    .is_some()
                {}
                return Ok(true);
            }
            for column in 0..columns {
                push(cells, if column == 0 { cell } else { cell & (BLANK | RUNG) })?;
            }
        }
        Ok(false)
    }
}

/// A path turns only on a line, so a mark with a blank beside it covers one. So does a mark that
/// passes under a rung.
fn find_marked_lines(cells: &mut [Cell]) {
    for column in 0..cells.len() {
        if cells[column] == MARK {
            let left = cells[..column].last().unwrap_or(&BLANK);
            let right = cells[column + 1..].iter().find(|&&cell| cell != 0).unwrap_or(&BLANK);
            if matches!((*left, *right), (BLANK, _) | (_, BLANK) | (RUNG, RUNG)) {
                cells[column] |= LINE | FAINT;
            }
        }
    }
}
