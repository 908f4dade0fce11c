//! Results as they are told to others: with no rule and no seed, so that they cannot be checked.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::board::labels::Labels;
use crate::draw::outcome::{Outcome, Standing};
use crate::draw::spec::checked_title;
use crate::draw::terms::date::Date;
use crate::draw::venue::plan::Plan;
use crate::draw::venue::stakes::{StakesKind, check_list};
use crate::error::{Field, FileError, OwnWord, Result};
use crate::support::language::Language;
use crate::support::sorting::Sorting;

/// In a link of version 1.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToldResults {
    title: Option<String>,
    /// `order`, `prizes`, `teams`, `exchange` or `seats`.
    stakes: String,
    /// Whether the draw made up `Team 1` or `Reserve 1` itself.
    numbered: bool,
    blank: String,
    /// With their tickets, as a board has them.
    names: Arc<Labels>,
    /// What stands under each line, and the line on which each line ends.
    prizes: Arc<Labels>,
    goals: Vec<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seats: Option<Arc<Labels>>,
    /// Whose each line is, if anyone has several duties.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    owners: Option<Vec<u32>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
}

/// One person's result, in a link of version 1.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToldSlip {
    title: Option<String>,
    name: String,
    /// Whether the result is someone to give to.
    gives: bool,
    /// Nothing for a blank that has no words.
    result: String,
    note: String,
    /// For a slip that is sent again.
    #[serde(default, rename = "isNew", skip_serializing_if = "Option::is_none")]
    is_new: Option<bool>,
}

impl ToldSlip {
    pub fn of(
        outcome: &Outcome,
        person: usize,
        is_new: Option<bool>,
        language: Language,
    ) -> Result<Self> {
        let (name, prize) = outcome.told_apart(person)?;
        Ok(ToldSlip {
            title: outcome.heading(language),
            name: name.into(),
            gives: outcome.kind == StakesKind::Exchange,
            result: match outcome.is_loss_without_words(&prize) {
                true => String::new(),
                false => outcome.result_in(language, &prize).into(),
            },
            note: outcome.note_for(person).into(),
            is_new,
        })
    }
}

impl ToldResults {
    pub fn of(outcome: &Outcome) -> Result<Self> {
        let labels = outcome.start_labels()?;
        let people = 0..outcome.names().count();
        let names = people.map(|person| &labels[outcome.lines_of(person).start]);
        let names = Labels::new(Field::draw("names"), names)?;
        Ok(ToldResults {
            title: outcome.title.clone(),
            stakes: outcome.kind.key().into(),
            numbered: outcome.own_word.0.is_some(),
            blank: outcome.blank.clone(),
            names: names.into(),
            prizes: outcome.standing.goal_labels.try_clone()?.into(),
            goals: outcome.standing.goals.clone(),
            seats: outcome.plan.as_ref().map(|plan| Arc::clone(&plan.rows)),
            owners: outcome.standing.owners.clone(),
            date: outcome.date,
        })
    }

    pub fn into_outcome(self) -> Result<Outcome> {
        let ToldResults {
            title,
            stakes,
            numbered,
            blank,
            names,
            prizes,
            goals,
            seats,
            owners,
            date,
        } = self;
        let mut sorted = goals.clone();
        sorted.put_in_order();
        let has_everyone = |owners: &Vec<u32>| {
            let people = owners.chunk_by(|one, next| one == next).map(|own| own[0]);
            stakes == "prizes" && owners.len() == goals.len() && people.eq(0..names.count() as u32)
        };
        let has_its_people = names.count() <= goals.len() && owners.iter().all(has_everyone);
        if !sorted.into_iter().eq(0..prizes.count() as u32) || !has_its_people {
            return Err(FileError::BrokenLink.into());
        }
        check_list("names", &names)?;
        let known = StakesKind::ALL.iter().find(|(key, _)| *key == stakes);
        let &(_, kind) = known.ok_or(FileError::NewerLink)?;
        let word = if kind == StakesKind::Teams { "Team" } else { "Reserve" };
        let (goal_labels, winning_goals) = (prizes.try_clone()?, goals.len());
        Ok(Outcome {
            title: checked_title(title.as_deref())?,
            date,
            kind,
            are_duties: owners.is_some(),
            blank,
            own_word: OwnWord(numbered.then_some(word)),
            plan: seats.map(|rows| Plan::read(rows.joined()).map(Arc::new)).transpose()?,
            standing: Standing { names, ids: None, goals, owners, goal_labels, winning_goals },
            notes: None,
            tickets: None,
            namesake_numbers: Default::default(),
        })
    }
}
