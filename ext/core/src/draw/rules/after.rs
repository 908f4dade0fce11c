//! The earlier rounds, of which as little as possible is repeated.

use std::collections::HashSet;
use std::sync::Arc;

use super::behaviour::{Behaviour, Privacy, own_word_of};
use super::constraints::Constraints;
use crate::board::labels::{Labels, check_label};
use crate::draw::terms::Terms;
use crate::draw::terms::past::Past;
use crate::draw::terms::round::{AFTER, Round, check_round_count, respelled, set_of};
use crate::draw::venue::plan::Plan;
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{DrawError, Field, Finding, OwnWord, Result};
use crate::support::data::Data;
use crate::support::sorting::Sorting;

pub struct After;

impl Behaviour for After {
    fn key(&self) -> &'static str {
        "after"
    }

    fn fits(&self) -> &'static [StakesKind] {
        StakesKind::ANY
    }

    fn constrain(
        &self,
        terms: &mut Terms,
        stakes: &Stakes,
        constraints: &mut Constraints,
    ) -> Result<()> {
        check_round_count(terms.after.len())?;
        for (position, round) in terms.after.iter().enumerate() {
            check(round, AFTER.at(position), stakes.kind())?;
            let before = position.checked_sub(1).map(|before| &terms.after[before]);
            let is_as_before = before
                .is_some_and(|one| one.has_list_of(round) && one.forfeited == round.forfeited);
            if !is_as_before && !round.namesakes.fit(round.everyone())? {
                return Err(DrawError::NotARound { field: AFTER.at(position) }.into());
            }
        }
        let rounds = as_stored(terms)?;
        if !terms.once {
            constraints.past = Past::new(&rounds, &terms.names, &terms.namesakes)?;
            constraints.method = terms.method;
        }
        terms.after = rounds;
        Ok(())
    }

    fn tell(&self, terms: &Terms) -> Result<Vec<Finding>> {
        let (mut told, own_word) = (Vec::new(), own_word_of(terms)?);
        for (number, round) in (1..).zip(&terms.after) {
            let everyone = round.everyone().enumerate();
            let names =
                Vec::from_iter(everyone.map(|(one, name)| round.namesakes.shown(one, name)));
            told.push(Finding::EarlierRound {
                number,
                date: round.date.map(|date| date.to_string()).unwrap_or_default(),
                results: results_of(round, &names, own_word),
            });
            let name = |person: u32| &names[person as usize];
            let absent = round.absent.iter().map(|&person| name(person).clone());
            let excused =
                round.excused.iter().map(|(person, award)| format!("{} ({award})", name(*person)));
            let forfeited = names[round.names.count()..].iter().cloned();
            let people: Vec<String> = absent.chain(excused).chain(forfeited).collect();
            told.extend(
                (!people.is_empty()).then_some(Finding::EarlierAbsences { number, people }),
            );
        }
        Ok(told)
    }

    fn privacy(&self) -> Privacy {
        Privacy::TellsResults
    }
}

fn check(round: &Round, field: Field, stakes: StakesKind) -> Result<()> {
    let people = round.names.count();
    let is_a_person = |&one: &u32| (one as usize) < people;
    let (own, is_whole) = match (&round.receivers, &round.results) {
        (Some(all), None) if round.seats.is_none() => {
            (StakesKind::Exchange, all.len() == people && all.iter().all(is_a_person))
        }
        (None, Some(all)) if round.seats.is_some() => {
            (StakesKind::Seats, all.count() == people && fits_its_plan(round)?)
        }
        (None, Some(all)) if matches!(stakes, StakesKind::Exchange | StakesKind::Seats) => {
            (StakesKind::Prizes, all.count() == people)
        }
        (None, Some(all)) => (stakes, all.count() == people),
        _ => (stakes, false),
    };
    let has_its_people = || {
        round.absent.is_sorted_by(|one, other| one < other)
            && round
                .absent
                .iter()
                .all(|one| is_a_person(one) && round.result(*one as usize).is_empty())
            && round.excused.is_sorted_by(|one, other| one < other)
            && round
                .excused
                .iter()
                .all(|(one, _)| is_a_person(one) && !round.is_absent(*one as usize))
    };
    match round.stakes.unwrap_or(own.name()) {
        _ if !is_whole || !has_its_people() || !has_sound_prizes(round, stakes) => {
            Err(DrawError::NotARound { field }.into())
        }
        earlier if earlier != stakes.name() => {
            Err(DrawError::OtherStakes { earlier, now: stakes.name() }.into())
        }
        _ => Ok(()),
    }
}

