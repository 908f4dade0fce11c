//! What it means for a person to be at a place, and how people move between places.

use super::costs::Table;
use super::sides::Sides;
use crate::draw::chance::dice::Dice;
use crate::draw::method::sample::Sample;

/// `at` has the person at each place.
pub trait Moves {
    /// Picks the next move, or none if the dice give no move.
    fn choose_move(&mut self, at: &[u32], dice: &mut Dice) -> bool;
    /// How much that move would add to the table's total.
    fn change(&self, at: &[u32], table: &Table) -> i64;
    fn make_move(&mut self, at: &mut [u32]);
    fn total(&self, at: &[u32], table: &Table) -> i64;
    fn sample(&self, at: &[u32]) -> Sample;

    /// Takes note of an arrangement that did not come about by a move.
    fn start_from(&mut self, _at: &[u32]) {}

    /// Those of the move, where the places are in blocks.
    fn sides(&self) -> Option<&Sides> {
        None
    }
}

pub fn seat_for_each_place(at: &[u32]) -> Sample {
    let mut goals = vec![0; at.len()];
    (0..).zip(at).for_each(|(seat, &line)| goals[line as usize] = seat);
    Sample { goals, larger_teams: Vec::new() }
}

/// A place is a seat, and two people swap.
pub struct Seats {
    pub award_of: Vec<u32>,
    pub swap: [usize; 2],
}

impl Moves for Seats {
    fn choose_move(&mut self, at: &[u32], dice: &mut Dice) -> bool {
        self.swap = [(); 2].map(|()| dice.below(at.len()));
        true
    }

    fn change(&self, at: &[u32], table: &Table) -> i64 {
        let [one, other] = self.swap;
        let cost = |from: usize, to: usize| table.get(at[from], self.award_of[to]);
        cost(one, other) + cost(other, one) - cost(one, one) - cost(other, other)
    }

    fn make_move(&mut self, at: &mut [u32]) {
        at.swap(self.swap[0], self.swap[1]);
    }

    fn total(&self, at: &[u32], table: &Table) -> i64 {
        at.iter().zip(&self.award_of).map(|(&person, &award)| table.get(person, award)).sum()
    }

    fn sample(&self, at: &[u32]) -> Sample {
        seat_for_each_place(at)
    }
}

/// Each gives to the next, and the last to the first. The loop is cut after three places, and the
/// two runs between the cuts change places, which keeps it one loop.
#[derive(Default)]
pub struct Loop {
    cuts: [usize; 3],
}

impl Moves for Loop {
    fn choose_move(&mut self, at: &[u32], dice: &mut Dice) -> bool {
        self.cuts = [(); 3].map(|()| dice.below(at.len()));
        self.cuts.sort_unstable();
        self.cuts[0] < self.cuts[1] && self.cuts[1] < self.cuts[2]
    }

    fn change(&self, at: &[u32], table: &Table) -> i64 {
        let [a, b, c] = self.cuts;
        let cost = |giver: usize, before_receiver: usize| {
            table.get(at[giver], at[(before_receiver + 1) % at.len()])
        };
        cost(a, b) + cost(c, a) + cost(b, c) - cost(a, a) - cost(b, b) - cost(c, c)
    }

    fn make_move(&mut self, at: &mut [u32]) {
        let [a, b, c] = self.cuts;
        at[a + 1..=c].rotate_left(b - a);
    }

    fn total(&self, at: &[u32], table: &Table) -> i64 {
        (0..at.len()).map(|place| table.get(at[place], at[(place + 1) % at.len()])).sum()
    }

    fn sample(&self, at: &[u32]) -> Sample {
        let mut goals = vec![0; at.len()];
        (0..at.len()).for_each(|place| goals[at[place] as usize] = at[(place + 1) % at.len()]);
        Sample { goals, larger_teams: Vec::new() }
    }
}
