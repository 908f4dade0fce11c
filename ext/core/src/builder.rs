//! Making a board from rungs that come in any order.

use crate::board::Board;
use crate::error::{Int, Result};
use crate::memory::{push, tabulate, with_room};
use crate::rungs::{Rungs, Word};
use crate::sort::sort;
use crate::stop::Pace;

pub struct BoardBuilder {
    board: Board,
    pile: Pile,
}

enum Pile {
    /// Every word of a crowded board. A rung drops straight into its place.
    Grid { words: Vec<Word>, words_a_row: usize },
    /// The rungs of a bare board, as `row << 32 | line`, to be sorted at the end.
    List(Vec<u64>),
}

impl BoardBuilder {
    /// Prepares for about `rungs` rungs, in memory that grows with them and not with the board.
    #[inline]
    pub fn new(width: Int, height: Int, rungs: usize) -> Result<Self> {
        let board = Board::bare(width, height)?;
        let words_a_row = (board.width as usize - 1).div_ceil(64);
        let len = words_a_row.saturating_mul(board.height as usize);
        let pile = if len <= rungs / 2 + 32 {
            let (mut row, mut first) = (0, 0);
            let words = tabulate(len, |_| {
                let word = Word { row, first, bits: 0 };
                (row, first) =
                    if first + 65 < board.width { (row, first + 64) } else { (row + 1, 0) };
                word
            })?;
            Pile::Grid { words, words_a_row }
        } else {
            Pile::List(with_room(rungs)?)
        };
        Ok(BoardBuilder { board, pile })
    }

    /// Adds the rung `[line, row]`, which the caller has at `position` of its list.
    #[inline(always)]
    pub fn add(&mut self, position: usize, line: Int, row: Int) -> Result<()> {
        let Some((line, row)) = self.board.rung(line, row) else {
            return Err(self.misplaced_rung(position, line, row));
        };
        match &mut self.pile {
            Pile::Grid { words, words_a_row } => {
                words[row as usize * *words_a_row + line as usize / 64].bits |= 1 << (line % 64);
                Ok(())
            }
            Pile::List(keys) => push(keys, u64::from(row) << 32 | u64::from(line)),
        }
    }

    #[cold]
    fn misplaced_rung(&self, position: usize, line: Int, row: Int) -> crate::Error {
        self.board.misplaced_rung(&format!("horizontal_lines[{position}]"), line, row)
    }

    /// Roughly how much work [`finish`](Self::finish) has to do.
    pub fn steps_left(&self) -> usize {
        match &self.pile {
            Pile::Grid { words, .. } => words.len(),
            Pile::List(keys) => keys.len() * 4,
        }
    }

    #[inline]
    pub fn finish(mut self) -> Result<Board> {
        match self.pile {
            Pile::Grid { words, .. } => self.board.rungs = Rungs::from_words(words),
            Pile::List(mut keys) => {
                sort(&mut keys)?;
                let mut pace = Pace::new();
                for key in keys {
                    pace.spend(1)?;
                    self.board.rungs.append(key as u32, (key >> 32) as u32)?;
                }
            }
        }
        Ok(self.board)
    }
}
