//! What the columns of the names' table say, as facts for the series and values for this round.

use std::collections::HashSet;

use super::{Flags, Lists, wishes};
use crate::draw::rules::Rule;
use crate::draw::series::marks::digest;
use crate::draw::series::reading::{Purpose, Reading, is_same_heading};
use crate::draw::terms::people::Person;
use crate::error::{Int, Quoted, Result, Summary, TableError};
use crate::list::links::Linked;
use crate::request::people::People;
use crate::request::{ColumnFacts, ColumnGroup};
use crate::support::folding::spelling;
use crate::support::sorting::Sorting;

impl Flags {
    /// The request also gets its people here, since a group may need a row that was left out.
    pub(super) fn add_columns(
        &self,
        lists: &mut Lists,
        reading: &Reading,
        summary: &mut Vec<Summary>,
    ) -> Result<()> {
        self.add_people_and_groups(lists, reading, summary)?;
        for column in reading.used_for(Purpose::Balance) {
            lists.request.columns.push(categories(lists, &column.heading)?);
        }
        if let Some(heading) = reading.heading_of(Purpose::Ratings) {
            lists.request.columns.push(ratings(lists, heading, summary)?);
        }
        let count = lists.people.entries().len();
        if let Some(heading) = reading.heading_of(Purpose::Weights) {
            let mut weights = lists.people.weights(heading)?;
            let without = weights.iter().filter(|&&count| count == 0).count();
            let tickets = weights.iter().fold(0, |sum: Int, &count| sum.saturating_add(count));
            summary.push(Summary::TicketsRead { tickets, column: heading.into(), without });
            weights.resize(count, 1);
            lists.request.weights = Some(weights.into());
        }
        if let Some(heading) = reading.heading_of(Purpose::Notes) {
            let mut notes = lists.people.notes(heading)?;
            notes.resize(count, String::new());
            lists.request.notes = Some(notes.into());
        }
        add_limits(lists, reading, Purpose::Never, Rule::Never, summary)?;
        add_limits(lists, reading, Purpose::Only, Rule::Only, summary)
    }

    fn add_people_and_groups(
        &self,
        lists: &mut Lists,
        reading: &Reading,
        summary: &mut Vec<Summary>,
    ) -> Result<()> {
        let roster = &lists.people;
        let wanted = [(Purpose::Apart, Rule::Apart), (Purpose::Together, Rule::Together)];
        let wanted = wanted.into_iter().flat_map(|(purpose, rule)| {
            reading.used_for(purpose).map(move |own| (rule, purpose, &*own.heading))
        });
        let wanted = Vec::from_iter(wanted);
        let (mut left_out, mut away, mut columns) = (Vec::new(), Vec::new(), Vec::new());
        if !wanted.is_empty() {
            left_out = roster.left_out_rows();
            let in_table: HashSet<String> = roster
                .names()
                .into_iter()
                .chain(left_out.iter().map(|(_, name)| &**name))
                .map(spelling)
                .collect();
            away.extend(
                lists.earlier.names.iter().filter(|name| !in_table.contains(&spelling(name))),
            );
        }
        for (rule, purpose, heading) in wanted {
            let linked = roster.all_links(heading, self.answers()?.groups, &away)?;
            tell_of_groups(rule, heading, &linked, is_new(lists, purpose, heading), summary)?;
            columns.push((rule, heading, linked));
        }

        let rows = roster.table().map_or(0, |(_, rows)| rows.len());
        let row_of = |person: usize| Some(left_out.get(person.checked_sub(rows)?)?.0);
        let groups =
            columns.iter().flat_map(|(.., linked)| linked).filter(|group| group.people.len() > 1);
        let needed =
            groups.flat_map(|group| &group.people).filter_map(|&person| row_of(person)).collect();
        let people =
            People::of_roster(roster, reading.heading_of(Purpose::Ids), &needed, &lists.earlier)?;
        let not_listed = &people.rows[people.listed.min(people.rows.len())..];
        let person =
            |&person: &usize| match (row_of(person), person.checked_sub(rows + left_out.len())) {
                (Some(row), _) => not_listed
                    .binary_search(&Some(row))
                    .ok()
                    .map(|nth| Person::at(people.listed + nth)),
                (None, Some(other)) => Some(away[other].into()),
                (None, None) => Some(Person::at(person)),
            };
        for (rule, heading, linked) in &columns {
            let group = |group: &Linked| ColumnGroup {
                people: group.people.iter().filter_map(person).collect(),
                value: group.value.as_deref().map(digest),
            };
            let (heading, groups) = ((*heading).into(), linked.iter().map(group).collect());
            lists.request.columns.push(ColumnFacts::Groups { rule: *rule, heading, groups });
        }
        lists.request.people = Some(people);
        Ok(())
    }
}

