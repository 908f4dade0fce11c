//! The rules of a draw, checked against its lists. A new rule starts here.

pub mod avoid;
mod notes;
mod tickets;

use super::terms::people::{find_groups, merged};
use super::terms::round;
use super::terms::{Sampling, Terms};
use super::venue::stakes::Stakes;
use crate::board::labels::Labels;
use crate::error::{DrawError, Int, Result};

/// What the rules mean in numbers, where the options have names.
#[derive(Clone, Debug)]
pub struct Rules {
    /// Each person by their position in the names.
    pub apart: Vec<Vec<usize>>,
    /// Nobody is in two of these.
    pub together: Vec<Vec<usize>>,
    pub tickets: Option<Vec<u32>>,
    /// How many people can win.
    pub entrants: usize,
    pub reserves: usize,
}

impl Rules {
    /// Also makes `options` what a file holds: names are spelled as the list spells them, and what
    /// could not occur is dropped.
    pub fn new(options: &mut Terms, stakes: &Stakes) -> Result<Self> {
        check_each_makes_sense(options, stakes)?;
        check_one_for_each_name(options)?;
        options.sampling = sampling(options)?;
        options.after = round::as_stored(options, stakes)?;
        options.notes = options.notes.as_ref().map_or(Ok(None), |notes| notes::as_stored(notes))?;

        let (people, tickets) = (options.names.count(), tickets::tickets(options)?);
        let entrants =
            tickets.as_ref().map_or(people, |all| all.iter().filter(|&&count| count > 0).count());
        let (reserves, blanks) =
            (options.reserves, entrants.saturating_sub(stakes.prizes().map_or(0, Labels::count)));
        if !(0..=blanks as Int).contains(&reserves) {
            return Err(DrawError::ReserveCount { reserves, blanks }.into());
        }
        let apart = find_groups("apart", &mut options.apart, &options.names)?;
        let together =
            merged(&find_groups("together", &mut options.together, &options.names)?, people)?;
        options.avoid = avoid::pairs_that_could_occur(options, stakes)?;
        Ok(Rules { apart, together, tickets, entrants, reserves: reserves as usize })
    }
}

fn check_each_makes_sense(options: &Terms, stakes: &Stakes) -> Result<()> {
    let (has_teams, has_prizes, is_exchange) =
        (stakes.team_count().is_some(), stakes.prizes().is_some(), stakes.is_exchange());
    let needs = [
        ("apart", !options.apart.is_empty(), has_teams || is_exchange, "teams or an exchange"),
        ("circle", options.circle, is_exchange, "an exchange"),
        ("balance", options.balance.is_some(), has_teams, "teams"),
        ("reserves", options.reserves != 0, has_prizes, "prizes"),
        ("together", !options.together.is_empty(), has_teams, "teams"),
        ("weights", options.weights.is_some(), !has_teams && !is_exchange, "prizes or an order"),
        ("notes", options.notes.is_some(), is_exchange, "an exchange"),
        ("once", options.once, has_prizes, "prizes"),
        ("once", options.once, !options.after.is_empty(), "after"),
    ];
    match needs.into_iter().find(|&(_, is_given, makes_sense, _)| is_given && !makes_sense) {
        Some((rule, .., needs)) => Err(DrawError::RuleNeeds { rule, needs }.into()),
        None => Ok(()),
    }
}

fn check_one_for_each_name(options: &Terms) -> Result<()> {
    let people = options.names.count();
    let is_wrong = |count: &usize| *count != people;
    if let Some(count) = options.balance.as_deref().map(Labels::count).filter(is_wrong) {
        return Err(DrawError::CategoryCount { count, people }.into());
    }
    let lists = [
        ("weights", options.weights.as_deref().map(Vec::len)),
        ("notes", options.notes.as_deref().map(Vec::len)),
    ];
    match lists.into_iter().find_map(|(list, count)| Some((list, count.filter(is_wrong)?))) {
        Some((list, count)) => Err(DrawError::OneForEachName { list, count, people }.into()),
        None => Ok(()),
    }
}

/// Tickets are drawn exactly, and rounds by the search.
fn sampling(options: &Terms) -> Result<Sampling> {
    let has_rounds = !options.after.is_empty() && !options.once;
    let tickets =
        if options.once { Some("once") } else { options.weights.as_ref().map(|_| "weights") };
    match (tickets, has_rounds, options.sampling) {
        (Some(_), true, _) => Err(DrawError::WeightsAfter.into()),
        (Some(rule), _, Sampling::Search) => {
            Err(DrawError::SamplingConflict { rule, sampling: "search" }.into())
        }
        (_, true, Sampling::Exact) => {
            Err(DrawError::SamplingConflict { rule: "after", sampling: "exact" }.into())
        }
        (Some(_), ..) => Ok(Sampling::Exact),
        (_, true, _) => Ok(Sampling::Search),
        (.., asked) => Ok(asked),
    }
}
