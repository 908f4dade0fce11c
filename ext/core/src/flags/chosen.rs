//! What a person chooses from the names on a screen, where the command line has typed rules.
//!
//! Each person is known by a *key*: their name, or `Ann #2` for a namesake. So a choice stays with
//! its person when the list is edited.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::restrictions::Restriction;
use crate::board::labels::Labels;
use crate::draw::terms::people::{Person, keys_of};
use crate::draw::terms::rating::Rating;
use crate::draw::terms::{Categories, Terms};
use crate::error::{DrawError, Field, Int, Quoted, Result};
use crate::list::roster::Roster;

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Chosen {
    pub absent: Vec<String>,
    /// Those who joined a round, and go on the end of a list that does not have them.
    pub joined: Vec<String>,
    pub apart: Vec<Vec<String>>,
    pub together: Vec<Vec<String>>,
    /// Each is a category for `balance`. Everyone else is in one more.
    pub spread: Vec<Vec<String>>,
    /// Further such lists, which only a record brings.
    #[serde(rename = "moreSpread")]
    pub more_spread: Vec<Vec<Vec<String>>>,
    /// If anyone has one, all who are present must.
    pub ratings: Vec<(String, Rating)>,
    pub never: Vec<ChosenResults>,
    pub only: Vec<ChosenResults>,
    /// Everyone else has one ticket.
    pub tickets: Vec<(String, Int)>,
    pub notes: Vec<(String, String)>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChosenResults {
    pub people: Vec<String>,
    /// Prizes, teams, places or parts of a plan, or in an exchange the keys of people.
    pub results: Vec<String>,
}

/// The position of each person by their key.
#[derive(Default)]
pub(super) struct Keys(HashMap<String, usize>);

impl Keys {
    pub fn of_those_listed(&self, keys: &[String]) -> Vec<usize> {
        keys.iter().filter_map(|key| self.0.get(key).copied()).collect()
    }

    fn positions(&self, rule: &'static str, keys: &[String]) -> Result<Vec<usize>> {
        let unknown = |key: &str| DrawError::UnknownName { rule, name: Quoted::new(key) }.into();
        keys.iter().map(|key| self.0.get(key).copied().ok_or_else(|| unknown(key))).collect()
    }

    fn people(&self, rule: &'static str, keys: &[String]) -> Result<Vec<Person>> {
        Ok(self
            .positions(rule, keys)?
            .into_iter()
            .map(|one| Person::Position(one as Int))
            .collect())
    }

    fn categories(&self, groups: &[Vec<String>], people: usize) -> Result<Arc<Labels>> {
        let mut categories = vec![0; people];
        for (category, group) in (1..).zip(groups) {
            self.positions("balance", group)?
                .into_iter()
                .for_each(|person| categories[person] = category);
        }
        Labels::new(Field::draw("balance"), categories.iter().map(usize::to_string)).map(Arc::new)
    }

    /// A value for each of so many `people`, where `given` has any for someone on the list.
    fn values<T: Clone>(&self, given: &[(String, T)], usual: T, people: usize) -> Option<Vec<T>> {
        let mut values = None;
        for (key, value) in given {
            if let Some(&person) = self.0.get(key) {
                values.get_or_insert_with(|| vec![usual.clone(); people])[person] = value.clone();
            }
        }
        values
    }
}

impl Chosen {
    pub(super) fn keys(&self, people: &Roster) -> Result<Keys> {
        if *self == Chosen::default() {
            return Ok(Keys::default());
        }
        Ok(Keys(keys_of(&people.names())?.into_iter().zip(0..).collect()))
    }

    /// A column that gives categories, ratings, tickets or notes comes before these.
    pub(super) fn add_to(&self, terms: &mut Terms, keys: &Keys) -> Result<()> {
        let people = terms.names.count();
        for (rule, chosen, groups) in [
            ("apart", &self.apart, &mut terms.apart),
            ("together", &self.together, &mut terms.together),
        ] {
            for group in chosen {
                groups.push(keys.people(rule, group)?);
            }
        }
        let lists =
            [&self.spread].into_iter().chain(&self.more_spread).filter(|list| !list.is_empty());
        if terms.balance.is_none() {
            terms.balance = Categories::of(
                lists.map(|list| keys.categories(list, people)).collect::<Result<_>>()?,
            );
        }
        if terms.ratings.is_none() && !self.ratings.is_empty() {
            terms.ratings = Some(self.everyones_rating(terms, keys)?.into());
        }
        terms.weights =
            terms.weights.take().or(keys.values(&self.tickets, 1, people).map(Into::into));
        terms.notes =
            terms.notes.take().or(keys.values(&self.notes, String::new(), people).map(Into::into));
        Ok(())
    }

    fn everyones_rating(&self, terms: &Terms, keys: &Keys) -> Result<Vec<Rating>> {
        let given: Vec<_> =
            self.ratings.iter().map(|(key, rating)| (key.clone(), Some(*rating))).collect();
        let all = keys.values(&given, None, terms.names.count()).unwrap_or_default();
        let rating = |(person, rating): (usize, Option<Rating>)| {
            let if_absent =
                terms.absent.contains(&Person::Position(person as Int)).then_some(Rating(0));
            rating.or(if_absent).ok_or_else(|| {
                DrawError::NoRating { name: Quoted::new(&terms.names[person]) }.into()
            })
        };
        all.into_iter().enumerate().map(rating).collect()
    }

    pub(super) fn restrictions(&self, keys: &Keys, is_exchange: bool) -> Result<Vec<Restriction>> {
        let mut all = Vec::new();
        for (rule, chosen) in [("never", &self.never), ("only", &self.only)] {
            for ChosenResults { people, results } in chosen {
                let results = match is_exchange {
                    true => keys.people(rule, results)?,
                    false => results.iter().map(|result| result.as_str().into()).collect(),
                };
                all.push(Restriction {
                    is_only: rule == "only",
                    people: keys.people(rule, people)?,
                    results,
                });
            }
        }
        Ok(all)
    }
}
