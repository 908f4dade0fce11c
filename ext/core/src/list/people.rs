//! What the other columns of a table say about its people.

use super::headings::is_placeholder;
use super::roster::Roster;
use super::separators::COMMAS;
use crate::error::{Int, Notice, Quoted, Result, TableError};
use crate::support::by_key::ByKey;
use crate::support::folding::spelling;
use crate::support::memory::{try_collect, try_from_fn, try_push};

/// The people whom a column links, by their positions.
pub struct Links {
    pub groups: Vec<Vec<usize>>,
    /// Where the column holds names, the cells that name nobody.
    pub notice: Option<Notice>,
}

impl Roster {
    /// For each entry, a number from 1 that stands for its value in that column.
    pub fn categories(&self, wanted: &str) -> Result<Vec<usize>> {
        let values = ByKey::try_new(self.column(wanted)?.into_iter().map(spelling))?;
        let mut numbers = try_from_fn(self.entries().len(), |_| 0)?;
        for (number, people) in (1..).zip(values.members) {
            people.into_iter().for_each(|person| numbers[person] = number);
        }
        Ok(numbers)
    }

    /// The tickets of each entry. Nothing is taken for 0 or for 1.
    pub fn weights(&self, wanted: &str) -> Result<Vec<Int>> {
        let (rows, column) = self.rows_with(wanted)?;
        let mut weights = Vec::new();
        for row in rows {
            let not_tickets = || TableError::NotTickets {
                line: row.line(),
                found: Quoted::new(row.cell(column)),
            };
            try_push(&mut weights, row.count(column).ok_or_else(not_tickets)?)?;
        }
        Ok(weights)
    }

    /// The cell of each entry, with its line breaks.
    pub fn notes(&self, wanted: &str) -> Result<Vec<String>> {
        let (rows, column) = self.rows_with(wanted)?;
        try_collect(rows.map(|row| row.lines_of(column).to_owned()))
    }

    /// Those who share a value are a group, with whomever that value names. A placeholder makes none.
    pub fn links(&self, wanted: &str) -> Result<Links> {
        let cells = self.column(wanted)?;
        let by_name = ByKey::try_new(self.entries().iter().map(|entry| spelling(&entry.name)))?;
        let (mut groups, mut unknown, mut naming) = (Vec::new(), Vec::new(), 0);
        for sharing in ByKey::try_new(cells.iter().map(|cell| spelling(cell)))?.members {
            let cell = cells[sharing[0]];
            let mut named = named_in(cell, &by_name)?;
            if named.is_empty() && is_placeholder(cell)? {
                continue;
            }
            naming += usize::from(!named.is_empty());
            if named.is_empty() && sharing.len() == 1 {
                try_push(&mut unknown, cell)?;
            }
            named.retain(|person| !sharing.contains(person));
            for &person in &named {
                let mut group = try_collect(sharing.iter().copied().chain([person]))?;
                group.sort_unstable();
                try_push(&mut groups, group)?;
            }
            if named.is_empty() && sharing.len() > 1 {
                try_push(&mut groups, sharing)?;
            }
        }
        // Ann names Bo, and Bo names Ann.
        let distinct = ByKey::new(&groups)?.members;
        let groups = try_collect(distinct.iter().map(|equal| groups[equal[0]].clone()))?;
        let cells: Vec<Quoted> = unknown.into_iter().take(1000).map(Quoted::new).collect();
        let notice = (naming > 0 && !cells.is_empty())
            .then(|| Notice::NamesNobody { column: Quoted::new(wanted), cells });
        Ok(Links { groups, notice })
    }
}

/// The people whom `Bo` or `Bo, Cy` names.
fn named_in(cell: &str, by_name: &ByKey<String>) -> Result<Vec<usize>> {
    let mut named = by_name.of(&spelling(cell)?).to_vec();
    if named.is_empty() {
        for part in cell.split(|c| COMMAS.contains(&c) || ";&/".contains(c)) {
            named.extend(by_name.of(&spelling(part)?));
        }
    }
    Ok(named)
}
