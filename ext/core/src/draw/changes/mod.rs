//! People who leave, join, swap or move after the draw. What else happens follows from the seed, and
//! nobody else's result changes unless it must.

mod additions;
mod checker;
mod duties;
pub mod effect;
mod evenness;
mod exchange;
mod joiners_rules;
mod lineup;
mod making_room;
mod order;
mod placing;
mod prizes;
pub mod resend;
mod standing;
mod trading;

use super::chance::sample::Sample;
use super::chance::seed::{Numbers, Seed};
use super::outcome::Standing;
use super::spec::Spec;
use super::terms::change::{Change, Joiner};
use super::terms::people::Person;
use super::venue::stakes::StakesKind;
use crate::error::{DrawError, Int, LimitError, Result};
use crate::support::limits::CHANGES;
pub use additions::{Additions, JoinersRules};
use checker::Age;
use effect::{ChangeKind, Consequence, Effect};
use lineup::Lineup;

pub struct Changed {
    pub standing: Standing,
    /// Each as a file holds it.
    pub changes: Vec<Change>,
    pub effects: Vec<Effect>,
    pub additions: Additions,
}

/// Makes the `stored` changes again, and then the `new` ones.
pub fn apply(
    spec: &Spec,
    seed: &Seed,
    first: &Sample,
    stored: &[Change],
    new: &[Change],
    team_size: Option<Int>,
) -> Result<Changed> {
    let mut lineup = Lineup::new(spec, first)?;
    lineup.team_size = team_size;
    let (changes, effects) = make(&mut lineup, seed, stored, new)?.into_iter().unzip();
    Ok(Changed { standing: lineup.standing()?, changes, effects, additions: lineup.additions })
}

/// The first rule that the results break after those changes.
pub fn broken_rule(
    spec: &Spec,
    seed: &Seed,
    first: &Sample,
    changes: &[Change],
) -> Result<Option<&'static str>> {
    let mut lineup = Lineup::new(spec, first)?;
    make(&mut lineup, seed, changes, &[])?;
    Ok(lineup.broken_rule())
}

pub fn check_count(count: usize) -> Result<()> {
    if count as u64 > CHANGES {
        return Err(LimitError::TooManyEntries {
            list: "changes",
            count: count as Int,
            limit: CHANGES,
        }
        .into());
    }
    Ok(())
}

fn make(
    lineup: &mut Lineup,
    seed: &Seed,
    stored: &[Change],
    new: &[Change],
) -> Result<Vec<(Change, Effect)>> {
    check_count(stored.len() + new.len())?;
    let mut made = Vec::new();
    for (number, change) in (1..).zip(stored.iter().chain(new)) {
        let age = if number > stored.len() { Age::New } else { Age::Stored };
        let mut numbers = seed.numbers(&format!("change {number}"));
        made.push(match change {
            Change::Without(person) => leave(lineup, person, &mut numbers)?,
            Change::With(joiner) => join(lineup, joiner, age, &mut numbers)?,
            Change::Swap(people) => lineup.swap(people, age)?,
            Change::Move(person, to) => lineup.move_to(person, to, age)?,
        });
    }
    Ok(made)
}

fn leave(lineup: &mut Lineup, person: &Person, numbers: &mut Numbers) -> Result<(Change, Effect)> {
    let (position, stored) = lineup.find("without", person)?;
    let name = lineup.told_apart(position);
    let leaver = lineup.remove(position)?;
    let consequence = match lineup.spec.kind() {
        StakesKind::Prizes if lineup.spec.venue.are_duties => lineup.pass_duties_on(leaver)?,
        StakesKind::Prizes => lineup.pass_prize_on(leaver)?,
        StakesKind::Order => lineup.move_up(leaver)?,
        StakesKind::Teams => lineup.uneven_teams(),
        StakesKind::Seats => Consequence::None,
        StakesKind::Exchange => {
            lineup.new_gifts(numbers, |lineup, numbers| lineup.close_gap(leaver, numbers))?
        }
    };
    Ok((Change::Without(stored), Effect::new(ChangeKind::Left, name, leaver.id, consequence)))
}

fn join(
    lineup: &mut Lineup,
    joiner: &Joiner,
    age: Age,
    numbers: &mut Numbers,
) -> Result<(Change, Effect)> {
    if lineup.spec.kind() == StakesKind::Prizes {
        return Err(DrawError::LateForPrizes { are_duties: lineup.spec.venue.are_duties }.into());
    }
    if joiner.to.is_some() || !joiner.moved.is_empty() {
        lineup.check_has_places()?;
    }
    let (id, namesake) = lineup.id_for(&joiner.name, joiner.namesake)?;
    let mut stored = Joiner { namesake, ..lineup.add_rules_of(id, joiner)? };
    let before = lineup.members.clone();
    match lineup.spec.kind() {
        StakesKind::Order => lineup.add_last(id)?,
        StakesKind::Exchange => {
            lineup.new_gifts(numbers, |lineup, numbers| lineup.add_to_exchange(id, numbers))?;
        }
        _ if age == Age::New => lineup.add_at_best_place(id, &mut stored, numbers)?,
        _ => lineup.add_as_stored(id, &stored, numbers)?,
    }
    let position = lineup.members.len() - 1;
    let (name, consequence) = (lineup.told_apart(position), lineup.new_results(&before));
    let effect = Effect {
        is_place_stated: stored.to.is_some(),
        broken_rule: lineup.breach_by(position, Age::New).map(|breach| breach.rule),
        ..Effect::new(ChangeKind::Joined, name, id, consequence)
    };
    Ok((Change::With(stored.into()), effect))
}
