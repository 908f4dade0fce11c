//! The costs that go by what a whole team or table adds up to, which no table of pairs can hold.

use super::sides::Sides;
use crate::draw::terms::rating::Ratings;
use crate::draw::venue::team_sizes::share;
use crate::error::Result;
use crate::support::memory::try_collect;

pub trait Tally {
    /// Adds a person to a block once, or with -1 takes them out. Returns how much that adds to the cost.
    fn count(&mut self, person: usize, block: usize, times: i64) -> i64;

    fn count_everyone(&mut self, sides: &Sides, at: &[u32]) {
        for (&person, &block) in at.iter().zip(&sides.block_of) {
            self.count(person as usize, block, 1);
        }
    }

    fn recount(&mut self, sides: &Sides, before: &[u32], now: &[u32]) {
        for (&person, &block) in before.iter().zip(&sides.block_of) {
            self.count(person as usize, block, -1);
        }
        self.count_everyone(sides, now);
    }

    /// Counts the move as made, or with -1 as taken back.
    fn follow(&mut self, sides: &Sides, at: &[u32], times: i64) -> i64 {
        let mut change = 0;
        for (from, to) in sides.pairs().flat_map(|(one, other)| [(one, other), (other, one)]) {
            change += self.count(at[from] as usize, sides.block_of[from], -times);
            change += self.count(at[from] as usize, sides.block_of[to], times);
        }
        change
    }

    /// How much the move would add to the cost.
    fn change(&mut self, sides: &Sides, at: &[u32]) -> i64 {
        let change = self.follow(sides, at, 1);
        self.follow(sides, at, -1);
        change
    }
}

fn distance(value: i64, (least, most): (i64, i64)) -> i64 {
    (least - value).max(value - most).max(0)
}

/// By how many people the blocks miss their shares of the categories, where their sizes may differ.
pub struct Shares {
    categories_of: Vec<Vec<usize>>,
    /// For each category and block, how many it has, and the fewest and most that it should.
    counts: Vec<Vec<(i64, (i64, i64))>>,
}

impl Shares {
    pub fn new(lists: &[Vec<Vec<usize>>], sides: &Sides, at: &[u32]) -> Result<Self> {
        let mut shares = Shares { categories_of: vec![Vec::new(); at.len()], counts: Vec::new() };
        for (category, members) in lists.iter().flatten().enumerate() {
            members.iter().for_each(|&person| shares.categories_of[person].push(category));
            let each = sides.blocks.iter().map(|block| share(members.len(), block.len(), at.len()));
            shares
                .counts
                .push(try_collect(each.map(|(least, most)| (0, (least as i64, most as i64))))?);
        }
        shares.count_everyone(sides, at);
        Ok(shares)
    }

    pub fn cost(&self) -> i64 {
        self.counts.iter().flatten().map(|&(count, wanted)| distance(count, wanted)).sum()
    }
}

impl Tally for Shares {
    fn count(&mut self, person: usize, block: usize, times: i64) -> i64 {
        let mut change = 0;
        for &category in &self.categories_of[person] {
            let (count, wanted) = &mut self.counts[category][block];
            change += distance(*count + times, *wanted) - distance(*count, *wanted);
            *count += times;
        }
        change
    }
}

/// How far the strengths of the teams lie outside a window.
pub struct Strengths<'a> {
    pub ratings: &'a Ratings,
    /// The total and the size of each team.
    teams: Vec<(i64, i64)>,
    window: (i64, i64),
    /// Distances are counted in this, and rounded up.
    unit: i64,
}

impl<'a> Strengths<'a> {
    pub fn new(ratings: &'a Ratings, sides: &Sides, at: &[u32]) -> Self {
        let teams = vec![(0, 0); sides.blocks.len()];
        let mut strengths = Strengths { ratings, teams, window: (0, 0), unit: 1 };
        strengths.count_everyone(sides, at);
        strengths
    }

    fn strength(&self, team: usize) -> i64 {
        let (total, size) = self.teams[team];
        self.ratings.strength(total, size, self.teams.len())
    }

    /// The weakest and the strongest.
    pub fn range(&self) -> (i64, i64) {
        let all = (0..self.teams.len()).map(|team| self.strength(team));
        (all.clone().min().unwrap_or(0), all.max().unwrap_or(0))
    }

    pub fn gap(&self) -> i64 {
        let (weakest, strongest) = self.range();
        strongest - weakest
    }

    /// What any two strengths differ by a multiple of.
    fn step(&self) -> i64 {
        let divisor = |mut one: i64, &(mut other): &i64| {
            while other > 0 {
                (one, other) = (other, one % other);
            }
            one
        };
        let are_equal = self.teams.iter().all(|&(_, size)| size == self.teams[0].1);
        if are_equal { self.ratings.values.iter().fold(0, divisor).max(1) } else { 1 }
    }

    /// Totals that cannot all be equal differ by a step.
    pub fn least_gap(&self) -> i64 {
        let (step, sum) = (self.step(), self.ratings.values.iter().sum::<i64>());
        if step > 1 && sum / step % self.teams.len() as i64 != 0 { step } else { 0 }
    }

    /// Sets a window of at most that `gap` round the mean, with its ends where strengths can be.
    pub fn aim_at(&mut self, gap: i64) {
        let (step, teams) = (self.step(), self.teams.len() as i64);
        let (sum, width) = (self.ratings.values.iter().sum::<i64>() / step, gap / step);
        let least = (2 * sum - width * teams + teams).div_euclid(2 * teams);
        self.set_window((least * step, (least + width) * step));
    }

    pub fn set_window(&mut self, window: (i64, i64)) {
        let finest = self.step().max(self.ratings.highest() / 10_000);
        (self.window, self.unit) = (window, finest.max((window.1 - window.0) / 2));
    }

    fn cost_of(&self, team: usize) -> i64 {
        ((distance(self.strength(team), self.window) + self.unit - 1) / self.unit).pow(2)
    }

    pub fn cost(&self) -> i64 {
        (0..self.teams.len()).map(|team| self.cost_of(team)).sum()
    }
}

impl Tally for Strengths<'_> {
    fn count(&mut self, person: usize, team: usize, times: i64) -> i64 {
        // A gap in a smaller team has no rating.
        let Some(rating) = self.ratings.values.get(person) else { return 0 };
        let before = self.cost_of(team);
        self.teams[team] = (self.teams[team].0 + times * rating, self.teams[team].1 + times);
        self.cost_of(team) - before
    }
}
