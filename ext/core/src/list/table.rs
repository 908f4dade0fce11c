//! The shape of a table: its heading row and its columns.

use super::cells::{Cells, Row};
use super::heading_row::{TOP_ROWS, heading_row};
use super::headings::KnownWord;
use super::titles::is_data;
use crate::error::{ColumnSample, Quoted, Result, TableError};
use crate::support::by_key::ByKey;
use crate::support::folding::spelling;

const LISTED_COLUMNS: usize = 60;

pub struct Table {
    pub cells: Cells,
    pub heading: Option<usize>,
    /// The positions of the rows under the heading, less any titles among them.
    pub body: Vec<usize>,
}

/// What the cells say of a first row that holds no known heading.
#[derive(PartialEq)]
pub enum FirstRow {
    LikeTheOthers,
    LikeAHeading,
    LikeATitle,
    Unclear,
}

impl Table {
    /// `asked` has the headings that the caller has named, and `has_heading` what they have said.
    pub fn new(cells: Cells, asked: &[&str], has_heading: Option<bool>) -> Self {
        let heading = match (has_heading, heading_row(&cells, asked)) {
            (Some(false), _) => None,
            (Some(true), None) if cells.rows().len() > 0 => {
                // A title has one cell.
                Some(
                    cells.rows().take(TOP_ROWS).position(|row| row.filled().len() > 1).unwrap_or(0),
                )
            }
            (_, found) => found,
        };
        Table::under(heading, cells)
    }

    pub fn under(heading: Option<usize>, cells: Cells) -> Self {
        let body = (heading.map_or(0, |heading| heading + 1)..cells.rows().len()).collect();
        Table { cells, heading, body }
    }

    pub fn heading(&self) -> Option<Row<'_>> {
        self.heading.map(|position| self.cells.row(position))
    }

    /// What a summary calls the column: its heading, or its number.
    pub fn name_of(&self, column: usize) -> String {
        let heading = self.heading().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        heading.map_or_else(|| (column + 1).to_string(), String::from)
    }

    /// What to ask for it by: its heading, unless another has it too.
    pub fn key_of(&self, column: usize) -> String {
        let name = self.name_of(column);
        if self.column(&name).ok() == Some(column) { name } else { (column + 1).to_string() }
    }

    /// That column, and the others under its heading if that is merged.
    pub fn under_heading_of(&self, column: usize) -> impl Iterator<Item = usize> {
        let further = self.heading().map_or(0, |row| row.facts(column).further_columns);
        (column..=column + usize::from(further))
            .filter(move |&one| one == column || !self.cells.is_hidden(one))
    }

    pub fn body_rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        self.body.iter().map(|&position| self.cells.row(position))
    }

    /// The visible columns in which some row of the body has something.
    pub fn filled_columns(&self) -> Vec<usize> {
        let width = self.body_rows().map(Row::len).max().unwrap_or(0);
        let mut is_filled = vec![false; width];
        self.body_rows().flat_map(Row::filled).for_each(|(column, _)| is_filled[column] = true);
        (0..width).filter(|&column| is_filled[column] && !self.cells.is_hidden(column)).collect()
    }

    /// Those, and the visible ones that have only a heading.
    pub fn visible_columns(&self) -> Vec<usize> {
        let headed = self.heading().into_iter().flat_map(Row::filled).map(|(column, _)| column);
        self.filled_columns()
            .into_iter()
            .chain(headed.filter(|&column| !self.cells.is_hidden(column)))
            .collect()
    }

    /// The visible columns that have a known heading of this kind.
    pub fn columns_headed(&self, kind: KnownWord) -> Result<Vec<usize>> {
        let mut columns = self.columns_where(|heading| Ok(KnownWord::of(heading) == Some(kind)))?;
        columns.retain(|&column| !self.cells.is_hidden(column));
        Ok(columns)
    }

    fn columns_where(&self, fits: impl Fn(&str) -> Result<bool>) -> Result<Vec<usize>> {
        let mut columns = Vec::new();
        for (column, heading) in self.heading().into_iter().flat_map(Row::filled) {
            if fits(heading)? {
                columns.push(column);
            }
        }
        Ok(columns)
    }

    /// The column of that heading, or else of that number.
    pub fn column(&self, wanted: &str) -> Result<usize> {
        let key = spelling(wanted);
        let is_number =
            |&number: &usize| number > 0 && self.cells.rows().any(|row| row.len() >= number);
        let wanted = Quoted::new(wanted);
        let mut headed = self.columns_where(|heading| Ok(spelling(heading) == key))?;
        if headed.iter().any(|&column| !self.cells.is_hidden(column)) {
            headed.retain(|&column| !self.cells.is_hidden(column));
        }
        match headed.as_slice() {
            [column] => Ok(*column),
            [] => match key.parse().ok().filter(is_number) {
                Some(number) => Ok(number - 1),
                None => Err(TableError::NoSuchColumn { wanted, columns: self.samples() }.into()),
            },
            _ => Err(TableError::RepeatedHeading { wanted, columns: self.samples() }.into()),
        }
    }

    /// The columns, for a message. They begin under any title.
    pub fn samples(&self) -> Vec<ColumnSample> {
        let top = self.cells.rows().take(TOP_ROWS);
        let widest = top.clone().map(|row| row.filled().len()).max().unwrap_or(0);
        let first =
            self.heading.or_else(|| top.clone().position(|row| row.filled().len() == widest));
        let rows = self.cells.rows().skip(first.unwrap_or(0));
        let sample = |column: usize| {
            let cells = rows.clone().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
            ColumnSample { number: column + 1, cells: cells.take(2).map(Quoted::new).collect() }
        };
        self.filled_columns().into_iter().take(LISTED_COLUMNS).map(sample).collect()
    }

    /// Of the body. A heading is a word over numbers or addresses, or stands once over values that repeat.
    pub fn first_row(&self) -> Result<FirstRow> {
        let mut rows = self.body_rows();
        let Some(first) = rows.next() else { return Ok(FirstRow::LikeTheOthers) };
        if first.filled().len() == 1 && rows.clone().all(|row| row.filled().len() > 1) {
            return Ok(FirstRow::LikeATitle);
        }
        let mut verdict = FirstRow::Unclear;
        for (column, top) in first.filled().take(LISTED_COLUMNS) {
            let below =
                rows.clone().take(1000).map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
            let (count, values) = (below.clone().count(), ByKey::new(below.clone())?);
            let are_data = count > 0 && below.clone().all(is_data);
            if are_data && !is_data(top) {
                return Ok(FirstRow::LikeAHeading);
            } else if are_data || !values.of(&top).is_empty() {
                verdict = FirstRow::LikeTheOthers;
            } else if verdict == FirstRow::Unclear && count > 0 && 2 * values.members.len() <= count
            {
                verdict = FirstRow::LikeAHeading;
            }
        }
        Ok(verdict)
    }
}
