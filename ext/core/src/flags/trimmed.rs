//! The table of a request's names with only the columns that it uses, to keep for a next round.

use serde::Serialize;

use super::Flags;
use crate::error::Result;
use crate::list::cells::Row;
use crate::list::roster::Content;

/// To be read as it is typed. Each column is where it was, and those that are not used are empty.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Trimmed {
    pub csv: String,
    /// The number of the one that has the whole names.
    pub column: usize,
    pub has_heading: bool,
}

impl Flags {
    /// There is none where nothing could be left out.
    pub fn trimmed(&self) -> Result<Option<Trimmed>> {
        let list = self.list(Content::Names)?.unfiltered();
        let roster = list.read()?;
        let (Ok((table, rows)), Some(&names)) = (roster.table(), roster.entry_columns.first())
        else {
            return Ok(None);
        };
        let position = |wanted: &String| table.column(wanted).ok();
        let used: Vec<usize> =
            list.options.other_columns.iter().filter_map(position).chain([names]).collect();
        if roster.sheets.is_empty()
            && table.filled_columns().iter().all(|column| used.contains(column))
        {
            return Ok(None);
        }
        let tickets = self.weight_column.as_ref().and_then(position);
        let line = |row: Row, name: &str| {
            let cell = |column: usize| match row.count(column).filter(|_| Some(column) == tickets) {
                _ if column == names => quoted(name),
                Some(count) => count.to_string(),
                None if used.contains(&column) && !row.text(column).is_empty() => {
                    quoted(row.lines_of(column))
                }
                None => String::new(),
            };
            let last = used.iter().copied().max().unwrap_or(0).max(1);
            (0..=last).map(cell).collect::<Vec<_>>().join(",") + "\n"
        };
        let heading = table.heading().map(|row| line(row, row.cell(names)));
        let body = rows
            .iter()
            .zip(roster.entries())
            .map(|(&row, entry)| line(table.cells.row(row), &entry.name));
        Ok(Some(Trimmed {
            has_heading: heading.is_some(),
            csv: heading.into_iter().chain(body).collect(),
            column: names + 1,
        }))
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}
