//! A draw as the latest round of its series: its members and its results, after its changes.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use super::changes::JoinersRules;
use super::changes::effect::{ChangeKind, Consequence};
use super::finished::Draw;
use super::series::Series;
use super::series::facts::{Group, Limit};
use super::series::members::{Arrangement, Members};
use super::series::schedule::Every;
use super::terms::Terms;
use super::terms::namesakes::Namesakes;
use super::terms::people::{Id, Person, keys_of};
use super::terms::round::{AFTER, Round, check_round_count};
use super::venue::stakes::{Stakes, StakesKind};
use crate::board::labels::Labels;
use crate::error::{Int, Result};
use crate::support::sorting::Sorting;

/// The members of a series, and which of them each of a draw's ids is.
pub struct Latest {
    pub members: Members,
    pub member_of: Vec<usize>,
}

impl Draw {
    /// As it was before any change.
    pub(crate) fn series(&self) -> Result<Cow<'_, Series>> {
        Ok(match &self.series {
            Some(series) => Cow::Borrowed(series),
            None => Cow::Owned(Series::of_terms(self.spec().terms())?),
        })
    }

    /// The name of each id.
    pub(crate) fn everyone(&self) -> Result<Labels> {
        self.additions.everyone(self.spec().names())
    }

    /// For each id, its position among the names, if they are in the draw now.
    pub(crate) fn positions(&self) -> Vec<Option<usize>> {
        let mut positions =
            vec![None; self.spec().names().count() + self.additions.newcomers.len()];
        (0..).zip(self.outcome().ids()).for_each(|(position, id)| positions[id] = Some(position));
        positions
    }

    /// The ids of those who are in it or absent.
    fn still_listed(&self) -> Vec<usize> {
        let came = |id: &&usize| self.effects.iter().any(|effect| effect.id == **id);
        let absent = self.spec().constraints.absent.iter().filter(|id| !came(id));
        let mut ids: Vec<_> = self.outcome().ids().chain(absent.copied()).collect();
        ids.sort_unstable();
        ids
    }

    /// A joiner is on the list, with their facts, and a leaver is away.
    pub(crate) fn latest(&self) -> Result<Latest> {
        let first = Members::of_round(self.spec().terms(), &*self.series()?)?;
        if self.changes().is_empty() {
            return Ok(Latest { member_of: (0..first.listed).collect(), members: first });
        }
        let (arrangement, member_of) = self.arrangement_after_changes(&first)?;
        let mut members = first.rearranged(&arrangement)?;
        for joiner in &self.additions.rules {
            add_facts(&mut members, joiner, &member_of, self.spec().kind());
        }
        Ok(Latest { members, member_of })
    }

    /// With it comes the member that each id is there.
    fn arrangement_after_changes(&self, first: &Members) -> Result<(Arrangement, Vec<usize>)> {
        let (everyone, first_numbers) = (self.everyone()?, first.numbers()?);
        let numbers = self.additions.namesakes(self.spec().terms()).numbers(everyone.iter())?;
        let was = |id: usize| {
            let is_same = |&one: &usize| {
                first.names[one] == everyone[id] && first_numbers[one] == numbers[id]
            };
            if id < first.listed { Some(id) } else { (first.listed..first.count()).find(is_same) }
        };
        let mut ids = self.still_listed();
        let listed = ids.len();
        ids.extend(Vec::from_iter(
            (0..everyone.count()).filter(|id| ids.binary_search(id).is_err()),
        ));
        let mut member_of = vec![0; ids.len()];
        (0..).zip(&ids).for_each(|(member, &id)| member_of[id] = member);

        let mut all = Vec::from_iter(ids.iter().map(|&id| (&everyone[id], numbers[id], was(id))));
        let back = Vec::from_iter((first.listed..everyone.count()).filter_map(was));
        for away in (first.listed..first.count()).filter(|away| !back.contains(away)) {
            all.push((&first.names[away], first_numbers[away], Some(away)));
        }
        let arrangement = Arrangement {
            names: Labels::new(AFTER, all.iter().map(|one| one.0))?.into(),
            numbers: all.iter().map(|one| one.1).collect(),
            was: all.iter().map(|one| one.2).collect(),
            listed,
        };
        Ok((arrangement, member_of))
    }

    /// That of each of the names, if the series has any.
    pub fn ids(&self) -> Result<Option<Vec<Option<Id>>>> {
        let Latest { members, member_of } = self.latest()?;
        let ids = self.outcome().ids().map(|id| members.id(member_of[id]).cloned());
        Ok((!members.series.ids.is_empty()).then(|| ids.collect()))
    }

    /// Those who are on the list for a next round. A list can have them back just so: the second Ann is `Ann #2`.
    pub fn listed(&self) -> Result<Vec<String>> {
        let members = self.latest()?.members;
        let mut keys = keys_of(&Vec::from_iter(members.names.iter()))?;
        keys.truncate(members.listed);
        Ok(keys)
    }

    /// What its series was asked for, if that was the size of the teams.
    pub fn team_size(&self) -> Option<Int> {
        self.series.as_ref()?.team_size
    }

    /// The step between the dates of its series.
    pub fn every(&self) -> Option<Every> {
        self.series.as_ref()?.schedule.every
    }

    /// The members who are not in it, as [`Change::With`](crate::Change::With) takes them.
    pub fn could_join(&self) -> Result<Vec<String>> {
        let Latest { members, member_of } = self.latest()?;
        let mut keys =
            Vec::from_iter(keys_of(&Vec::from_iter(members.names.iter()))?.into_iter().map(Some));
        self.outcome().ids().for_each(|id| keys[member_of[id]] = None);
        Ok(keys.into_iter().flatten().collect())
    }

    /// The desks that are empty, or the teams.
    pub fn places_to_move_to(&self) -> Result<Vec<String>> {
        let stakes = &self.spec().venue.stakes;
        let taken: HashSet<&str> = match stakes {
            Stakes::Seats(_) => self.results().map(|(_, seat)| seat).collect(),
            Stakes::Teams { .. } => HashSet::new(),
            _ => return Ok(Vec::new()),
        };
        Ok(stakes
            .awards(self.names())?
            .iter()
            .filter(|place| !taken.contains(place))
            .map(String::from)
            .collect())
    }

    pub(crate) fn as_round(&self) -> Result<Round> {
        let (outcome, ids, positions) = (self.outcome(), self.still_listed(), self.positions());
        let Latest { members, member_of } = self.latest()?;
        let names = members.listed_names()?;
        let listed = || (0..).zip(ids.iter().map(|&id| positions[id]));
        let receivers: Option<Vec<u32>> = outcome.receivers().map(|all| {
            let listed_at = |person: u32| member_of[outcome.standing.id(person as usize)] as u32;
            listed()
                .map(|(own, person)| person.map_or(own, |person| listed_at(all[person])))
                .collect()
        });
        let won =
            |person: Option<usize>| person.into_iter().flat_map(|one| outcome.winnings_of(one));
        let first = listed().map(|(_, person)| won(person).next().unwrap_or_default());
        let results = receivers.is_none().then(|| Labels::new(AFTER, first));
        let more = listed()
            .flat_map(|(own, person)| won(person).skip(1).map(move |duty| (own, duty.into())));
        let left_over = Labels::new(AFTER, outcome.left_over())?;
        let forfeits = self.effects.iter().filter(|effect| {
            effect.kind == ChangeKind::Left
                && matches!(effect.consequence, Consequence::PrizePassed { .. })
        });
        let forfeited = Vec::from_iter(forfeits.map(|effect| member_of[effect.id]));
        let everyone = (0..).zip((0..members.listed).chain(forfeited.iter().copied()));
        let stated =
            everyone.filter_map(|(own, one)| Some((own, members.series.namesakes.stated(one)?)));
        Ok(Round {
            receivers: receivers.map(Arc::new),
            results: results.transpose()?.map(Arc::new),
            absent: listed().filter_map(|(own, person)| person.is_none().then_some(own)).collect(),
            excused: self.excused(&member_of),
            namesakes: Namesakes(stated.collect()),
            forfeited: forfeited.iter().map(|&member| members.names[member].into()).collect(),
            more: more.collect(),
            left_over: (left_over.count() > 0).then(|| left_over.into()),
            date: outcome.date,
            stakes: Some(outcome.kind.name()),
            seats: self.spec().terms().seats.clone(),
            holders: Default::default(),
            names,
        })
    }

    /// Each who is in it, by their position on the list, and a prize or a place that a rule kept from them.
    fn excused(&self, member_of: &[usize]) -> Vec<(u32, String)> {
        let mut excused = Vec::new();
        if matches!(self.spec().kind(), StakesKind::Prizes | StakesKind::Order) {
            for (id, name) in self.outcome().ids().zip(self.names().iter()) {
                let awards = self.spec().constraints.forbidden.awards_of(id, name);
                excused.extend(
                    awards.filter_map(|award| Some((member_of[id] as u32, award.name()?.into()))),
                );
            }
        }
        excused.put_in_order();
        excused.dedup();
        excused
    }
}

