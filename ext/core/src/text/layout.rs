//! Where the lines and labels of a text picture stand. The writer follows this, and the reader
//! recognises it.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::glyph::{Font, glyph, is_bar, is_row};
use crate::board::labels::Labels;
use crate::error::Result;
use crate::support::cancel::CancelCheck;

/// The row of numbers or labels above or below the lines.
#[derive(Clone, Copy)]
pub enum Heading<'a> {
    Numbers,
    Labels(LabelRow<'a>),
}

#[derive(Clone, Copy)]
pub struct LabelRow<'a> {
    pub labels: &'a Labels,
    /// Labels such as `|` get this on each side, or they would read back as a row.
    pub quote: &'static str,
    /// The columns that the widest label takes, without its quotes.
    pub widest: usize,
    /// Those of the shortest label.
    fewest_bytes: usize,
}

impl<'a> Heading<'a> {
    /// Labels that are all empty, or just 1, 2, 3..., are shown as numbers.
    pub fn new(labels: Option<&'a Labels>) -> Result<Self> {
        match labels {
            Some(labels) => Heading::of_labels(labels),
            None => Ok(Heading::Numbers),
        }
    }

    fn of_labels(labels: &'a Labels) -> Result<Self> {
        let (mut widest, mut fewest_bytes) = (0, usize::MAX);
        let mut cancel = CancelCheck::new();
        for label in labels.iter().map(tidy) {
            cancel.after(label.len() + 1)?;
            widest = widest.max(display_width(&label));
            fewest_bytes = fewest_bytes.min(label.len());
        }
        let are_numbers =
            labels.joined().is_ascii() && count_numbering(labels.iter()) == labels.count();
        if widest == 0 || are_numbers {
            return Ok(Heading::Numbers);
        }
        let quote = if needs_quotes(labels) { "\"" } else { "" };
        Ok(Heading::Labels(LabelRow { labels, quote, widest, fewest_bytes }))
    }

    /// The columns that the last label or number takes.
    pub fn last_width(self, lines: u32) -> usize {
        match self {
            Heading::Numbers => digits(lines),
            Heading::Labels(row) => {
                display_width(&tidy(&row.labels[lines as usize - 1])) + 2 * row.quote.len()
            }
        }
    }

    /// Labels that could hold a space are kept two spaces apart.
    fn least_pitch(self, lines: u32) -> usize {
        match self {
            Heading::Numbers => digits(lines) + 1,
            Heading::Labels(row) => match row.widest + 2 * row.quote.len() {
                1 => 2,
                widest => widest + 2,
            },
        }
    }

    fn has_empty_label(self) -> bool {
        matches!(self, Heading::Labels(row) if row.fewest_bytes == 0)
    }
}

/// The columns from one line to the next that both headings need.
pub fn pitch([top, bottom]: [Heading; 2], lines: u32) -> usize {
    match top.least_pitch(lines).max(bottom.least_pitch(lines)) {
        // With empty labels in both, `a b c` over a marked row could be three labels or one.
        2 if top.has_empty_label() && bottom.has_empty_label() => 3,
        pitch => pitch,
    }
}

#[inline]
pub fn digits(number: u32) -> usize {
    if number < 10 { 1 } else { number.ilog10() as usize + 1 }
}

/// Whether these labels, written bare, would be taken for a row or would lose their columns.
pub fn needs_quotes(labels: &Labels) -> bool {
    let misleading = |c| is_bar(glyph(c)) || Font::Western.advance(c, 0) == 0;
    is_row(labels.joined()) || labels.iter().any(|label| label.trim().starts_with(misleading))
}

/// How many of the first words read 1, 2, 3..., in ASCII or full-width digits.
pub fn count_numbering<'a>(words: impl Iterator<Item = &'a str>) -> usize {
    words.zip(1..).take_while(|&(word, number)| line_number(word) == Some(number)).count()
}

fn line_number(word: &str) -> Option<usize> {
    let mut number: usize = 0;
    for c in word.chars() {
        let zero = if c.is_ascii() { '0' } else { '０' };
        let digit = (c as usize).checked_sub(zero as usize).filter(|&digit| digit < 10)?;
        // `007` is a label and not a number.
        number = number.checked_mul(10)?.checked_add(digit).filter(|&number| number > 0)?;
    }
    Some(number)
}

/// A label as pictures show it. It has no two spaces together, since those part labels.
pub fn tidy(label: &str) -> Cow<'_, str> {
    let label = label.trim();
    if !label.contains("  ") {
        return label.into();
    }
    label.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").into()
}

/// The columns that `text` takes in a terminal.
pub fn display_width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.graphemes(true).map(str::width).sum() }
}
