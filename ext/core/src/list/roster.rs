//! The names or the prizes in a file, which is a plain list or a table.

use std::collections::HashMap;

use super::cells::{Cells, Row};
use super::counts::{split_any_count, split_count};
use super::filters::Filter;
use super::heading_row::{cells_of, heading_row, is_clearly_a_table};
use super::marks::after_marker;
use super::pasted::has_markers;
use super::separators::COMMAS;
use super::table::Table;
use super::typed::{CountSplitter, Entry, filled_lines};
use super::workbook::{Sheet, SheetName};
use super::{warnings, workbook};
use crate::error::{Field, Notice, Quoted, Result, TableError, TextFault, WorkbookError};
use crate::file::fence::unfence;
use crate::support::by_key::ByKey;
use crate::support::folding::same_person;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Content {
    #[default]
    Names,
    Prizes,
}

#[derive(Clone, Default)]
pub struct RosterOptions {
    pub content: Content,
    /// Whether the file's name says that it is a table.
    pub is_table: bool,
    /// The columns of the names or the prizes, each by its heading or its number.
    pub columns: Vec<String>,
    /// In a workbook, by its name or its number.
    pub sheet: Option<String>,
    pub count_column: Option<String>,
    pub filters: Vec<Filter>,
    /// Other columns that will be asked for.
    pub other_columns: Vec<String>,
    pub has_heading: Option<bool>,
    /// Equal names count once.
    pub unique: bool,
    /// Bullets, titles, totals and what is struck out are entries like any other.
    pub as_typed: bool,
}

impl RosterOptions {
    pub(super) fn count_splitter(&self) -> CountSplitter {
        if self.as_typed { split_count } else { split_any_count }
    }

    pub(crate) fn asked_headings(&self) -> Vec<&str> {
        let whole = self.columns.iter().chain(&self.count_column).chain(&self.other_columns);
        let parts = self.columns.iter().flat_map(|several| several.split(COMMAS));
        whole
            .map(String::as_str)
            .chain(parts)
            .chain(self.filters.iter().flat_map(Filter::columns))
            .collect()
    }
}

#[derive(Default)]
pub struct Roster {
    /// Each name, or each prize with its count.
    pub(super) entries: Vec<Entry<'static>>,
    pub(super) content: Content,
    /// The table, and the row that each entry came from.
    pub(super) source: Option<(Table, Vec<usize>)>,
    /// The headings of the columns that were read, or their numbers.
    pub columns: Vec<String>,
    /// Those of a workbook.
    pub sheets: Vec<SheetName>,
    pub(super) notices: Vec<Notice>,
    /// The columns of the entries.
    pub(crate) entry_columns: Vec<usize>,
    /// Under `unique`, the later rows of each row's person.
    pub(super) merged_rows: HashMap<usize, Vec<usize>>,
    /// The heading of a column that was taken for counts, and could also hold values.
    pub guessed_counts: Option<String>,
}

impl Roster {
    /// From a workbook, or else from text in UTF-8.
    pub fn from_file(bytes: &[u8], options: &RosterOptions) -> Result<Self> {
        if !workbook::is_workbook(bytes) {
            let not_text = |error: std::str::Utf8Error| {
                Field::FILE_TEXT.has(TextFault::NotUtf8 { byte: error.valid_up_to() })
            };
            return Roster::read(str::from_utf8(bytes).map_err(not_text)?, options);
        }
        let (Sheet { mut cells, hidden_rows }, sheets) =
            workbook::read(bytes, options.sheet.as_deref())?;
        let mut roster = Roster { content: options.content, sheets, ..Roster::default() };
        roster
            .notices
            .extend((!hidden_rows.is_empty()).then_some(Notice::HiddenRows { lines: hidden_rows }));
        // As in CSV, a single row is a list.
        if cells.rows().len() == 1
            && options.asked_headings().is_empty()
            && heading_row(&cells, &[]).is_none()
        {
            let (row, mut column) = (cells.row(0), Cells::default());
            for (position, _) in row.filled().filter(|&(position, _)| !cells.is_hidden(position)) {
                column.add_cells([row.copy(position, 0)].into_iter(), row.line(), false)?;
            }
            cells = column;
        }
        roster.read_table(cells, options)?;
        roster.finished(options)
    }

    pub fn read(text: &str, options: &RosterOptions) -> Result<Self> {
        if options.sheet.is_some() {
            return Err(WorkbookError::NoSheets.into());
        }
        let text = unfence(text)?;
        let mut roster = Roster { content: options.content, ..Roster::default() };
        if is_table(&text, options)? {
            roster.read_table(cells_of(&text, &options.asked_headings())?, options)?;
        } else {
            roster.read_list(&text, options)?;
        }
        roster.finished(options)
    }

