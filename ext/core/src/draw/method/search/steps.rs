//! How long each pass may be. These are formulas and not times, so that every machine gives the
//! same result.

use super::walk::Walk;
use crate::draw::problem::Problem;

/// A pass that goes by laps takes at least so many. To stop as soon as nothing is wrong would
/// favour the outcomes that are easiest to reach.
pub const FEWEST_LAPS: usize = 10;

const FOR_RULES: usize = 60_000_000;
const FOR_RULES_ON_A_PLAN: ByPlaces = ByPlaces { each: 100_000, most: 30_000_000 };
const FOR_NEIGHBOURS: ByPlaces = ByPlaces { each: 20_000, most: 4_000_000 };
const FOR_REPEATS_ON_A_PLAN: ByPlaces = ByPlaces { each: 20_000, most: 3_000_000 };

const FOR_REPEATS_AT_LEAST: usize = 800_000;
const FOR_REPEATS_FURTHER: ByPlaces = ByPlaces { each: 20_000, most: 20_000_000 };
/// A draw of under 15 has so few outcomes that this many steps, times its places cubed, are enough.
const FOR_REPEATS_OF_FEW: usize = 400;
/// Late in a long series most pairs have met, and there is less to gain. So the steps shrink from
/// the first of these rounds to the second.
const ROUNDS_WITH_ALL_STEPS: usize = 8;
const ROUNDS_WITH_FEWEST_STEPS: usize = 32;

const FURTHER_LAPS_FOR_STRENGTH: usize = 600;
const FURTHER_STEPS_FOR_STRENGTH: usize = 6_000_000;

struct ByPlaces {
    each: usize,
    most: usize,
}

impl ByPlaces {
    fn at(&self, places: usize) -> usize {
        (self.each * places).min(self.most)
    }
}

/// Unlike the others, this is still to be [scaled](Walk::scaled).
pub fn for_rules(problem: &Problem) -> usize {
    if problem.plan.is_some() { FOR_RULES_ON_A_PLAN.at(problem.lines) } else { FOR_RULES }
}

pub fn for_neighbours(walk: &Walk) -> usize {
    walk.scaled(FOR_NEIGHBOURS.at(walk.places()))
}

pub fn for_repeats(problem: &Problem, walk: &Walk) -> usize {
    let places = walk.places();
    if problem.plan.is_some() {
        return walk.scaled(FOR_REPEATS_ON_A_PLAN.at(places));
    }
    let for_many = FOR_REPEATS_AT_LEAST + FOR_REPEATS_FURTHER.at(places);
    let for_few = places.saturating_pow(3).saturating_mul(FOR_REPEATS_OF_FEW);
    let steps = walk.scaled(for_many.min(for_few));
    if problem.constraints.has_first_method() {
        return steps;
    }
    let rounds = problem.constraints.past.rounds();
    steps * ROUNDS_WITH_ALL_STEPS / rounds.clamp(ROUNDS_WITH_ALL_STEPS, ROUNDS_WITH_FEWEST_STEPS)
}

/// The laps at each of the two aims.
pub fn laps_for_strength(walk: &Walk) -> usize {
    let that_fit = walk.scaled(FURTHER_STEPS_FOR_STRENGTH) / walk.steps_in_a_lap();
    FEWEST_LAPS + walk.scaled(FURTHER_LAPS_FOR_STRENGTH).min(that_fit)
}
