//! What a request drops of its members' standing facts, and what it adds to them.

use std::collections::HashSet;
use std::sync::Arc;

use super::columns::{ColumnFacts, has_heading};
use super::finder::Finder;
use super::{Dropped, NextRound, Request};
use crate::draw::rules::Rule;
use crate::draw::series::facts::{CategoryList, Group};
use crate::draw::series::members::Members;
use crate::draw::terms::people::Person;
use crate::draw::venue::stakes::StakesKind;
use crate::error::{DrawError, Field, Result, Summary};

impl Request {
    pub(super) fn drop_facts(
        &self,
        next: &mut NextRound,
        summary: &mut Vec<Summary>,
    ) -> Result<()> {
        self.tell_what_is_dropped(next, summary);
        let members = &mut next.members;
        self.drop_kept_rules(members)?;
        let series = &mut members.series;
        series.reading.columns.retain(|column| {
            column.purpose.rule().is_none_or(|rule| self.keeps_column(rule, &column.heading))
        });
        series.apart.retain(|_| self.keeps(Rule::Apart));
        series.together.retain(|_| self.keeps(Rule::Together));
        series.only.retain(|_| self.keeps(Rule::Only));
        series.never.retain(|_| self.keeps(Rule::Never));
        series.ratings.retain(|_| self.keeps(Rule::Ratings));
        series.balance.retain(|_| self.keeps(Rule::Balance));
        series.schedule.holidays.retain(|_| self.keeps(Rule::Absent));
        let is_same_list = self.people.is_none() || self.keeps_tickets;
        members.tickets.retain(|_| is_same_list && self.keeps(Rule::Weights));

        let (listed, everyone) = (members.listed_names()?, Arc::clone(&members.names));
        let (finder, mut names) = (Finder::new(&listed, &everyone), Vec::new());
        for dropped in &self.dropped {
            if let Dropped::RulesOf(person) = dropped {
                let member = finder.find("forget", person)?;
                forget(members, member);
                names.push(members.quoted(member));
            }
        }
        if !names.is_empty() {
            summary.push(Summary::Forgotten { names });
        }
        Ok(())
    }

    pub(super) fn add_facts(&self, next: &mut NextRound, summary: &mut Vec<Summary>) -> Result<()> {
        let (listed, everyone) = (next.members.listed_names()?, Arc::clone(&next.members.names));
        let (finder, kind) = (Finder::new(&listed, &everyone), next.stakes.kind());
        let members = &mut next.members;
        add_groups(Rule::Apart, &self.apart, &mut members.series.apart, &finder, kind)?;
        add_groups(Rule::Together, &self.together, &mut members.series.together, &finder, kind)?;
        self.add_whole_lists(members, kind)?;
        for facts in &self.columns {
            self.add_column(facts, members, &finder, kind)?;
        }
        self.add_values(members, &finder, kind)?;
        if let Some(reading) = &self.reading {
            members.series.reading.update(reading);
        }
        self.add_limits(next, &finder, summary)
    }

    fn add_whole_lists(&self, members: &mut Members, kind: StakesKind) -> Result<()> {
        let (count, people, series) = (members.count(), members.listed, &mut members.series);
        if let Some(ratings) = &self.all_ratings {
            Rule::Ratings.check_fits(kind)?;
            if ratings.len() != people {
                return Err(DrawError::OneForEachName {
                    list: "ratings",
                    count: ratings.len(),
                    people,
                }
                .into());
            }
            series.ratings.resize(count, None);
            series.ratings[..people].clone_from_slice(ratings);
        }
        // A list that has no heading cannot be told from the one that now takes its place.
        let is_new_column = |facts: &ColumnFacts| matches!(facts, ColumnFacts::Categories { heading, .. } if !series.balance.iter().any(|list| has_heading(&list.column, heading)));
        if !self.balance.is_empty() || self.columns.iter().any(is_new_column) {
            Rule::Balance.check_fits(kind)?;
            series.balance.retain(|list| list.column.is_some());
        }
        for given in &self.balance {
            if given.count() != people {
                return Err(DrawError::CategoryCount { count: given.count(), people }.into());
            }
            let mut list = CategoryList::of(given);
            list.categories.resize(count, None);
            series.balance.push(list);
        }
        Ok(())
    }

    fn add_values(&self, members: &mut Members, finder: &Finder, kind: StakesKind) -> Result<()> {
        let count = members.count();
        for (person, rating) in &self.ratings {
            Rule::Ratings.check_fits(kind)?;
            members.series.ratings.resize(count, None);
            members.series.ratings[finder.find("rating", person)?] = Some(*rating);
        }
        for (person, value) in &self.categories {
            Rule::Balance.check_fits(kind)?;
            if members.series.balance.is_empty() {
                members.series.balance.push(CategoryList {
                    categories: vec![None; count],
                    ..CategoryList::default()
                });
            }
            let (member, categories) =
                (finder.find("category", person)?, members.categories_called(&[value])?);
            for (list, category) in members.series.balance.iter_mut().zip(categories) {
                list.categories[member] = category.or(list.categories[member].take());
            }
        }
        if let Some(weights) = &self.weights {
            members.tickets = weights.iter().copied().map(Some).collect();
        }
        for (person, tickets) in &self.tickets {
            members.tickets.resize(count, None);
            members.tickets[finder.find("weights", person)?] = Some(*tickets);
        }
        Ok(())
    }
}

/// A rating and a category are no rules, and a draw could not do without them.
fn forget(members: &mut Members, member: usize) {
    let series = &mut members.series;
    for groups in [&mut series.apart, &mut series.together] {
        groups.retain_mut(|group| {
            let size = group.people.len();
            group.people.retain(|&one| one != member);
            group.people.len() == size || group.people.len() > 1
        });
    }
    series.only.retain(|limit| limit.person != member);
    series.never.retain(|limit| limit.person != member);
    series.schedule.holidays.retain(|holiday| holiday.person != Some(member));
}

fn add_groups(
    rule: Rule,
    given: &[Vec<Person>],
    all: &mut Vec<Group>,
    finder: &Finder,
    kind: StakesKind,
) -> Result<()> {
    let mut new = Vec::new();
    for (position, people) in given.iter().enumerate() {
        rule.check_fits(kind)?;
        let group = Group::of(
            people.iter().map(|one| finder.find(rule.key(), one)).collect::<Result<_>>()?,
        );
        if group.people.len() > 1 {
            new.push(group);
        } else if people.len() > 1 {
            return Err(
                DrawError::SmallGroup { field: Field::draw(rule.key()).at(position) }.into()
            );
        }
    }
    let given_again: HashSet<&[usize]> = new.iter().map(|group| &*group.people).collect();
    all.retain(|group| group.column.is_some() || !given_again.contains(&*group.people));
    all.extend(new);
    Ok(())
}
