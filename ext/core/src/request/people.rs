//! The people of a list, with all that can tell who is who.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::board::labels::Labels;
use crate::draw::series::marks::cell_digest;
use crate::draw::series::members::Members;
use crate::draw::terms::people::Id;
use crate::error::{Field, Result};
use crate::list::cells::Row;
use crate::list::roster::Roster;
use crate::list::table::Table;
use crate::support::by_key::ByKey;
use crate::support::cancel::CancelCheck;
use crate::support::folding::spelling;

/// Of the cells in which namesakes differ.
const MOST_MARKED_CELLS: usize = 12;
/// A phone's or a member's number has so many, and a date has fewer.
const DIGITS_OF_A_LONG_NUMBER: usize = 9;

#[derive(Default)]
pub struct People {
    /// After those who are listed come the rows that a filter left out, as far as the series needs them.
    pub(crate) names: Arc<Labels>,
    pub(crate) listed: usize,
    /// These three have one for each of the names, or are empty.
    pub(crate) rows: Vec<Option<usize>>,
    pub(crate) ids: Vec<Option<Id>>,
    pub(crate) marks: Vec<String>,
    /// For those who have a namesake, the digests of all their cells, in the form of a mark.
    pub(crate) clues: HashMap<usize, String>,
}

impl From<Labels> for People {
    fn from(names: Labels) -> Self {
        People { listed: names.count(), names: names.into(), ..People::default() }
    }
}

impl People {
    /// Of the rows that were left out, it has those that are `needed`, and those that have the name of
    /// someone on the list or among the `earlier` members.
    pub fn of_roster(
        roster: &Roster,
        id_column: Option<&str>,
        needed: &HashSet<usize>,
        earlier: &Members,
    ) -> Result<Self> {
        let (listed, field) = (roster.entries().len(), Field::draw("names"));
        let Ok((table, rows)) = roster.table() else {
            return Labels::new(field, roster.names()).map(People::from);
        };
        let left_out = rows_to_know(roster, id_column, needed, earlier)?;
        let names = roster.names().into_iter().chain(left_out.iter().map(|(_, name)| &**name));
        let mut people = People { listed, ..Labels::new(field, names)?.into() };
        people.rows.extend(rows.iter().copied().map(Some));
        people.rows.resize(listed, None);
        people.rows.extend(left_out.iter().map(|&(row, _)| Some(row)));
        let mut columns = table.filled_columns();
        columns.retain(|column| !roster.entry_columns.contains(column));
        if let Some(heading) = id_column {
            roster.check_ids(heading)?;
            let column = table.column(heading)?;
            people.ids = people.rows.iter().map(|&row| table.cells.row(row?).id(column)).collect();
            columns = vec![column];
        }
        if !columns.is_empty() {
            people.add_marks(table, &columns, earlier)?;
        }
        Ok(people)
    }

    pub(crate) fn mark(&self, entry: usize) -> &str {
        self.marks.get(entry).map_or("", String::as_str)
    }

    pub(crate) fn is_in_table(&self, entry: usize) -> bool {
        self.rows.get(entry).is_some_and(Option::is_some)
    }

    /// Only a cell that is hard to guess marks someone with no namesake, in case one comes later.
    fn add_marks(&mut self, table: &Table, columns: &[usize], earlier: &Members) -> Result<()> {
        let cell = |row: Row, column: usize| {
            cell_digest(&format!("{}={}", table.name_of(column), row.text(column)))
        };
        let address = |row: Row| row.address().map(|address| format!("@{}", cell_digest(address)));
        let earlier = ByKey::new(earlier.names.iter())?;
        let mut cancel = CancelCheck::new();
        self.marks = vec![String::new(); self.names.count()];
        for equal in ByKey::new(self.names.iter())?.members {
            let rows = Vec::from_iter(
                equal.iter().filter_map(|&one| Some((one, table.cells.row(self.rows[one]?)))),
            );
            let addresses: HashSet<_> = rows.iter().filter_map(|&(_, row)| address(row)).collect();
            let tells = |&&column: &&usize| match rows.as_slice() {
                [(_, only)] => is_long_number(only.text(column)),
                all => all.iter().any(|(_, row)| row.text(column) != all[0].1.text(column)),
            };
            let telling = Vec::from_iter(columns.iter().filter(tells).take(MOST_MARKED_CELLS));
            for &(one, row) in &rows {
                cancel.after(16 * columns.len())?;
                self.marks[one] = match address(row) {
                    Some(own) if addresses.len() == rows.len() => own,
                    _ => telling.iter().map(|&&column| cell(row, column)).collect(),
                };
                if equal.len() > 1 || earlier.of(&&self.names[one]).len() > 1 {
                    let cells = columns.iter().map(|&column| cell(row, column));
                    self.clues.insert(one, address(row).into_iter().chain(cells).collect());
                }
            }
        }
        Ok(())
    }
}

fn is_long_number(text: &str) -> bool {
    text.bytes().filter(u8::is_ascii_digit).count() >= DIGITS_OF_A_LONG_NUMBER
}

/// Each that was left out, and its name. Another row of someone who is there already is none of them.
fn rows_to_know(
    roster: &Roster,
    id_column: Option<&str>,
    needed: &HashSet<usize>,
    earlier: &Members,
) -> Result<Vec<(usize, String)>> {
    let ((table, rows), mut left_out) = (roster.table()?, roster.left_out_rows());
    if left_out.is_empty() {
        return Ok(left_out);
    }
    let id_column = id_column.map(|heading| table.column(heading)).transpose()?;
    let identity = |row: usize, name: &str| {
        let row = table.cells.row(row);
        match (id_column.and_then(|column| row.id(column)), row.address()) {
            (Some(id), _) => (String::new(), id.key()),
            (None, Some(address)) => (spelling(name), spelling(address)),
            (None, None) if roster.is_unique => (spelling(name), String::new()),
            (None, None) => (spelling(name), row.joined()),
        }
    };
    let known: HashSet<String> =
        roster.names().into_iter().chain(earlier.names.iter()).map(spelling).collect();
    let mut seen: HashSet<_> =
        rows.iter().zip(roster.names()).map(|(&row, name)| identity(row, name)).collect();
    left_out.retain(|(row, name)| {
        (needed.contains(row) || known.contains(&spelling(name)))
            && seen.insert(identity(*row, name))
    });
    Ok(left_out)
}
