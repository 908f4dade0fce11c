//! All that chance decides in a draw.
//!
//! Under rules, a draw is a series of tries. Each try gives every allowed outcome the same chance,
//! or fails, and the first that does not fail is the result. Where they give up, the search takes over.

mod bounds;
mod dealing;
pub mod search;
mod tickets;

use super::chance::seed::Seed;
use super::problem::Problem;
use super::problem::feasible;
use super::rules::avoid::Avoided;
use super::spec::Spec;
use super::terms::Sampling;
use crate::error::{DrawError, Error, Result};
use crate::support::cancel::CancelCheck;
use bounds::BoundedPicks;
use dealing::Dealer;

/// A sealed draw must give this many outcomes within the tries that one draw gets.
const REHEARSALS: usize = 10;

pub use super::problem::Sample;

/// The outcome, and how it was found.
pub fn sample(spec: &Spec, seed: &Seed) -> Result<(Sample, Sampling)> {
    exactly_or_else(spec, || exactly(spec, seed, 1), |problem| search::outcome(problem, seed))
}

/// The sampling by which nearly every seed will give an outcome. Once people have given their
/// words, it is too late to find that the rules are too tight.
pub fn rehearse(spec: &Spec) -> Result<Sampling> {
    let seed = Seed::new("rehearsal")?;
    let by_tries = || {
        if spec.restricts_chance() { exactly(spec, &seed, REHEARSALS).map(drop) } else { Ok(()) }
    };
    exactly_or_else(spec, by_tries, search::rehearse).map(|((), sampling)| sampling)
}

fn exactly_or_else<T>(
    spec: &Spec,
    by_tries: impl Fn() -> Result<T>,
    by_search: impl Fn(&Problem) -> Result<T>,
) -> Result<(T, Sampling)> {
    let may_search = spec.options.sampling == Sampling::Auto;
    if spec.options.sampling != Sampling::Search {
        match by_tries() {
            Err(Error::Draw(error))
                if may_search && matches!(*error, DrawError::TooTight { .. }) => {}
            outcome => return Ok((outcome?, Sampling::Exact)),
        }
    }
    search::check_size(spec)?;
    let problem = Problem::new(spec)?;
    feasible::check(&problem)?;
    Ok((by_search(&problem)?, Sampling::Search))
}

/// The `nth` try that does not fail.
fn exactly(spec: &Spec, seed: &Seed, nth: usize) -> Result<Sample> {
    if let Some(tickets) = &spec.rules.tickets {
        let (avoided, mut numbers) = (Avoided::new(&spec.options)?, seed.numbers("tickets"));
        let try_once = || tickets::try_once(spec, tickets, &avoided, &mut numbers);
        return nth_success(spec, nth, tickets::most_tries(spec), try_once);
    }
    if !spec.restricts_chance() {
        return without_rules(spec, seed);
    }
    let (problem, mut numbers) = (Problem::new(spec)?, seed.numbers("rules"));
    feasible::check(&problem)?;
    if let Some(categories) = &problem.categories {
        let mut dealer = Dealer::new(&problem, categories)?;
        if dealer.is_hopeless()? {
            return Err(too_tight(spec, problem.most_tries()));
        }
        return nth_success(spec, nth, problem.most_tries(), || dealer.try_once(&mut numbers));
    }
    let mut picks = BoundedPicks::new(&problem)?;
    nth_success(spec, nth, problem.most_tries(), || picks.try_once(&mut numbers))
}

fn nth_success(
    spec: &Spec,
    nth: usize,
    tries: usize,
    mut try_once: impl FnMut() -> Result<Option<Sample>>,
) -> Result<Sample> {
    let (mut found, mut cancel) = (0, CancelCheck::new());
    for _ in 0..tries {
        cancel.after(spec.width().min(4096))?;
        if let Some(sample) = try_once()? {
            found += 1;
            if found == nth {
                return Ok(sample);
            }
        }
    }
    Err(too_tight(spec, tries))
}

fn too_tight(spec: &Spec, tries: usize) -> Error {
    let suggests_balance = spec.stakes.team_count().is_some() && !spec.rules.apart.is_empty();
    DrawError::TooTight { tries: tries as u64, suggests_balance }.into()
}

fn without_rules(spec: &Spec, seed: &Seed) -> Result<Sample> {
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
