//! Where rows are drawn before they are written. Those of a small board all fit on the stack, and
//! are written at once.

use smallvec::SmallVec;

use crate::error::Result;
use crate::support::writer::LimitedWriter;

/// How far past its end a row may be drawn, by a stamp or by the last number of a heading.
pub const MARGIN: usize = 16;
/// No row has less room, since a copy of a fixed size needs no call.
const SHORT_ROW: usize = 32;
const INLINE_BYTES: usize = 256;

pub struct Canvas {
    /// A row with no rungs, and then the rows that are not yet written.
    bytes: SmallVec<[u8; INLINE_BYTES]>,
    /// The bytes of a row, with its newline and the margin.
    row_room: usize,
    used: usize,
}

impl Canvas {
    #[inline]
    pub fn new() -> Self {
        Canvas { bytes: SmallVec::from_buf([b' '; INLINE_BYTES]), row_room: 0, used: 0 }
    }

    /// Makes room for rows whose lines stand `pitch` columns apart, up to `last_column`.
    #[inline(always)]
    pub fn prepare(&mut self, last_column: usize, pitch: usize) -> Result<()> {
        self.row_room = SHORT_ROW.max(last_column + 2 + MARGIN);
        self.used = self.row_room;
        if 2 * self.row_room > INLINE_BYTES {
            self.bytes.try_reserve_exact(2 * self.row_room - INLINE_BYTES)?;
            self.bytes.resize(2 * self.row_room, b' ');
        }
        let bare = &mut self.bytes.as_mut_slice()[..last_column + 2 + MARGIN];
        let mut column = 0;
        while let Some(cell) = bare.get_mut(column) {
            *cell = b'|';
            column += pitch;
        }
        Ok(())
    }

    /// A row with no rungs, which goes on into the margin.
    #[inline]
    pub fn bare_row(&self) -> &[u8] {
        &self.bytes.as_slice()[..self.row_room]
    }

    /// Room for a row, which holds a bare one. It is written only if [`keep`](Self::keep) follows.
    #[inline(always)]
    pub fn next_row(&mut self, out: &mut LimitedWriter) -> Result<&mut [u8]> {
        if self.used + self.row_room > self.bytes.len() {
            self.flush(out)?;
        }
        let (before, rest) = self.bytes.split_at_mut(self.used);
        let (bare, row) = (&before[..self.row_room], &mut rest[..self.row_room]);
        match (<&[u8; SHORT_ROW]>::try_from(bare), <&mut [u8; SHORT_ROW]>::try_from(&mut *row)) {
            (Ok(bare), Ok(row)) => *row = *bare,
            _ => row.copy_from_slice(bare),
        }
        Ok(row)
    }

    #[inline]
    pub fn keep(&mut self, bytes: usize) {
        self.used += bytes;
    }

    #[inline(always)]
    pub fn flush(&mut self, out: &mut LimitedWriter) -> Result<()> {
        let kept = self.row_room..std::mem::replace(&mut self.used, self.row_room);
        out.append(&self.bytes.as_slice()[kept])
    }
}
