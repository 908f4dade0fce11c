//! The code fence that a chat puts round pasted text.

use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_to_owned;

/// The lines of `text`. If it opens with a fence, those of the fence are empty, so that the others
/// keep their numbers.
pub fn unfenced_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_fenced = is_fence(text);
    text.split('\n').map(move |line| if is_fenced && is_fence(line) { "" } else { line })
}

pub fn unfence(text: &str) -> Result<String> {
    if !is_fence(text) {
        return try_to_owned(text);
    }
    let mut unfenced = String::new();
    unfenced.try_reserve_exact(text.len() + 1)?;
    let mut cancel = CancelCheck::new();
    for line in unfenced_lines(text) {
        cancel.after(1 + line.len() / 16)?;
        unfenced.extend([line, "\n"]);
    }
    unfenced.pop();
    Ok(unfenced)
}

fn is_fence(text: &str) -> bool {
    text.trim_ascii_start().starts_with("```")
}
