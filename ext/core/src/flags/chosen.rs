//! What a person chooses from the names on a screen, where the command line has typed rules.
//!
//! Each person is known by a *key*: their name, or `Ann #2` for a namesake. So a choice stays with
//! its person when the list is edited.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Deserialize;

use super::Lists;
use super::rules::is_among;
use crate::board::labels::Labels;
use crate::draw::rules::Rule;
use crate::draw::series::reading::Purpose;
use crate::draw::terms::Terms;
use crate::draw::terms::date::Period;
use crate::draw::terms::people::{Person, Spellings, keys_of};
use crate::draw::terms::rating::Rating;
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{DrawError, Field, Int, Quoted, Result};
use crate::list::roster::Roster;
use crate::request::Restriction;

#[derive(Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Chosen {
    pub absent: Vec<String>,
    /// Those who go on the end of a list that does not have them.
    pub joined: Vec<String>,
    pub apart: Vec<Vec<String>>,
    pub together: Vec<Vec<String>>,
    /// Each is a category for `balance`. Everyone else is in one more.
    pub spread: Vec<Vec<String>>,
    /// Further such lists, which only a record brings.
    #[serde(rename = "moreSpread")]
    pub more_spread: Vec<Vec<Vec<String>>>,
    /// Each has people, and someone whose categories they share.
    pub alike: Vec<ChosenResults>,
    /// If anyone has one, all who are present must.
    pub ratings: Vec<(String, Rating)>,
    pub never: Vec<ChosenResults>,
    pub only: Vec<ChosenResults>,
    /// Everyone else has one ticket.
    pub tickets: Vec<(String, Int)>,
    pub notes: Vec<(String, String)>,
    /// With nobody, those days have no round.
    pub away: Vec<(Option<String>, Period)>,
    /// The tokens of the series' rules that are not to last.
    pub dropped: Vec<String>,
}

#[derive(PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChosenResults {
    pub people: Vec<String>,
    /// Prizes, teams, places or parts of a plan, or in an exchange the keys of people.
    pub results: Vec<String>,
    /// Those that it was chosen for. A form of an earlier release does not say.
    #[serde(default)]
    pub stakes: Option<StakesKind>,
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
        Ok(self.positions(rule, keys)?.into_iter().map(Person::at).collect())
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

    /// Those of the `given` values that are for someone on the list.
    fn values<T: Clone>(&self, given: &[(String, T)]) -> Vec<(Person, T)> {
        given
            .iter()
            .filter_map(|(key, value)| Some((Person::at(*self.0.get(key)?), value.clone())))
            .collect()
    }
}

impl Chosen {
    pub(super) fn keys(&self, people: &Roster) -> Result<Keys> {
        if *self == Chosen::default() {
            return Ok(Keys::default());
        }
        Ok(Keys(keys_of(&people.names())?.into_iter().zip(0..).collect()))
    }

    /// A column that gives categories, tickets or notes comes before these.
    pub(super) fn add_to(&self, lists: &mut Lists) -> Result<()> {
        let Lists { request, keys, reading, terms, .. } = lists;
        let (people, has_column) =
            (terms.names.count(), |purpose| reading.heading_of(purpose).is_some());
        for (rule, chosen, groups) in [
            ("apart", &self.apart, &mut request.apart),
            ("together", &self.together, &mut request.together),
        ] {
            for group in chosen {
                groups.push(keys.people(rule, group)?);
            }
        }
        let spread =
            [&self.spread].into_iter().chain(&self.more_spread).filter(|list| !list.is_empty());
        for list in spread.filter(|_| !has_column(Purpose::Balance)) {
            request.balance.push(keys.categories(list, people)?);
        }
        for ChosenResults { people, results, .. } in &self.alike {
            for person in keys.people("balance", people)? {
                request
                    .categories
                    .extend(results.iter().map(|model| (person.clone(), model.clone())));
            }
        }
        for (key, days) in &self.away {
            let person = key
                .as_ref()
                .map(|key| keys.0.get(key).map_or(Person::from(&**key), |&one| Person::at(one)));
            request.away.push((person, days.checked()?));
        }
        request.ratings.extend(keys.values(&self.ratings));
        if !has_column(Purpose::Weights) {
            request.tickets = keys.values(&self.tickets);
        }
        let notes = keys.values(&self.notes);
        if !notes.is_empty() {
            let mut all = vec![String::new(); people];
            notes
                .into_iter()
                .for_each(|(person, note)| all[person.position().unwrap_or_default()] = note);
            request.notes = Some(all.into());
        }
        for (rule, chosen) in [(Rule::Never, &self.never), (Rule::Only, &self.only)] {
            for limit in chosen {
                let stakes =
                    limit.stakes.map_or_else(|| likely_stakes(&limit.results, terms), Ok)?;
                let results = match stakes {
                    StakesKind::Exchange => keys.people(rule.key(), &limit.results)?,
                    _ => limit.results.iter().map(|result| result.as_str().into()).collect(),
                };
                let people = keys.people(rule.key(), &limit.people)?;
                request.restrictions.push(Restriction {
                    rule,
                    people,
                    results,
                    stakes: Some(stakes),
                });
            }
        }
        Ok(())
    }
}

/// Those of the `terms` if they have any of the `results`. If not, only seats lasted in such a form.
fn likely_stakes(results: &[String], terms: &Terms) -> Result<StakesKind> {
    let stakes = Stakes::new(terms, terms.names.count())?;
    let awards = stakes.awards(&terms.names)?;
    let known = [Spellings::new(&awards)?];
    let is_there = |result: &String| match stakes.plan() {
        Some(plan) => plan.part(result).is_some(),
        None => is_among(result, &known).unwrap_or(false),
    };
    Ok(if results.iter().any(is_there) { stakes.kind() } else { StakesKind::Seats })
}
