//! All that chance decides in a draw.
//!
//! Under rules, a draw is a series of tries. Each try gives every allowed outcome the same chance,
//! or fails, and the first that does not fail is the result.

mod by_bounds;
mod by_dealing;
mod feasible;
mod problem;

use super::seed::{Numbers, Seed};
use super::spec::DrawSpec;
use crate::error::{DrawError, Result};
use by_bounds::BoundedPicks;
use by_dealing::Dealer;
use problem::Problem;

/// A sealed draw must give this many outcomes within the tries that one draw gets.
const REHEARSALS: usize = 10;

pub use problem::Sample;

enum Method<'a> {
    Dealing(Dealer<'a>),
    Picking(BoundedPicks<'a>),
}

pub fn sample(spec: &DrawSpec, seed: &Seed) -> Result<Sample> {
    if spec.restricts_chance() {
        return nth_allowed(spec, seed.numbers("rules"), 1);
    }
    let mut numbers = seed.numbers("goals");
    let mut goals = numbers.shuffled(spec.width())?;
    // Discarding whole shuffles leaves every exchange equally likely.
    while spec.stakes.is_exchange() && (0..).zip(&goals).any(|(giver, &goal)| giver == goal) {
        goals = numbers.shuffled(spec.width())?;
    }
    let mut larger_teams = Vec::new();
    if let Some(teams) = spec.stakes.team_count() {
        larger_teams = seed.numbers("teams").shuffled(teams)?;
        larger_teams.truncate(spec.width() % teams);
    }
    Ok(Sample { goals, larger_teams })
}

/// Fails unless nearly every seed will give an outcome. Once people have given their words, it is
/// too late to find that the rules are too tight.
pub fn rehearse(spec: &DrawSpec) -> Result<()> {
    if spec.restricts_chance() {
        nth_allowed(spec, Seed::new("rehearsal")?.numbers("rules"), REHEARSALS)?;
    }
    Ok(())
}

fn nth_allowed(spec: &DrawSpec, mut numbers: Numbers, nth: usize) -> Result<Sample> {
    let problem = Problem::new(spec)?;
    feasible::check(&problem)?;
    let mut method = match &problem.categories {
        Some(categories) => Method::Dealing(Dealer::new(&problem, categories)),
        None => Method::Picking(BoundedPicks::new(&problem)?),
    };
    let (tries, mut found) = (problem.most_tries(), 0);
    for _ in 0..tries {
        let outcome = match &mut method {
            Method::Dealing(dealer) => dealer.try_once(&mut numbers)?,
            Method::Picking(picks) => picks.try_once(&mut numbers)?,
        };
        if let Some(sample) = outcome {
            found += 1;
            if found == nth {
                return Ok(sample);
            }
        }
    }
    let suggests_balance = problem.teams.is_some() && !spec.rules.apart.is_empty();
    Err(DrawError::TooTight { tries: tries as u64, suggests_balance }.into())
}
