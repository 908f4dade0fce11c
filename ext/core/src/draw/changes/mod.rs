//! People who leave, join or swap after the draw. What else happens follows from the seed, and
//! nobody else's result changes unless it must.

mod additions;
pub mod effect;
mod exchange;
mod lineup;
mod order;
mod prizes;
pub mod resend;
mod rules;
mod seats;
mod standing;
mod swap;
mod teams;

use super::chance::seed::{Numbers, Seed};
use super::method::sample::Sample;
use super::outcome::Standing;
use super::spec::Spec;
use super::terms::people::Person;
use super::terms::{Change, Joiner};
use super::venue::stakes::StakesKind;
use crate::error::{DrawError, Int, LimitError, Result};
use crate::support::limits::CHANGES;
pub use additions::Additions;
use effect::{ChangeKind, Consequence, Effect};
use lineup::Lineup;

pub struct Changed {
    pub standing: Standing,
    /// Each as a file holds it.
    pub changes: Vec<Change>,
    pub effects: Vec<Effect>,
    pub additions: Additions,
}

/// Makes the changes in turn.
pub fn apply(spec: &Spec, seed: &Seed, first: &Sample, changes: &[Change]) -> Result<Changed> {
    if changes.len() as u64 > CHANGES {
        return Err(LimitError::TooManyEntries {
            list: "changes",
            count: changes.len() as Int,
            limit: CHANGES,
        }
        .into());
    }
    let (mut lineup, mut made) = (Lineup::new(spec, first)?, Vec::new());
    for (number, change) in (1..).zip(changes) {
        let mut numbers = seed.numbers(&format!("change {number}"));
        made.push(match change {
            Change::Without(person) => leave(&mut lineup, person, &mut numbers)?,
            Change::With(joiner) => join(&mut lineup, joiner, &mut numbers)?,
            Change::Swap(people) => swap(&mut lineup, people)?,
        });
    }
    let (changes, effects) = made.into_iter().unzip();
    Ok(Changed { standing: lineup.standing()?, changes, effects, additions: lineup.additions })
}

fn leave(lineup: &mut Lineup, person: &Person, numbers: &mut Numbers) -> Result<(Change, Effect)> {
    let (position, stored) = lineup.find("without", person)?;
    let name = lineup.told_apart(position);
    let leaver = lineup.remove(position)?;
    let consequence = match lineup.spec.kind() {
        StakesKind::Prizes => lineup.pass_prize_on(leaver)?,
        StakesKind::Order => lineup.move_up(leaver)?,
        StakesKind::Teams => lineup.unevenness(),
        StakesKind::Seats => Consequence::None,
        StakesKind::Exchange => {
            lineup.new_gifts(numbers, |lineup, numbers| lineup.close_gap(leaver, numbers))?
        }
    };
    Ok((
        Change::Without(stored),
        Effect { name, id: leaver.id, kind: ChangeKind::Left, consequence },
    ))
}

fn join(lineup: &mut Lineup, joiner: &Joiner, numbers: &mut Numbers) -> Result<(Change, Effect)> {
    let id = lineup.id_for(&joiner.name)?;
    let stored = lineup.add_rules_of(id, joiner)?;
    let consequence = match lineup.spec.kind() {
        StakesKind::Prizes => return Err(DrawError::LateForPrizes.into()),
        StakesKind::Order => lineup.add_last(id)?,
        StakesKind::Teams => lineup.add_to_a_team(id, numbers)?,
        StakesKind::Seats => lineup.add_to_a_desk(id, numbers)?,
        StakesKind::Exchange => {
            lineup.new_gifts(numbers, |lineup, numbers| lineup.add_to_exchange(id, numbers))?
        }
    };
    let name = lineup.told_apart(lineup.members.len() - 1);
    Ok((Change::With(stored), Effect { name, id, kind: ChangeKind::Joined, consequence }))
}

fn swap(lineup: &mut Lineup, [one, other]: &[Person; 2]) -> Result<(Change, Effect)> {
    let (one, other) = (lineup.find("swap", one)?, lineup.find("swap", other)?);
    lineup.swap([one.0, other.0])?;
    let (name, id) = (
        format!("{} & {}", lineup.told_apart(one.0), lineup.told_apart(other.0)),
        lineup.members[one.0].id,
    );
    Ok((
        Change::Swap([one.1, other.1]),
        Effect { name, id, kind: ChangeKind::Swapped, consequence: Consequence::None },
    ))
}
