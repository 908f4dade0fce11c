//! What the series knows of someone who is about to join its latest round. That goes into the change
//! itself, so that the results follow from the terms and the changes alone.

use std::collections::HashSet;

use super::changes::effect::ChangeKind;
use super::finished::Draw;
use super::latest::Latest;
use super::rules::Rule;
use super::series::facts::{Group, Limit};
use super::series::members::Members;
use super::terms::change::{Joiner, StandingFacts};
use super::terms::people::{Id, Person, Spellings};
use super::venue::stakes::{Stakes, StakesKind};
use crate::error::{DrawError, Quoted, Result};
use crate::support::folding::spelling;

/// The members of the series, and where each is in the draw.
struct Joining<'a> {
    draw: &'a Draw,
    members: Members,
    /// Of each member: their id, if they have ever been in this round or on its list.
    ids: Vec<Option<usize>>,
    /// Of each member: their position among the names, if they are in it now.
    positions: Vec<Option<usize>>,
}

impl Draw {
    /// The joiner as they were `asked` for, with who they are and what they bring.
    pub(super) fn completed(&self, asked: &Joiner) -> Result<Joiner> {
        let Latest { members, member_of } = self.latest()?;
        let (mut ids, mut positions) = (vec![None; members.count()], vec![None; members.count()]);
        for (id, position) in self.positions().into_iter().enumerate() {
            (ids[member_of[id]], positions[member_of[id]]) = (Some(id), position);
        }
        Joining { draw: self, members, ids, positions }.completed(asked)
    }
}

