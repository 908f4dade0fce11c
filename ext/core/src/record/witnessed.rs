//! What a checker saw for themselves, as they paste it from a chat.

use std::collections::BTreeSet;

use crate::board::labels::Labels;
use crate::draw::seal::SealedDraw;
use crate::error::Result;
use crate::support::folding::fold;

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

const DIGITS: usize = 64;

/// The fingerprint may stand in a sentence, in capitals, or broken over lines. One that is cut
/// short is unclear, and so is a second one beside it, between which an organiser could choose.
pub fn compare_fingerprint(own: Option<&str>, posted: &str) -> Comparison {
    let posted: String = fold(posted).collect();
    let longest_run =
        |text: &str| text.split(|c: char| !c.is_ascii_hexdigit()).map(str::len).max().unwrap_or(0);
    let letters: String = posted.chars().filter(|c| c.is_alphanumeric()).collect();
    match own.filter(|own| letters.contains(own)) {
        Some(own)
            if longest_run(&posted) <= DIGITS
                && longest_run(&letters.replace(own, " ")) < DIGITS / 2 =>
        {
            Comparison::Same
        }
        None if longest_run(&posted) == DIGITS || longest_run(&letters) == DIGITS => {
            Comparison::Other
        }
        _ => Comparison::Unclear,
    }
}

impl GivenWords {
    pub(super) fn as_used_by(&self, sealed: &SealedDraw) -> Result<Labels> {
        match self {
            GivenWords::Typed(text) => sealed.words_in(&sealed.texts_in(text)),
            GivenWords::Listed(texts) => sealed.words_in(texts),
        }
    }

    /// Marks and labels count as part of a word, or an organiser could choose between two readings.
    /// But a checker who pastes `Words: 「apple」` has not shown that the words were others.
    pub(super) fn compare(&self, sealed: &SealedDraw, recorded: &Labels) -> Result<Comparison> {
        if sealed.seed(&self.as_used_by(sealed)?)? == sealed.seed(recorded)? {
            return Ok(Comparison::Same);
        }
        let text = match self {
            GivenWords::Typed(text) => text.clone(),
            GivenWords::Listed(texts) => texts.join("\n"),
        };
        let mut recorded: Vec<&str> = recorded.iter().collect();
        recorded.extend(recorded.is_empty().then_some("(none)").filter(|none| text.contains(none)));
        for reading in [text.clone(), without_labels(&text)] {
            let given = GivenWords::Typed(reading).as_used_by(sealed)?;
            let given: Vec<&str> = given.iter().collect();
            if pieces(&given) == pieces(&recorded) || bare(&given) == bare(&recorded) {
                return Ok(Comparison::Unclear);
            }
        }
        Ok(Comparison::Other)
    }
}

/// Each line of `[10:02] Mika: apple` becomes ` apple`. A colon between digits ends no label.
fn without_labels(text: &str) -> String {
    let unlabelled = |line: &str| {
        let colons = line.match_indices([':', '：']).map(|(at, colon)| &line[at + colon.len()..]);
        let mut rests = colons.filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
        format!("{}\n", rests.next().unwrap_or(line))
    };
    text.lines().map(unlabelled).collect()
}

fn is_mark(c: char) -> bool {
    c.is_ascii_punctuation()
        || matches!(c, '¡' | '«' | '·' | '»' | '¿' | '‐'..='⁞' | '、'..='〃' | '〈'..='〟' | '・')
}

/// `apple/river` has two.
fn pieces<'a>(words: &[&'a str]) -> BTreeSet<&'a str> {
    words.iter().flat_map(|word| word.split(is_mark)).filter(|piece| !piece.is_empty()).collect()
}

/// `don't` is `dont`.
fn bare(words: &[&str]) -> BTreeSet<String> {
    words.iter().map(|word| word.replace(is_mark, "")).filter(|word| !word.is_empty()).collect()
}
