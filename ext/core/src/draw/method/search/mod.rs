//! The search, for rounds, for aims such as even strength, and for rules on which the exact tries
//! give up. `docs/search.md` states it, and works through a small example.
//!
//! People stand at numbered *places*, in a shuffled order at first. Each *step* picks a random
//! move, such as a swap of two people. The move is kept if it does not raise the cost, and else
//! with a small chance, which gets the search out of dead ends. It treats equal people alike, but
//! is not exactly uniform.
//!
//! | To change | See |
//! |---|---|
//! | The order of the passes; their lengths | This file; [`steps`] |
//! | When a move is kept | [`meeting_rules`], [`evening_out`], [`lowering`] |
//! | What counts as a cost | [`rule_costs`], [`repeat_costs`], [`shares`], [`strengths`] |
//! | What a move is | [`moves`], [`teams`], [`desks`], [`sides`] |
//!
//! Stored draws are replayed with this code, and `verifier/method/search/` has it a second time. So
//! every number, and the order in which the dice are thrown, must stay as it is for those draws.

mod costs;
mod desks;
mod evening_out;
mod lowering;
mod meeting_rules;
mod moves;
mod repeat_costs;
mod rule_costs;
mod shares;
mod sides;
mod steps;
mod strengths;
mod tally;
mod teams;
mod walk;

use crate::draw::chance::sample::Sample;
use crate::draw::chance::seed::Seed;
use crate::draw::problem::Problem;
use crate::draw::venue::Venue;
use crate::error::{Error, LimitError, Result};
use crate::support::limits::SEARCH_PLACES;
use costs::{PairCosts, place_count};
use evening_out::even_out;
use lowering::Lowering;
use meeting_rules::meet_rules;
use walk::{Cost, Walk};

/// A sealed draw must meet its rules with this many seeds, each in that share of the steps.
const REHEARSALS: usize = 8;

pub fn check_size(venue: &Venue) -> Result<()> {
    let places = place_count(venue) as u64;
    if places > SEARCH_PLACES {
        return Err(LimitError::TooLargeToSearch { seats: places, limit: SEARCH_PLACES }.into());
    }
    Ok(())
}

pub fn outcome(problem: &Problem, seed: &Seed) -> Result<Sample> {
    let rules = rule_costs::broken_rules(problem)?;
    let mut walk = walk_that_keeps(&rules, problem, seed, steps::for_rules(problem))?;
    let mut reached = vec![Cost::Rules(&rules)];

    let alike = rule_costs::alike_side_by_side(problem)?;
    if let Some(alike) = &alike {
        let pass = Lowering {
            strict: reached.clone(),
            loose: vec![Cost::Pairs(alike)],
            steps: steps::for_neighbours(&walk),
            has_checkpoints: true,
        };
        pass.run(&mut walk)?;
        reached.push(Cost::Pairs(alike));
    }

    if problem.constraints.past.rounds() > 0 {
        lower_repeats(problem, &mut walk, reached)?;
    }
    // A group that fills a whole ring of desks costs less than nothing, which could hide a broken rule.
    let sample = walk.sample();
    let has_arms = problem.plan.is_some_and(|plan| plan.has_arms);
    has_arms.then(|| problem.no_seating(&sample.goals)).flatten().map_or(Ok(sample), Err)
}

pub fn rehearse(problem: &Problem) -> Result<()> {
    let rules = rule_costs::broken_rules(problem)?;
    for number in 0..REHEARSALS {
        let seed = Seed::new(&format!("rehearsal {number}"))?;
        walk_that_keeps(&rules, problem, &seed, steps::for_rules(problem) / REHEARSALS)?;
    }
    Ok(())
}

/// Whether it meets the rules with a seed of its own. A draw that is too large for it gets the benefit of the doubt.
pub fn can_meet_rules(problem: &Problem) -> Result<bool> {
    if check_size(problem.venue).is_err() {
        return Ok(true);
    }
    let (rules, mut walk) =
        (rule_costs::broken_rules(problem)?, Walk::new(problem, &Seed::new("layout")?)?);
    match meet_rules(&mut walk, &rules, steps::for_rules(problem) / REHEARSALS) {
        Err(Error::Draw(_)) => Ok(false),
        other => other.map(|()| true),
    }
}

/// The two passes that can fail: that for the rules, and that for even strength.
fn walk_that_keeps<'a>(
    rules: &PairCosts,
    problem: &'a Problem,
    seed: &Seed,
    most_steps: usize,
) -> Result<Walk<'a>> {
    let mut walk = Walk::new(problem, seed)?;
    match meet_rules(&mut walk, rules, most_steps) {
        // On a plan, the refusal can name those who still break a rule.
        Err(error @ Error::Draw(_)) if problem.plan.is_some() => {
            return Err(problem.no_seating(&walk.sample().goals).unwrap_or(error));
        }
        other => other?,
    }
    even_out(&mut walk, rules)?;
    Ok(walk)
}

/// `reached` are the costs that the earlier passes have lowered.
fn lower_repeats(problem: &Problem, walk: &mut Walk, reached: Vec<Cost>) -> Result<()> {
    let repeats = repeat_costs::repeats(problem)?;
    let has_ratings = problem.constraints.ratings.is_some();
    let mut pass = Lowering {
        strict: Vec::new(),
        loose: Vec::new(),
        steps: steps::for_repeats(problem, walk),
        has_checkpoints: !problem.constraints.has_first_method(),
    };
    if problem.plan.is_some() || has_ratings {
        pass.strict = reached;
    } else {
        pass.loose = reached;
    }
    if has_ratings {
        pass.loose.push(Cost::Strength);
    }
    pass.loose.extend(repeats.iter().map(Cost::Pairs));
    pass.run(walk)
}
