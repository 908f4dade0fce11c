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

impl Source<'_> {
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
    pub fn read_into(self, cells: &mut Vec<Cell>, pace: &mut Pace) -> Result<bool> {
        cells.clear();
        cells.try_reserve(self.text.len())?;
        let mut seen = 0;
        for batch in self.text.as_bytes().chunks(Pace::BATCH) {
            pace.spend(batch.len())?;
            let done = cells.len();
            cells.extend(batch.iter().map(|&byte| ASCII[byte as usize]));
            seen |= cells[done..].iter().fold(0, |seen, cell| seen | cell);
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

/// A path turns only on a line, so a mark with a blank beside it covers one.
fn find_marked_lines(cells: &mut [Cell]) {
    for column in 0..cells.len() {
        let blank = |cell: Option<&Cell>| cell.is_none_or(|&cell| cell == BLANK);
        if cells[column] == MARK
            && (blank(cells[..column].last())
                || blank(cells[column + 1..].iter().find(|&&c| c != 0)))
        {
            cells[column] |= LINE | FAINT;
        }
    }
}
