//! The ways in which a seed gives a sample.
//!
//! Under rules, a draw is a series of tries. Each try gives every allowed outcome the same chance,
//! or fails, and the first that does not fail is the result. Where they give up, the search takes over.

mod bounds;
mod dealing;
mod drum;
mod in_turn;
pub mod search;
mod shuffle;
mod tickets;

use super::chance::sample::Sample;
use super::chance::seed::Seed;
use super::problem::duties::SeveralEach;
use super::problem::{Problem, feasible};
use super::rules::constraints::Constraints;
use super::terms::Sampling;
use super::venue::Venue;
use crate::error::{DrawError, Error, Result};
use crate::support::cancel::CancelCheck;

/// A sealed draw must give this many outcomes within the tries that one draw gets.
const REHEARSALS: usize = 10;

/// The outcome, and how it was found.
pub fn sample(
    venue: &Venue,
    constraints: &Constraints,
    asked: Sampling,
    seed: &Seed,
) -> Result<(Sample, Sampling)> {
    let task = Task { venue, constraints };
    if let Some(several) = SeveralEach::if_needed(venue, constraints)? {
        let by_tries = || task.by_picks(&several.problem, seed, 1);
        let in_turn = || in_turn::at_random(&several.problem, seed);
        let (sample, sampling) = task.exactly_or_else(asked, by_tries, in_turn)?;
        return Ok((several.of_the_people(&sample), sampling));
    }
    task.exactly_or_else(asked, || task.exactly(seed, 1), || task.by_search(seed))
}

/// The sampling by which nearly every seed will give an outcome. Once people have given their
/// words, it is too late to find that the rules are too tight.
pub fn rehearse(venue: &Venue, constraints: &Constraints, asked: Sampling) -> Result<Sampling> {
    let (task, seed) = (Task { venue, constraints }, Seed::new("rehearsal")?);
    if let Some(several) = SeveralEach::if_needed(venue, constraints)? {
        let by_tries = || task.by_picks(&several.problem, &seed, REHEARSALS).map(drop);
        return task.exactly_or_else(asked, by_tries, || Ok(())).map(|((), sampling)| sampling);
    }
    let by_tries = || match constraints.rule_out_some_outcomes() || task.has_past_as_a_rule() {
        true => task.exactly(&seed, REHEARSALS).map(drop),
        false => Ok(()),
    };
    let by_search = || match task.can_go_in_turn() {
        true => task.by_search(&seed).map(drop),
        false => search::rehearse(&task.problem_to_search()?),
    };
    task.exactly_or_else(asked, by_tries, by_search).map(|((), sampling)| sampling)
}

/// A [`Problem`] has an entry for each ruled person and each award, which the shuffle and tickets can do without.
struct Task<'a> {
    venue: &'a Venue,
    constraints: &'a Constraints,
}

impl Task<'_> {
    fn feasible_problem(&self) -> Result<Problem<'_>> {
        let problem = Problem::new(self.venue, self.constraints)?;
        feasible::check(&problem)?;
        Ok(problem)
    }

    fn exactly_or_else<T>(
        &self,
        asked: Sampling,
        by_tries: impl Fn() -> Result<T>,
        by_search: impl Fn() -> Result<T>,
    ) -> Result<(T, Sampling)> {
        if asked != Sampling::Search {
            match by_tries() {
                Err(Error::Draw(error))
                    if asked == Sampling::Auto && matches!(*error, DrawError::TooTight { .. }) => {}
                outcome => return Ok((outcome?, Sampling::Exact)),
            }
        }
        Ok((by_search()?, Sampling::Search))
    }

    fn problem_to_search(&self) -> Result<Problem<'_>> {
        search::check_size(self.venue)?;
        self.feasible_problem()
    }

    /// Who met whom in a team or at a desk is no cost of one person's award, so it is left to the search.
    fn has_past_as_a_rule(&self) -> bool {
        let Task { venue, constraints } = self;
        constraints.past.rounds() > 0
            && !constraints.has_first_method()
            && venue.team_sizes().is_none()
            && venue.stakes.plan().is_none()
    }

    fn can_go_in_turn(&self) -> bool {
        self.constraints.tickets.is_some()
            || self.has_past_as_a_rule() && !self.constraints.one_loop
    }

    fn by_search(&self, seed: &Seed) -> Result<Sample> {
        let Task { venue, constraints } = *self;
        match &constraints.tickets {
            Some(tickets) => in_turn::with_tickets(venue, tickets, &constraints.forbidden, seed),
            None if self.can_go_in_turn() => {
                in_turn::at_random(&self.problem_to_search()?.with_fewest_repeats()?, seed)
            }
            None => search::outcome(&self.problem_to_search()?, seed),
        }
    }

    /// The `nth` try that does not fail.
    fn exactly(&self, seed: &Seed, nth: usize) -> Result<Sample> {
        let Task { venue, constraints } = *self;
        if let Some(counts) = &constraints.tickets {
            let mut numbers = seed.numbers("tickets");
            let try_once =
                || tickets::try_once(venue, counts, &constraints.forbidden, &mut numbers);
            return self.nth_success(nth, tickets::most_tries(venue), try_once);
        }
        let problem = match (self.has_past_as_a_rule(), constraints.rule_out_some_outcomes()) {
            (true, _) => self.problem_to_search()?.with_fewest_repeats()?,
            (false, true) => self.feasible_problem()?,
            (false, false) => return shuffle::shuffled(venue, seed),
        };
        if let Some(sizes) = problem.teams.filter(|_| !constraints.spread.is_empty()) {
            let mut numbers = seed.numbers("rules");
            let mut dealer = dealing::Dealer::new(&problem, sizes);
            if dealer.is_hopeless()? {
                return Err(self.too_tight(problem.most_tries()));
            }
            return self.nth_success(nth, problem.most_tries(), || dealer.try_once(&mut numbers));
        }
        self.by_picks(&problem, seed, nth)
    }

    fn by_picks(&self, problem: &Problem, seed: &Seed, nth: usize) -> Result<Sample> {
        let (mut picks, mut numbers) = (bounds::BoundedPicks::new(problem)?, seed.numbers("rules"));
        self.nth_success(nth, problem.most_tries(), || picks.try_once(&mut numbers))
    }

    fn nth_success(
        &self,
        nth: usize,
        tries: usize,
        mut try_once: impl FnMut() -> Result<Option<Sample>>,
    ) -> Result<Sample> {
        let (mut found, mut cancel) = (0, CancelCheck::new());
        for _ in 0..tries {
            cancel.after(self.venue.lines.min(4096))?;
            if let Some(sample) = try_once()? {
                found += 1;
                if found == nth {
                    return Ok(sample);
                }
            }
        }
        Err(self.too_tight(tries))
    }

    fn too_tight(&self, tries: usize) -> Error {
        let suggests_balance =
            self.venue.team_sizes().is_some() && !self.constraints.separate.is_empty();
        DrawError::TooTight { tries: tries as u64, suggests_balance }.into()
    }
}
