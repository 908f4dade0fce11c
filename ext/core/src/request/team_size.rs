//! Under `team_size`, even teams that cannot meet the rules give way to any teams of at most that size.

use super::{GivenStakes, NextRound, Request};
use crate::draw::spec::Spec;
use crate::draw::terms::Teams;
use crate::error::{DrawError, Error, ErrorKind, Int, Result};

/// Beyond the fewest that could do.
const MOST_FURTHER_TEAMS: usize = 8;

impl Request {
    /// The fewest in which nobody is alone, or else just the fewest. With none, the `refusal` stands.
    pub(super) fn in_uneven_teams(&self, next: &mut NextRound, refusal: Error) -> Result<Spec> {
        let refusal = match refusal {
            Error::OfEvenTeams(details) if next.stakes.team_size.is_some() => details.0,
            other => other,
        };
        let Some(size) = next.stakes.team_size.filter(|_| is_about_sizes(&refusal)) else {
            return Err(refusal);
        };
        let (asked, even) = (next.stakes.clone(), self.terms(next, &mut Vec::new())?);
        let people = even.names.count() - even.absent.len();
        let is_present = |one: &&_| !even.absent.contains(one);
        let kept_apart = even.apart.iter().map(|group| group.iter().filter(is_present).count());
        let fewest = kept_apart.fold(people.div_ceil(size as usize), usize::max);
        let mut found = None;
        for count in fewest..=people.min(fewest + MOST_FURTHER_TEAMS) {
            next.stakes = stakes_of(count, size);
            match Spec::new(&self.terms(next, &mut Vec::new())?) {
                Ok(spec) if spec.venue.team_sizes().is_some_and(|sizes| sizes.smallest() > 1) => {
                    found = Some(spec);
                    break;
                }
                Ok(spec) => found = found.or(Some(spec)),
                Err(error) if error.kind() == ErrorKind::Draw => {}
                Err(error) => return Err(error),
            }
        }
        next.stakes = asked;
        found.ok_or(refusal)
    }
}

fn is_about_sizes(refusal: &Error) -> bool {
    use DrawError::*;
    let Error::Draw(error) = refusal else { return false };
    matches!(**error, NotApart { .. } | NotTogether { .. } | NoTeams { .. } | TooFewAwards { .. })
}

fn stakes_of(count: usize, size: Int) -> GivenStakes {
    let teams = (1..=count).map(|team| (format!("Team {team}"), size as i64));
    GivenStakes { teams: Some(Teams::Sized(teams.collect())), ..GivenStakes::default() }
}
