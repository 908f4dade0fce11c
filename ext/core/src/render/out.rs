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

    #[inline]
    pub fn put(&mut self, text: impl AsRef<[u8]>) -> Result<()> {
        for piece in text.as_ref().chunks(Pace::BATCH) {
            self.written = limits::output("picture", (self.written + piece.len()) as u64)?;
            self.pace.spend(piece.len())?;
            (self.sink)(piece);
        }
        Ok(())
    }

    #[inline]
    pub fn repeat(&mut self, ascii: u8, count: usize) -> Result<()> {
        let run = [ascii; 16];
        (0..count).step_by(16).try_for_each(|done| self.put(&run[..16.min(count - done)]))
    }

    /// Writes a number several times faster than `write!`, and returns its length.
    #[inline]
    pub fn number(&mut self, mut number: u32) -> Result<usize> {
        let mut digits = [0; 10];
        let digits = &mut digits[..=number.checked_ilog10().unwrap_or(0) as usize];
        for digit in digits.iter_mut().rev() {
            (*digit, number) = (b'0' + (number % 10) as u8, number / 10);
        }
        self.put(&digits).map(|()| digits.len())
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
