//! What a chat puts round pasted text.

use std::borrow::Cow;

use crate::error::Result;
use crate::support::cancel::CancelCheck;

/// The lines of `text`. If it opens with a fence, those of the fence are empty, so that the others
/// keep their numbers.
pub fn unfenced_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_fenced = is_fence(text);
    text.split('\n').map(move |line| if is_fenced && is_fence(line) { "" } else { line })
}

pub fn unfence(text: &str) -> Result<Cow<'_, str>> {
    if !is_fence(text) {
        return Ok(text.into());
    }
    let mut unfenced = String::new();
    unfenced.try_reserve_exact(text.len() + 1)?;
    let mut cancel = CancelCheck::new();
    for line in unfenced_lines(text) {
        cancel.after(1 + line.len() / 16)?;
        unfenced.extend([line, "\n"]);
    }
    unfenced.pop();
    Ok(unfenced.into())
}

/// The JSON object in a message, which may be in quotes, in a sentence, or behind a `>` on each
/// line. Its lines keep their numbers.
pub fn pasted_json(text: &str) -> Result<Cow<'_, str>> {
    let is_quoting = |c: char| c == '>' || c.is_ascii_whitespace();
    let opens_object =
        |&at: &usize| text[at + 1..].trim_start_matches(is_quoting).starts_with(['"', '/']);
    let start = text.match_indices('{').map(|(at, _)| at).find(opens_object);
    let ends = start.zip(text.rfind('}')).filter(|(start, end)| start < end);
    let Some((start, end)) = ends.filter(|_| !text.trim_start().starts_with('<')) else {
        return unfence(text);
    };
    let mut json = String::new();
    json.try_reserve_exact(end + 1)?;
    json.extend(text[..start].matches('\n'));
    json.extend(
        text[start..=end].split_inclusive('\n').map(|line| line.trim_start_matches(['>', ' '])),
    );
    Ok(json.into())
}

fn is_fence(text: &str) -> bool {
    text.trim_ascii_start().starts_with("```")
}
