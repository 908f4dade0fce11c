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
    let Some(start) = start_of_object(text).filter(|_| !text.trim_start().starts_with('<')) else {
        return unfence(text);
    };
    let mut json = String::new();
    json.try_reserve_exact(text.len())?;
    json.extend(text[..start].matches('\n'));
    let rest = copy_object(&text[start..], &mut json)?;
    // The reader refuses a second object, since an organiser could choose between them.
    if start_of_object(rest).is_some() {
        json.push_str(rest);
    }
    Ok(json.into())
}

/// What a chat may put between the parts of JSON: any kind of space, or the mark of a quotation.
fn is_filler(c: char) -> bool {
    c == '>' || c.is_whitespace()
}

fn start_of_object(text: &str) -> Option<usize> {
    let opens_object =
        |&at: &usize| text[at + 1..].trim_start_matches(is_filler).starts_with(['"', '/']);
    text.match_indices('{').map(|(at, _)| at).find(opens_object)
}

#[derive(Clone, Copy)]
enum Within {
    Structure,
    Text,
    Escape,
    Comment,
}

/// Copies the object that `text` starts with, with plain spaces for its filler, and gives what
/// follows it.
fn copy_object<'a>(text: &'a str, json: &mut String) -> Result<&'a str> {
    let mut within = Within::Structure;
    let mut depth = 0;
    let mut cancel = CancelCheck::new();
    for (at, c) in text.char_indices() {
        cancel.after(1)?;
        let is_space =
            matches!(within, Within::Structure) && is_filler(c) && !matches!(c, '\n' | '\r');
        json.push(if is_space { ' ' } else { c });
        match (within, c) {
            (_, '\n') | (Within::Text, '"') => within = Within::Structure,
            (Within::Structure, '"') | (Within::Escape, _) => within = Within::Text,
            (Within::Text, '\\') => within = Within::Escape,
            (Within::Structure, '/') if text[at..].starts_with("//") => within = Within::Comment,
            (Within::Structure, '{') => depth += 1,
            (Within::Structure, '}') if depth == 1 => return Ok(&text[at + 1..]),
            (Within::Structure, '}') => depth -= 1,
            _ => {}
        }
    }
    Ok("")
}

fn is_fence(text: &str) -> bool {
    text.trim_ascii_start().starts_with("```")
}
