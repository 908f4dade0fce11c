//! Telling which files cannot be made again.

use super::head::{RECORD, ROOM, SEALED};

#[derive(Debug, PartialEq)]
pub enum Holds {
    /// A sealed draw or a room, whose fingerprint may have been posted.
    Secret,
    Record,
}

/// It goes by the name of the format alone, so that a damaged file counts too.
pub fn what_is_held(text: &str) -> Option<Holds> {
    if text.trim_start().starts_with('<') {
        return None; // A page is made from a record, and is none.
    }
    if text.contains(RECORD.format) {
        return Some(Holds::Record);
    }
    [SEALED, ROOM].iter().any(|kind| text.contains(kind.format)).then_some(Holds::Secret)
}
