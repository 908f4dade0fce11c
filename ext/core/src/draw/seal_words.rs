//! The words that people give to a sealed draw.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_public_assigned;

use crate::board::labels::{Labels, check_label};
use crate::error::{Field, Quoted, Result, TextFault};
use crate::support::cancel::CancelCheck;
use crate::support::folding::{fold, is_default_ignorable};
use crate::support::sorting::Sorting;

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
        for word in
            fold(text).collect::<String>().split(parts_words).filter(|word| !word.is_empty())
        {
            cancel.after(word.len() * 8)?;
            check_label(WORDS.at(position), word)?;
            words.push(word.to_owned());
        }
    }
    words.put_in_order();
    words.dedup();
    Labels::new(WORDS, words)
}

/// U+2800 is the blank of Braille, which looks like a space but is none.
fn parts_words(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '、' | '،' | '\u{2800}')
}

/// Whether every build of the gem folds `c` alike. Unicode 18, which is that of the pinned
/// normalisation crate, decides what is assigned. Letter case comes from Rust, which may know only
/// Unicode 16, so the capitals that 17 and 18 added are refused.
fn is_settled(c: char) -> bool {
    let is_new_in_17 = |c| matches!(c, 0xa7ce | 0xa7cf | 0xa7d2 | 0xa7d4 | 0x16ea0..=0x16ed3);
    let is_new_in_18 = |c| match c {
        0x1df72..=0x1df7e => c % 2 == 0,
        _ => matches!(
            c,
            0xa7dd
                | 0xa7e2
                | 0xab6c
                | 0xab6d
                | 0x1df40
                | 0x1df48
                | 0x1df4a
                | 0x1df4d
                | 0x1df51
                | 0x1df68
                | 0x1df6a
                | 0x1df6c
                | 0x1df6e
        ),
    };
    is_public_assigned(c) && !c.nfkc().map(u32::from).any(|c| is_new_in_17(c) || is_new_in_18(c))
}

/// Version 1: each of `texts` is one word. They are kept as given, sorted by their bytes.
pub fn word_list(texts: &[String]) -> Result<Labels> {
    let checked = Labels::new(WORDS, texts)?;
    for (position, word) in checked.iter().enumerate() {
        if word.nfkc().all(char::is_whitespace) {
            return Err(WORDS.at(position).has(TextFault::EmptyText).into());
        }
    }
    Labels::new(WORDS, sorted(checked.iter().map(String::from))?)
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
    sorted(words.iter().map(|word| word.nfkc().collect::<String>().trim().to_owned()))
}

fn sorted(words: impl Iterator<Item = String>) -> Result<Vec<String>> {
    let mut all = Vec::new();
    let mut cancel = CancelCheck::new();
    for word in words {
        cancel.after(64)?;
        all.push(word);
    }
    all.put_in_order();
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

/// A newer crate would accept new capitals, which [`is_settled`] must then list.
#[test]
fn one_version_of_unicode_decides_what_a_word_may_hold() {
    assert_eq!(unicode_normalization::UNICODE_VERSION, (18, 0, 0));
    for capital in ['\u{a7dd}', '\u{1df7e}', '\u{a7ce}'] {
        assert!(word_set(&[capital.into()]).is_err());
    }
    assert!(word_set(&['\u{277}'.into(), '\u{1df7f}'.into()]).is_ok());
}
