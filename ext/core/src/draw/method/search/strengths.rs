//! How far the strengths of the teams lie outside a window.
//!
//! Ratings of 0, 2, 4, 6, 8 and 10 in two teams of three have a *grain* of 2, since every total is
//! a multiple of that. They add up to 15 grains, which two teams cannot share equally. So a gap of
//! 2 cannot be avoided, and the window for it is from 14 to 16.

use super::sides::Sides;
use super::tally::{IN, Tally, Window};
use crate::draw::terms::rating::{RatingBy, Ratings};

/// A unit is no finer than the range of the ratings over this, which keeps the squares small.
const MOST_UNITS_IN_A_RATING: i64 = 10_000;

pub struct Strengths<'a> {
    pub ratings: &'a Ratings,
    teams: Vec<Team>,
    window: Window,
    /// Distances from the window are counted in this, and rounded up.
    unit: i64,
}

#[derive(Clone, Copy, Default)]
struct Team {
    total: i64,
    size: i64,
}

fn greatest_common_divisor(one: i64, other: i64) -> i64 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

impl<'a> Strengths<'a> {
    pub fn new(ratings: &'a Ratings, sides: &Sides, person_at: &[usize]) -> Self {
        let teams = vec![Team::default(); sides.blocks.len()];
        let mut strengths = Strengths { ratings, teams, window: Window::default(), unit: 1 };
        strengths.count_everyone(sides, person_at, IN);
        strengths
    }

    fn strength(&self, team: usize) -> i64 {
        let Team { total, size } = self.teams[team];
        self.ratings.strength(total, size, self.teams.len())
    }

    /// From the weakest team to the strongest. Its width is their gap.
    pub fn spread(&self) -> Window {
        let all = || (0..self.teams.len()).map(|team| self.strength(team));
        Window { least: all().min().unwrap_or(0), most: all().max().unwrap_or(0) }
    }

    fn grain(&self) -> i64 {
        let differ_in_size = self.teams.iter().any(|team| team.size != self.teams[0].size);
        if differ_in_size && self.ratings.by == RatingBy::Mean {
            return 1;
        }
        self.ratings.values.iter().map(|value| value.abs()).fold(0, greatest_common_divisor).max(1)
    }

    fn grains_in_all(&self) -> i64 {
        self.ratings.values.iter().sum::<i64>() / self.grain()
    }

    pub fn unavoidable_gap(&self) -> i64 {
        let can_be_shared_equally = self.grains_in_all() % self.teams.len() as i64 == 0;
        if self.grain() == 1 || can_be_shared_equally { 0 } else { self.grain() }
    }

    /// Sets a window round the mean, which is at most `gap` wide and has its ends on whole grains.
    pub fn aim_at(&mut self, gap: i64) {
        let grain = self.grain();
        let teams = self.teams.len() as i64;
        let width = gap / grain;
        // The mean less half the width, to the nearest grain.
        let start = (2 * self.grains_in_all() - width * teams + teams).div_euclid(2 * teams);
        self.set_window(Window { least: start * grain, most: (start + width) * grain });
    }

    pub fn set_window(&mut self, window: Window) {
        let finest = self.grain().max(self.ratings.range() / MOST_UNITS_IN_A_RATING);
        self.window = window;
        self.unit = finest.max(window.width() / 2);
    }

    fn cost_of(&self, team: usize) -> i64 {
        let distance = self.window.distance_to(self.strength(team));
        let units_rounded_up = (distance + self.unit - 1) / self.unit;
        units_rounded_up.pow(2)
    }
}

impl Tally for Strengths<'_> {
    fn count(&mut self, person: usize, team: usize, direction: i64) -> i64 {
        // A filler has no rating.
        let Some(rating) = self.ratings.values.get(person) else { return 0 };
        let before = self.cost_of(team);
        self.teams[team].total += direction * rating;
        self.teams[team].size += direction;
        self.cost_of(team) - before
    }

    fn cost(&self) -> i64 {
        (0..self.teams.len()).map(|team| self.cost_of(team)).sum()
    }
}
