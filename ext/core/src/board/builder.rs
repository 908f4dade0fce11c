//! Putting rungs that come in any order on a board.

use super::Board;
use crate::error::{Field, Int, Result};
use crate::support::cancel::CancelCheck;
use crate::support::memory::{try_push, try_with_capacity};

/// It fills a board in place, because moving a small board would take longer than solving it.
pub struct BoardBuilder<'a> {
    board: &'a mut Board,
    method: Method,
    count: usize,
}

enum Method {
    /// The board is crowded, so it starts with every block, and a rung drops into its place.
    Grid { blocks_a_row: usize },
    /// The board is nearly bare, so its rungs are listed as `row << 32 | line` and sorted.
    List(Vec<u64>),
}

impl<'a> BoardBuilder<'a> {
    /// Prepares a bare board for about `rungs` rungs, in memory that grows with them alone.
    #[inline(always)]
    pub fn new(board: &'a mut Board, rungs: usize) -> Result<Self> {
        let blocks_a_row = (board.width as usize - 1).div_ceil(64);
        let method = if blocks_a_row as u64 * u64::from(board.height) <= rungs as u64 / 2 + 32 {
            board.rungs.lay_grid(blocks_a_row, board.height)?;
            Method::Grid { blocks_a_row }
        } else {
            Method::List(try_with_capacity(rungs)?)
        };
        Ok(BoardBuilder { board, method, count: 0 })
    }

    /// Adds each `(line, row)`.
    #[inline(always)]
    pub fn extend(&mut self, rungs: impl Iterator<Item = (Int, Int)>) -> Result<()> {
        // These are copied out so that the loops can keep them in registers.
        let (size, mut count) = (self.board.dimensions(), self.count);
        let checked = rungs.map(|(line, row)| {
            let field = || Field::board("horizontal_lines").at(count);
            let rung = size.rung(line, row).ok_or_else(|| size.misplaced_rung(field(), line, row));
            count += 1;
            rung
        });
        match &mut self.method {
            Method::Grid { blocks_a_row } => {
                let (grid, blocks_a_row) = (self.board.rungs.grid(), *blocks_a_row);
                for rung in checked {
                    let (line, row) = rung?;
                    grid[row as usize * blocks_a_row + line as usize / 64].set(line);
                }
            }
            Method::List(keys) => {
                for rung in checked {
                    let (line, row) = rung?;
                    try_push(keys, u64::from(row) << 32 | u64::from(line))?;
                }
            }
        }
        self.count = count;
        Ok(())
    }

    /// How many rungs have been added.
    pub fn count(&self) -> usize {
        self.count
    }

    /// If this is cancelled, it can be called again.
    #[inline(always)]
    pub fn finish(&mut self) -> Result<()> {
        match &mut self.method {
            Method::Grid { .. } => self.board.rungs.drop_empty_blocks(),
            Method::List(keys) => {
                if !keys.is_sorted() {
                    sort(keys, &mut CancelCheck::new())?;
                }
                self.board.rungs.set_sorted(keys)?;
            }
        }
        Ok(())
    }
}

/// The standard sort cannot be cancelled, so a long list is first halved at its median.
fn sort(keys: &mut [u64], cancel: &mut CancelCheck) -> Result<()> {
    cancel.after(keys.len())?;
    if keys.len() <= 16 * CancelCheck::BATCH {
        keys.sort_unstable();
        return Ok(());
    }
    let (lower, _, upper) = keys.select_nth_unstable(keys.len() / 2);
    sort(lower, cancel)?;
    sort(upper, cancel)
}
