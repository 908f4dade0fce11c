//! The words of a line of text.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::row::TextLine;
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_push;
use crate::text::glyph::Font;
use crate::text::layout::display_width;

/// One or more words, by their place in the text and on the screen.
#[derive(Clone, Default)]
pub struct Phrase {
    pub bytes: Range<usize>,
    pub columns: Range<usize>,
}

impl Phrase {
    pub fn of<'a>(&self, text: &'a str) -> &'a str {
        &text[self.bytes.clone()]
    }

    pub fn spaces_before(&self, next: &Phrase) -> usize {
        next.columns.start - self.columns.end
    }

    pub fn extend(&mut self, to: &Phrase) {
        (self.bytes.end, self.columns.end) = (to.bytes.end, to.columns.end);
    }
}

pub fn words(line: TextLine) -> Result<Vec<Phrase>> {
    let mut words: Vec<Phrase> = Vec::new();
    let (mut column, mut cancel) = (0, CancelCheck::new());
    for (byte, grapheme) in line.text.grapheme_indices(true) {
        cancel.after(4)?;
        let first = grapheme.chars().next().unwrap_or(' ');
        let as_drawn = line.font == Font::Western && first != '\t';
        let width =
            if as_drawn { display_width(grapheme) } else { line.font.advance(first, column) };
        let character =
            Phrase { bytes: byte..byte + grapheme.len(), columns: column..column + width };
        match words.last_mut() {
            _ if grapheme.trim().is_empty() => {}
            Some(word) if word.bytes.end == byte => word.extend(&character),
            _ => try_push(&mut words, character)?,
        }
        column += width;
    }
    Ok(words)
}

/// Joins the words that only one space parts.
pub fn phrases(words: &[Phrase]) -> Result<Vec<Phrase>> {
    let mut phrases: Vec<Phrase> = Vec::new();
    for word in words {
        match phrases.last_mut() {
            Some(phrase) if phrase.spaces_before(word) < 2 => phrase.extend(word),
            _ => try_push(&mut phrases, word.clone())?,
        }
    }
    Ok(phrases)
}
