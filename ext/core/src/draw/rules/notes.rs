//! The wishes that stand on slips.

use std::sync::Arc;

use super::behaviour::{Behaviour, Privacy, check_one_for_each_name};
use super::constraints::Constraints;
use crate::board::labels::check_printable;
use crate::draw::terms::Terms;
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{Field, Finding, LimitError, Quoted, Result};
use crate::support::cancel::CancelCheck;
use crate::support::limits::NOTE_CHARS;

pub struct Notes;

impl Behaviour for Notes {
    fn key(&self) -> &'static str {
        "notes"
    }

    fn fits(&self) -> &'static [StakesKind] {
        &[StakesKind::Exchange]
    }

    fn constrain(&self, terms: &mut Terms, _: &Stakes, _: &mut Constraints) -> Result<()> {
        check_one_for_each_name("notes", notes(terms).len(), terms)?;
        terms.notes = as_stored(notes(terms))?;
        Ok(())
    }

    fn tell(&self, _: &Terms) -> Result<Vec<Finding>> {
        // They can favour nobody.
        Ok(Vec::new())
    }

    fn privacy(&self) -> Privacy {
        Privacy::Private
    }
}

fn notes(terms: &Terms) -> &[String] {
    terms.notes.as_deref().map_or(&[], Vec::as_slice)
}

/// Notes that are all empty are none.
fn as_stored(notes: &[String]) -> Result<Option<Arc<Vec<String>>>> {
    let (mut stored, mut cancel) = (Vec::new(), CancelCheck::new());
    for (position, note) in notes.iter().enumerate() {
        cancel.after(16 + note.len())?;
        stored.push(checked_note(Field::draw("notes").at(position), note)?);
    }
    Ok(stored.iter().any(|note| !note.is_empty()).then(|| Arc::new(stored)))
}

/// With one kind of line end, and no space round it.
pub fn checked_note(field: Field, note: &str) -> Result<String> {
    let too_long = || LimitError::NoteTooLong { field, note: Quoted::new(note), limit: NOTE_CHARS };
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
    Ok(note)
}
