//! Moves on a plan. Each place is one of the desks in use.

use super::costs::{Matrix, PairCosts};
use super::moves::Moves;
use super::sides::Sides;
use crate::draw::chance::dice::Dice;
use crate::draw::problem::Problem;
use crate::draw::venue::plan::Plan;
use crate::error::Result;

/// For each place, the others that are near it.
type Nearby = Vec<Vec<usize>>;

pub struct DeskSwaps {
    neighbours: Nearby,
    touching: Nearby,
    side_by_side: Nearby,
    sides: Sides,
    /// For each place, the one whose person the chosen move brings there. For most, that is itself.
    source: Vec<usize>,
}

fn nearby(desks: &[usize], are_near: impl Fn(usize, usize) -> bool) -> Nearby {
    let near =
        |&desk: &usize| (0..desks.len()).filter(|&place| are_near(desk, desks[place])).collect();
    desks.iter().map(near).collect()
}

impl DeskSwaps {
    pub fn new(problem: &Problem, plan: &Plan) -> Result<Self> {
        let desks = &problem.venue.desks;
        Ok(DeskSwaps {
            neighbours: nearby(desks, |one, other| plan.are_neighbours(one, other)),
            touching: nearby(desks, |one, other| plan.touch(one, other)),
            side_by_side: nearby(desks, |one, other| plan.are_side_by_side(one, other)),
            sides: Sides::new(problem, plan.blocks(desks)?),
            source: (0..desks.len()).collect(),
        })
    }

    fn moving_places(&self) -> impl Iterator<Item = usize> {
        self.sides.chosen.iter().flatten().copied()
    }

    fn change_of_pairs(&self, person_at: &[usize], costs: &Matrix, near: &Nearby) -> i64 {
        if !costs.is_in_use() {
            return 0;
        }
        let person_then_at = |place: usize| person_at[self.source[place]];
        let mut change = 0;
        for place in self.moving_places() {
            let before = costs.row(person_at[place]);
            let after = costs.row(person_then_at(place));
            for &other in &near[place] {
                // Where both places get a new person, the pair is counted from the later one.
                if self.source[other] == other || other < place {
                    change += i64::from(after[person_then_at(other)] - before[person_at[other]]);
                }
            }
        }
        change
    }
}

fn total_of_pairs(person_at: &[usize], costs: &Matrix, near: &Nearby) -> i64 {
    let mut total = 0;
    for (place, others) in near.iter().enumerate() {
        for &earlier in others.iter().filter(|&&other| other < place) {
            total += costs.get(person_at[place], person_at[earlier]);
        }
    }
    total
}

impl Moves for DeskSwaps {
    fn choose(&mut self, person_at: &[usize], dice: &mut Dice) -> bool {
        for &place in self.sides.chosen.iter().flatten() {
            self.source[place] = place;
        }
        if !self.sides.choose(person_at, dice) {
            return false;
        }
        for (one, other) in self.sides.pairs() {
            self.source.swap(one, other);
        }
        true
    }

    fn change(&self, person_at: &[usize], costs: &PairCosts) -> i64 {
        let mut change = self.change_of_pairs(person_at, &costs.of_mates, &self.neighbours)
            + self.change_of_pairs(person_at, &costs.of_touching, &self.touching)
            + self.change_of_pairs(person_at, &costs.of_side_by_side, &self.side_by_side);
        for place in self.moving_places() {
            change += costs.of_award.get(person_at[self.source[place]], place);
            change -= costs.of_award.get(person_at[place], place);
        }
        change
    }

    fn make(&mut self, person_at: &mut [usize]) {
        self.sides.swap(person_at);
    }

    fn total(&self, person_at: &[usize], costs: &PairCosts) -> i64 {
        let of_seats =
            (0..person_at.len()).map(|place| costs.of_award.get(person_at[place], place));
        of_seats.sum::<i64>()
            + total_of_pairs(person_at, &costs.of_mates, &self.neighbours)
            + total_of_pairs(person_at, &costs.of_touching, &self.touching)
            + total_of_pairs(person_at, &costs.of_side_by_side, &self.side_by_side)
    }

    fn reach(&self) -> usize {
        self.neighbours.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn start_from(&mut self, person_at: &[usize]) {
        self.sides.start_from(person_at);
    }

    fn sides(&self) -> Option<&Sides> {
        Some(&self.sides)
    }
}
