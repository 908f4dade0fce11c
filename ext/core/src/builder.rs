//! Making a board from rungs that come in any order.

use crate::board::{Board, misplaced_rung, rung};
use crate::error::{Error, Int, Result};
use crate::memory::{push, tabulate, with_room};
use crate::rungs::{Rungs, Word};
use crate::stop::Pace;

pub struct BoardBuilder {
    size: (u32, u32),
    pile: Pile,
    count: usize,
}

enum Pile {
    /// Every word of a crowded board. A rung drops straight into its place.
    Grid { words: Vec<Word>, words_a_row: usize },
    /// The rungs of a bare board, as `row << 32 | line`, to be sorted at the end.
    List(Vec<u64>),
}

impl BoardBuilder {
    /// Prepares for about `rungs` rungs, in memory that grows with them and not with the board.
    #[inline(always)]
    pub fn new(width: Int, height: Int, rungs: usize) -> Result<Self> {
        let Board { width, height, .. } = Board::bare(width, height)?;
        let words_a_row = (width as usize - 1).div_ceil(64);
        let len = words_a_row.saturating_mul(height as usize);
        let pile = if len <= rungs / 2 + 32 {
            let (mut row, mut first) = (0, 0);
            let words = tabulate(len, |_| {
                let word = Word { row, first, bits: 0 };
                (row, first) = if first + 65 < width { (row, first + 64) } else { (row + 1, 0) };
                word
            })?;
            Pile::Grid { words, words_a_row }
        } else {
            Pile::List(with_room(rungs)?)
        };
        Ok(BoardBuilder { size: (width, height), pile, count: 0 })
    }

    /// Adds each `(line, row)`.
    #[inline(always)]
    pub fn extend(&mut self, rungs: impl Iterator<Item = (Int, Int)>) -> Result<()> {
        // These are copied out so that the loops can keep them in registers.
        let (size, mut count) = (self.size, self.count);
        let mut checked = rungs.map(|(line, row)| {
            count += 1;
            rung(size, line, row).ok_or_else(|| misplaced(size, count - 1, line, row))
        });
        match &mut self.pile {
            Pile::Grid { words, words_a_row } => {
                let (words, words_a_row) = (words.as_mut_slice(), *words_a_row);
                for rung in checked {
                    let (line, row) = rung?;
                    words[row as usize * words_a_row + line as usize / 64].bits |= 1 << (line % 64);
                }
            }
            Pile::List(keys) => checked.try_for_each(|rung| {
                rung.and_then(|(line, row)| push(keys, u64::from(row) << 32 | u64::from(line)))
            })?,
        }
        self.count = count;
        Ok(())
    }

    /// How many rungs have been added.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Roughly how much work [`finish`](Self::finish) has to do.
    pub fn steps_left(&self) -> usize {
        match &self.pile {
            Pile::Grid { words, .. } => words.len(),
            Pile::List(keys) => keys.len() * 4,
        }
    }

    #[inline(always)]
    pub fn finish(self) -> Result<Board> {
        let rungs = match self.pile {
            Pile::Grid { words, .. } => Rungs::from_words(words),
            Pile::List(keys) => sorted(keys)?,
        };
        let (width, height) = self.size;
        Ok(Board { width, height, rungs, top: None, bottom: None })
    }
}

fn sorted(mut keys: Vec<u64>) -> Result<Rungs> {
    let (mut rungs, mut pace) = (Rungs::default(), Pace::new());
    if !keys.is_sorted() {
        sort(&mut keys, &mut pace)?;
    }
    for key in keys {
        pace.spend(1)?;
        rungs.append(key as u32, (key >> 32) as u32)?;
    }
    Ok(rungs)
}

/// The standard sort cannot be stopped, so a long list is first halved at its median.
fn sort(keys: &mut [u64], pace: &mut Pace) -> Result<()> {
    pace.spend(keys.len())?;
    if keys.len() <= 16 * Pace::BATCH {
        keys.sort_unstable();
        return Ok(());
    }
    let (lower, _, upper) = keys.select_nth_unstable(keys.len() / 2);
    sort(lower, pace).and_then(|()| sort(upper, pace))
}

#[cold]
fn misplaced(size: (u32, u32), position: usize, line: Int, row: Int) -> Error {
    misplaced_rung(size, &format!("horizontal_lines[{position}]"), line, row)
}
