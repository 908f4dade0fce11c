//! The rules that are typed.

use super::reading::as_read;
use super::{Flags, Lists};
use crate::draw::rules::Rule;
use crate::draw::terms::date::Period;
use crate::draw::terms::people::{Person, Spellings};
use crate::draw::terms::rating::{Rating, RatingBy};
use crate::error::{DrawError, Error, Field, Quoted, Result, Summary, TableError};
use crate::list::counts::decimal_number;
use crate::list::typed::typed_names;
use crate::request::{Dropped, Restriction};
use crate::support::choice::choose;

impl Flags {
    /// Those that are typed, those that are chosen, and those in columns.
    pub(super) fn add_rules(&self, lists: &mut Lists, summary: &mut Vec<Summary>) -> Result<()> {
        self.add_typed_rules(lists)?;
        self.chosen.add_to(lists)?;
        if lists.request.last().is_some() && !self.has_names() {
            return if lists.reading.columns.is_empty() {
                Ok(())
            } else {
                Err(TableError::NotATable.into())
            };
        }
        let in_file = |error: Error| match &self.files.names {
            Some(file) => error.in_file(&file.name),
            None => error,
        };
        let reading = as_read(&lists.reading, &lists.people).map_err(in_file)?;
        self.add_columns(lists, &reading, summary).map_err(in_file)?;
        lists.request.reading = Some(reading);
        Ok(())
    }

    fn add_typed_rules(&self, lists: &mut Lists) -> Result<()> {
        let request = &mut lists.request;
        request.apart =
            self.apart.iter().map(|text| typed_group("apart", text)).collect::<Result<_>>()?;
        request.together = self
            .together
            .iter()
            .map(|text| typed_group("together", text))
            .collect::<Result<_>>()?;
        for (rule, flag, typed) in
            [(Rule::Never, "--never", &self.never), (Rule::Only, "--only", &self.only)]
        {
            for text in typed {
                let (people, results) = sides_of(flag, text)?;
                let (people, results) = (vec![people.into()], vec![results.into()]);
                request.restrictions.push(Restriction { rule, people, results, stakes: None });
            }
        }
        if let Some(typed) = &self.rating_gap {
            request.rating_gap =
                Some((!typed.is_empty()).then(|| typed_rating("rating_gap", typed)).transpose()?);
        }
        if let Some(typed) = &self.rating_by {
            request.rating_by = Some(choose("--rating-by", typed, &RatingBy::ALL)?);
        }
        if [&self.forget, &self.rating, &self.category, &self.away]
            .iter()
            .all(|typed| typed.is_empty())
        {
            return Ok(());
        }
        let known = [Spellings::new(&lists.terms.names)?, Spellings::new(&lists.earlier.names)?];
        let people =
            |text: &str| Ok::<_, Error>(names_in(text, &known)?.into_iter().map(Person::Name));
        for text in &self.forget {
            request.dropped.extend(people(text)?.map(Dropped::RulesOf));
        }
        for text in &self.away {
            if !text.contains(['=', '＝']) {
                request.away.push((None, Period::typed("--away", text)?));
                continue;
            }
            let (names, days) = sides_of("--away", text)?;
            let days = Period::typed("--away", days)?;
            request.away.extend(people(names)?.map(|person| (Some(person), days)));
        }
        for text in &self.rating {
            let (names, rating) = sides_of("--rating", text)?;
            let rating = typed_rating("rating", rating)?;
            request.ratings.extend(people(names)?.map(|person| (person, rating)));
        }
        for text in &self.category {
            let (names, category) = sides_of("--category", text)?;
            request
                .categories
                .extend(people(names)?.map(|person| (person, category.trim().into())));
        }
        Ok(())
    }
}

pub(super) fn typed_group(rule: &'static str, text: &str) -> Result<Vec<Person>> {
    match typed_names(text)?.as_slice() {
        [name] => Err(DrawError::LoneRule { rule, name: Quoted::new(name) }.into()),
        names => Ok(names.iter().map(|name| Person::from(&**name)).collect()),
    }
}

/// `Lee, Ann` is one name if one of the `known` lists has it.
pub(super) fn names_in(text: &str, known: &[Spellings]) -> Result<Vec<String>> {
    if is_among(text, known)? {
        return Ok(vec![text.trim().into()]);
    }
    Ok(typed_names(text)?.into_iter().map(String::from).collect())
}

pub(super) fn is_among(text: &str, known: &[Spellings]) -> Result<bool> {
    for list in known {
        if !list.all_called(text.trim())?.is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// What stands before and after the `=` of that flag.
pub(super) fn sides_of<'a>(rule: &'static str, text: &'a str) -> Result<(&'a str, &'a str)> {
    let sides = text.split_once(['=', '＝']);
    let sides =
        sides.filter(|(people, value)| !people.trim().is_empty() && !value.trim().is_empty());
    sides.ok_or_else(|| DrawError::NotATypedPair { rule, found: Quoted::new(text) }.into())
}

pub(super) fn typed_rating(name: &'static str, typed: &str) -> Result<Rating> {
    let number = decimal_number(typed.trim(), false).unwrap_or(f64::NAN);
    Rating::checked(Field::draw(name), number, typed)
}