impl Joining<'_> {
    fn completed(&self, asked: &Joiner) -> Result<Joiner> {
        let (mut joiner, numbers) = (asked.clone(), self.members.numbers()?);
        let member = self.member_meant(asked.name.trim(), asked.id.as_ref())?;
        if let Some(member) = member {
            joiner.name = self.members.names[member].into();
            joiner.namesake = Some(numbers[member]);
            joiner.id = joiner.id.filter(|_| self.members.id(member).is_none());
            joiner.standing = self.facts_of(member, asked)?;
        } else {
            let highest = self.members.highest_numbers(&numbers);
            joiner.namesake =
                Some(highest.get(&spelling(&asked.name)).map_or(1, |number| number + 1));
        }
        joiner.standing.not_for = self.who_may_not_have_what_is_new(member)?;
        let values = Vec::from_iter(asked.category.iter().flatten().map(String::as_str));
        if !values.is_empty() {
            Rule::Balance.check_fits(self.kind())?;
            joiner.category = self.members.categories_called(&values)?;
        }
        Ok(joiner)
    }

    fn kind(&self) -> StakesKind {
        self.draw.spec().kind()
    }

    /// Whether the terms of this round have them, and so their rules.
    fn is_in_terms(&self, member: usize) -> bool {
        self.ids[member].is_some_and(|id| id < self.draw.spec().names().count())
    }

    fn member_meant(&self, name: &str, id: Option<&Id>) -> Result<Option<usize>> {
        let members = &self.members;
        let has_id = |&member: &usize| members.id(member).map(Id::key) == id.map(Id::key);
        if let Some(member) = id.and_then(|_| (0..members.count()).find(has_id)) {
            if self.positions[member].is_some() {
                return Err(DrawError::SameId {
                    people: vec![members.quoted(member), Quoted::new(name)],
                }
                .into());
            }
            return Ok(Some(member));
        }
        let could_be = |&member: &usize| {
            self.positions[member].is_none() && (id.is_none() || members.id(member).is_none())
        };
        let mut meant = Spellings::new(&members.names)?.all_called(name)?;
        meant.retain(could_be);
        if meant.is_empty() {
            let key = spelling(name);
            meant.extend(
                (0..members.count())
                    .filter(could_be)
                    .filter(|&one| spelling(&members.names[one]) == key),
            );
        }
        // Of several who were in this round or absent from it, it is the last to have gone.
        let left_at = |id: usize| {
            self.draw
                .effects
                .iter()
                .rposition(|effect| effect.id == id && effect.kind == ChangeKind::Left)
        };
        let gone = meant.iter().filter_map(|&member| Some((self.ids[member]?, member)));
        match (gone.max_by_key(|&(id, _)| (left_at(id), id)), meant.len()) {
            (Some((_, member)), _) => Ok(Some(member)),
            (None, 0 | 1) => Ok(meant.pop()),
            (None, count) => {
                Err(DrawError::AmbiguousName { rule: "with", name: Quoted::new(name), count }
                    .into())
            }
        }
    }

    /// Those that this round does not have yet, as far as they are about people who are in it.
    fn facts_of(&self, member: usize, asked: &Joiner) -> Result<StandingFacts> {
        let series = &self.members.series;
        let mut facts = StandingFacts {
            apart: self.others_in(Rule::Apart, &series.apart, member).concat(),
            together: self.others_in(Rule::Together, &series.together, member),
            ..StandingFacts::default()
        };
        // The terms have a limit as pairs of `avoid`, and those know nothing of a newcomer or a new last place.
        let has_grown = matches!(self.kind(), StakesKind::Exchange | StakesKind::Order)
            && !self.draw.additions.newcomers.is_empty();
        if !self.is_in_terms(member) || has_grown {
            facts.never = self.results_of(&series.never, member)?;
            if asked.only.is_empty() {
                facts.only = self.results_of(&series.only, member)?;
            }
        }
        if !self.is_in_terms(member) {
            let terms = self.draw.spec().terms();
            if terms.ratings.is_some() && asked.rating.is_none() {
                facts.rating = series.ratings.get(member).copied().flatten();
            }
            if terms.balance.is_some() && asked.category.len() < series.balance.len() {
                let lists = series.balance.iter();
                facts.category = lists.map(|list| list.categories[member].clone()).collect();
            }
        }
        Ok(facts)
    }

    fn others_in(&self, rule: Rule, groups: &[Group], member: usize) -> Vec<Vec<Person>> {
        let mut all = Vec::new();
        for group in groups
            .iter()
            .filter(|group| rule.fits().contains(&self.kind()) && group.people.contains(&member))
        {
            let present = group.people.iter().filter(|&&one| self.positions[one].is_some());
            let others = Vec::from_iter(
                present.clone().filter_map(|&one| self.positions[one]).map(Person::at),
            );
            if !others.is_empty() && !present.chain([&member]).all(|&one| self.is_in_terms(one)) {
                all.push(others);
            }
        }
        all
    }

    /// Those of that member's limits that can be had once they have joined.
    fn results_of(&self, limits: &[Limit], member: usize) -> Result<Vec<Person>> {
        let own =
            limits.iter().filter(|limit| limit.person == member && limit.counts_for(self.kind()));
        let mut results = Vec::new();
        let mut seen = HashSet::new();
        for result in own.flat_map(|limit| &limit.results).filter(|&result| seen.insert(result)) {
            let text = result.name().unwrap_or_default();
            let can_be_had = match &self.draw.spec().venue.stakes {
                Stakes::Exchange => {
                    results.extend(
                        result.position().and_then(|one| self.positions[one]).map(Person::at),
                    );
                    continue;
                }
                Stakes::Teams { names, .. } => {
                    !Spellings::new(names)?.positions_of(text)?.is_empty()
                }
                Stakes::Order => {
                    text.parse().is_ok_and(|place: usize| place <= self.draw.names().count() + 1)
                }
                Stakes::Seats(_) | Stakes::Prizes(_) => true,
            };
            if can_be_had {
                results.push(result.clone());
            }
        }
        Ok(results)
    }

    /// What is new is the joiner in an exchange, and the last place in an order.
    fn who_may_not_have_what_is_new(&self, joiner: Option<usize>) -> Result<Vec<Person>> {
        let places = self.draw.names().count() + 1;
        let new = match self.kind() {
            StakesKind::Exchange if !joiner.is_some_and(|one| self.is_in_terms(one)) => {
                joiner.map(Person::at)
            }
            StakesKind::Order if places > self.draw.spec().names().count() => {
                Some(Person::Name(places.to_string()))
            }
            _ => return Ok(Vec::new()),
        };
        let series = &self.members.series;
        let names_it = |limits: &[Limit], member: usize| {
            let mut own = limits
                .iter()
                .filter(|limit| limit.person == member && limit.counts_for(self.kind()));
            own.any(|limit| new.as_ref().is_some_and(|new| limit.results.contains(new)))
        };
        let mut limited = Vec::from_iter(series.limits().map(|limit| limit.person));
        limited.sort_unstable();
        limited.dedup();
        let mut people = Vec::new();
        for member in limited {
            let has_only = !self.results_of(&series.only, member)?.is_empty();
            if names_it(&series.never, member) || has_only && !names_it(&series.only, member) {
                people.extend(self.positions[member].map(Person::at));
            }
        }
        Ok(people)
    }
}
