//! The names or the prizes in a file, which is a plain list or a table.

use std::collections::HashMap;

use super::account::Account;
use super::cells::Row;
use super::doubt::{Answer, Certainty};
use super::filters::Filter;
use super::separators::COMMAS;
use super::table::Table;
use super::titles::{self, Top};
use super::typed::Entry;
use super::warnings;
use super::workbook::SheetName;
use crate::error::{Notice, Result, TableError};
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
    /// Those of them that have tickets or ratings, so that a last row may be their total.
    pub summed_columns: Vec<String>,
    pub has_heading: Option<bool>,
    /// The column that says who is who.
    pub id_column: Option<String>,
    /// Equal names count once, unless their ids differ.
    pub unique: bool,
    /// Without one, a list that has a doubt is refused.
    pub answer: Option<Answer>,
}

impl RosterOptions {
    pub(super) fn is_as_typed(&self) -> bool {
        self.answer == Some(Answer::AsTyped)
    }

    /// Of a single column that opens with those texts.
    pub(super) fn top_of(&self, texts: &[&str]) -> Option<Top> {
        match (self.has_heading, self.is_as_typed()) {
            (Some(false), true) => None,
            (Some(false), false) => titles::title_at_top(texts),
            (_, true) => titles::opens_with_heading(texts, self.content)
                .then_some(Top::heading(1, Certainty::Certain)),
            (_, false) => titles::top_of(texts, self.content),
        }
    }

    pub(crate) fn asked_headings(&self) -> Vec<&str> {
        let whole = self
            .columns
            .iter()
            .chain(&self.count_column)
            .chain(&self.id_column)
            .chain(&self.other_columns);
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
    pub(super) account: Account,
    /// That with which it was read.
    pub answer: Option<Answer>,
    /// The columns of the entries.
    pub(crate) entry_columns: Vec<usize>,
    pub(crate) is_unique: bool,
    /// Under `unique`, the later rows of each row's person.
    pub(super) merged_rows: HashMap<usize, Vec<usize>>,
    /// The heading of a column that was taken for counts, and could also hold values.
    pub guessed_counts: Option<String>,
}

impl Roster {
    pub(super) fn new(options: &RosterOptions) -> Self {
        Roster {
            content: options.content,
            answer: options.answer,
            is_unique: options.unique,
            ..Roster::default()
        }
    }

    /// From entries that need no reading. Equal prizes in a row become one with a count.
    pub fn of_entries<'a>(
        texts: impl Iterator<Item = &'a str>,
        options: &RosterOptions,
    ) -> Result<Self> {
        let mut roster = Roster::new(options);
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

    pub(super) fn finished(mut self, options: &RosterOptions) -> Result<Self> {
        if options.unique {
            self.keep_first_of_equals(options)?;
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

    /// What was left out or tidied, and any names that are worth a second look.
    pub fn notices(&self) -> Result<Vec<Notice>> {
        let about_names = match self.content {
            Content::Names => warnings::about_names(&self.names())?,
            Content::Prizes => Vec::new(),
        };
        Ok(self.account.notices().into_iter().chain(about_names).collect())
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.entries)
            + self.source.as_ref().map_or(0, |(table, _)| table.cells.bytes())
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
