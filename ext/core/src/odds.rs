//! The exact odds on a traditional board, where each rung picks its gap at random.
//!
//! One rung is a step of a Markov chain, so `k` rungs are the `k`th power of its matrix.

use crate::error::{Int, Result};
use crate::support::cancel::CancelCheck;
use crate::support::limits;

/// For each start, the chance of each goal.
pub struct Odds {
    pub(crate) width: usize,
    pub(crate) rungs: u64,
    chances: Vec<f64>,
}

impl Odds {
    pub fn new(width: Int, rungs: Int) -> Result<Self> {
        let width = limits::size("width", width, 1, limits::ODDS_WIDTH)?;
        let rungs = limits::random_rungs(rungs, width, limits::ODDS_RUNGS)?;
        let one = Odds::of_one_rung(width as usize);
        let mut odds = Odds::of_no_rungs(width as usize);
        for bit in (0..u64::BITS - rungs.leading_zeros()).rev() {
            odds = odds.then(&odds)?;
            if rungs >> bit & 1 == 1 {
                odds = one.then(&odds)?;
            }
        }
        Ok(odds)
    }

    /// The fewest rungs that bring every chance within 10% of fair. Two lines have no such number,
    /// since every rung swaps them.
    pub fn rungs_to_be_fair(width: Int) -> Result<Option<u64>> {
        let mut unfair = Odds::new(width, 0)?;
        if unfair.width <= 2 {
            return Ok(unfair.is_nearly_fair().then_some(0));
        }
        // More rungs never make the worst chance worse, so the answer can be found bit by bit.
        let mut powers = Vec::new();
        let mut power = Odds::of_one_rung(unfair.width);
        while !power.is_nearly_fair() {
            let doubled = power.then(&power)?;
            powers.push(std::mem::replace(&mut power, doubled));
        }
        for power in powers.iter().rev() {
            let longer = power.then(&unfair)?;
            if !longer.is_nearly_fair() {
                unfair = longer;
            }
        }
        Ok(Some(unfair.rungs + 1))
    }

    pub fn rows(&self) -> impl Iterator<Item = &[f64]> {
        self.chances.chunks(self.width)
    }

    fn of_no_rungs(width: usize) -> Self {
        let chances =
            (0..width * width).map(|cell| f64::from(cell / width == cell % width)).collect();
        Odds { width, rungs: 0, chances }
    }

    fn of_one_rung(width: usize) -> Self {
        let gaps = width - 1;
        let chances = (0..width * width).map(|cell| {
            let (start, goal) = (cell / width, cell % width);
            let gaps_that_lead_there = match start.abs_diff(goal) {
                0 => gaps - usize::from(start > 0) - usize::from(start < gaps),
                distance => usize::from(distance == 1),
            };
            gaps_that_lead_there as f64 / gaps.max(1) as f64
        });
        Odds { width, rungs: 1, chances: chances.collect() }
    }

    /// The odds on these rungs with `lower`'s below them.
    fn then(&self, lower: &Odds) -> Result<Self> {
        let mut chances = vec![0.0; self.chances.len()];
        let mut cancel = CancelCheck::new();
        for (row, upper) in chances.chunks_mut(self.width).zip(self.rows()) {
            cancel.after(self.chances.len())?;
            for (chance, onward) in upper.iter().zip(lower.rows()).filter(|(c, _)| **c > 0.0) {
                row.iter_mut().zip(onward).for_each(|(sum, next)| *sum += chance * next);
            }
            // Left alone, the rounding error in a row's total would double with each squaring.
            let total: f64 = row.iter().sum();
            row.iter_mut().for_each(|chance| *chance /= total);
        }
        Ok(Odds { width: self.width, rungs: self.rungs + lower.rungs, chances })
    }

    /// From 0 for a goal that is next to impossible, through 3 for one within 10% of fair, to 6.
    pub(crate) fn shade(&self, chance: f64) -> usize {
        let times_fair = chance * self.width as f64;
        [0.25, 0.6, 0.9, 1.1, 1.5, 2.5].iter().filter(|&&bound| times_fair > bound).count()
    }

    pub(crate) fn percent(&self, chance: f64) -> String {
        let decimals = if self.width > 20 { 2 } else { 1 };
        format!("{:.decimals$}%", chance * 100.0)
    }

    fn is_nearly_fair(&self) -> bool {
        self.chances.iter().all(|chance| (chance * self.width as f64 - 1.0).abs() <= 0.1)
    }
}
