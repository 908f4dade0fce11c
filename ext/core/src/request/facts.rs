//! What a request drops of its members' standing facts, and what it adds to them.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::sync::Arc;

use super::people::People;
use super::{Dropped, NextRound, Request};
use crate::board::labels::Labels;
use crate::draw::rules::Rule;
use crate::draw::series::facts::{CategoryList, Group};
use crate::draw::series::members::Members;
use crate::draw::series::reading::is_same_heading;
use crate::draw::terms::people::{Person, Spellings};
use crate::draw::terms::rating::Rating;
use crate::draw::venue::stakes::StakesKind;
use crate::error::{DrawError, Field, Result, Summary};

/// What a column says of the people in its table. It replaces what that column said of them before.
pub enum ColumnFacts {
    Groups {
        rule: Rule,
        heading: String,
        groups: Vec<ColumnGroup>,
    },
    /// Each is a person on the list, and the text of their limit.
    Limits {
        rule: Rule,
        heading: String,
        limits: Vec<(usize, String)>,
    },
    /// For each row on the list, a number from 1. `values` has the digest that each stands for.
    Categories {
        heading: String,
        numbers: Vec<usize>,
        values: Vec<String>,
    },
    /// For each row on the list.
    Ratings(Vec<Option<Rating>>),
}

pub struct ColumnGroup {
    /// Each is a position among the request's people, or the name of a member whom the table lacks.
    pub people: Vec<Person>,
    /// The digest of the value that they share, unless they name each other.
    pub value: Option<String>,
}

/// Finds whom a rule names: someone on the list, or else a member who is away.
pub(super) struct Finder<'a> {
    listed: &'a Labels,
    everyone: &'a Labels,
    known: [OnceCell<Spellings<'a>>; 2],
}

impl<'a> Finder<'a> {
    pub fn new(listed: &'a Labels, everyone: &'a Labels) -> Self {
        Finder { listed, everyone, known: Default::default() }
    }

    /// Most draws have no rule, and never need these.
    pub fn spellings(&self, with_the_away: bool) -> Result<&Spellings<'a>> {
        let known = &self.known[usize::from(with_the_away)];
        if let Some(spellings) = known.get() {
            return Ok(spellings);
        }
        let spellings = Spellings::new(if with_the_away { self.everyone } else { self.listed })?;
        Ok(known.get_or_init(|| spellings))
    }

    pub fn all_called(&self, name: &str) -> Result<Vec<usize>> {
        match self.spellings(false)?.all_called(name)? {
            nobody if nobody.is_empty() => self.spellings(true)?.all_called(name),
            listed => Ok(listed),
        }
    }

    pub fn find(&self, rule: &'static str, person: &Person) -> Result<usize> {
        let listed = self.spellings(false)?;
        let is_away = person
            .name()
            .map(|name| listed.all_called(name))
            .transpose()?
            .is_some_and(|all| all.is_empty());
        self.spellings(is_away)?.find(rule, person)
    }
}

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

    fn add_column(
        &self,
        facts: &ColumnFacts,
        members: &mut Members,
        finder: &Finder,
        kind: StakesKind,
    ) -> Result<()> {
        let (count, series) = (members.count(), &mut members.series);
        match (facts, &self.people) {
            (ColumnFacts::Groups { rule, heading, groups }, Some(people)) => {
                rule.check_fits(kind)?;
                let all =
                    if *rule == Rule::Apart { &mut series.apart } else { &mut series.together };
                let mut new = Vec::new();
                for ColumnGroup { people, value } in groups {
                    let find = |one: &Person| {
                        one.position().map_or_else(|| finder.find(rule.key(), one), Ok)
                    };
                    let group = Group::of(people.iter().map(find).collect::<Result<_>>()?);
                    new.push(Group {
                        column: Some(heading.clone()),
                        value: value.clone(),
                        ..group
                    });
                }
                replace_groups(all, heading, new, people);
            }
            (ColumnFacts::Categories { heading, numbers, values }, _) => {
                Rule::Balance.check_fits(kind)?;
                let at = series.balance.iter().position(|list| has_heading(&list.column, heading));
                let list = categories_of_column(
                    heading,
                    numbers,
                    values,
                    at.map(|at| &series.balance[at]),
                    count,
                );
                match at {
                    Some(at) => series.balance[at] = list,
                    None => series.balance.push(list),
                }
            }
            (ColumnFacts::Ratings(ratings), _) => {
                Rule::Ratings.check_fits(kind)?;
                series.ratings.resize(count, None);
                series
                    .ratings
                    .iter_mut()
                    .zip(ratings)
                    .for_each(|(own, given)| *own = given.or(*own));
            }
            _ => {}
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

pub(super) fn has_heading(column: &Option<String>, heading: &str) -> bool {
    column.as_ref().is_some_and(|own| is_same_heading(own, heading))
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

/// Whoever the table lacks still has their value there, and so is with all who have it now. Partners
/// stay partners while one of them is away.
fn replace_groups(all: &mut Vec<Group>, heading: &str, mut new: Vec<Group>, table: &People) {
    let mut of_the_away = Vec::new();
    for mut earlier in all.extract_if(.., |group| has_heading(&group.column, heading)) {
        if earlier.people.iter().all(|&member| table.is_in_table(member)) {
            continue;
        }
        if earlier.value.is_none() {
            if !new.iter().any(|group| group.people == earlier.people) {
                of_the_away.push(earlier);
            }
            continue;
        }
        earlier.people.retain(|&member| !table.is_in_table(member));
        match new.iter_mut().find(|group| group.value == earlier.value) {
            Some(group) => {
                group.people.extend(earlier.people);
                group.people.sort_unstable();
            }
            None => of_the_away.push(earlier),
        }
    }
    all.extend(new.into_iter().filter(|group| group.people.len() > 1).chain(of_the_away));
}

/// Whoever has no row keeps the value that they had in the `earlier` list.
fn categories_of_column(
    heading: &str,
    numbers: &[usize],
    values: &[String],
    earlier: Option<&CategoryList>,
    count: usize,
) -> CategoryList {
    let mut values = values.to_vec();
    let mut categories = Vec::from_iter(numbers.iter().map(|number| Some(number.to_string())));
    for member in numbers.len()..count {
        let number_of = |value: &String| {
            if !values.contains(value) {
                values.push(value.clone());
            }
            values.iter().position(|own| own == value).map(|at| (at + 1).to_string())
        };
        categories.push(earlier.and_then(|list| list.value_of(member)).and_then(number_of));
    }
    CategoryList { categories, column: Some(heading.into()), values }
}
