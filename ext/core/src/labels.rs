//! The names and prizes at the ends of the lines.

use std::borrow::Cow;
use std::fmt::Display;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::error::{Error, Quoted, Result};
use crate::limits::LABEL_CHARS;

/// Labels that are safe to print. They share one string, in which a newline ends each.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Labels {
    text: String,
    count: usize,
    widest: usize,
}

impl Labels {
    /// Adds the next label of the list called `name`. One that is unfit is an error of `kind`.
    pub fn push(&mut self, name: &str, label: &str, kind: fn(String) -> Error) -> Result<()> {
        check(format_args!("{name}[{}]", self.count), label, kind)?;
        self.text.try_reserve(label.len() + 1)?;
        self.text.extend([label, "\n"]);
        self.count += 1;
        self.widest = self.widest.max(display_width(&tidy(label)));
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.text.split_terminator('\n')
    }

    /// The terminal columns that the widest label takes.
    pub(crate) fn widest(&self) -> usize {
        self.widest
    }

    /// All the labels, with white space between them.
    pub(crate) fn joined(&self) -> &str {
        &self.text
    }

    /// Whether they are just 1, 2, 3..., which a picture shows anyway.
    pub(crate) fn are_numbers(&self) -> bool {
        self.text.is_ascii() && count_numbering(self.iter()) == self.count
    }

    pub(crate) fn bytes(&self) -> usize {
        self.text.capacity()
    }

    pub(crate) fn try_clone(&self) -> Result<Self> {
        let mut text = String::new();
        text.try_reserve_exact(self.text.len())?;
        text.push_str(&self.text);
        Ok(Labels { text, ..*self })
    }
}

/// How many of the first words read 1, 2, 3..., in ASCII or full-width digits.
pub fn count_numbering<'a>(words: impl Iterator<Item = &'a str>) -> usize {
    let value = |word: &str| {
        word.chars().try_fold(0usize, |number, c| {
            let zero = if c.is_ascii() { '0' } else { '０' };
            let digit = (c as usize).checked_sub(zero as usize).filter(|&digit| digit < 10)?;
            number.checked_mul(10)?.checked_add(digit).filter(|&number| number > 0)
        })
    };
    words.zip(1..).take_while(|&(word, number)| value(word) == Some(number)).count()
}

pub fn check(name: impl Display, label: &str, kind: fn(String) -> Error) -> Result<()> {
    if label.chars().nth(LABEL_CHARS).is_some() {
        let label = Quoted(label);
        return Err(Error::Limit(format!(
            "{name} is {label}, but the limit for a label is {LABEL_CHARS} characters"
        )));
    }
    check_printable(name, label, kind)
}

/// Refuses what a terminal would obey, what would reorder the text around it, and what XML forbids.
pub fn check_printable(name: impl Display, text: &str, kind: fn(String) -> Error) -> Result<()> {
    let unfit = |c: &char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            || matches!(c, '\u{fffe}' | '\u{ffff}')
    };
    text.chars().find(unfit).map_or(Ok(()), |c| {
        let (text, code) = (Quoted(text), u32::from(c));
        Err(kind(format!(
            "{name} is {text}, but the control character U+{code:04X} is not allowed"
        )))
    })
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
