//! The columns of the names' table that go with the results.

use std::collections::HashSet;

use super::row::Cell;
use crate::draw::finished::Draw;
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
        let table = roster.table()?.0;
        let mut columns = match wanted {
            [] => table.visible_columns(),
            _ => asked_columns(table, wanted)?,
        };
        columns.sort_unstable();
        columns.dedup();
        let rows = rows_of(draw, roster)?;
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

/// The row of each of the draw's people. Namesakes are told apart as they are for a next round.
fn rows_of(draw: &Draw, roster: &Roster) -> Result<Vec<Option<usize>>> {
    let Latest { members, member_of } = draw.latest()?;
    let id_column = id_column(&members, roster)?;
    let people = People::of_roster(roster, id_column.as_deref(), &HashSet::new(), &members)?;
    let found = WhoIsWho::find(&members, &people, &people.ids, false)?;

    let mut results = vec![None; members.count()];
    for (person, id) in draw.outcome().ids().enumerate() {
        results[member_of[id]] = Some((
            draw.outcome().all_of(person),
            draw.outcome().receivers().map(|all| all[person]),
        ));
    }
    for OfOneName { members: unclear, people: theirs } in &found.unclear {
        let have_one_result = unclear.iter().all(|&one| results[one] == results[unclear[0]]);
        let have_one_row =
            theirs.iter().all(|one| people.clues.get(one) == people.clues.get(&theirs[0]));
        let is_a_match = unclear.len() == theirs.len() && (have_one_result || have_one_row);
        if !is_a_match && unclear.iter().any(|&one| results[one].is_some()) {
            return Err(TableError::NamesakesInTable { name: members.quoted(unclear[0]) }.into());
        }
    }

    let mut rows = vec![None; members.count()];
    for (member, row) in found.was.iter().zip(&people.rows) {
        member.inspect(|&member| rows[member] = Some(*row));
    }
    let row_of = |id: usize| match rows[member_of[id]] {
        None if id < draw.spec().names().count() => {
            Err(TableError::NotInTable { name: members.quoted(member_of[id]) }.into())
        }
        row => Ok(row.flatten()),
    };
    draw.outcome().ids().map(row_of).collect()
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
