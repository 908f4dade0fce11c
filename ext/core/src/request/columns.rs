//! What the columns of a table say of its people, in place of what they said before.

use super::Request;
use super::finder::Finder;
use super::people::People;
use crate::draw::rules::Rule;
use crate::draw::series::facts::{CategoryList, Group};
use crate::draw::series::members::Members;
use crate::draw::series::reading::is_same_heading;
use crate::draw::terms::people::Person;
use crate::draw::terms::rating::Rating;
use crate::draw::venue::stakes::StakesKind;
use crate::error::Result;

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

impl Request {
    pub(super) fn add_column(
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
}

pub(super) fn has_heading(column: &Option<String>, heading: &str) -> bool {
    column.as_ref().is_some_and(|own| is_same_heading(own, heading))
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
