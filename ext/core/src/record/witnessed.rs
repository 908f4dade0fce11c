//! What a checker saw for themselves, as they paste it from a chat.

use std::cmp::Reverse;

use unicode_normalization::UnicodeNormalization;

use crate::board::labels::Labels;
use crate::draw::seal::SealedDraw;
use crate::error::Result;
use crate::support::folding::fold;
use crate::support::sorting::Sorting;

#[derive(Default)]
pub struct Witnessed {
    pub fingerprint: Option<String>,
    pub words: Option<GivenWords>,
}

pub enum GivenWords {
    /// All in one text, as they were printed.
    Typed(String),
    Listed(Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Same,
    Other,
    /// Neither a yes nor a no would be right.
    Unclear,
}

pub(super) enum WordsCompared {
    Same,
    /// A word of the record is nowhere in the text.
    Other,
    /// The text has all of the record's words, and these beyond them.
    Beyond(Vec<String>),
}

const DIGITS: usize = 64;
/// Two fingerprints do not have so many digits in a row in common by chance.
const TELLING_DIGITS: usize = 16;

/// The fingerprint may stand in a sentence, in capitals, or broken over lines. One that is cut
/// short is unclear, and so is a second one beside it, between which an organiser could choose.
pub fn compare_fingerprint(own: Option<&str>, posted: &str) -> Comparison {
    let posted: String = fold(posted).collect();
    let longest_run =
        |text: &str| text.split(|c: char| !c.is_ascii_hexdigit()).map(str::len).max().unwrap_or(0);
    let letters: String = posted.chars().filter(|c| c.is_alphanumeric()).collect();
    // Closed up with what stands beside it, a cut one can seem whole.
    let has_part_of_own = own.is_some_and(|own| {
        (TELLING_DIGITS..=own.len()).any(|end| letters.contains(&own[end - TELLING_DIGITS..end]))
    });
    match own.filter(|own| letters.contains(own)) {
        Some(own)
            if longest_run(&posted) <= DIGITS
                && longest_run(&letters.replace(own, " ")) < DIGITS / 2 =>
        {
            Comparison::Same
        }
        None if has_whole_one(&posted) => Comparison::Other,
        None if longest_run(&letters) == DIGITS && !has_part_of_own => Comparison::Other,
        _ => Comparison::Unclear,
    }
}

/// Whether 64 digits stand in one piece, of which the last are no hour, as in `10:32`.
fn has_whole_one(text: &str) -> bool {
    let mut runs = text.split_inclusive(|c: char| !c.is_ascii_hexdigit()).peekable();
    while let Some(run) = runs.next() {
        let has_minutes =
            runs.peek().is_some_and(|next| next.starts_with(|c: char| c.is_ascii_digit()));
        let digits = run.chars().filter(char::is_ascii_hexdigit).count();
        if digits == DIGITS && !(run.ends_with(':') && has_minutes) {
            return true;
        }
    }
    false
}

impl GivenWords {
    pub(super) fn as_used_by(&self, sealed: &SealedDraw) -> Result<Labels> {
        match self {
            GivenWords::Typed(text) => sealed.words_in(&sealed.texts_in(text)),
            GivenWords::Listed(texts) => sealed.words_in(texts),
        }
    }

    /// Only the same words are a yes, or an organiser could choose between two readings. But a
    /// checker who pastes `Ann: "apple"` has not shown that the words were others.
    pub(super) fn compare(&self, sealed: &SealedDraw, recorded: &Labels) -> Result<WordsCompared> {
        let given = self.as_used_by(sealed)?;
        if sealed.seed(&given)? == sealed.seed(recorded)? {
            return Ok(WordsCompared::Same);
        }
        let beyond = take_out(split_at_spaces(recorded), split_at_spaces(&given));
        Ok(beyond.map_or(WordsCompared::Other, WordsCompared::Beyond))
    }
}

/// A word of version 1 may have spaces, and is stored as it was typed.
fn split_at_spaces(words: &Labels) -> Vec<String> {
    let text: String = words.iter().collect::<Vec<_>>().join(" ").nfkc().collect();
    text.split_whitespace().map(String::from).collect()
}

/// What is left of `pieces` without `words`, or `None` if one is not there. Each word needs a place
/// of its own, or an organiser could add `app` to `apple` and get no "no".
fn take_out(mut words: Vec<String>, mut pieces: Vec<String>) -> Option<Vec<String>> {
    words.put_in_order_of(|word| Reverse(word.len()));
    let mut inside_others = Vec::new();
    for word in words {
        match pieces.iter().position(|piece| *piece == word) {
            Some(at) => drop(pieces.remove(at)),
            None => inside_others.push(word),
        }
    }
    for word in inside_others {
        let at = pieces.iter().position(|piece| piece.contains(&word))?;
        let piece = pieces.remove(at);
        let (before, after) = piece.split_once(&word)?;
        pieces.extend([before, after].map(String::from));
    }
    pieces.retain(|piece| !piece.is_empty());
    pieces.put_in_order();
    pieces.dedup();
    Some(pieces)
}
