//! Where a drawing writes. It keeps to the size limit, and it can be stopped.

use std::fmt::{self, Display};

use crate::error::{Error, Result};
use crate::limits;
use crate::stop::Pace;

pub struct Out<'a> {
    sink: &'a mut dyn FnMut(&[u8]),
    written: usize,
    pace: Pace,
    failure: Option<Error>,
}

impl<'a> Out<'a> {
    pub fn new(sink: &'a mut dyn FnMut(&[u8])) -> Self {
        Out { sink, written: 0, pace: Pace::new(), failure: None }
    }

    pub fn written(&self) -> usize {
        self.written
    }

    #[inline(always)]
    pub fn put(&mut self, text: impl AsRef<[u8]>) -> Result<()> {
        for piece in text.as_ref().chunks(Pace::BATCH) {
            self.written = limits::output("picture", (self.written + piece.len()) as u64)?;
            self.pace.spend(piece.len())?;
            (self.sink)(piece);
        }
        Ok(())
    }

    /// Makes `write!` return this crate's errors.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments) -> Result<()> {
        // `fmt::Error` carries nothing, so `write_str` leaves the cause in `failure`.
        let _ = fmt::write(self, arguments);
        self.failure.take().map_or(Ok(()), Err)
    }
}

impl fmt::Write for Out<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.put(text).map_err(|error| {
            self.failure = Some(error);
            fmt::Error
        })
    }
}

/// Any number of spaces. A width in a format string can only be small.
pub struct Spaces(pub usize);

impl Display for Spaces {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (0..self.0).try_for_each(|_| f.write_str(" "))
    }
}

/// A user's text inside an element of SVG or HTML.
pub struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            _ => c.fmt(f),
        })
    }
}
