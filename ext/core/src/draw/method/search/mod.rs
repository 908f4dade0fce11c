//! The search, for rounds, for aims such as even strength, and for rules on which the exact tries
//! give up.
//!
//! It starts from a shuffle and makes random moves. A move is kept if the cost does not rise, and
//! else with a small chance, which gets it out of dead ends. A first pass meets the rules, and
//! others lower what else counts. It treats equal people alike, but is not exactly uniform.

mod costs;
mod desk_costs;
mod desks;
mod moves;
mod passes;
mod sides;
mod tallies;
mod teams;
mod walk;

use super::sample::Sample;
use crate::draw::chance::seed::Seed;
use crate::draw::problem::Problem;
use crate::draw::venue::Venue;
use crate::error::{Error, LimitError, Result};
use crate::support::limits::SEARCH_SEATS;
use costs::Table;
use desk_costs::alike_side_by_side;
use passes::Lowering;
use walk::{Cost, Walk, places};

const MOST_STEPS_FOR_RULES: usize = 60_000_000;
/// A sealed draw must meet its rules with this many seeds, each in that share of the steps.
const REHEARSALS: usize = 8;

pub fn check_size(venue: &Venue) -> Result<()> {
    match places(venue.lines, venue.team_sizes()) as u64 {
        seats if seats > SEARCH_SEATS => {
            Err(LimitError::TooLargeToSearch { seats, limit: SEARCH_SEATS }.into())
        }
        _ => Ok(()),
    }
}

pub fn outcome(problem: &Problem, seed: &Seed) -> Result<Sample> {
    let rules = costs::broken_rules(problem, places(problem.lines, problem.teams))?;
    let mut walk = keeping_the_rules(problem, &rules, seed, 1)?;
    let mut costs = vec![Cost::Rules(&rules)];
    let alike = problem.plan.map(|plan| alike_side_by_side(problem, plan)).transpose()?.flatten();
    if let Some(alike) = &alike {
        costs.push(Cost::Other(alike));
        let steps = steps_at_desks(&walk);
        walk.lower(&Lowering { costs: costs.clone(), firm: 1, steps, has_looks: true })?;
    }
    let repeats = costs::repeats(problem, walk.at.len())?;
    if !repeats.is_empty() {
        let firm = if problem.plan.is_some() || walk.strengths.is_some() { costs.len() } else { 0 };
        costs.extend(walk.strengths.is_some().then_some(Cost::Strength));
        costs.extend(repeats.iter().map(Cost::Other));
        let (steps, has_looks) =
            (steps_for_repeats(problem, &walk), !problem.constraints.has_first_method);
        walk.lower(&Lowering { costs, firm, steps, has_looks })?;
    }
    Ok(walk.sample())
}

pub fn rehearse(problem: &Problem) -> Result<()> {
    let rules = costs::broken_rules(problem, places(problem.lines, problem.teams))?;
    (0..REHEARSALS).try_for_each(|number| {
        let seed = Seed::new(&format!("rehearsal {number}"))?;
        keeping_the_rules(problem, &rules, &seed, REHEARSALS).map(drop)
    })
}

/// All that can fail, with one `part` in so many of the steps for the rules.
fn keeping_the_rules<'a>(
    problem: &'a Problem,
    rules: &Table,
    seed: &Seed,
    part: usize,
) -> Result<Walk<'a>> {
    let mut walk = Walk::new(problem, seed)?;
    let steps = match problem.plan {
        Some(_) => (100_000 * problem.lines).min(MOST_STEPS_FOR_RULES / 2),
        None => MOST_STEPS_FOR_RULES,
    };
    match walk.meet_rules(Cost::Rules(rules), steps / part) {
        Err(error @ Error::Draw(_)) if problem.plan.is_some() => {
            Err(problem.no_seating(&walk.sample().goals).unwrap_or(error))
        }
        met => met.and_then(|()| walk.even_out(Cost::Rules(rules))).map(|()| walk),
    }
}

fn steps_at_desks(walk: &Walk) -> usize {
    walk.scaled((20_000 * walk.at.len()).min(4_000_000))
}

fn steps_for_repeats(problem: &Problem, walk: &Walk) -> usize {
    let size = walk.at.len().min(1000);
    let steps =
        walk.scaled((800_000 + 20_000 * size).min((size * size * size).saturating_mul(400)));
    match problem.constraints {
        _ if problem.plan.is_some() => steps_at_desks(walk).min(walk.scaled(3_000_000)),
        constraints if constraints.has_first_method => steps,
        // Late in a long series most pairs have met, and there is less to gain.
        constraints => steps * 8 / constraints.past.rounds().clamp(8, 32),
    }
}
