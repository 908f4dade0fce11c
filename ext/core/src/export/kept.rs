//! The columns of the names' table that go with the results.

use std::collections::HashSet;

use super::row::Cell;
use crate::draw::finished::Draw;
use crate::draw::history::History;
use crate::draw::latest::Latest;
use crate::draw::series::members::Members;
use crate::draw::series::reading::Purpose;
use crate::draw::terms::people::Id;
use crate::error::{Result, TableError};
use crate::list::cells::CellFault;
use crate::list::roster::Roster;
use crate::list::selection::asked_columns;
use crate::list::table::Table;
use crate::request::people::People;
use crate::request::who_is_who::{OfOneName, WhoIsWho};

pub struct KeptColumns<'a> {
    table: &'a Table,
    columns: Vec<usize>,
    /// Where someone who joined, and has no row, gets their name.
    name_column: Option<usize>,
    /// The row of each of the draw's people.
    rows: Vec<Option<usize>>,
}

impl<'a> KeptColumns<'a> {
    /// Each of `wanted` is a heading or a number. None at all means every visible column.
    pub fn new(draw: &Draw, roster: &'a Roster, wanted: &[String]) -> Result<Self> {
        Self::of_rows(rows_of_people(draw, roster)?, roster, wanted)
    }

    /// The same for the people of a history, of whom only those who won must have a row.
    pub(super) fn of_winners(
        draw: &Draw,
        history: &History,
        roster: &'a Roster,
        wanted: &[String],
    ) -> Result<Self> {
        Self::of_rows(rows_of_winners(draw, history, roster)?, roster, wanted)
    }

    fn of_rows(rows: Vec<Option<usize>>, roster: &'a Roster, wanted: &[String]) -> Result<Self> {
        let table = roster.table()?.0;
        let mut columns = match wanted {
            [] => table.visible_columns(),
            _ => asked_columns(table, wanted)?,
        };
        columns.sort_unstable();
        columns.dedup();
        Ok(KeptColumns { table, columns, name_column: roster.entry_columns.first().copied(), rows })
    }

    pub(super) fn headings<'b>(&self) -> Vec<Cell<'b>> {
        let heading =
            |&column: &usize| self.table.heading().map_or("", |row| row.cell(column)).to_owned();
        self.columns.iter().map(heading).map(Cell::text).collect()
    }

    pub(super) fn cells_of(&self, person: usize, name: &'a str) -> Result<Vec<Cell<'a>>> {
        let row = self.rows[person].map(|row| self.table.cells.row(row));
        let cell = |&column: &usize| match row {
            Some(row) if row.facts(column).fault == Some(CellFault::NoValue) => {
                row.check(column).map(|()| Cell::text(""))
            }
            Some(row) => {
                Ok(Cell { text: row.lines_of(column).into(), number: row.plain_number(column) })
            }
            None => Ok(Cell::text(if Some(column) == self.name_column { name } else { "" })),
        };
        self.columns.iter().map(cell).collect()
    }
}

fn rows_of_people(draw: &Draw, roster: &Roster) -> Result<Vec<Option<usize>>> {
    let Latest { members, member_of } = draw.latest()?;
    let mut results = vec![None; members.count()];
    for (person, id) in draw.outcome().ids().enumerate() {
        results[member_of[id]] = Some((
            draw.outcome().all_of(person),
            draw.outcome().receivers().map(|all| all[person]),
        ));
    }
    let have_one_result = |one: usize, other: usize| results[one] == results[other];
    let rows = rows_of_members(&members, roster, &|one| results[one].is_some(), &have_one_result)?;
    let row_of = |id: usize| match rows[member_of[id]] {
        None if id < draw.spec().names().count() => {
            Err(TableError::NotInTable { name: members.quoted(member_of[id]) }.into())
        }
        row => Ok(row.flatten()),
    };
    draw.outcome().ids().map(row_of).collect()
}

fn rows_of_winners(draw: &Draw, history: &History, roster: &Roster) -> Result<Vec<Option<usize>>> {
    let members = draw.latest()?.members;
    let prizes_in = |member: usize, round: usize| {
        history.person_of[member]
            .and_then(|person| history.rounds[round].results_of(person))
            .unwrap_or_default()
    };
    let rounds = || 0..history.rounds.len();
    let has_won = |member: usize| rounds().any(|round| !prizes_in(member, round).is_empty());
    let have_one_result = |one: usize, other: usize| {
        rounds().all(|round| prizes_in(one, round) == prizes_in(other, round))
    };

    let mut rows = vec![None; history.people.len()];
    for (member, row) in
        rows_of_members(&members, roster, &has_won, &have_one_result)?.into_iter().enumerate()
    {
        match (history.person_of[member], row) {
            (Some(person), Some(row)) => rows[person] = row,
            _ if has_won(member) => {
                return Err(TableError::NotInTable { name: members.quoted(member) }.into());
            }
            _ => {}
        }
    }
    Ok(rows)
}

/// Whether each member is on the roster, and their row if they have one. Namesakes are told apart as
/// they are for a next round, and need not be where that makes no difference.
fn rows_of_members(
    members: &Members,
    roster: &Roster,
    is_wanted: &dyn Fn(usize) -> bool,
    have_one_result: &dyn Fn(usize, usize) -> bool,
) -> Result<Vec<Option<Option<usize>>>> {
    let id_column = id_column(members, roster)?;
    let people = People::of_roster(roster, id_column.as_deref(), &HashSet::new(), members)?;
    let found = WhoIsWho::find(members, &people, &people.ids, false)?;
    for OfOneName { members: unclear, people: theirs } in &found.unclear {
        let are_alike = unclear.iter().all(|&one| have_one_result(one, unclear[0]));
        let have_one_row =
            theirs.iter().all(|one| people.clues.get(one) == people.clues.get(&theirs[0]));
        let is_a_match = unclear.len() == theirs.len() && (are_alike || have_one_row);
        if !is_a_match && unclear.iter().any(|&one| is_wanted(one)) {
            return Err(TableError::NamesakesInTable { name: members.quoted(unclear[0]) }.into());
        }
    }

    let mut rows = vec![None; members.count()];
    for (member, row) in found.was.iter().zip(&people.rows) {
        member.inspect(|&member| rows[member] = Some(*row));
    }
    Ok(rows)
}

/// The one that the series was read by, or else the first that has the ids which it was given.
fn id_column(members: &Members, roster: &Roster) -> Result<Option<String>> {
    let (table, rows) = roster.table()?;
    if let Some(heading) = members.series.reading.heading_of(Purpose::Ids) {
        return Ok(table.column(heading).is_ok().then(|| heading.into()));
    }
    let ids: HashSet<String> = members.series.ids.iter().flatten().map(Id::key).collect();
    let has_them = |&column: &usize| {
        let own: Option<HashSet<String>> =
            rows.iter().map(|&row| Some(table.cells.row(row).id(column)?.key())).collect();
        own.is_some_and(|own| {
            own.len() == rows.len() && (own.is_subset(&ids) || ids.is_subset(&own))
        })
    };
    let column = table.filled_columns().into_iter().filter(|_| !ids.is_empty()).find(has_them);
    Ok(column.map(|column| table.key_of(column)))
}
