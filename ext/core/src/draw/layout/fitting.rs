//! Whether the rules can be met within some leeway, by placing one person after another and going
//! back where that fails. It gives up after a fixed amount of work, so every machine agrees.

use std::collections::HashMap;

use super::ground::{Ground, Leeway};
use super::parties::{Demands, asked_of_each, parties};
use crate::draw::problem::seats::Sitter;
use crate::draw::rules::constraints::Constraints;
use crate::draw::venue::Venue;
use crate::draw::venue::team_sizes::{share, sizes_for_shares};
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::fraction::Fraction;

/// Up to so many people are all placed, which tells whether each block can have its share of a category.
const MOST_FOR_SHARES: usize = 16;
/// In spots that are tried and others that are looked at for each.
const WORK_FOR_ONE_LEEWAY: usize = 6_000_000;
const WORK_IN_ALL: usize = 30_000_000;

pub enum Fit {
    /// With the spots that were taken.
    Yes(Vec<usize>),
    /// With the people whose rules cannot all be met.
    No(Vec<usize>),
    Unknown,
}

pub struct Fitting<'a> {
    ground: &'a Ground<'a>,
    constraints: &'a Constraints,
    asked: Vec<Demands>,
    parties: Vec<Vec<usize>>,
    /// How many there are of each category that must be spread.
    categories: Vec<usize>,
    work_left: usize,
}

impl<'a> Fitting<'a> {
    pub fn new(ground: &'a Ground, venue: &Venue, constraints: &'a Constraints) -> Result<Self> {
        let asked = asked_of_each(venue, constraints)?;
        let categories = constraints.spread.iter().flatten().map(Vec::len);
        Ok(Fitting {
            categories: categories.filter(|_| !asked[0].categories.is_empty()).collect(),
            parties: parties(&asked, constraints),
            work_left: WORK_IN_ALL,
            ground,
            constraints,
            asked,
        })
    }

    /// If not, a Yes only says that no block has too many of a category.
    pub fn heeds_every_rule(&self) -> bool {
        self.categories.is_empty() || self.ground.people <= MOST_FOR_SHARES
    }

    /// A party that cannot be placed even alone is soon found, and says best who is involved.
    pub fn fit(&mut self, leeway: &Leeway) -> Result<Fit> {
        let ruled = self.parties.concat();
        let mut everyone = ruled.clone();
        if !self.categories.is_empty() && self.heeds_every_rule() {
            everyone.extend((0..self.asked.len()).filter(|&one| !self.asked[one].is_ruled()));
        }
        let allowed = self.work_left.min(WORK_FOR_ONE_LEEWAY);
        let mut work = allowed / 2;
        let mut fit = Placing::new(self, leeway, &everyone).run(&mut work)?;
        work += allowed / 2;
        for party in if matches!(fit, Fit::Yes(_)) { &[] } else { &self.parties[..] } {
            match Placing::new(self, leeway, party).run(&mut work)? {
                Fit::Yes(_) => continue,
                Fit::Unknown => {}
                no => fit = no,
            }
            break;
        }
        self.work_left -= allowed - work;
        Ok(fit)
    }
}

/// Some people on their way to their spots.
struct Placing<'a> {
    fitting: &'a Fitting<'a>,
    leeway: &'a Leeway,
    people: &'a [usize],
    /// For each who has been placed, the position of their spot among the ground's.
    chosen: Vec<usize>,
    spot_of: HashMap<usize, usize>,
    is_taken: Vec<bool>,
    sizes: Vec<usize>,
    /// For a block and a category.
    counts: HashMap<(usize, usize), usize>,
    /// How many more it takes to give each block its least size.
    lacking: usize,
}

impl<'a> Placing<'a> {
    fn new(fitting: &'a Fitting, leeway: &'a Leeway, people: &'a [usize]) -> Self {
        Placing {
            chosen: Vec::new(),
            spot_of: HashMap::new(),
            is_taken: vec![false; fitting.ground.spots.len()],
            sizes: vec![0; leeway.sizes.len()],
            counts: HashMap::new(),
            lacking: leeway.sizes.iter().map(|sizes| sizes.start()).sum(),
            fitting,
            leeway,
            people,
        }
    }

    fn run(mut self, work: &mut usize) -> Result<Fit> {
        let (Fitting { ground, asked, .. }, mut cancel) = (self.fitting, CancelCheck::new());
        let mut latest = HashMap::new();
        let alike_before = Vec::from_iter(
            (0..).zip(self.people).map(|(nth, &one)| latest.insert(&asked[one], nth)),
        );
        let mut next = 0;
        *work = work.saturating_sub(ground.spots.len() + self.people.len());
        loop {
            let is_complete = self.chosen.len() == self.people.len();
            let spent = if is_complete { 16 * self.sizes.len() } else { self.work_of_a_try(next) };
            cancel.after(spent)?;
            let Some(left) = work.checked_sub(spent) else { return Ok(Fit::Unknown) };
            *work = left;
            if is_complete && self.has_every_share()? {
                return Ok(Fit::Yes(self.chosen.iter().map(|&at| ground.spots[at]).collect()));
            }
            if is_complete || next == self.leeway.reach {
                let Some(last) = self.take_back() else { return Ok(Fit::No(self.people.to_vec())) };
                next = last + 1;
                continue;
            }
            if self.is_allowed(next) && !self.is_like_an_earlier_spot(next) {
                self.place(next);
                // Those of whom the same is asked go in their order, which spares trying every other.
                next = alike_before
                    .get(self.chosen.len())
                    .copied()
                    .flatten()
                    .map_or(0, |nth: usize| self.chosen[nth]);
            } else {
                next += 1;
            }
        }
    }

