//! How large the teams are, and which goals each has.
//!
//! Even teams get a goal each in turn, for as many whole rounds as there are. Chance decides which
//! of them get the goals that remain, and so are the *larger* teams. Teams of given sizes have their
//! goals one team after another.

use std::iter::repeat_n;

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

/// The fewest and the most of a category that are its share of a team of that size.
pub fn share(category: usize, size: usize, people: usize) -> (usize, usize) {
    let whole = category as u64 * size as u64;
    ((whole / people as u64) as usize, whole.div_ceil(people as u64) as usize)
}
