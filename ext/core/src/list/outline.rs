//! The sheets and the columns of a list, for a person to choose from.

use serde::Serialize;

use super::heading_row::cells_of;
use super::headings::mentions_tickets;
use super::roster::{Roster, RosterOptions};
use super::table::Table;
use super::ticks::ticks_in;
use super::workbook::{self, SheetName};
use crate::error::Result;
use crate::file::fence::unfence;

const MOST_COLUMNS: usize = 60;
/// A column with up to this many different values is one to filter by.
const FEW_VALUES: usize = 20;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    pub sheets: Vec<SheetName>,
    pub columns: Vec<Column>,
    pub has_heading: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Column {
    /// What to ask for it by: its heading, or else its number.
    pub key: String,
    /// Its first different values, and whether they are all that it has.
    pub values: Vec<String>,
    pub has_few_values: bool,
    pub is_read: bool,
    pub has_empty_cells: bool,
    /// Whether its heading says so.
    pub is_of_tickets: bool,
    /// Whether its cells say only yes or no.
    pub is_of_ticks: bool,
}

impl Roster {
    pub fn outline(&self) -> Outline {
        let outline =
            self.source.as_ref().map(|(table, _)| Outline::of_table(table, &self.columns));
        Outline { sheets: self.sheets.clone(), ..outline.unwrap_or_default() }
    }
}

impl Outline {
    /// That of a file from which no list could be read.
    pub fn of_file(bytes: &[u8], options: &RosterOptions) -> Result<Self> {
        let (cells, sheets) = match workbook::is_workbook(bytes) {
            true => workbook::read(bytes, options.sheet.as_deref())
                .map(|(sheet, all)| (sheet.cells, all))?,
            false => (cells_of(&unfence(&String::from_utf8_lossy(bytes))?, &[])?, Vec::new()),
        };
        Ok(Outline {
            sheets,
            ..Outline::of_table(&Table::new(cells, &[], options.has_heading), &[])
        })
    }

    fn of_table(table: &Table, read: &[String]) -> Self {
        let column = |column: usize| {
            let mut values: Vec<String> = Vec::new();
            for cell in table.body_rows().map(|row| row.cell(column)) {
                if values.len() > FEW_VALUES {
                    break;
                } else if !cell.is_empty() && !values.iter().any(|known| known == cell) {
                    values.push(cell.into());
                }
            }
            let name = table.name_of(column);
            let is_read = read.contains(&name);
            let is_of_tickets = mentions_tickets(&name);
            let has_empty_cells = table.body_rows().any(|row| row.cell(column).is_empty());
            let key = table.key_of(column);
            let is_of_ticks = ticks_in(&Vec::from_iter(values.iter().map(String::as_str)))
                .iter()
                .all(Option::is_some);
            Column {
                is_of_ticks,
                key,
                has_few_values: values.len() <= FEW_VALUES,
                values,
                is_read,
                has_empty_cells,
                is_of_tickets,
            }
        };
        let columns = table.filled_columns().into_iter().take(MOST_COLUMNS).map(column).collect();
        Outline { sheets: Vec::new(), columns, has_heading: table.heading.is_some() }
    }
}
