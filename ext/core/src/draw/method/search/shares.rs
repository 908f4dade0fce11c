//! `balance` where blocks may differ in size: at tables, and in teams of given sizes.
//!
//! If 10 of 24 people are girls, a table of six has a *share* of 2.5, so 2 or 3 are right. With
//! five girls it would cost 2.

use super::sides::Sides;
use super::tally::{IN, Tally, Window};
use crate::draw::problem::Problem;
use crate::draw::venue::team_sizes::{share, sizes_for_shares};
use crate::error::Result;
use crate::support::memory::try_from_fn;

pub struct Shares {
    /// The categories of each person, one from each list.
    categories_of: Vec<Vec<usize>>,
    /// For each category, its count in each block.
    counts: Vec<Vec<Count>>,
}

struct Count {
    now: i64,
    wanted: Window,
}

impl Count {
    fn cost(&self) -> i64 {
        self.wanted.distance_to(self.now)
    }
}

impl Shares {
    pub fn new(problem: &Problem, sides: &Sides, person_at: &[usize]) -> Result<Self> {
        let (lists, people) = (&problem.constraints.spread, person_at.len());
        let sizes = match problem.plan {
            Some(plan) => plan.sizes_for_shares(&sides.blocks, &problem.venue.desks)?,
            None => sizes_for_shares(&Vec::from_iter(sides.blocks.iter().map(Vec::len)), None)?,
        };
        let mut shares = Shares { categories_of: vec![Vec::new(); people], counts: Vec::new() };
        for (category, members) in lists.iter().flatten().enumerate() {
            for &person in members {
                shares.categories_of[person].push(category);
            }
            shares.counts.push(try_from_fn(sides.blocks.len(), |block| {
                let (least, most) = share(members.len(), sizes[block], people);
                Count { now: 0, wanted: Window { least: least as i64, most: most as i64 } }
            })?);
        }
        shares.count_everyone(sides, person_at, IN);
        Ok(shares)
    }
}

impl Tally for Shares {
    fn count(&mut self, person: usize, block: usize, direction: i64) -> i64 {
        let mut change = 0;
        for &category in &self.categories_of[person] {
            let count = &mut self.counts[category][block];
            let before = count.cost();
            count.now += direction;
            change += count.cost() - before;
        }
        change
    }

    fn cost(&self) -> i64 {
        self.counts.iter().flatten().map(Count::cost).sum()
    }
}