    fn next_person(&self) -> (usize, &'a Demands) {
        let person = self.people[self.chosen.len()];
        (person, &self.fitting.asked[person])
    }

    fn work_of_a_try(&self, at: usize) -> usize {
        let (Constraints { separate, joined, .. }, (_, asked)) =
            (self.fitting.constraints, self.next_person());
        let groups = asked.apart.iter().map(|&group| &separate[group]);
        let groups = groups.chain(asked.together.iter().map(|&group| &joined[group]));
        4 + if asked.is_ruled() { groups.map(Vec::len).sum() } else { at / 4 }
    }

    fn is_allowed(&self, at: usize) -> bool {
        let (ground, (person, asked)) = (self.fitting.ground, self.next_person());
        let (spot, block) = (ground.spots[at], ground.block_of[ground.spots[at]]);
        let (size, wanted) = (self.sizes[block], &self.leeway.sizes[block]);
        let is_needed_elsewhere =
            size >= *wanted.start() && self.lacking + self.chosen.len() >= ground.people;
        !(self.is_taken[spot] || size >= *wanted.end() || is_needed_elsewhere)
            && asked.barred.binary_search(&spot).is_err()
            && asked.categories.iter().all(|&category| self.has_room_for(category, block))
            && self.keeps_groups(person, asked, spot)
    }

    fn has_room_for(&self, category: usize, block: usize) -> bool {
        let (ground, most) = (self.fitting.ground, *self.leeway.sizes[block].end());
        let size = match self.leeway.is_even {
            true => Fraction { part: ground.people, whole: self.sizes.len() },
            // A table may have the share of those that have one person more.
            false => Fraction {
                part: (most + usize::from(ground.plan.is_some())).min(ground.places[block]),
                whole: 1,
            },
        };
        let (_, most) = share(self.fitting.categories[category], size, ground.people);
        self.counts.get(&(block, category)).is_none_or(|&count| count < most)
    }

    fn keeps_groups(&self, person: usize, asked: &Demands, spot: usize) -> bool {
        let Constraints { separate, joined, .. } = self.fitting.constraints;
        let mut apart = asked.apart.iter().map(|&group| &separate[group]);
        let mut together = asked.together.iter().map(|&group| &joined[group]);
        let spot_of = |other: usize| self.spot_of.get(&other).copied();
        if let Some(plan) = self.fitting.ground.plan {
            let sitter = Sitter { plan, person, desk: spot };
            return !apart.any(|group| sitter.is_too_near(group, spot_of))
                && !together.any(|group| sitter.is_too_far(group, spot_of));
        }
        !apart.flatten().any(|&other| spot_of(other) == Some(spot))
            && together.flatten().all(|&other| spot_of(other).is_none_or(|theirs| theirs == spot))
    }

    /// Two empty teams of one size that nobody is barred from are alike. So are two free desks of a
    /// table, for someone with no rule.
    fn is_like_an_earlier_spot(&self, at: usize) -> bool {
        let Fitting { ground, constraints, .. } = self.fitting;
        let block = ground.block_of[ground.spots[at]];
        if ground.plan.is_some() {
            let is_free_there =
                |&spot: &usize| ground.block_of[spot] == block && !self.is_taken[spot];
            return !self.next_person().1.is_ruled()
                && ground.spots[..at].iter().any(is_free_there);
        }
        at > 0
            && constraints.forbidden.is_empty()
            && self.sizes[at - 1..=at] == [0, 0]
            && self.leeway.sizes[at - 1] == self.leeway.sizes[at]
    }

    fn place(&mut self, at: usize) {
        let (ground, (person, asked)) = (self.fitting.ground, self.next_person());
        let (spot, block) = (ground.spots[at], ground.block_of[ground.spots[at]]);
        self.lacking -= usize::from(self.sizes[block] < *self.leeway.sizes[block].start());
        self.sizes[block] += 1;
        self.is_taken[spot] = ground.plan.is_some();
        self.spot_of.insert(person, spot);
        asked
            .categories
            .iter()
            .for_each(|&category| *self.counts.entry((block, category)).or_default() += 1);
        self.chosen.push(at);
    }

    /// Returns what had been chosen for the last who was placed.
    fn take_back(&mut self) -> Option<usize> {
        let at = self.chosen.pop()?;
        let (ground, (person, asked)) = (self.fitting.ground, self.next_person());
        let (spot, block) = (ground.spots[at], ground.block_of[ground.spots[at]]);
        self.sizes[block] -= 1;
        self.lacking += usize::from(self.sizes[block] < *self.leeway.sizes[block].start());
        self.is_taken[spot] = false;
        self.spot_of.remove(&person);
        asked
            .categories
            .iter()
            .for_each(|&category| *self.counts.entry((block, category)).or_default() -= 1);
        Some(at)
    }

    /// That is only known once everyone has been placed.
    fn has_every_share(&self) -> Result<bool> {
        let Fitting { ground, categories, .. } = self.fitting;
        if self.people.len() < ground.people {
            return Ok(true);
        }
        let evens_out = self.leeway.is_even || ground.plan.is_some();
        let sizes = sizes_for_shares(&self.sizes, evens_out.then_some(&ground.places))?;
        Ok((0..sizes.len()).all(|block| {
            categories.iter().enumerate().all(|(category, &members)| {
                let (least, most) = share(members, sizes[block], ground.people);
                (least..=most).contains(self.counts.get(&(block, category)).unwrap_or(&0))
            })
        }))
    }
}
