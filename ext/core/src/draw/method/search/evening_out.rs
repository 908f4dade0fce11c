//! The pass for `ratings`, which makes the teams even in strength and breaks no rule.
//!
//! It aims at the gap that is wanted, and no closer, so that many different teams can come of it.
//! If that is out of reach, it aims at no gap at all, which pulls harder.

use super::costs::PairCosts;
use super::steps::{FEWEST_LAPS, laps_for_strength};
use super::tally::Tally;
use super::walk::{Cost, Walk};
use crate::draw::terms::rating::Rating;
use crate::error::{DrawError, Result};

/// The first steps of each lap may make the teams less even, which gets the pass out of dead ends.
const SHAKING_STEPS: usize = 3;

pub fn even_out(walk: &mut Walk, rules: &PairCosts) -> Result<()> {
    let Some(strengths) = &walk.strengths else { return Ok(()) };
    let ratings = strengths.ratings;
    let enough = ratings.wanted_gap().max(strengths.unavoidable_gap());
    let gap = walk_towards(enough, ratings.wanted_gap(), walk, rules)?;

    let is_as_wanted = gap <= ratings.wanted_gap();
    if !is_as_wanted && let Some(asked) = ratings.asked_gap {
        let refusal =
            DrawError::GapNotMet { gap: asked.to_string(), best: Rating(gap).to_string() };
        return Err(refusal.into());
    }
    // A later pass is to keep what was reached, so that has to cost nothing.
    if let Some(strengths) = &mut walk.strengths
        && (!is_as_wanted || strengths.cost() > 0)
    {
        strengths.set_window(strengths.spread());
    }
    Ok(())
}

/// Leaves the walk at the latest arrangement with the smallest gap, and returns that gap. All gaps
/// within the `wanted` one count as that.
fn walk_towards(enough: i64, wanted: i64, walk: &mut Walk, rules: &PairCosts) -> Result<i64> {
    let laps_at_each_aim = laps_for_strength(walk);
    let mut best = walk.arrangement();
    let mut best_gap = i64::MAX;
    for lap in 1..=2 * laps_at_each_aim {
        let aim = if lap <= laps_at_each_aim { enough } else { 0 };
        let gap = lap_aiming_at(aim, walk, rules)?.max(wanted);
        if gap <= best_gap {
            best = walk.arrangement();
            best_gap = gap;
        }
        if lap >= FEWEST_LAPS && best_gap <= enough {
            break;
        }
    }
    walk.return_to(best);
    Ok(best_gap)
}

/// Returns the gap at its end.
fn lap_aiming_at(aim: i64, walk: &mut Walk, rules: &PairCosts) -> Result<i64> {
    if let Some(strengths) = &mut walk.strengths {
        strengths.aim_at(aim);
    }
    for step in 0..walk.steps_in_a_lap() {
        if !walk.choose_move()? {
            continue;
        }
        let is_even_enough = step < SHAKING_STEPS || walk.change(Cost::Strength) <= 0;
        if is_even_enough && walk.change(Cost::Rules(rules)) <= 0 {
            walk.make_move();
        }
    }
    Ok(walk.strengths.as_ref().map_or(0, |strengths| strengths.spread().width()))
}
