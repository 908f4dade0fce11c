//! The wishes that stand on slips.

use std::sync::Arc;

use crate::board::labels::check_printable;
use crate::error::{Field, LimitError, Quoted, Result};
use crate::support::cancel::CancelCheck;
use crate::support::limits::NOTE_CHARS;
use crate::support::memory::try_push;

/// With one kind of line end, and no space round them. Notes that are all empty are none.
pub fn as_stored(notes: &[String]) -> Result<Option<Arc<Vec<String>>>> {
    let (mut stored, mut cancel) = (Vec::new(), CancelCheck::new());
    for (position, note) in notes.iter().enumerate() {
        let field = Field::draw("notes").at(position);
        let too_long =
            || LimitError::NoteTooLong { field, note: Quoted::new(note), limit: NOTE_CHARS };
        cancel.after(16 + note.len())?;
        if note.len() > 8 * NOTE_CHARS {
            return Err(too_long().into());
        }
        let note = note
            .trim()
            .replace("\r\n", "\n")
            .replace(['\r', '\u{2028}', '\u{2029}'], "\n")
            .replace('\t', " ");
        if note.chars().count() > NOTE_CHARS {
            return Err(too_long().into());
        }
        note.split('\n').try_for_each(|line| check_printable(field, line))?;
        try_push(&mut stored, note)?;
    }
    Ok(stored.iter().any(|note| !note.is_empty()).then(|| Arc::new(stored)))
}
