//! Recognising labels that stand just as this crate draws them. Then nothing is in doubt.

use super::label_words::{Phrase, words};
use super::placement::left_aligned;
use super::row::TextLine;
use crate::board::labels::Labels;
use crate::error::{Error, Field, Result};
use crate::text::layout::{Heading, count_numbering, needs_quotes, pitch};

/// The top and the bottom labels. An end whose lines are numbered has none.
pub type BothEnds = [Option<Labels>; 2];

/// The labels, if both headings and the space between the lines are as drawn.
pub fn as_drawn(headings: [Option<TextLine>; 2], lines: &[usize]) -> Result<Option<BothEnds>> {
    let mut ends = [None, None];
    for (heading, end) in headings.into_iter().zip(&mut ends) {
        let Some(heading) = heading.filter(|line| !line.text.is_empty()) else { return Ok(None) };
        if numbering(heading.text) != Some(lines.len()) {
            *end = drawn_labels(heading, lines)?;
            if end.is_none() {
                return Ok(None);
            }
        }
    }
    let headings = [Heading::new(ends[0].as_ref())?, Heading::new(ends[1].as_ref())?];
    let pitch = pitch(headings, lines.len() as u32);
    Ok(lines.windows(2).all(|pair| pair[1] - pair[0] == pitch).then_some(ends))
}

/// The count, if the text is 1, 2, 3... and nothing else.
pub fn numbering(text: &str) -> Option<usize> {
    let mut words = text.split_whitespace();
    let count = count_numbering(words.clone());
    (count > 0 && words.nth(count).is_none()).then_some(count)
}

/// The writer starts each label at its line, and quotes them exactly when they need it.
fn drawn_labels(heading: TextLine, lines: &[usize]) -> Result<Option<Labels>> {
    let Some(phrases) = left_aligned(&words(heading)?, lines)? else { return Ok(None) };
    let texts = phrases.iter().map(|phrase: &Phrase| phrase.of(heading.text));
    if texts.clone().any(|text| text.contains("  ")) {
        return Ok(None);
    }
    if texts.clone().all(|text| unquoted(text).is_some()) {
        let labels = if_fit(texts.clone().filter_map(unquoted))?;
        if labels.as_ref().is_some_and(needs_quotes) {
            return Ok(labels);
        }
    }
    Ok(if_fit(texts)?.filter(|labels| !needs_quotes(labels)))
}

fn unquoted(text: &str) -> Option<&str> {
    text.strip_prefix('"')?.strip_suffix('"')
}

fn if_fit<'a>(texts: impl Iterator<Item = &'a str>) -> Result<Option<Labels>> {
    match Labels::new(Field::board("labels"), texts) {
        Err(Error::Text(_) | Error::Limit(_)) => Ok(None),
        labels => labels.map(Some),
    }
}
