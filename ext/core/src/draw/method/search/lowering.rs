//! A pass that lowers several costs by simulated annealing: it keeps rises often at first, and
//! hardly ever at the end.
//!
//! Costs are compared in their order, so totals of `[0, 1, 9]` are better than `[0, 2, 0]`.

use super::steps::FEWEST_LAPS;
use super::walk::{Cost, Walk};
use crate::error::Result;

/// In each stage, a rise of 1 is kept once in so many times.
const ODDS_OF_EACH_STAGE: [usize; 16] =
    [8, 16, 24, 32, 48, 64, 80, 96, 128, 160, 256, 512, 2048, 8192, 65_536, 1_048_576];

pub struct Lowering<'a> {
    /// A move that raises one of these is never kept. They are weightier than the others.
    pub strict: Vec<Cost<'a>>,
    /// The weightiest first.
    pub loose: Vec<Cost<'a>>,
    pub steps: usize,
    /// The first of the best arrangements would favour those that are easy to reach. So at the
    /// start of each lap, one that is as good takes its place, and only there may the pass end
    /// early. Method 1 has no checkpoints.
    pub has_checkpoints: bool,
}

impl<'a> Lowering<'a> {
    fn costs(&self) -> impl Iterator<Item = Cost<'a>> {
        self.strict.iter().chain(&self.loose).copied()
    }

    /// Leaves the walk at the best arrangement that it saw.
    pub fn run(&self, walk: &mut Walk) -> Result<()> {
        let steps_in_a_stage = self.steps / ODDS_OF_EACH_STAGE.len();
        let steps_in_a_lap = walk.steps_in_a_lap();
        let mut totals: Vec<i64> = self.costs().map(|cost| walk.total(cost)).collect();
        let mut changes = vec![0; totals.len()];
        let mut best = walk.arrangement();
        let mut best_totals = totals.clone();

        for step in 0..steps_in_a_stage * ODDS_OF_EACH_STAGE.len() {
            let is_checkpoint = self.has_checkpoints && step % steps_in_a_lap == 0;
            if is_checkpoint && totals == best_totals {
                best = walk.arrangement();
            }
            let has_walked_enough = is_checkpoint && step >= FEWEST_LAPS * steps_in_a_lap;
            let may_end = has_walked_enough || !self.has_checkpoints;
            if may_end && totals.iter().all(|&total| total == 0) {
                break;
            }

            let odds = ODDS_OF_EACH_STAGE[step / steps_in_a_stage];
            if !walk.choose_move()? || !self.keeps_move(walk, odds, &mut changes) {
                continue;
            }
            walk.make_move();
            for (total, change) in totals.iter_mut().zip(&changes) {
                *total += change;
            }
            if totals < best_totals {
                best = walk.arrangement();
                best_totals.clone_from(&totals);
            }
        }
        walk.return_to(best);
        Ok(())
    }

    /// The first cost that the move changes decides. If it is kept, `changes` has that of each cost.
    fn keeps_move(&self, walk: &mut Walk, odds: usize, changes: &mut [i64]) -> bool {
        let mut deciding = None;
        for (rank, cost) in self.costs().enumerate() {
            let change = walk.change(cost);
            if change > 0 && rank < self.strict.len() {
                return false;
            }
            if change != 0 && deciding.is_none() {
                deciding = Some((cost, change));
            }
            changes[rank] = change;
        }
        match deciding {
            None => true,
            Some((Cost::Rules(_), change)) => {
                let odds = walk.odds_of_breaking_a_rule();
                walk.dice.allow(change, odds)
            }
            // Few single moves leave strength as it is, so it is weighed with all that follows.
            Some((Cost::Strength, _)) => walk.dice.allow(changes.iter().sum(), odds),
            Some((Cost::Pairs(_), change)) => walk.dice.allow(change, odds),
        }
    }
}
