//! Rungs in the challenge's own characters, a byte to each column.

use super::canvas::MARGIN;
use crate::board::storage::Row;

/// Draws a rung with one instruction, by copying it together with the bare cells after it. The
/// next rung may draw over those.
pub struct RungStamp {
    cells: [u8; MARGIN],
    pitch: usize,
}

impl RungStamp {
    #[inline(always)]
    pub fn new(bare_row: &[u8], pitch: usize) -> Self {
        let mut cells = [b'-'; MARGIN];
        for (column, cell) in (1..).zip(&mut cells) {
            *cell = if column < pitch { b'-' } else { bare_row[column] };
        }
        RungStamp { cells, pitch }
    }

    /// Inlined, the stamp would be taken apart and copied a byte at a time.
    #[inline(never)]
    pub fn draw(&self, row: &mut [u8], rungs: Row) {
        let gaps = rungs.lines().map(|line| line as usize * self.pitch + 1);
        if self.pitch <= MARGIN {
            gaps.for_each(|gap| row[gap..gap + MARGIN].copy_from_slice(&self.cells));
        } else {
            gaps.for_each(|gap| row[gap..gap + self.pitch - 1].fill(b'-'));
        }
    }
}
