//! One line of text, read as a row: a glyph for each column of the screen.

use crate::error::{Error, ParseError, PictureFault, Result};
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_push;
use crate::text::glyph::{BLANK, FAINT, Font, Glyph, LINE, MARK, OTHER, RUNG, glyph, is_bar};

/// The glyph of each byte. Tabs and bytes past ASCII are `OTHER`, and are read by character.
const ASCII: [Glyph; 256] = {
    let mut glyphs = [OTHER; 256];
    let mut byte = b' ';
    while byte < 128 {
        glyphs[byte as usize] = glyph(byte as char);
        byte += 1;
    }
    glyphs
};

/// A line of the text, and its number from 1.
#[derive(Clone, Copy)]
pub struct TextLine<'a> {
    pub text: &'a str,
    pub number: usize,
    pub font: Font,
}

impl<'a> TextLine<'a> {
    /// Each line of `text`, and the byte at which it begins.
    pub fn all(text: &'a str, first: usize, font: Font) -> impl Iterator<Item = (usize, Self)> {
        let mut next = 0;
        let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
        ends.zip(first..).map(move |(end, number)| {
            let start = std::mem::replace(&mut next, end + 1);
            (start, TextLine { text: text[start..end].trim_ascii_end(), number, font })
        })
    }

    /// An error at a column of the screen. Editors count characters, so the message does too.
    pub fn error(self, screen_column: usize, fault: PictureFault) -> Error {
        let (mut characters, mut columns) = (0, 0);
        for c in self.text.chars() {
            columns += self.font.advance(c, columns);
            if columns > screen_column {
                break;
            }
            characters += 1;
        }
        let past_the_end = screen_column.saturating_sub(columns);
        let column = characters + past_the_end + 1;
        ParseError::BadPicture { line: self.number, column, fault }.into()
    }

    /// Fills `glyphs` up to the first character that is no part of a board. Returns whether there
    /// is one, which begins a note.
    #[inline]
    pub fn read_into(self, glyphs: &mut Vec<Glyph>, cancel: &mut CancelCheck) -> Result<bool> {
        let seen = self.read_bytes(glyphs, cancel)?;
        let has_note = seen & OTHER != 0 && self.read_characters(glyphs, cancel)?;
        if seen & (MARK | OTHER) != 0 {
            find_marked_lines(glyphs);
        }
        Ok(has_note)
    }

    /// The quick way, which is right for ASCII. Returns every flag that it saw.
    #[inline]
    fn read_bytes(self, glyphs: &mut Vec<Glyph>, cancel: &mut CancelCheck) -> Result<Glyph> {
        glyphs.clear();
        glyphs.try_reserve(self.text.len())?;
        let mut seen = 0;
        for batch in self.text.as_bytes().chunks(CancelCheck::BATCH) {
            cancel.after(batch.len())?;
            glyphs.extend(batch.iter().map(|&byte| {
                seen |= ASCII[byte as usize];
                ASCII[byte as usize]
            }));
        }
        Ok(seen)
    }

    /// Goes on from the first byte that the quick way could not read.
    #[inline(never)]
    fn read_characters(self, glyphs: &mut Vec<Glyph>, cancel: &mut CancelCheck) -> Result<bool> {
        let read = glyphs.iter().take_while(|&&glyph| glyph != OTHER).count();
        glyphs.truncate(read);
        for c in self.text[read..].chars() {
            cancel.after(1)?;
            let (glyph, columns) = (glyph(c), self.font.advance(c, glyphs.len()));
            if glyph == OTHER && columns > 0 {
                drop_start_of_note(glyphs);
                return Ok(true);
            }
            // A wide blank or rung fills both its columns. A wide line stands in the first.
            for column in 0..columns {
                try_push(glyphs, if column == 0 { glyph } else { glyph & (BLANK | RUNG) })?;
            }
        }
        Ok(false)
    }
}

/// The `x` of "xylophone" and the `+` of "+1" belong to the note, and not to the board.
fn drop_start_of_note(glyphs: &mut Vec<Glyph>) {
    let is_board = |&glyph: &Glyph| glyph == BLANK || glyph == 0 || is_bar(glyph);
    glyphs.truncate(glyphs.iter().rposition(is_board).map_or(0, |last| last + 1));
}

/// A path turns only on a line, so a mark with a blank beside it covers one: the ends of `XXXXX`.
/// So does a mark that passes under a rung: `|-X-|`.
fn find_marked_lines(glyphs: &mut [Glyph]) {
    for column in 0..glyphs.len() {
        if glyphs[column] != MARK {
            continue;
        }
        let left = *glyphs[..column].last().unwrap_or(&BLANK);
        let right = *glyphs[column + 1..].iter().find(|&&glyph| glyph != 0).unwrap_or(&BLANK);
        if left == BLANK || right == BLANK || (left, right) == (RUNG, RUNG) {
            glyphs[column] |= LINE | FAINT;
        }
    }
}
