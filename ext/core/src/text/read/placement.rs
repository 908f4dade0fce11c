//! Sharing words out among the lines of a board by where they stand. Each way gives a phrase for
//! every line, and an empty one where a line has none.

use unicode_segmentation::UnicodeSegmentation;

use super::label_words::Phrase;
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_from_fn;

/// Each label begins at its line and ends before the next. It may have several words.
pub fn left_aligned(words: &[Phrase], lines: &[usize]) -> Result<Option<Vec<Phrase>>> {
    let mut labels = try_from_fn(lines.len(), |_| Phrase::default())?;
    let mut cancel = CancelCheck::new();
    for word in words {
        cancel.after(8)?;
        let after = lines.partition_point(|&line| line <= word.columns.start);
        if after == 0 || lines.get(after).is_some_and(|&next| word.columns.end >= next) {
            return Ok(None);
        }
        match &mut labels[after - 1] {
            label if !label.bytes.is_empty() => label.extend(word),
            label if word.columns.start == lines[after - 1] => *label = word.clone(),
            _ => return Ok(None),
        }
    }
    Ok(Some(labels))
}

/// Each phrase goes to the line that `line_of` gives, if every phrase has a line of its own.
pub fn one_each(
    phrases: &[Phrase],
    lines: &[usize],
    line_of: impl Fn(&Phrase, &[usize]) -> Option<usize>,
) -> Result<Option<Vec<Phrase>>> {
    let mut labels = try_from_fn(lines.len(), |_| Phrase::default())?;
    let mut cancel = CancelCheck::new();
    for phrase in phrases {
        cancel.after(8)?;
        match line_of(phrase, lines) {
            Some(line) if labels[line].bytes.is_empty() => labels[line] = phrase.clone(),
            _ => return Ok(None),
        }
    }
    Ok(Some(labels))
}

pub fn starting_line(phrase: &Phrase, lines: &[usize]) -> Option<usize> {
    lines.binary_search(&phrase.columns.start).ok()
}

/// A phrase of even width has two middle columns.
pub fn centre_line(phrase: &Phrase, lines: &[usize]) -> Option<usize> {
    let twice_the_middle = (phrase.columns.start + phrase.columns.end).checked_sub(1)?;
    let middles = [twice_the_middle / 2, twice_the_middle.div_ceil(2)];
    middles.iter().find_map(|middle| lines.binary_search(middle).ok())
}

/// The line that runs through the phrase, if only one does.
pub fn only_line(phrase: &Phrase, lines: &[usize]) -> Option<usize> {
    let first = lines.partition_point(|&line| line < phrase.columns.start);
    let past = lines.partition_point(|&line| line < phrase.columns.end);
    (past == first + 1).then_some(first)
}

/// A character to each line, as in `○××`, if `word` has just as many.
pub fn by_character(word: &Phrase, text: &str, lines: &[usize]) -> Result<Option<Vec<Phrase>>> {
    let mut characters = word.of(text).grapheme_indices(true);
    if characters.clone().take(lines.len() + 1).count() != lines.len() {
        return Ok(None);
    }
    let labels = try_from_fn(lines.len(), |_| {
        let (offset, character) = characters.next().unwrap_or_default();
        let start = word.bytes.start + offset;
        Phrase { bytes: start..start + character.len(), columns: word.columns.clone() }
    });
    labels.map(Some)
}