    /// From entries that need no reading. Equal prizes in a row become one with a count.
    pub fn of_entries<'a>(
        texts: impl Iterator<Item = &'a str>,
        options: &RosterOptions,
    ) -> Result<Self> {
        let mut roster = Roster { content: options.content, ..Roster::default() };
        for text in texts {
            match roster.entries.last_mut() {
                Some(last) if options.content == Content::Prizes && last.name == text => {
                    last.count += 1
                }
                _ => roster.entries.push(Entry { name: text.to_owned().into(), count: 1 }),
            }
        }
        roster.finished(options)
    }

    fn finished(mut self, options: &RosterOptions) -> Result<Self> {
        if options.unique {
            self.keep_first_of_equals()?;
        }
        Ok(self)
    }

    /// With those people whom it does not have. They have no row. `Ann #2` is a second Ann.
    pub(crate) fn with_people(mut self, keys: &[String]) -> Self {
        for key in keys {
            let numbered =
                key.rsplit_once(" #").and_then(|(name, nth)| Some((name, nth.parse().ok()?)));
            let (name, nth) =
                numbered.filter(|&(name, _)| self.count_of(name) > 0).unwrap_or((key, 1));
            if self.count_of(name) < nth {
                self.entries.push(Entry { name: name.to_owned().into(), count: 1 });
            }
        }
        self
    }

    fn count_of(&self, name: &str) -> usize {
        let key = same_person(name);
        self.entries.iter().filter(|entry| same_person(&entry.name) == key).count()
    }

    pub fn entries(&self) -> &[Entry<'static>] {
        &self.entries
    }

    pub fn content(&self) -> Content {
        self.content
    }

    pub fn names(&self) -> Vec<&str> {
        self.entries.iter().map(|entry| &*entry.name).collect()
    }

    /// The cell of that column for each entry.
    pub fn column(&self, wanted: &str) -> Result<Vec<&str>> {
        let (rows, column) = self.rows_with(wanted)?;
        Ok(rows.map(|row| row.text(column)).collect())
    }

    /// The table, and the row of each entry.
    pub(crate) fn table(&self) -> Result<(&Table, &[usize])> {
        let (table, rows) = self.source.as_ref().ok_or(TableError::NotATable)?;
        Ok((table, rows))
    }

    /// The row of each entry, and the position of that column.
    pub(super) fn rows_with(&self, wanted: &str) -> Result<(impl Iterator<Item = Row<'_>>, usize)> {
        let (table, rows) = self.table()?;
        let (rows, column) = (rows.iter().map(|&row| table.cells.row(row)), table.column(wanted)?);
        rows.clone().try_for_each(|row| row.check(column))?;
        Ok((rows, column))
    }

    /// Whatever suggests that the file was not read as it was meant.
    pub fn notices(&self) -> Result<Vec<Notice>> {
        let about_names = match self.content {
            Content::Names => warnings::about_names(&self.names())?,
            Content::Prizes => Vec::new(),
        };
        Ok(self.notices.iter().cloned().chain(about_names).collect())
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.entries)
            + self.source.as_ref().map_or(0, |(table, _)| table.cells.bytes())
    }

    pub(super) fn warn_of_headings(&mut self, may_be_first: bool) {
        let names = self.names();
        let first = || may_be_first.then(|| warnings::about_first_name(&names)).flatten();
        let notice = warnings::about_late_heading(&names).or_else(first);
        self.notices.extend(notice);
    }

    fn keep_first_of_equals(&mut self) -> Result<()> {
        let equal = ByKey::new(self.entries.iter().map(|entry| same_person(&entry.name)))?.members;
        let merged = equal.iter().filter(|positions| positions.len() > 1);
        let names: Vec<Quoted> = merged
            .take(1000)
            .map(|positions| Quoted::new(&self.entries[positions[0]].name))
            .collect();
        let rows = self.entries.len() - equal.len();
        self.notices.extend((rows > 0).then_some(Notice::Merged { names, rows }));
        for positions in equal.iter().filter(|positions| positions.len() > 1) {
            if let Some((_, rows)) = &self.source {
                self.merged_rows.insert(
                    rows[positions[0]],
                    positions[1..].iter().map(|&later| rows[later]).collect(),
                );
            }
        }
        self.keep_only(&equal.iter().map(|positions| positions[0]).collect::<Vec<_>>());
        Ok(())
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

impl Content {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Content::Names => "names",
            Content::Prizes => "prizes",
        }
    }
}

/// Whether the ending of a file says that it is a table.
pub fn is_name_of_table(name: &str) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, ending)| ["csv", "tsv"].contains(&&*ending.to_ascii_lowercase()))
}

fn is_table(text: &str, options: &RosterOptions) -> Result<bool> {
    if !options.asked_headings().is_empty() {
        return Ok(true);
    }
    let lines = filled_lines(text);
    // A word processor puts a tab after each bullet.
    let is_one_cell =
        |line: &str| !after_marker(line.trim()).unwrap_or(line.trim()).contains(['\t', ',', ';']);
    if !options.as_typed
        && has_markers(lines.clone().take(1000))
        && lines.clone().take(1000).all(is_one_cell)
    {
        return Ok(false);
    }
    if lines.clone().nth(1).is_none() {
        // A single row is a list, unless it is the heading of a table that has no rows yet.
        return Ok(options.is_table && is_clearly_a_table(text)?);
    }
    let has_tabs = lines.clone().any(|line| line.trim().contains('\t'));
    Ok(options.is_table || has_tabs || is_clearly_a_table(text)?)
}
