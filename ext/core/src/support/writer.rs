//! Where a picture is written.

use std::fmt::{self, Display};
use std::io;
use std::mem::MaybeUninit;

use serde::Serialize;

use super::cancel::CancelCheck;
use super::limits;
use crate::error::{Error, Result};

const BYTES_A_STEP: usize = 64;

/// Fills memory that the caller provides, or only counts. It keeps to the limit on a picture's
/// size, and it can be cancelled.
pub struct LimitedWriter<'a> {
    target: Target<'a>,
    written: usize,
    cancel: CancelCheck,
    failure: Option<Error>,
}

enum Target<'a> {
    Nowhere,
    Memory(&'a mut [MaybeUninit<u8>]),
    Bytes(&'a mut Vec<u8>),
}

impl<'a> LimitedWriter<'a> {
    pub fn counting() -> Self {
        Self::new(Target::Nowhere)
    }

    /// `memory` must have room for the picture. Its first [`written`](Self::written) bytes are
    /// initialised at all times.
    pub fn filling(memory: &'a mut [MaybeUninit<u8>]) -> Self {
        Self::new(Target::Memory(memory))
    }

    pub fn extending(bytes: &'a mut Vec<u8>) -> Self {
        Self::new(Target::Bytes(bytes))
    }

    fn new(target: Target<'a>) -> Self {
        LimitedWriter { target, written: 0, cancel: CancelCheck::new(), failure: None }
    }

    pub fn written(&self) -> usize {
        self.written
    }

    pub fn append(&mut self, text: impl AsRef<[u8]>) -> Result<()> {
        self.append_bytes(text.as_ref())
    }

    fn append_bytes(&mut self, text: &[u8]) -> Result<()> {
        let end = limits::output("picture", (self.written + text.len()) as u64)?;
        match &mut self.target {
            Target::Nowhere => {}
            Target::Memory(memory) => copy(text, &mut memory[self.written..end]),
            Target::Bytes(bytes) => {
                bytes.try_reserve(text.len())?;
                bytes.extend_from_slice(text);
            }
        }
        self.written = end;
        self.cancel.after(1 + text.len() / BYTES_A_STEP)
    }

    pub fn append_json(&mut self, value: &(impl Serialize + ?Sized)) -> Result<()> {
        let written = serde_json::to_writer(&mut *self, value);
        written.map_err(|_| self.take_failure())
    }

    /// Why a library's writing failed.
    pub fn take_failure(&mut self) -> Error {
        self.failure.take().unwrap_or(Error::OutOfMemory)
    }

    /// Makes `write!` return this crate's errors.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments) -> Result<()> {
        // `fmt::Error` carries nothing, so `write_str` leaves the cause in `failure`.
        let _ = fmt::write(self, arguments);
        self.failure.take().map_or(Ok(()), Err)
    }
}

/// Initialises all of `memory`, unless it is cancelled.
#[inline]
pub fn fill_with_spaces(memory: &mut [MaybeUninit<u8>]) -> Result<()> {
    let mut cancel = CancelCheck::new();
    for part in memory.chunks_mut(CancelCheck::BATCH) {
        cancel.after(part.len() / BYTES_A_STEP)?;
        part.fill(MaybeUninit::new(b' '));
    }
    Ok(())
}

/// On its own, the compiler knows that the two do not overlap, and makes this one `memcpy`.
#[inline(never)]
fn copy(text: &[u8], memory: &mut [MaybeUninit<u8>]) {
    for (target, &byte) in memory.iter_mut().zip(text) {
        target.write(byte);
    }
}

impl fmt::Write for LimitedWriter<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.append(text).map_err(|error| {
            self.failure = Some(error);
            fmt::Error
        })
    }
}

impl io::Write for LimitedWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.append(bytes).map(|()| bytes.len()).map_err(|error| {
            self.failure = Some(error);
            io::ErrorKind::Other.into()
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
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
