//! The rules of a request, which are typed or stand in columns.

use super::Request;
use super::pairs::TypedPairs;
use crate::board::labels::Labels;
use crate::draw::terms::{Person, Terms};
use crate::error::{Error, Field, Int, Notice, Quoted, Result, Summary, TableError};
use crate::list::roster::Roster;
use crate::list::typed::typed_names;

impl Request {
    pub(super) fn rule_columns(&self) -> impl Iterator<Item = &String> {
        [
            &self.apart_column,
            &self.together_column,
            &self.balance_column,
            &self.weight_column,
            &self.note_column,
        ]
        .into_iter()
        .flatten()
    }

    pub(super) fn add_rules(
        &self,
        options: &mut Terms,
        people: &Roster,
        summary: &mut Vec<Summary>,
    ) -> Result<()> {
        options.apart =
            groups("apart", &self.apart, people, self.apart_column.as_deref(), summary)?;
        options.together =
            groups("together", &self.together, people, self.together_column.as_deref(), summary)?;
        if let Some(column) = &self.balance_column {
            let numbers = people.categories(column)?.into_iter().map(|number| number.to_string());
            options.balance = Some(Labels::new(Field::draw("balance"), numbers)?.into());
        }
        if let Some(column) = &self.weight_column {
            let weights = people.weights(column).map_err(|error| self.in_names_file(error))?;
            summary.extend(people.check_last_is_no_total(column)?.map(Summary::warning));
            let without = weights.iter().filter(|&&count| count == 0).count();
            let tickets = weights.iter().fold(0, |sum: Int, &count| sum.saturating_add(count));
            summary.push(Summary::TicketsRead { tickets, column: column.clone(), without });
            options.weights = Some(weights.into());
        }
        if let Some(column) = &self.note_column {
            options.notes = Some(people.notes(column)?.into());
        }
        if !self.never.is_empty() || !self.only.is_empty() {
            options.avoid =
                TypedPairs { never: &self.never, only: &self.only }.avoided_in(options)?;
        }
        Ok(())
    }

    fn in_names_file(&self, error: Error) -> Error {
        match &self.files.names {
            Some(file) => error.in_file(&file.name),
            None => error,
        }
    }
}

/// Those that are typed, by name, and then those of the column, by position.
fn groups(
    rule: &'static str,
    typed: &[String],
    people: &Roster,
    column: Option<&str>,
    summary: &mut Vec<Summary>,
) -> Result<Vec<Vec<Person>>> {
    let mut groups = Vec::new();
    for text in typed {
        let names = typed_names(text)?;
        if let [name] = names.as_slice() {
            summary.push(Summary::warning(Notice::LoneRule { rule, name: Quoted::new(name) }));
        }
        groups.push(names.iter().map(|name| Person::from(&**name)).collect());
    }
    for group in column.map_or(Ok(Vec::new()), |column| groups_in(rule, people, column, summary))? {
        groups.push(group.into_iter().map(|person| Person::Position(person as Int)).collect());
    }
    Ok(groups)
}

fn groups_in(
    rule: &'static str,
    people: &Roster,
    column: &str,
    summary: &mut Vec<Summary>,
) -> Result<Vec<Vec<usize>>> {
    let (groups, column) = (people.links(column)?, column.to_owned());
    let sizes = groups.iter().map(Vec::len);
    summary.push(match sizes.clone().min().zip(sizes.max()) {
        Some((least, most)) => Summary::GroupsRead {
            rule,
            groups: groups.len(),
            column,
            sizes: Summary::range(least, most),
        },
        None => return Err(TableError::NoGroups { rule, column }.into()),
    });
    Ok(groups)
}
