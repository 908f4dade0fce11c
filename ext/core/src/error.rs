//! What can go wrong, and how messages show the values at fault.

use std::collections::TryReserveError;
use std::fmt::{self, Display};

/// A number as the caller gave it, not yet checked. Larger ones arrive as `MIN` or `MAX`.
pub type Int = i128;

pub type Result<T> = std::result::Result<T, Error>;

/// Each message names the argument, the place, the value and what is allowed.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Board(String),
    #[error("{0}")]
    Card(String),
    #[error("{0}")]
    Draw(String),
    #[error("{0}")]
    Limit(String),
    #[error("{0}")]
    Text(String),
    #[error("line {line}, column {column}: {problem}")]
    Parse { line: usize, column: usize, problem: String },
    #[error("no board found: expected a picture with rows such as | |-| |, or YAML or JSON")]
    NoPicture,
    #[error("failed to allocate memory")]
    OutOfMemory,
    #[error("stopped on request")]
    Stopped,
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Error::OutOfMemory
    }
}

/// An [`Int`] in a message.
pub(crate) struct Number(pub Int);

impl Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Int::MIN => f.write_str("a negative number of over 38 digits"),
            Int::MAX => f.write_str("a number of over 38 digits"),
            number => number.fmt(f),
        }
    }
}

/// A user's text in a message: short, and with nothing in it that a terminal would obey.
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0.char_indices().nth(40) {
            Some((cut, _)) => write!(f, "{:?}...", &self.0[..cut]),
            None => write!(f, "{:?}", self.0),
        }
    }
}
