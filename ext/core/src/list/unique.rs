//! Counting each person once, however many rows they have.

use super::roster::{Roster, RosterOptions};
use crate::error::{Notice, Quoted, Result, Tidying};
use crate::support::by_key::ByKey;
use crate::support::folding::{same_person, spelling};

impl Roster {
    pub(super) fn keep_first_of_equals(&mut self, options: &RosterOptions) -> Result<()> {
        let mut people = Vec::new();
        for equal in ByKey::new(self.entries.iter().map(|entry| same_person(&entry.name)))?.members
        {
            people.extend(self.people_among(equal, options)?);
        }
        people.sort_unstable();
        let merged = || people.iter().filter(|positions| positions.len() > 1);
        let names =
            merged().take(1000).map(|positions| Quoted::new(&self.entries[positions[0]].name));
        let (names, rows) = (names.collect(), self.entries.len() - people.len());
        if rows > 0 {
            self.account.tell(Notice::Merged { names, rows });
        }
        if let Some((_, rows)) = &self.source {
            for positions in merged() {
                let later = positions[1..].iter().map(|&later| rows[later]).collect();
                self.merged_rows.insert(rows[positions[0]], later);
            }
        }
        self.keep_only(&people.iter().map(|positions| positions[0]).collect::<Vec<_>>());
        Ok(())
    }

    /// The entries of each person among those of one name. With other ids they are two. With other
    /// e-mail addresses they may be, which is a doubt.
    fn people_among(
        &mut self,
        equal: Vec<usize>,
        options: &RosterOptions,
    ) -> Result<Vec<Vec<usize>>> {
        let (Some((table, rows)), [_, _, ..]) = (&self.source, equal.as_slice()) else {
            return Ok(vec![equal]);
        };
        let own_rows = equal.iter().map(|&entry| table.cells.row(rows[entry]));
        let keys: Vec<Option<String>> = match &options.id_column {
            Some(heading) => {
                let column = table.column(heading)?;
                own_rows.clone().map(|row| Some(row.id(column)?.key())).collect()
            }
            None => own_rows.clone().map(|row| row.address().map(spelling)).collect(),
        };
        let first = keys.iter().flatten().next();
        let people = ByKey::new(keys.iter().map(|key| key.as_ref().or(first)))?.members;
        if options.id_column.is_some() || options.is_as_typed() {
            return Ok(people
                .iter()
                .map(|own| own.iter().map(|&at| equal[at]).collect())
                .collect());
        }
        let own_rows = Vec::from_iter(own_rows);
        for other in people.iter().skip(1).map(|own| own_rows[own[0]]) {
            let (line, text) = (other.line(), Quoted::new(&self.entries[equal[0]].name));
            self.account
                .doubts
                .add(line, Tidying::SamePerson { line, text, first: own_rows[0].line() });
        }
        Ok(vec![equal])
    }

    /// `positions` are in order.
    fn keep_only(&mut self, positions: &[usize]) {
        for (kept, &position) in positions.iter().enumerate() {
            self.entries.swap(kept, position);
            self.source.iter_mut().for_each(|(_, rows)| rows.swap(kept, position));
        }
        self.entries.truncate(positions.len());
        self.source.iter_mut().for_each(|(_, rows)| rows.truncate(positions.len()));
    }
}
