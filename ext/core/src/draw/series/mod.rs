//! What a series remembers. A *member* is anyone who has been on its list, and their *standing
//! facts* are their groups, limits, rating and categories. A round is those of them who came.
//!
//! No result follows from any of this: a [request](crate::Request) turns it into the terms of the
//! next round. So a file has it beside the terms, and outside any fingerprint.

pub mod facts;
pub mod marks;
pub mod members;
pub mod reading;
pub mod schedule;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::terms::Terms;
use super::terms::namesakes::Namesakes;
use super::terms::people::{Id, Person, Spellings};
use super::terms::rating::Rating;
use super::venue::stakes::StakesKind;
use crate::board::labels::Labels;
use crate::error::{Int, Result};
use facts::{CategoryList, Group, Limit};
use marks::Marks;
use reading::Reading;
use schedule::Schedule;

/// A member is their position among the round's names, and on among those who are `away`. A list of
/// a value for each member may be empty. Its fields are the stored keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Series {
    pub away: Arc<Labels>,
    pub namesakes: Namesakes,
    pub ids: Vec<Option<Id>>,
    pub marks: Marks,

    pub apart: Vec<Group>,
    pub together: Vec<Group>,
    pub only: Vec<Limit>,
    pub never: Vec<Limit>,
    pub ratings: Vec<Option<Rating>>,
    pub balance: Vec<CategoryList>,

    /// Under `once`, an earlier round has only its winners. This has, for each, who was not in it.
    pub missed: Vec<Vec<usize>>,
    pub team_size: Option<Int>,
    pub reading: Reading,
    pub schedule: Schedule,
}

impl Series {
    /// All that those checked terms say of it. A file leaves out the keys that are just so.
    pub fn of_terms(terms: &Terms) -> Result<Self> {
        let mut series = Series {
            namesakes: terms.namesakes.clone(),
            ratings: terms.ratings.as_deref().cloned().unwrap_or_default(),
            balance: terms
                .balance
                .iter()
                .flat_map(|all| all.lists())
                .map(|list| CategoryList::of(list))
                .collect(),
            ..Series::default()
        };
        if [&terms.apart, &terms.together, &terms.only, &terms.never]
            .iter()
            .all(|all| all.is_empty())
        {
            return Ok(series);
        }
        let known = Spellings::new(&terms.names)?;
        let group = |group: &Vec<Person>| {
            let people = group.iter().map(|person| known.find("series", person));
            Ok(Group::of(people.collect::<Result<_>>()?))
        };
        let limits = |pairs: &[Vec<Person>]| {
            let limit = |own: &[Vec<Person>]| {
                let results = own.iter().map(|pair| pair[1].clone()).collect();
                Ok(Limit::new(known.find("series", &own[0][0])?, results, StakesKind::Seats))
            };
            pairs.chunk_by(|one, other| one[0] == other[0]).map(limit).collect::<Result<_>>()
        };
        series.apart = terms.apart.iter().map(group).collect::<Result<_>>()?;
        series.together = terms.together.iter().map(group).collect::<Result<_>>()?;
        series.only = limits(&terms.only)?;
        series.never = limits(&terms.never)?;
        Ok(series)
    }

    /// Whether one that a file had is about just those `names`, and those who are away.
    pub fn fits(&self, names: &Labels) -> Result<bool> {
        let count = names.count() + self.away.count();
        let lengths = [self.ids.len(), self.marks.0.len(), self.ratings.len()];
        let in_groups =
            self.apart.iter().chain(&self.together).flat_map(|group| group.people.clone());
        let in_limits = self.limits().flat_map(Limit::members);
        let on_holiday = self.schedule.holidays.iter().filter_map(|holiday| holiday.person);
        let mut members = in_groups
            .chain(in_limits)
            .chain(on_holiday)
            .chain(self.missed.iter().flatten().copied());
        Ok(lengths.iter().all(|&length| length == 0 || length == count)
            && self.balance.iter().all(|list| list.categories.len() == count)
            && self.schedule.day.is_none_or(|day| (1..=31).contains(&day))
            && members.all(|member| member < count)
            && self.namesakes.fit(names.iter().chain(self.away.iter()))?)
    }

    pub fn limits(&self) -> impl Iterator<Item = &Limit> {
        self.only.iter().chain(&self.never)
    }

    /// Before that member gets another.
    pub fn drop_only_of(&mut self, member: usize, stakes: StakesKind) {
        let is_theirs = |limit: &Limit| limit.person == member && limit.stakes == stakes;
        self.only.retain(|limit| !is_theirs(limit) || limit.column.is_some());
        self.only
            .iter_mut()
            .filter(|limit| is_theirs(limit))
            .for_each(|limit| limit.is_replaced = true);
    }

    pub fn has_facts(&self) -> bool {
        !(self.apart.is_empty()
            && self.together.is_empty()
            && self.ratings.is_empty()
            && self.balance.is_empty()
            && self.schedule.holidays.iter().all(|holiday| holiday.person.is_none()))
            || self.limits().next().is_some()
    }

    /// Less what says who is who outside the draw.
    pub fn anonymous(&self) -> Self {
        Series { ids: Vec::new(), marks: Marks::default(), ..self.clone() }
    }
}
