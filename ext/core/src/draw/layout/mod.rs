//! The rules come before the layout. The usual one is kept wherever it can meet them, and otherwise
//! the nearest that can is used. It follows from the terms, with no seed.
//!
//! A record states such a layout, and a verifier only checks that it fits. So nothing here is frozen.

mod fitting;
mod ground;
mod parties;

use super::method::search;
use super::problem::{Problem, feasible, feasible_teams};
use super::rules::constraints::Constraints;
use super::terms::Layout;
use super::venue::Venue;
use super::venue::stakes::Stakes;
use crate::error::{DrawError, Error, ErrorKind, Result};
use fitting::{Fit, Fitting};
use ground::{Ground, Leeway, Taken};

/// There is none if the usual one is to be kept. The `venue` has teams or a plan.
pub fn for_the_rules(venue: &Venue, constraints: &Constraints) -> Result<Option<Layout>> {
    let Constraints { forbidden, separate, joined, spread, .. } = constraints;
    if forbidden.is_empty() && separate.is_empty() && joined.is_empty() && spread.len() < 2 {
        return Ok(None);
    }
    let (problem, ground) = (Problem::new(venue, constraints)?, Ground::new(venue)?);
    let mut fitting = Fitting::new(&ground, venue, constraints)?;
    let plain_refusal = match feasible::check(&problem) {
        Err(error) if error.kind() != ErrorKind::Draw => return Err(error),
        checked => checked.err(),
    };
    // Those whose rules the usual layout cannot meet, where that is known.
    let mut unmet = None;
    if plain_refusal.is_none() {
        match fitting.fit(&ground.usual_leeway())? {
            Fit::No(people) => unmet = Some(people),
            Fit::Yes(_) if fitting.heeds_every_rule() => return Ok(None),
            _ if ground.is_even || !ground.has_spare_places() => return Ok(None),
            _ if search::can_meet_rules(&problem)? => return Ok(None),
            _ => {}
        }
    }
    let other = match nearest(&ground, &mut fitting)? {
        Ok(taken) if !ground.is_even => return ground.layout_of(&taken),
        Err(Fit::No(people)) if !ground.is_even => {
            unmet = Some(people);
            None
        }
        found => found.ok(),
    };
    match (plain_refusal.or_else(|| Some(refusal_for(&unmet?, &problem))), other) {
        (Some(refusal), Some(taken)) => {
            Err(Error::OfEvenTeams((refusal, as_typed(&venue.stakes, &taken.sizes)).into()))
        }
        (refusal, _) => refusal.map_or(Ok(None), Err),
    }
}

/// Begins with all the leeway that there is, and takes away as much as the rules allow.
fn nearest(ground: &Ground, fitting: &mut Fitting) -> Result<std::result::Result<Taken, Fit>> {
    let mut leeway = ground.widest_leeway(true);
    let mut found = fitting.fit(&leeway)?;
    if !matches!(found, Fit::Yes(_)) && leeway != ground.widest_leeway(false) {
        leeway = ground.widest_leeway(false);
        found = fitting.fit(&leeway)?;
    }
    let Fit::Yes(spots) = found else { return Ok(Err(found)) };
    let mut taken = ground.filled_up(spots, &leeway);

    let mut narrow = |narrower: &dyn Fn(&Leeway, &Taken) -> Option<Leeway>| -> Result<()> {
        while let Some(next) = narrower(&leeway, &taken) {
            let Fit::Yes(spots) = fitting.fit(&next)? else { break };
            (taken, leeway) = (ground.filled_up(spots, &next), next);
        }
        Ok(())
    };
    narrow(&|leeway, taken| ground.with_nearer_sizes(leeway, taken))?;
    for block in 0..ground.usual.len() {
        narrow(&|leeway, taken| ground.with_usual_size(block, leeway, taken))?;
    }
    narrow(&|leeway, taken| ground.further_forward(leeway, taken))?;
    Ok(Ok(taken))
}

fn refusal_for(people: &[usize], problem: &Problem) -> Error {
    let is_among = |&at: &usize| people.contains(&problem.ruled[at].person);
    let ruled = Vec::from_iter((0..problem.ruled.len()).filter(is_among));
    match problem.teams {
        Some(sizes) => feasible_teams::refusal(problem, &ruled, sizes),
        None => DrawError::NoSeating { people: problem.names_to_blame(&ruled) }.into(),
    }
}

/// As `Red*4,Blue*2`.
fn as_typed(stakes: &Stakes, sizes: &[usize]) -> String {
    let Stakes::Teams { names, .. } = stakes else { return String::new() };
    let teams = names.iter().zip(sizes).map(|(name, size)| format!("{name}*{size}"));
    Vec::from_iter(teams).join(",")
}
