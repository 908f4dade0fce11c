//! The words that people give to a sealed draw.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_public_assigned;

use crate::board::labels::{Labels, check_label};
use crate::error::{Field, Quoted, Result, TextFault};
use crate::support::cancel::CancelCheck;
use crate::support::folding::{fold, is_default_ignorable};
use crate::support::memory::{try_push, try_string, try_to_owned};

const WORDS: Field = Field::draw("words");

/// Version 2: the set of the words in `texts`, as they look, sorted by their bytes.
pub fn word_set(texts: &[String]) -> Result<Labels> {
    let mut words = Vec::new();
    let mut cancel = CancelCheck::new();
    for (position, text) in texts.iter().enumerate() {
        if let Some(found) = text.chars().find(|&c| !is_default_ignorable(c) && !is_settled(c)) {
            let fault = TextFault::UnassignedCharacter { text: Quoted::new(text), found };
            return Err(WORDS.at(position).has(fault).into());
        }
        for word in try_string(fold(text))?.split(parts_words).filter(|word| !word.is_empty()) {
            cancel.after(word.len() * 8)?;
            check_label(WORDS.at(position), word)?;
            try_push(&mut words, try_to_owned(word)?)?;
        }
    }
    words.sort_unstable();
    words.dedup();
    Labels::new(WORDS, words)
}

/// U+2800 is the blank of Braille, which looks like a space but is none.
fn parts_words(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '、' | '،' | '\u{2800}')
}

/// Whether every build of the gem folds `c` alike. The ranges got their letter case in Unicode 17,
/// which the oldest Rust that builds it does not know.
fn is_settled(c: char) -> bool {
    let has_new_case =
        matches!(u32::from(c), 0xa7ce | 0xa7cf | 0xa7d2 | 0xa7d4 | 0x16ea0..=0x16ed3);
    is_public_assigned(c) && !has_new_case
}

/// Version 1: each of `texts` is one word. They are kept as given, sorted by their bytes.
pub fn word_list(texts: &[String]) -> Result<Labels> {
    let checked = Labels::new(WORDS, texts)?;
    for (position, word) in checked.iter().enumerate() {
        if word.nfkc().all(char::is_whitespace) {
            return Err(WORDS.at(position).has(TextFault::EmptyText).into());
        }
    }
    sorted(checked.iter().map(try_to_owned)).and_then(|words| Labels::new(WORDS, words))
}

/// Version 1: the words in a text, where one that has a space or a comma stands in quotes.
pub fn split_outside_quotes(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for (position, part) in text.split('"').enumerate() {
        let is_gap =
            |c: char| position % 2 == 0 && (c.is_ascii_whitespace() || ",、，　".contains(c));
        words.extend(part.split(is_gap).filter(|word| !word.is_empty()).map(String::from));
    }
    words
}

/// Version 1: the words as the seed takes them.
pub fn in_nfkc(words: &Labels) -> Result<Vec<String>> {
    sorted(words.iter().map(|word| try_to_owned(try_string(word.nfkc())?.trim())))
}

fn sorted(words: impl Iterator<Item = Result<String>>) -> Result<Vec<String>> {
    let mut all = Vec::new();
    let mut cancel = CancelCheck::new();
    for word in words {
        cancel.after(64)?;
        try_push(&mut all, word?)?;
    }
    all.sort_unstable();
    Ok(all)
}

/// Version 1: a word as it must be printed for no other to look the same. It gets quotes if it has
/// a space, a comma or a quote, and an escape for whatever cannot be seen.
pub fn unmistakable(word: &str) -> Cow<'_, str> {
    let is_unseen = |c: char| {
        let is_odd_space = c != ' ' && (c.is_whitespace() || c == '\u{2800}');
        is_odd_space || is_default_ignorable(c) || !is_public_assigned(c)
    };
    if !word.nfkc().any(|c| parts_words(c) || c == '"') && !word.contains(is_unseen) {
        return word.into();
    }
    let escaped = word.chars().map(|c| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if is_unseen(c) => c.escape_unicode().to_string(),
        _ => c.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>()).into()
}
