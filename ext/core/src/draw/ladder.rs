//! A short, natural-looking board for a result that is already drawn.
//!
//! Four full rows put two rungs in every gap, and a sort corrects their effect to the result. That
//! crowds the rungs at the top, so they are then stirred, by moves that keep every path's goal.
//! The arithmetic is all in integers, so a seed gives the same board on every machine.

use super::chance::seed::Seed;
use crate::board::Board;
use crate::board::design::sort_by_neighbours;
use crate::error::{Int, Result};
use crate::support::cancel::CancelCheck;

const FULL_ROWS: usize = 4;
const FEWEST_IN_A_GAP: i64 = 2;
const TRIES_A_SLOT: usize = 30;
const MOST_TRIES: usize = 12_000_000;
/// How many rows down a move looks for its second slot.
const REACH: usize = 12;

pub fn build(goals: &[u32], seed: &Seed) -> Result<Board> {
    let mut ladder = Ladder::new(goals.len());
    let mut goals = goals.to_vec();
    for row in 0..FULL_ROWS {
        for gap in (row % 2..ladder.gaps).step_by(2) {
            ladder.toggle(Slot { row, gap });
            goals.swap(gap, gap + 1);
        }
    }
    sort_by_neighbours(&mut goals, |gap, round| {
        ladder.toggle(Slot { row: FULL_ROWS + round as usize, gap: gap as usize });
        Ok(())
    })?;
    ladder.stir(SplitMix(seed.numbers("looks").next()))?;
    ladder.to_board()
}

#[derive(Clone, Copy)]
struct Slot {
    row: usize,
    gap: usize,
}

struct Ladder {
    gaps: usize,
    rows: usize,
    /// Whether each slot has a rung, inside a border of empty slots.
    slots: Vec<bool>,
    in_row: Vec<i64>,
    in_gap: Vec<i64>,
    total: i64,
}

impl Ladder {
    fn new(width: usize) -> Self {
        let (gaps, rows) = (width - 1, width + FULL_ROWS);
        let slots = vec![false; (gaps + 2) * (rows + 2)];
        Ladder { gaps, rows, slots, in_row: vec![0; rows], in_gap: vec![0; gaps], total: 0 }
    }

    fn index(&self, Slot { row, gap }: Slot) -> usize {
        (row + 1) * (self.gaps + 2) + gap + 1
    }

    /// Whether there is a rung in the gaps on the left and the right of `line`.
    fn beside(&self, row: usize, line: usize) -> (bool, bool) {
        let index = self.index(Slot { row, gap: line });
        (self.slots[index - 1], self.slots[index])
    }

    fn has_room(&self, slot: Slot) -> bool {
        let index = self.index(slot);
        !(self.slots[index - 1] | self.slots[index + 1])
    }

    /// Adds or removes a rung, and returns how much worse the board looks for it: with rows or
    /// gaps further from the average, or with rungs directly on top of each other.
    fn toggle(&mut self, slot: Slot) -> i64 {
        let (index, stride) = (self.index(slot), self.gaps + 2);
        self.slots[index] ^= true;
        let change = if self.slots[index] { 1 } else { -1 };
        let stacked = i64::from(self.slots[index - stride]) + i64::from(self.slots[index + stride]);
        // The change in the sum of squared distances from the average, times the number of slots.
        let total = 2 * self.total + change;
        let (rows, gaps) = (self.rows as i64, self.gaps as i64);
        let by_row = ((2 * self.in_row[slot.row] + change) * rows - total) * gaps;
        let by_gap = ((2 * self.in_gap[slot.gap] + change) * gaps - total) * rows;
        self.in_row[slot.row] += change;
        self.in_gap[slot.gap] += change;
        self.total += change;
        change * (2 * by_row + by_gap / 2 + 3 * stacked * rows * gaps)
    }

    /// The next slot below where the two paths through `slot` are side by side with room for a
    /// rung. Toggling both slots swaps the paths in between, and nothing else.
    fn partner(&self, slot: Slot) -> Option<Slot> {
        let mut lines = [slot.gap, slot.gap + 1];
        for row in slot.row + 1..self.rows.min(slot.row + REACH) {
            let below = Slot { row, gap: lines[0].min(lines[1]) };
            if lines[0].abs_diff(lines[1]) == 1 && self.has_room(below) {
                return Some(below);
            }
            lines = lines.map(|line| {
                let (left, right) = self.beside(row, line);
                line + usize::from(right) - usize::from(left)
            });
        }
        None
    }

    /// The Metropolis method: each unit by which a move looks worse halves its chance to be kept.
    fn stir(&mut self, mut random: SplitMix) -> Result<()> {
        let slots = self.rows * self.gaps;
        let mut cancel = CancelCheck::new();
        let tries = MOST_TRIES.min(slots * TRIES_A_SLOT);
        cancel.after(tries)?;
        for _ in 0..tries {
            cancel.after(4)?;
            let upper = Slot { row: random.below(self.rows), gap: random.below(self.gaps) };
            let Some(lower) = self.has_room(upper).then(|| self.partner(upper)).flatten() else {
                continue;
            };
            let cost = self.toggle(upper) + self.toggle(lower);
            let allowed = i64::from(random.next().trailing_zeros()) * slots as i64;
            let thinnest = self.in_gap[upper.gap].min(self.in_gap[lower.gap]);
            if cost > allowed || thinnest < FEWEST_IN_A_GAP {
                self.toggle(upper);
                self.toggle(lower);
            }
        }
        Ok(())
    }

    fn to_board(&self) -> Result<Board> {
        let mut board = Board::bare(self.gaps as Int + 1, self.rows as Int)?;
        for row in 0..self.rows {
            for gap in (0..self.gaps).filter(|&gap| self.slots[self.index(Slot { row, gap })]) {
                board.rungs.append(gap as u32, row as u32)?;
            }
        }
        Ok(board)
    }
}

/// The SplitMix64 generator. It is far quicker than SHA-256, and it decides only looks.
struct SplitMix(u64);

impl SplitMix {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    fn below(&mut self, bound: usize) -> usize {
        (((self.next() >> 32) * bound as u64) >> 32) as usize
    }
}
