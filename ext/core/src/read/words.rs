//! The words of a line of text, and the ways to share them out among the lines of a board.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::glyph::Font;
use super::row::Source;
use crate::error::Result;
use crate::labels::display_width;
use crate::memory::{push, tabulate};
use crate::stop::Pace;

/// One or more words, by their place in the text and on the screen.
#[derive(Clone, Default)]
pub struct Piece {
    pub bytes: Range<usize>,
    pub columns: Range<usize>,
}

impl Piece {
    pub fn of<'a>(&self, text: &'a str) -> &'a str {
        &text[self.bytes.clone()]
    }

    pub fn spaces_before(&self, next: &Piece) -> usize {
        next.columns.start - self.columns.end
    }

    fn extend(&mut self, to: &Piece) {
        (self.bytes.end, self.columns.end) = (to.bytes.end, to.columns.end);
    }
}

pub fn words(source: Source) -> Result<Vec<Piece>> {
    let mut words: Vec<Piece> = Vec::new();
    let (mut column, mut pace) = (0, Pace::new());
    for (byte, grapheme) in source.text.grapheme_indices(true) {
        pace.spend(4)?;
        let first = grapheme.chars().next().unwrap_or(' ');
        let as_drawn = source.font == Font::Western && first != '\t';
        let width =
            if as_drawn { display_width(grapheme) } else { source.font.advance(first, column) };
        let piece = Piece { bytes: byte..byte + grapheme.len(), columns: column..column + width };
        match words.last_mut() {
            _ if grapheme.trim().is_empty() => {}
            Some(word) if word.bytes.end == byte => word.extend(&piece),
            _ => push(&mut words, piece)?,
        }
        column += width;
    }
    Ok(words)
}

/// Joins the words that only one space parts.
pub fn phrases(words: &[Piece]) -> Result<Vec<Piece>> {
    let mut phrases: Vec<Piece> = Vec::new();
    for word in words {
        match phrases.last_mut() {
            Some(phrase) if phrase.spaces_before(word) < 2 => phrase.extend(word),
            _ => push(&mut phrases, word.clone())?,
        }
    }
    Ok(phrases)
}

/// A piece for each line, if each begins at its line and ends before the next. Some may be empty.
pub fn aligned(words: &[Piece], lines: &[usize]) -> Result<Option<Vec<Piece>>> {
    let mut pieces = tabulate(lines.len(), |_| Piece::default())?;
    let mut pace = Pace::new();
    for word in words {
        pace.spend(8)?;
        let after = lines.partition_point(|&line| line <= word.columns.start);
        if after == 0 || lines.get(after).is_some_and(|&next| word.columns.end >= next) {
            return Ok(None);
        }
        match &mut pieces[after - 1] {
            piece if !piece.bytes.is_empty() => piece.extend(word),
            piece if word.columns.start == lines[after - 1] => *piece = word.clone(),
            _ => return Ok(None),
        }
    }
    Ok(Some(pieces))
}
