//! Moves between desks. A table has a column for each seat, then one for each person as a
//! neighbour, and then one for each at a desk that touches. It may end after any of these.

use super::costs::Table;
use super::moves::{Moves, seat_for_each_place};
use super::sides::Sides;
use crate::draw::chance::dice::Dice;
use crate::draw::method::sample::Sample;
use crate::draw::problem::Problem;
use crate::draw::venue::plan::Plan;
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_collect;

pub struct DeskMoves {
    /// For each seat, those of its neighbours, and then those that touch it.
    near: [Vec<Vec<usize>>; 2],
    sides: Sides,
    /// The place whose person the move brings to each, which for most is itself.
    source: Vec<usize>,
}

impl DeskMoves {
    pub fn new(problem: &Problem, plan: &Plan) -> Result<Self> {
        let (desks, mut near) = (&problem.venue.desks, [Vec::new(), Vec::new()]);
        let mut cancel = CancelCheck::new();
        for &desk in desks {
            cancel.after(desks.len())?;
            for (seats, is_near) in near.iter_mut().zip([Plan::are_neighbours, Plan::touch]) {
                seats.push(try_collect(
                    (0..desks.len()).filter(|&seat| is_near(plan, desk, desks[seat])),
                )?);
            }
        }
        let sides = Sides::new(problem, plan.blocks(desks)?);
        Ok(DeskMoves { near, sides, source: (0..desks.len()).collect() })
    }

    pub fn most_neighbours(&self) -> usize {
        self.near[0].iter().map(Vec::len).max().unwrap_or(0)
    }
}

impl Moves for DeskMoves {
    fn choose_move(&mut self, at: &[u32], dice: &mut Dice) -> bool {
        self.sides.places.iter().flatten().for_each(|&place| self.source[place] = place);
        let is_a_move = self.sides.choose(at, dice, true);
        for (one, other) in self.sides.pairs().filter(|_| is_a_move) {
            self.source.swap(one, other);
        }
        is_a_move
    }

    fn start_from(&mut self, at: &[u32]) {
        self.sides.start_from(at);
    }

    fn sides(&self) -> Option<&Sides> {
        Some(&self.sides)
    }

    fn change(&self, at: &[u32], table: &Table) -> i64 {
        // Two who both move are counted from each end, and so all else is counted twice.
        let mut twice = 0;
        for &place in self.sides.places.iter().flatten() {
            let (old, new) = (table.row(at[place]), table.row(at[self.source[place]]));
            twice += 2 * i64::from(new[place] - old[place]);
            for (first, near) in (at.len()..old.len()).step_by(at.len()).zip(&self.near) {
                for &other in &near[place] {
                    let source = self.source[other];
                    let change = new[first + at[source] as usize] - old[first + at[other] as usize];
                    twice += i64::from(change) * if source == other { 2 } else { 1 };
                }
            }
        }
        twice / 2
    }

    fn make_move(&mut self, at: &mut [u32]) {
        self.sides.swap(at);
    }

    fn total(&self, at: &[u32], table: &Table) -> i64 {
        let mut total = 0;
        for (place, row) in at.iter().map(|&person| table.row(person)).enumerate() {
            total += i64::from(row[place]);
            for (first, near) in (at.len()..row.len()).step_by(at.len()).zip(&self.near) {
                let earlier = near[place].iter().filter(|&&other| other < place);
                total +=
                    earlier.map(|&other| i64::from(row[first + at[other] as usize])).sum::<i64>();
            }
        }
        total
    }

    fn sample(&self, at: &[u32]) -> Sample {
        seat_for_each_place(at)
    }
}
