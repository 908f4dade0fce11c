//! How messages show the values at fault.

use std::fmt::{self, Display};

/// A number as the caller gave it, not yet checked. Larger ones arrive as `MIN` or `MAX`.
pub type Int = i128;

/// A user's text in a message: short, and with nothing in it that a terminal would obey.
#[derive(Clone, Debug, PartialEq)]
pub struct Quoted {
    start: String,
    is_cut: bool,
}

impl Quoted {
    pub fn new(text: &str) -> Self {
        let start: String = text.chars().take(40).collect();
        Quoted { is_cut: start.len() < text.len(), start }
    }
}

impl Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // The wide space parts most Japanese names, and would make them unreadable as an escape.
        let escaped = format!("{:?}", self.start).replace("\\u{3000}", "\u{3000}");
        write!(f, "{escaped}{}", if self.is_cut { "..." } else { "" })
    }
}
