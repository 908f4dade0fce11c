//! People who leave or join after the draw. What happens follows from the seed, never from a choice,
//! and nobody else's result changes unless it must.

mod exchange;
mod group;
mod seats;

use super::chance::seed::Seed;
use super::method::Sample;
use super::spec::Spec;
use super::standing::Standing;
use super::terms::Person;
use super::venue::stakes::Stakes;
use crate::error::{DrawError, Int, LimitError, Result};
use crate::support::limits::CHANGES;
use group::Group;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// A position is one among the names as they then are.
    Without(Person),
    With(String),
}

/// Makes the changes in turn, and gives each as a file holds it.
pub fn apply(
    spec: &Spec,
    seed: &Seed,
    first: &Sample,
    changes: &[Change],
) -> Result<(Standing, Vec<Change>)> {
    if changes.len() as u64 > CHANGES {
        return Err(LimitError::TooManyEntries {
            list: "changes",
            count: changes.len() as Int,
            limit: CHANGES,
        }
        .into());
    }
    let (mut group, mut stored) = (Group::new(spec, first)?, Vec::new());
    for (number, change) in (1..).zip(changes) {
        let mut numbers = seed.numbers(&format!("change {number}"));
        stored.push(match change {
            Change::Without(person) => {
                let (leaver, person) = group.remove(person)?;
                match spec.stakes {
                    Stakes::Prizes(_) => group.pass_prize_on(leaver),
                    Stakes::Order => group.move_up(leaver)?,
                    Stakes::Teams { .. } => {}
                    Stakes::Exchange => group.close_gap(leaver, &mut numbers)?,
                }
                Change::Without(person)
            }
            Change::With(name) => {
                let joiner = group.id_for(name)?;
                match spec.stakes {
                    Stakes::Prizes(_) => return Err(DrawError::LateForPrizes.into()),
                    Stakes::Order => group.add_last(joiner)?,
                    Stakes::Teams { .. } => group.add_to_a_team(joiner, &mut numbers)?,
                    Stakes::Exchange => group.add_to_exchange(joiner, &mut numbers)?,
                }
                Change::With(group.name(joiner).into())
            }
        });
    }
    Ok((group.standing()?, stored))
}
