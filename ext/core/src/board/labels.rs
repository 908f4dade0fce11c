//! The names and prizes at the ends of the lines.

use std::ops::Index;

use crate::error::{Field, LimitError, Quoted, Result, TextFault};
use crate::support::cancel::CancelCheck;
use crate::support::limits::LABEL_CHARS;
use crate::support::memory::{try_push, try_to_owned, try_with_capacity};

/// Labels that are safe to print. They share one string, in which a newline ends each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Labels {
    text: String,
    ends: Vec<usize>,
}

impl Labels {
    /// Checks each of `labels`. `list` is what the caller calls them.
    pub fn new(list: Field, labels: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let mut checked = Labels::default();
        let mut cancel = CancelCheck::new();
        for label in labels {
            cancel.after(8)?;
            checked.push(list, label.as_ref())?;
        }
        Ok(checked)
    }

    pub fn push(&mut self, list: Field, label: &str) -> Result<()> {
        check_label(list.at(self.count()), label)?;
        self.text.try_reserve(label.len() + 1)?;
        try_push(&mut self.ends, self.text.len() + label.len())?;
        self.text.extend([label, "\n"]);
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator + Clone {
        (0..self.count()).map(|position| &self[position])
    }

    /// All the labels, with a newline after each.
    pub(crate) fn joined(&self) -> &str {
        &self.text
    }

    pub(crate) fn bytes(&self) -> usize {
        self.text.capacity() + self.ends.capacity() * size_of::<usize>()
    }

    pub(crate) fn try_clone(&self) -> Result<Self> {
        let mut ends = try_with_capacity(self.count())?;
        ends.extend_from_slice(&self.ends);
        Ok(Labels { text: try_to_owned(&self.text)?, ends })
    }
}

impl Index<usize> for Labels {
    type Output = str;

    fn index(&self, position: usize) -> &str {
        let start = position.checked_sub(1).map_or(0, |before| self.ends[before] + 1);
        &self.text[start..self.ends[position]]
    }
}

/// `Ann, Bo`, or `Lee, Ann; Kim, Bo` where commas would not tell them apart.
pub fn listed(texts: &[&str]) -> String {
    texts.join(if texts.iter().any(|text| text.contains(',')) { "; " } else { ", " })
}

pub fn check_label(field: Field, label: &str) -> Result<()> {
    if label.len() > LABEL_CHARS && label.chars().nth(LABEL_CHARS).is_some() {
        let label = Quoted::new(label);
        return Err(LimitError::LabelTooLong { field, label, limit: LABEL_CHARS }.into());
    }
    check_printable(field, label)
}

/// What a terminal would obey, what would reorder the text around it, or what XML forbids.
pub fn first_unprintable(text: &str) -> Option<char> {
    let is_unfit = |c: &char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            || matches!(c, '\u{fffe}' | '\u{ffff}')
    };
    text.chars().find(is_unfit)
}

pub fn check_printable(field: Field, text: &str) -> Result<()> {
    match first_unprintable(text) {
        Some(found) => {
            Err(field.has(TextFault::ControlCharacter { text: Quoted::new(text), found }).into())
        }
        None => Ok(()),
    }
}
