//! The code fence that a chat puts round pasted text.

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

fn is_fence(text: &str) -> bool {
    text.trim_ascii_start().starts_with("```")
}
