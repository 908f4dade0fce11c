//! Where people could go. A *spot* is a team or a desk. A *block* is a team, a table, or all the desks
//! that are at none.

use std::ops::RangeInclusive;

use crate::board::labels::Labels;
use crate::draw::terms::Layout;
use crate::draw::venue::Venue;
use crate::draw::venue::plan::Plan;
use crate::error::{Field, Result};
use crate::support::by_key::ByKey;

pub struct Ground<'a> {
    pub plan: Option<&'a Plan>,
    pub people: usize,
    /// Whether it has teams that are to be even. Other sizes are then only looked for to suggest them.
    pub is_even: bool,
    /// Every spot, with those of the usual layout first.
    pub spots: Vec<usize>,
    pub block_of: Vec<usize>,
    /// For each block, the most that it can have, and how many it has in the usual layout.
    pub places: Vec<usize>,
    pub usual: Vec<usize>,
}

/// How far a layout may be from the usual one.
#[derive(Clone, PartialEq)]
pub struct Leeway {
    /// How many of the first spots may be used.
    pub reach: usize,
    pub sizes: Vec<RangeInclusive<usize>>,
    /// Whether the teams are still to be even.
    pub is_even: bool,
}

pub struct Taken {
    /// Those of the people whom the rules name.
    pub spots: Vec<usize>,
    /// That of each block, with everyone in.
    pub sizes: Vec<usize>,
}

impl<'a> Ground<'a> {
    pub fn new(venue: &'a Venue) -> Result<Self> {
        let people = venue.lines;
        if let Some(sizes) = venue.team_sizes() {
            let teams = Vec::from_iter(0..sizes.teams);
            let even = teams.iter().map(|team| (people + sizes.teams - 1 - team) / sizes.teams);
            return Ok(Ground {
                plan: None,
                people,
                is_even: sizes.given.is_none(),
                places: venue.stakes.places().map_or(vec![people; sizes.teams], <[_]>::to_vec),
                usual: sizes.given.map_or(even.collect(), <[_]>::to_vec),
                spots: teams.clone(),
                block_of: teams,
            });
        }
        let plan = venue.stakes.plan().map(|plan| &**plan);
        let desks = plan.map_or(&[][..], |plan| &plan.desks);
        let tables = ByKey::new(desks.iter().map(|desk| desk.table))?.members;
        let is_used = |desk: &&usize| venue.desks.binary_search(desk).is_ok();
        let mut block_of = vec![0; desks.len()];
        for (block, table) in tables.iter().enumerate() {
            table.iter().for_each(|&desk| block_of[desk] = block);
        }
        let spare = (0..desks.len()).filter(|desk| !is_used(&desk));
        Ok(Ground {
            plan,
            people,
            is_even: false,
            spots: venue.desks.iter().copied().chain(spare).collect(),
            block_of,
            places: tables.iter().map(Vec::len).collect(),
            usual: tables.iter().map(|table| table.iter().filter(is_used).count()).collect(),
        })
    }

    pub fn has_spare_places(&self) -> bool {
        self.places.iter().zip(&self.usual).any(|(places, usual)| places > usual)
    }

    pub fn usual_leeway(&self) -> Leeway {
        let blocks = self.usual.len();
        let even = self.people / blocks..=self.people.div_ceil(blocks);
        let size = |&own: &usize| if self.is_even { even.clone() } else { own..=own };
        Leeway {
            reach: self.plan.map_or(self.spots.len(), |_| self.people),
            sizes: self.usual.iter().map(size).collect(),
            is_even: self.is_even,
        }
    }

    /// A table may stay empty, and a team may not.
    pub fn widest_leeway(&self, leaves_nobody_alone: bool) -> Leeway {
        let least = if leaves_nobody_alone { 2 } else { usize::from(self.plan.is_none()) };
        let sizes =
            self.usual.iter().zip(&self.places).map(|(&usual, &most)| least.min(usual)..=most);
        Leeway { reach: self.spots.len(), sizes: sizes.collect(), is_even: false }
    }

    /// In it, every size is nearer to the usual one than the farthest of those `taken`.
    pub fn with_nearer_sizes(&self, leeway: &Leeway, taken: &Taken) -> Option<Leeway> {
        let distances =
            taken.sizes.iter().zip(&self.usual).map(|(size, &usual)| size.abs_diff(usual));
        let slack = distances.max()?.checked_sub(1)?;
        let nearer = |(sizes, &usual): (&RangeInclusive<usize>, &usize)| {
            *sizes.start().max(&usual.saturating_sub(slack))..=*sizes.end().min(&(usual + slack))
        };
        Some(Leeway {
            sizes: leeway.sizes.iter().zip(&self.usual).map(nearer).collect(),
            ..*leeway
        })
    }

    /// Those before that block that have their usual size keep it.
    pub fn with_usual_size(&self, block: usize, leeway: &Leeway, taken: &Taken) -> Option<Leeway> {
        let has_it = |own: usize| taken.sizes[own] == self.usual[own];
        let mut narrower = Some(leeway).filter(|_| !has_it(block))?.clone();
        for own in (0..block).filter(|&own| has_it(own)).chain([block]) {
            narrower.sizes[own] = self.usual[own]..=self.usual[own];
        }
        Some(narrower)
    }

    /// Without the last of the spare desks that are `taken`, or any behind it.
    pub fn further_forward(&self, leeway: &Leeway, taken: &Taken) -> Option<Leeway> {
        let last = self.spots.iter().rposition(|spot| taken.spots.contains(spot))?;
        (self.plan.is_some() && last >= self.people)
            .then(|| Leeway { reach: last, ..leeway.clone() })
    }

    /// With everyone else. What some blocks have above their usual size, the others lack in turn, from the last.
    pub fn filled_up(&self, spots: Vec<usize>, leeway: &Leeway) -> Taken {
        let mut least = vec![0; self.usual.len()];
        spots.iter().for_each(|&spot| least[self.block_of[spot]] += 1);
        least
            .iter_mut()
            .zip(&leeway.sizes)
            .for_each(|(own, wanted)| *own = *wanted.start().max(own));
        let mut sizes =
            Vec::from_iter(least.iter().zip(&self.usual).map(|(least, usual)| *least.max(usual)));
        for _ in self.people..sizes.iter().sum() {
            let can_give = (0..sizes.len()).rev().filter(|&block| sizes[block] > least[block]);
            let giver = can_give.min_by_key(|&block| self.usual[block] - sizes[block]);
            giver.inspect(|&block| sizes[block] -= 1);
        }
        Taken { spots, sizes }
    }

    /// There is none if that is the usual one.
    pub fn layout_of(&self, taken: &Taken) -> Result<Option<Layout>> {
        let Some(plan) = self.plan else {
            let sizes = taken.sizes.iter().map(|&size| size as u32).collect();
            return Ok((taken.sizes != self.usual).then_some(Layout::Sizes(sizes)));
        };
        let (mut desks, mut wanted) = (taken.spots.clone(), taken.sizes.clone());
        desks.iter().for_each(|&desk| wanted[self.block_of[desk]] -= 1);
        for &desk in self.spots.iter().filter(|desk| !taken.spots.contains(desk)) {
            if let Some(left) = wanted[self.block_of[desk]].checked_sub(1) {
                wanted[self.block_of[desk]] = left;
                desks.push(desk);
            }
        }
        desks.sort_unstable();
        let seats =
            Labels::new(Field::draw("layout"), desks.iter().map(|&desk| &plan.labels[desk]))?;
        Ok((desks != self.spots[..self.people]).then(|| Layout::Seats(seats.into())))
    }
}
