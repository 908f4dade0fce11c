//! The first pass, which walks until every rule holds.

use super::costs::PairCosts;
use super::steps::FEWEST_LAPS;
use super::walk::{Cost, Walk};
use crate::error::{DrawError, Result};

pub fn meet_rules(walk: &mut Walk, rules: &PairCosts, most_steps: usize) -> Result<()> {
    let most_laps = FEWEST_LAPS + walk.scaled(most_steps) / walk.steps_in_a_lap();
    let odds = walk.odds_of_breaking_a_rule();
    let mut broken = walk.total(Cost::Rules(rules));
    for lap in 1..=most_laps {
        for _ in 0..walk.steps_in_a_lap() {
            if !walk.choose_move()? {
                continue;
            }
            let change = walk.change(Cost::Rules(rules));
            if walk.dice.allow(change, odds) {
                walk.make_move();
                broken += change;
            }
        }
        if lap >= FEWEST_LAPS && broken == 0 {
            return Ok(());
        }
    }
    Err(DrawError::NoWayFound { steps: (most_laps * walk.steps_in_a_lap()) as u64 }.into())
}
