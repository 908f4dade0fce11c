//! The passes of the search. Each takes the arrangement that the one before it left.

use super::tallies::Strengths;
use super::walk::{Cost, Walk};
use crate::draw::terms::rating::Rating;
use crate::error::{DrawError, Result};

/// So many laps pass before the first look at the cost. To stop at the first 0 would favour some outcomes.
const FIRST_LAPS: usize = 10;
const STEPS_A_PLACE_AND_LAP: usize = 20;
/// A pass that lowers costs has these stages. In each, a rise is kept once in so many times.
const ODDS: [usize; 16] =
    [8, 16, 24, 32, 48, 64, 80, 96, 128, 160, 256, 512, 2048, 8192, 65_536, 1_048_576];
/// For even strengths: the further laps at each aim, and the moves with which each lap shakes the teams.
const LAPS_FOR_STRENGTH: usize = 600;
const SHAKES: usize = 3;

pub struct Lowering<'a> {
    /// The weightiest first.
    pub costs: Vec<Cost<'a>>,
    /// So many of the first never rise.
    pub firm: usize,
    pub steps: usize,
    /// The first method kept the first of the best, which favours some.
    pub has_looks: bool,
}

impl Walk<'_> {
    fn lap(&self) -> usize {
        STEPS_A_PLACE_AND_LAP * self.at.len()
    }

    pub fn meet_rules(&mut self, rules: Cost, most_steps: usize) -> Result<()> {
        let (places, lap) = (self.at.len(), self.lap());
        let laps = FIRST_LAPS + self.scaled(most_steps) / lap;
        let mut broken = self.total(rules);
        for laps_done in 1..=laps {
            for _ in 0..lap {
                if self.choose_move()? {
                    let change = self.change(rules);
                    if self.dice.allow(change, places * places) {
                        self.make_move();
                        broken += change;
                    }
                }
            }
            if laps_done >= FIRST_LAPS && broken == 0 {
                return Ok(());
            }
        }
        Err(DrawError::NoWayFound { steps: (laps * lap) as u64 }.into())
    }

    /// Aims at the gap that is wanted, and failing that at none. The window then stays on what it reached.
    pub fn even_out(&mut self, rules: Cost) -> Result<()> {
        let Some(Strengths { ratings, .. }) = self.strengths else { return Ok(()) };
        let (wanted, laps) = (
            ratings.wanted_gap(),
            FIRST_LAPS + self.scaled(LAPS_FOR_STRENGTH).min(self.scaled(6_000_000) / self.lap()),
        );
        let enough = self.strengths.as_ref().map_or(0, Strengths::least_gap).max(wanted);
        let (mut best, mut least) = (Vec::new(), i64::MAX);
        for lap in 0..2 * laps {
            if lap % laps == 0 {
                self.strengths
                    .iter_mut()
                    .for_each(|all| all.aim_at(if lap == 0 { enough } else { 0 }));
            }
            self.lap_for_strength(rules)?;
            let gap = self.strengths.as_ref().map_or(0, Strengths::gap).max(wanted);
            if gap <= least {
                (best, least) = (self.at.clone(), gap);
            }
            if lap + 1 >= FIRST_LAPS && least <= enough {
                break;
            }
        }
        if let Some(gap) = ratings.asked_gap.filter(|_| least > wanted) {
            return Err(DrawError::GapNotMet {
                gap: gap.to_string(),
                best: Rating(least).to_string(),
            }
            .into());
        }
        self.return_to(best);
        for strengths in self.strengths.iter_mut().filter(|all| all.cost() > 0 || least > wanted) {
            strengths.set_window(strengths.range());
        }
        Ok(())
    }

    fn lap_for_strength(&mut self, rules: Cost) -> Result<()> {
        for step in 0..self.lap() {
            if self.choose_move()?
                && (step < SHAKES || self.change(Cost::Strength) <= 0)
                && self.change(rules) <= 0
            {
                self.make_move();
            }
        }
        Ok(())
    }

    /// It ends at the best that it saw.
    pub fn lower(&mut self, pass: &Lowering) -> Result<()> {
        let (steps_a_stage, lap) = (pass.steps / ODDS.len(), self.lap());
        let mut totals: Vec<i64> = pass.costs.iter().map(|&cost| self.total(cost)).collect();
        let (mut best, mut least, mut changes) = (self.at.clone(), totals.clone(), totals.clone());
        for step in 0..steps_a_stage * ODDS.len() {
            let is_look = pass.has_looks && step % lap == 0;
            if is_look && totals == least {
                best.clone_from(&self.at);
            }
            let may_end = !pass.has_looks || is_look && step >= FIRST_LAPS * lap;
            if may_end && totals.iter().all(|&total| total == 0) {
                break;
            }
            if self.choose_move()?
                && self.keeps_move(pass, &mut changes, ODDS[step / steps_a_stage])
            {
                self.make_move();
                totals.iter_mut().zip(&changes).for_each(|(total, change)| *total += change);
                if totals < least {
                    best.clone_from(&self.at);
                    least.clone_from(&totals);
                }
            }
        }
        self.return_to(best);
        Ok(())
    }

    /// The first cost that the move changes decides. Strength is weighed together with all that
    /// follow, since few single moves keep it.
    fn keeps_move(&mut self, pass: &Lowering, changes: &mut [i64], odds: usize) -> bool {
        for (rank, &cost) in pass.costs.iter().enumerate() {
            changes[rank] = self.change(cost);
            if rank < pass.firm && changes[rank] > 0 {
                return false;
            }
        }
        let deciding = changes.iter().position(|&change| change != 0).unwrap_or(0);
        match pass.costs[deciding] {
            Cost::Rules(_) => self.dice.allow(changes[deciding], self.at.len().pow(2)),
            Cost::Strength => self.dice.allow(changes.iter().sum(), odds),
            Cost::Other(_) => self.dice.allow(changes[deciding], odds),
        }
    }
}
