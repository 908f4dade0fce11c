//! What one person may be shown of a secret draw.

use crate::board::{Board, Line};

use std::borrow::Cow;
use std::sync::Arc;

pub struct Slip<'a> {
    pub name: Cow<'a, str>,
    pub prize: Cow<'a, str>,
    pub note: &'a str,
    /// The person's own two labels, and only the rungs that their path crosses, which starts there.
    pub board: Option<(Arc<Board>, Line)>,
}
/// The key of the words that say so, for a slip that is sent again.
pub fn news_key(is_new: bool) -> &'static str {
    if is_new { "isNew" } else { "isUnchanged" }
}
