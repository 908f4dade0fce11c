//! How large the teams are, and which goals each has.
//!
//! Even teams get a goal each in turn, for as many whole rounds as there are. Chance decides which
//! of them get the goals that remain, and so are the *larger* teams. Teams of given sizes have their
//! goals one team after another.

use std::iter::repeat_n;

use crate::error::Result;
use crate::support::by_key::ByKey;
use crate::support::fraction::Fraction;

#[derive(Clone, Copy)]
pub struct TeamSizes<'a> {
    pub people: usize,
    pub teams: usize,
    /// How many each has, unless they are even.
    pub given: Option<&'a [usize]>,
}

impl TeamSizes<'_> {
    pub fn smallest(self) -> usize {
        self.given.and_then(|all| all.iter().copied().min()).unwrap_or(self.people / self.teams)
    }

    pub fn largest(self) -> usize {
        self.given.and_then(|all| all.iter().copied().max()).unwrap_or_else(|| self.most_in(0))
    }

    pub fn most_in(self, team: usize) -> usize {
        self.given.map_or(self.people.div_ceil(self.teams), |all| all[team])
    }

    pub fn larger_count(self) -> usize {
        if self.given.is_some() { 0 } else { self.people % self.teams }
    }

    /// The first of a shuffle of the teams are the larger ones.
    pub fn larger_among(self, shuffled: &[u32]) -> Vec<u32> {
        shuffled[..self.larger_count()].to_vec()
    }

    pub fn team_of_each_goal(self, larger_teams: &[u32]) -> impl Iterator<Item = usize> {
        let given = (0..).zip(self.given.unwrap_or_default());
        let in_rounds = if self.given.is_some() { 0 } else { self.smallest() * self.teams };
        let whole_rounds = (0..in_rounds).map(move |goal| goal % self.teams);
        let runs = given.flat_map(|(team, &size)| repeat_n(team, size));
        runs.chain(whole_rounds).chain(larger_teams.iter().map(|&team| team as usize))
    }

    /// In even teams, the goal of a team's `nth` member, where `larger_before` teams have their
    /// extra one already.
    pub fn goal(self, team: usize, nth: usize, larger_before: usize) -> usize {
        nth * self.teams + if nth < self.smallest() { team } else { larger_before }
    }
}

/// The fewest and the most of a category that are the share of a team or a table of that size.
pub fn share(category: usize, size: Fraction, people: usize) -> (usize, usize) {
    let (part, whole) = (category as u64 * size.part as u64, people as u64 * size.whole as u64);
    ((part / whole) as usize, part.div_ceil(whole) as usize)
}

/// That of each is its own. But those that have as many `places` count as their mean, unless they
/// differ by more than one person.
pub fn sizes_for_shares(sizes: &[usize], places: Option<&[usize]>) -> Result<Vec<Fraction>> {
    let mut evened = Vec::from_iter(sizes.iter().map(|&part| Fraction { part, whole: 1 }));
    for mut alike in ByKey::new(places.unwrap_or_default())?.members {
        alike.retain(|&block| sizes[block] > 0);
        let own = || alike.iter().map(|&block| sizes[block]);
        if own().max() <= own().min().map(|least| least + 1) {
            let mean = Fraction { part: own().sum(), whole: alike.len() };
            alike.iter().for_each(|&block| evened[block] = mean);
        }
    }
    Ok(evened)
}
