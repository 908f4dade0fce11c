//! A column that says what each person may get, or must not: in words, or with a tick.

use std::borrow::Cow;

use super::Lists;
use super::rules::is_among;
use crate::board::labels::Labels;
use crate::draw::series::reading::UsedColumn;
use crate::draw::terms::people::Spellings;
use crate::draw::venue::stakes::Stakes;
use crate::error::{Field, Result, TableError};
use crate::list::bad_cells::BadCells;
use crate::list::headings::is_placeholder;
use crate::list::roster::Roster;
use crate::list::ticks::ticks_in;
use crate::list::typed::typed_names;

/// The column and the results of `Front row=front`.
pub fn sides(typed: &str) -> Option<(&str, &str)> {
    typed
        .rsplit_once(['=', '＝'])
        .filter(|(column, results)| !column.trim().is_empty() && !results.trim().is_empty())
}

/// Each person who has a wish, and that wish.
pub fn in_column(
    rule: &'static str,
    column: &UsedColumn,
    lists: &Lists,
) -> Result<Vec<(usize, String)>> {
    let wishes = match &column.ticks {
        Some(results) => ticked(&column.heading, &lists.people)?
            .into_iter()
            .map(|person| (person, &**results))
            .collect(),
        None => in_words(rule, &column.heading, lists)?,
    };
    Ok(wishes.into_iter().map(|(person, wish)| (person, wish.into())).collect())
}

fn ticked(column: &str, people: &Roster) -> Result<Vec<usize>> {
    let (cells, mut ticked, mut bad) = (people.column(column)?, Vec::new(), BadCells::default());
    for (person, tick) in ticks_in(&cells).into_iter().enumerate() {
        match tick {
            Some(true) => ticked.push(person),
            Some(false) => {}
            None => people.add_bad_cell(person, cells[person], &mut bad)?,
        }
    }
    bad.refuse(|line, name, found, others| TableError::NotATick { line, name, found, others })?;
    Ok(ticked)
}

/// A tick among them stands for the heading, as under `Front`.
fn in_words<'a>(
    rule: &'static str,
    column: &str,
    lists: &'a Lists,
) -> Result<Vec<(usize, &'a str)>> {
    let Lists { people, terms, earlier, .. } = lists;
    let stakes = Stakes::new(terms, terms.names.count())?;
    let awards = stakes.awards(&terms.names)?;
    // What an earlier round had is no slip, though it is not there to get now.
    let named_earlier = match stakes {
        Stakes::Exchange => earlier.names.clone(),
        _ => Labels::new(Field::draw(rule), earlier.results_named(stakes.kind()))?.into(),
    };
    let known = [Spellings::new(&awards)?, Spellings::new(&named_earlier)?];
    let is_one_result = |text: &str| match stakes.plan() {
        Some(plan) => plan.part(text).is_some(),
        None => is_among(text, &known).unwrap_or(false),
    };
    let can_be_drawn = |text: &str| {
        let are_results = |parts: Vec<_>| {
            !parts.is_empty() && parts.iter().all(|part: &Cow<str>| is_one_result(part))
        };
        is_one_result(text) || typed_names(text).is_ok_and(are_results)
    };
    let table = people.table()?.0;
    let position = table.column(column)?;
    let heading =
        table.heading().map(|row| row.cell(position)).filter(|heading| can_be_drawn(heading));

    let (cells, mut wishes, mut bad) = (people.column(column)?, Vec::new(), BadCells::default());
    for (person, (tick, cell)) in ticks_in(&cells).into_iter().zip(cells).enumerate() {
        match (tick, heading) {
            _ if is_placeholder(cell) => {}
            _ if can_be_drawn(cell) => wishes.push((person, cell)),
            (Some(false), _) => {}
            (Some(true), Some(heading)) => wishes.push((person, heading)),
            (Some(true), None) => {
                let example = if stakes.plan().is_some() {
                    "front"
                } else {
                    awards.iter().next().unwrap_or_default()
                };
                return Err(TableError::TicksForWhat {
                    rule,
                    column: column.into(),
                    example: example.into(),
                }
                .into());
            }
            (None, _) => {
                people.add_bad_cell(person, cell, &mut bad)?;
                wishes.push((person, cell));
            }
        }
    }
    // A single one is refused later, with a list of what can be drawn.
    if bad.are_several() {
        bad.refuse(|line, name, found, others| TableError::NotAResult {
            line,
            name,
            found,
            others,
        })?;
    }
    Ok(wishes)
}
