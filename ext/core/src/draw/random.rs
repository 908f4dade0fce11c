//! Random boards without names.

use super::chance::seed::Seed;
use super::ladder;
use crate::board::Board;
use crate::error::{Int, Result};
use crate::support::cancel::CancelCheck;
use crate::support::limits;

impl Board {
    /// A board on which every outcome is equally likely.
    pub fn fair(width: Int, seed: &Seed) -> Result<Self> {
        let width = limits::size("width", width, 1, limits::FAIR_WIDTH)?;
        ladder::build(&seed.numbers("goals").shuffled(width as usize)?, seed)
    }

    /// A board as people draw it: one rung a row, each in a gap picked at random.
    pub fn traditional(width: Int, rungs: Int, seed: &Seed) -> Result<Self> {
        let mut board = Board::bare(width, 0)?;
        let width = u64::from(board.width);
        board.height = limits::random_rungs(rungs, width, limits::GENERATED_RUNGS)? as u32;
        let mut numbers = seed.numbers("rungs");
        let mut cancel = CancelCheck::new();
        for row in 0..board.height {
            cancel.after(8)?;
            board.rungs.append(numbers.below(width - 1) as u32, row)?;
        }
        Ok(board)
    }
}
