//! A cost that goes by what a whole team or table adds up to, which no cost of pairs can express.

use super::sides::{Sides, Transfer};

/// The values that are as they should be, ends included.
#[derive(Clone, Copy, Default)]
pub struct Window {
    pub least: i64,
    pub most: i64,
}

impl Window {
    pub fn width(self) -> i64 {
        self.most - self.least
    }

    pub fn distance_to(self, value: i64) -> i64 {
        (self.least - value).max(value - self.most).max(0)
    }
}

pub const IN: i64 = 1;
pub const OUT: i64 = -1;

pub trait Tally {
    /// Counts a person [`IN`] or [`OUT`] of a block. Returns how much that adds to the cost.
    fn count(&mut self, person: usize, block: usize, direction: i64) -> i64;

    fn cost(&self) -> i64;

    fn count_everyone(&mut self, sides: &Sides, person_at: &[usize], direction: i64) {
        for (&person, &block) in person_at.iter().zip(&sides.block_at) {
            self.count(person, block, direction);
        }
    }

    /// Counts the chosen move as made. Returns how much that adds to the cost.
    fn follow_move(&mut self, sides: &Sides, person_at: &[usize]) -> i64 {
        let mut change = 0;
        for Transfer { person, from, to } in sides.transfers(person_at) {
            change += self.count(person, from, OUT) + self.count(person, to, IN);
        }
        change
    }

    /// How much the chosen move would add to the cost. It counts the move, and takes it back.
    fn change(&mut self, sides: &Sides, person_at: &[usize]) -> i64 {
        let change = self.follow_move(sides, person_at);
        for Transfer { person, from, to } in sides.transfers(person_at) {
            self.count(person, from, IN);
            self.count(person, to, OUT);
        }
        change
    }
}