/// Further duties are in order, and each is one more of someone who has a result.
fn has_sound_prizes(round: &Round, stakes: StakesKind) -> bool {
    let mut seen = HashSet::new();
    let mut is_further = |(person, duty): &(u32, String)| {
        let first =
            (*person as usize) < round.names.count() && !round.result(*person as usize).is_empty();
        first
            && !duty.is_empty()
            && duty != round.result(*person as usize)
            && check_label(AFTER, duty).is_ok()
            && seen.insert((*person, duty.clone()))
    };
    let is_of_prizes = stakes == StakesKind::Prizes || round.stakes.is_some();
    (is_of_prizes || round.more.is_empty() && round.left_over.is_none())
        && round.left_over.as_ref().is_none_or(|all| all.count() > 0)
        && round.more.is_sorted_by_key(|(person, _)| *person)
        && round.more.iter().all(&mut is_further)
}

/// Whether each who was there had a desk of their own.
fn fits_its_plan(round: &Round) -> Result<bool> {
    let plan = Plan::read(round.seats.as_deref().map_or("", Labels::joined))?;
    let mut free: HashSet<&str> = plan.labels.iter().collect();
    let mut results = (0..).zip(round.results.iter().flat_map(|all| all.iter()));
    Ok(round.seats.as_ref() == Some(&plan.rows)
        && results.all(|(one, seat)| round.is_absent(one) || free.remove(seat)))
}

/// The rounds, spelled as today's lists are. Most are so already, and are not copied.
fn as_stored(terms: &Terms) -> Result<Vec<Arc<Round>>> {
    let mut rounds = terms.after.clone();
    if terms.once {
        for round in &mut rounds {
            *round = round.only_winners()?.into();
        }
    }
    for same_list in rounds.chunk_by_mut(|one, other| one.names == other.names) {
        let names = respelled(&same_list[0].names, &terms.names)?;
        for round in same_list {
            if round.names != names || round.stakes.is_some() {
                *round =
                    Round { names: Arc::clone(&names), stakes: None, ..(**round).clone() }.into();
            }
        }
    }
    if let (Some(prizes), false) = (terms.prizes_or_duties(), terms.once) {
        respell_results(&mut rounds, prizes)?;
    }
    Ok(rounds)
}

fn respell_results(rounds: &mut [Arc<Round>], prizes: &Labels) -> Result<()> {
    let known = set_of(prizes.iter().chain([""]))?;
    for round in rounds {
        if round.holders()?.iter().all(|(result, _)| known.contains(&**result)) {
            continue;
        }
        let had = Arc::new(Labels::new(AFTER, round.all_results().map(|(_, result)| result))?);
        let texts = respelled(&had, prizes)?;
        if texts != had {
            let (people, mut new) = (round.names.count(), (**round).clone());
            new.results = Some(Labels::new(AFTER, texts.iter().take(people))?.into());
            for ((_, duty), text) in new.more.iter_mut().zip(texts.iter().skip(people)) {
                *duty = text.into();
            }
            *round = new.into();
        }
    }
    Ok(())
}

fn results_of(round: &Round, names: &[String], own_word: OwnWord) -> Vec<Data<'static>> {
    let mut all = Vec::from_iter(round.all_results());
    all.put_in_order_of(|&(person, _)| person);
    let mut told = Vec::new();
    for (person, result) in all {
        let receiver = round.receivers.as_ref().map(|all| &*names[all[person] as usize]);
        let got = receiver.unwrap_or(result);
        if !got.is_empty() && !round.is_absent(person) {
            told.push(own_word.after_name(&names[person], got));
        }
    }
    told
}