fn add_facts(
    members: &mut Members,
    joiner: &JoinersRules,
    member_of: &[usize],
    stakes: StakesKind,
) {
    let member = member_of[joiner.id];
    if let Some(id) = &joiner.own_id {
        members.set_id(member, id.clone());
    }
    let series = &mut members.series;
    for &other in &joiner.apart {
        series.apart.push(Group::of(vec![member, member_of[other]]));
    }
    if !joiner.together.is_empty() {
        series.together.push(Group::of(
            joiner.together.iter().map(|&id| member_of[id]).chain([member]).collect(),
        ));
    }
    let limit = |results: &[Person]| {
        let of_members =
            |one: &Person| one.position().map_or(one.clone(), |id| Person::at(member_of[id]));
        Limit::new(member, results.iter().map(of_members).collect(), stakes)
    };
    if !joiner.only.is_empty() {
        series.drop_only_of(member, stakes);
        series.only.push(limit(&joiner.only));
    }
    if !joiner.never.is_empty() {
        let never = limit(&joiner.never);
        series.never.retain(|old| *old != never);
        series.never.push(never);
    }
    if let (Some(own), Some(_)) = (series.ratings.get_mut(member), joiner.rating) {
        *own = joiner.rating;
    }
    for (list, category) in series.balance.iter_mut().zip(&joiner.category) {
        if category.is_some() {
            list.categories[member].clone_from(category);
        }
    }
}

impl Terms {
    /// Adds `draw` as the latest round, after those of its own past that are not here yet.
    pub fn add_round(&mut self, draw: &Draw) -> Result<()> {
        let past = &draw.spec().terms().after;
        let is_here = |&count: &usize| {
            let latest = &self.after[self.after.len() - count..];
            latest.iter().zip(past).all(|(one, other)| one.is_same(other))
        };
        let known = (0..=past.len().min(self.after.len())).rev().find(is_here).unwrap_or(0);
        self.after.extend(past[known..].iter().cloned());
        self.is_private |= draw.is_private();
        self.after.push(draw.as_round()?.into());
        check_round_count(self.after.len())
    }
}
