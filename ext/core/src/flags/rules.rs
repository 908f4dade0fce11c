//! The rules of a request, which are typed or stand in columns.

use std::sync::Arc;

use super::restrictions::Restriction;
use super::{Flags, wishes};
use crate::board::labels::Labels;
use crate::draw::terms::people::Person;
use crate::draw::terms::rating::Rating;
use crate::draw::terms::{Categories, Terms};
use crate::error::{DrawError, Error, Field, Int, Quoted, Result, Summary, TableError};
use crate::list::counts::decimal_number;
use crate::list::roster::Roster;
use crate::list::typed::typed_names;

impl Flags {
    /// The headings that the rules may mean.
    pub(super) fn rule_columns(&self) -> Vec<String> {
        let single = [&self.rating_column, &self.weight_column, &self.note_column];
        let several = [&self.apart_column, &self.together_column, &self.balance_column];
        let wishes = self.only_column.iter().chain(&self.never_column);
        let mut columns =
            Vec::from_iter(wishes.clone().filter_map(|typed| Some(wishes::sides(typed)?.0.into())));
        columns.extend(
            several
                .into_iter()
                .flatten()
                .chain(single.into_iter().flatten())
                .chain(wishes)
                .cloned(),
        );
        columns
    }

    pub(super) fn add_rules(
        &self,
        terms: &mut Terms,
        people: &Roster,
        summary: &mut Vec<Summary>,
    ) -> Result<()> {
        terms.apart.extend(self.groups(
            "apart",
            &self.apart,
            people,
            &self.apart_column,
            summary,
        )?);
        terms.together.extend(self.groups(
            "together",
            &self.together,
            people,
            &self.together_column,
            summary,
        )?);
        let lists = self.balance_column.iter().map(|column| self.categories(column, terms, people));
        terms.balance = Categories::of(lists.collect::<Result<_>>()?).or(terms.balance.take());
        self.add_ratings(terms, people, summary)?;
        if let Some(column) = &self.weight_column {
            let mut weights = people.weights(column).map_err(|error| self.in_names_file(error))?;
            let without = weights.iter().filter(|&&count| count == 0).count();
            let tickets = weights.iter().fold(0, |sum: Int, &count| sum.saturating_add(count));
            summary.push(Summary::TicketsRead { tickets, column: column.clone(), without });
            weights.resize(terms.names.count(), 1);
            terms.weights = Some(weights.into());
        }
        if let Some(column) = &self.note_column {
            let mut notes = people.notes(column).map_err(|error| self.in_names_file(error))?;
            notes.resize(terms.names.count(), String::new());
            terms.notes = Some(notes.into());
        }
        Ok(())
    }

    fn categories(&self, column: &str, terms: &Terms, people: &Roster) -> Result<Arc<Labels>> {
        check_everyone_has_a_row("balance", people, terms)?;
        let numbers = people.categories(column)?;
        let (values, people) = (numbers.iter().copied().max().unwrap_or(0), numbers.len());
        if values > 3 && 4 * values > 3 * people {
            let column = Quoted::new(column);
            return Err(
                self.in_names_file(TableError::MostValuesDiffer { column, values, people }.into())
            );
        }
        Labels::new(Field::draw("balance"), numbers.iter().map(usize::to_string)).map(Arc::new)
    }

    fn add_ratings(
        &self,
        terms: &mut Terms,
        people: &Roster,
        summary: &mut Vec<Summary>,
    ) -> Result<()> {
        if let Some(typed) = &self.rating_gap {
            terms.rating_gap = Some(typed_rating("rating_gap", typed)?);
        }
        let Some(column) = &self.rating_column else { return Ok(()) };
        check_everyone_has_a_row("ratings", people, terms)?;
        let mut ratings = people.ratings(column).map_err(|error| self.in_names_file(error))?;
        if let Some((least, most)) = ratings.iter().min().zip(ratings.iter().max()) {
            let (column, least, most) = (column.clone(), least.to_string(), most.to_string());
            summary.push(Summary::RatingsRead { column, least, most });
        }
        ratings.resize(terms.names.count(), Rating(0));
        terms.ratings = Some(ratings.into());
        Ok(())
    }

    /// Those that are typed, and then those of the columns.
    pub(super) fn restrictions(
        &self,
        terms: &Terms,
        people: &Roster,
        summary: &mut Vec<Summary>,
    ) -> Result<Vec<Restriction>> {
        let mut all = Vec::new();
        for (rule, typed, columns) in
            [("never", &self.never, &self.never_column), ("only", &self.only, &self.only_column)]
        {
            let is_only = rule == "only";
            typed
                .iter()
                .try_for_each(|text| Restriction::typed(is_only, text).map(|one| all.push(one)))?;
            for column in columns {
                let wishes = wishes::in_column(rule, column, people, terms)
                    .map_err(|error| self.in_names_file(error))?;
                summary.push(Summary::RestrictionsRead {
                    rule,
                    people: wishes.len(),
                    column: column.clone(),
                });
                all.extend(wishes.into_iter().map(|(person, wish)| Restriction {
                    is_only,
                    people: vec![Person::Position(person as Int)],
                    results: vec![wish.into()],
                }));
            }
        }
        Ok(all)
    }

    fn in_names_file(&self, error: Error) -> Error {
        match &self.files.names {
            Some(file) => error.in_file(&file.name),
            None => error,
        }
    }

    /// Those that are typed, by name, and then those of the columns, by position.
    fn groups(
        &self,
        rule: &'static str,
        typed: &[String],
        people: &Roster,
        columns: &[String],
        summary: &mut Vec<Summary>,
    ) -> Result<Vec<Vec<Person>>> {
        let mut groups = Vec::new();
        for text in typed {
            let names = typed_names(text)?;
            if let [name] = names.as_slice() {
                return Err(DrawError::LoneRule { rule, name: Quoted::new(name) }.into());
            }
            groups.push(names.iter().map(|name| Person::from(&**name)).collect());
        }
        for column in columns {
            let linked = people
                .links(column, self.answers()?.groups)
                .map_err(|error| self.in_names_file(error))?;
            let (sizes, column) = (linked.iter().map(Vec::len), column.clone());
            let Some((least, most)) = sizes.clone().min().zip(sizes.max()) else {
                return Err(self.in_names_file(TableError::NoGroups { rule, column }.into()));
            };
            summary.push(Summary::GroupsRead {
                rule,
                groups: linked.len(),
                column,
                sizes: Summary::range(least, most),
            });
            let position = |person: usize| Person::Position(person as Int);
            groups
                .extend(linked.into_iter().map(|group| group.into_iter().map(position).collect()));
        }
        Ok(groups)
    }
}

pub(super) fn typed_rating(name: &'static str, typed: &str) -> Result<Rating> {
    let number = decimal_number(typed.trim(), false).unwrap_or(f64::NAN);
    Rating::checked(Field::draw(name), number, typed)
}

/// Someone who joined a round has none, which does not matter while they are absent.
fn check_everyone_has_a_row(rule: &'static str, people: &Roster, terms: &Terms) -> Result<()> {
    let mut rowless = people.table()?.1.len()..terms.names.count();
    match rowless.find(|&person| !terms.absent.contains(&Person::Position(person as Int))) {
        Some(person) => {
            Err(DrawError::NewcomerLacks { rule, name: Quoted::new(&terms.names[person]) }.into())
        }
        None => Ok(()),
    }
}
