//! How the names' table is read: as the flags say, and for the rest as the series' last table was.

use super::{Flags, wishes};
use crate::draw::rules::Rule;
use crate::draw::series::members::Members;
use crate::draw::series::reading::{Purpose, Reading, UsedColumn};
use crate::draw::venue::stakes::StakesKind;
use crate::error::{ErrorKind, Quoted, Result, Summary};
use crate::list::roster::Roster;
use crate::request::Request;

impl Flags {
    /// Only what is given. The headings are as they were typed.
    pub(super) fn given_reading(&self) -> Reading {
        let given = [
            (Purpose::Names, self.column.as_slice()),
            (Purpose::Ids, self.id_column.as_slice()),
            (Purpose::Apart, &self.apart_column),
            (Purpose::Together, &self.together_column),
            (Purpose::Balance, &self.balance_column),
            (Purpose::Ratings, self.rating_column.as_slice()),
            (Purpose::Weights, self.weight_column.as_slice()),
            (Purpose::Notes, self.note_column.as_slice()),
            (Purpose::Never, &self.never_column),
            (Purpose::Only, &self.only_column),
        ];
        let columns = given.into_iter().flat_map(|(purpose, headings)| {
            headings.iter().map(move |heading| UsedColumn {
                purpose,
                heading: heading.clone(),
                ticks: None,
            })
        });
        let sheet = self.sheet.clone().filter(|_| !self.is_sheet_of_prizes());
        Reading { sheet, unique: self.unique, columns: columns.collect() }
    }

    pub(super) fn reading(
        &self,
        request: &Request,
        earlier: &Members,
        summary: &mut Vec<Summary>,
    ) -> Result<Reading> {
        let (mut reading, before) = (self.given_reading(), &earlier.series.reading);
        let is_read = self.listed.names.is_none() && self.numbers.is_none() && self.has_names();
        let Some(last) = request.last().filter(|_| is_read) else { return Ok(reading) };
        reading.unique |= before.unique;
        if reading.sheet.is_none() && before.sheet.is_some() {
            let sheets = self.list_of_names(&reading)?.outline().sheets;
            reading.sheet =
                before.sheet.clone().filter(|name| sheets.iter().any(|sheet| sheet.name == *name));
        }

        let kind = self.kind().unwrap_or(last.spec().kind());
        let lasts = |column: &&UsedColumn| match column.purpose.rule() {
            None => true,
            Some(rule) if !request.keeps_column(rule, &column.heading) => false,
            Some(_) if column.purpose.is_for_one_kind() => kind == last.spec().kind(),
            // Tickets and a rota conflict.
            Some(Rule::Weights) => {
                kind == StakesKind::Prizes && self.once.unwrap_or(request.is_once(Some(last)))
            }
            Some(rule) => rule.fits().contains(&kind),
        };
        let is_given = |column: &&UsedColumn| {
            reading.columns.iter().any(|given| without_ticks(given).replaces(column))
        };
        let wanted =
            Vec::from_iter(before.columns.iter().filter(lasts).filter(|column| !is_given(column)));
        if wanted.is_empty() {
            return Ok(reading);
        }
        let list = self.list_of_names(&reading)?;
        let headings = Vec::from_iter(wanted.iter().map(|column| &*column.heading));
        let are_there = match Roster::has_headings(list.bytes(), &list.options, &headings) {
            // Reading the list will say what is wrong with it.
            Err(error) if error.kind() != ErrorKind::Internal => vec![false; wanted.len()],
            are_there => are_there?,
        };
        let (found, lacking): (Vec<_>, Vec<_>) =
            wanted.into_iter().zip(are_there).partition(|&(_, is_there)| is_there);
        let has_the_names = lacking.iter().all(|(column, _)| column.purpose != Purpose::Names);
        let found = found.into_iter().map(|(column, _)| column);
        let found = Vec::from_iter(
            found.filter(|column| has_the_names || column.purpose != Purpose::Names).cloned(),
        );
        tell(&found, lacking.into_iter().map(|(column, _)| column), summary);
        reading.columns.extend(found);
        Ok(reading)
    }
}

fn without_ticks(column: &UsedColumn) -> UsedColumn {
    let heading = wishes::sides(&column.heading).filter(|_| column.purpose.is_for_one_kind());
    UsedColumn {
        heading: heading.map_or(&*column.heading, |(heading, _)| heading).into(),
        ..column.clone()
    }
}

fn tell<'a>(
    found: &[UsedColumn],
    lacking: impl Iterator<Item = &'a UsedColumn>,
    summary: &mut Vec<Summary>,
) {
    let mut columns = Vec::from_iter(found.iter().map(|column| Quoted::new(&column.heading)));
    columns.dedup();
    summary.extend((!columns.is_empty()).then_some(Summary::ColumnsKept { columns }));
    // Tickets and wishes are for one round, and have lines of their own.
    let is_of_facts = |column: &&UsedColumn| {
        column.purpose.rule().is_some_and(|rule| !matches!(rule, Rule::Weights | Rule::Notes))
    };
    let columns =
        Vec::from_iter(lacking.filter(is_of_facts).map(|column| Quoted::new(&column.heading)));
    summary.extend((!columns.is_empty()).then_some(Summary::ColumnsLacking { columns }));
}

/// The reading as a series keeps it, in which each column has the heading that the table of the `people` gives it.
pub(super) fn as_read(reading: &Reading, people: &Roster) -> Result<Reading> {
    let mut columns = Vec::new();
    for column in &reading.columns {
        let table = people.table()?.0;
        if column.purpose == Purpose::Names {
            let of_part =
                |heading: &String| UsedColumn { heading: heading.clone(), ..column.clone() };
            if !columns.iter().any(|own: &UsedColumn| own.purpose == Purpose::Names) {
                columns.extend(people.columns.iter().map(of_part));
            }
            continue;
        }
        let (heading, ticks) = match wishes::sides(&column.heading) {
            Some((heading, ticks))
                if column.purpose.is_for_one_kind() && table.column(&column.heading).is_err() =>
            {
                (heading, Some(ticks.into()))
            }
            _ => (&*column.heading, column.ticks.clone()),
        };
        columns.push(UsedColumn {
            purpose: column.purpose,
            heading: table.key_of(table.column(heading)?),
            ticks,
        });
    }
    let sheet = people.sheets.iter().find(|sheet| sheet.is_read && reading.sheet.is_some());
    Ok(Reading { sheet: sheet.map(|sheet| sheet.name.clone()), unique: reading.unique, columns })
}