/// A column that the series has been read by before is right, whatever this round's people have in it.
fn is_new(lists: &Lists, purpose: Purpose, heading: &str) -> bool {
    !lists
        .earlier
        .series
        .reading
        .used_for(purpose)
        .any(|own| is_same_heading(&own.heading, heading))
}

fn tell_of_groups(
    rule: Rule,
    heading: &str,
    linked: &[Linked],
    is_new: bool,
    summary: &mut Vec<Summary>,
) -> Result<()> {
    let sizes = linked.iter().map(|group| group.people.len()).filter(|&size| size > 1);
    let (rule, column) = (rule.key(), heading.into());
    match sizes.clone().min().zip(sizes.clone().max()) {
        Some((least, most)) => {
            summary.push(Summary::GroupsRead {
                rule,
                groups: sizes.count(),
                column,
                sizes: Summary::range(least, most),
            });
        }
        None if is_new => return Err(TableError::NoGroups { rule, column }.into()),
        None => {}
    }
    Ok(())
}

fn categories(lists: &Lists, heading: &str) -> Result<ColumnFacts> {
    let (numbers, cells) = (lists.people.categories(heading)?, lists.people.column(heading)?);
    let mut values = Vec::new();
    for (&number, cell) in numbers.iter().zip(cells) {
        if number > values.len() {
            values.push(digest(cell));
        }
    }
    if values.len() > 3
        && 4 * values.len() > 3 * numbers.len()
        && is_new(lists, Purpose::Balance, heading)
    {
        let column = Quoted::new(heading);
        return Err(TableError::MostValuesDiffer {
            column,
            values: values.len(),
            people: numbers.len(),
        }
        .into());
    }
    Ok(ColumnFacts::Categories { heading: heading.into(), numbers, values })
}

/// An empty cell will do for someone who is absent, or who may get a rating in another way.
fn ratings(lists: &Lists, heading: &str, summary: &mut Vec<Summary>) -> Result<ColumnFacts> {
    let request = &lists.request;
    let has_others = !lists.earlier.series.ratings.is_empty() || !request.ratings.is_empty();
    let ratings = lists
        .people
        .ratings(heading, &|person| has_others || request.absent.contains(&Person::at(person)))?;
    if let Some((least, most)) = ratings.iter().flatten().min().zip(ratings.iter().flatten().max())
    {
        summary.push(Summary::RatingsRead {
            column: heading.into(),
            least: least.to_string(),
            most: most.to_string(),
        });
    }
    Ok(ColumnFacts::Ratings(ratings))
}

/// One column may be given twice, with its ticks standing for two things.
fn add_limits(
    lists: &mut Lists,
    reading: &Reading,
    purpose: Purpose,
    rule: Rule,
    summary: &mut Vec<Summary>,
) -> Result<()> {
    let mut columns: Vec<(&str, Vec<(usize, String)>)> = Vec::new();
    for column in reading.used_for(purpose) {
        let wishes = wishes::in_column(rule.key(), column, lists)?;
        summary.push(Summary::RestrictionsRead {
            rule: rule.key(),
            people: wishes.len(),
            column: column.heading.clone(),
        });
        match columns.iter_mut().find(|(heading, _)| *heading == column.heading) {
            Some((_, earlier)) => earlier.extend(wishes),
            None => columns.push((&column.heading, wishes)),
        }
    }
    for (heading, mut limits) in columns {
        limits.put_in_order_of(|&(person, _)| person);
        lists.request.columns.push(ColumnFacts::Limits { rule, heading: heading.into(), limits });
    }
    Ok(())
}
