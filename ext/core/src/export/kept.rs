//! The columns of the names' table that go with the results.

use super::row::Cell;
use crate::draw::finished::Draw;
use crate::error::{Quoted, Result, TableError};
use crate::list::cells::CellFault;
use crate::list::roster::Roster;
use crate::list::selection::asked_columns;
use crate::list::table::Table;
use crate::support::by_key::ByKey;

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
        let (table, rows) = roster.table()?;
        let mut columns = match wanted {
            [] => table.visible_columns(),
            _ => asked_columns(table, wanted)?,
        };
        columns.sort_unstable();
        columns.dedup();
        let rows: Vec<_> =
            entries_of(draw, roster)?.into_iter().map(|entry| rows.get(entry?).copied()).collect();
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

/// Each person's entry in the roster. The second Ann of the draw is the second Ann of the table.
fn entries_of(draw: &Draw, roster: &Roster) -> Result<Vec<Option<usize>>> {
    let (first, listed) = (draw.spec().names(), roster.names());
    if first.iter().eq(listed.iter().copied()) && draw.outcome().ids().eq(0..first.count()) {
        return Ok((0..first.count()).map(Some).collect());
    }
    let (in_draw, in_table) = (ByKey::new(first.iter())?, ByKey::new(listed)?);
    let mut entries = Vec::new();
    for (id, name) in draw.outcome().ids().zip(draw.names().iter()) {
        let (namesakes, rows) = (in_draw.of(&name), in_table.of(&name));
        let entry = match (namesakes.binary_search(&id), rows) {
            (Ok(_), []) => return Err(TableError::NotInTable { name: Quoted::new(name) }.into()),
            (Ok(nth), _) if rows.len() == namesakes.len() => Some(rows[nth]),
            (Ok(_), _) => {
                return Err(TableError::NamesakesInTable { name: Quoted::new(name) }.into());
            }
            (Err(_), &[row]) if namesakes.is_empty() => Some(row),
            (Err(_), _) => None,
        };
        entries.push(entry);
    }
    Ok(entries)
}
