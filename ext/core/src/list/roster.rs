//! The names or the prizes in a file, which is a plain list or a table.

use super::counts::{split_count, whole_number};
use super::headings::is_usual_heading;
use super::selection::{self, Filter};
use super::separators::COMMAS;
use super::table::Table;
use super::typed::{Entry, EntryList, filled_lines, typed_names, typed_prizes};
use super::warnings;
use crate::error::{Int, Notice, Quoted, Result, TableError};
use crate::file::fence::unfence;
use crate::support::cancel::CancelCheck;
use crate::support::folding::spelling;
use crate::support::groups::Groups;
use crate::support::memory::{try_collect, try_push, try_string};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Content {
    #[default]
    Names,
    Prizes,
}

#[derive(Default)]
pub struct RosterOptions {
    pub content: Content,
    /// Whether the file's name says that it is a table.
    pub is_table: bool,
    /// The columns of the names, each by its heading or its number.
    pub columns: Vec<String>,
    /// Each is `COLUMN=VALUE` or `COLUMN!=VALUE`.
    pub filters: Vec<String>,
    /// Other columns that will be asked for.
    pub other_columns: Vec<String>,
    pub has_heading: Option<bool>,
    /// Equal names count once.
    pub unique: bool,
}

#[derive(Default)]
pub struct Roster {
    /// Each name, or each prize with its count.
    entries: Vec<Entry<'static>>,
    content: Content,
    /// The table, and the row that each entry came from.
    source: Option<(Table, Vec<usize>)>,
    /// The headings of the columns that were read, or their numbers.
    pub columns: Vec<String>,
    notices: Vec<Notice>,
}

impl Roster {
    pub fn read(text: &str, options: &RosterOptions) -> Result<Self> {
        let text = unfence(text)?;
        let mut roster = Roster { content: options.content, ..Roster::default() };
        if is_table(&text, options)? {
            roster.read_table(&text, options)?;
        } else {
            roster.read_list(&text, options.has_heading)?;
        }
        if options.unique {
            roster.keep_first_of_equals()?;
        }
        Ok(roster)
    }

    pub fn entries(&self) -> &[Entry<'static>] {
        &self.entries
    }

    /// The cell of that column for each entry.
    pub fn column(&self, wanted: &str) -> Result<Vec<&str>> {
        let (table, rows) = self.source.as_ref().ok_or(TableError::NotATable)?;
        let column = table.column(wanted)?;
        try_collect(rows.iter().map(|&row| table.cells.row(row).cell(column)))
    }

    /// The positions of the entries that share each value of that column, however it is spelled.
    pub fn groups(&self, wanted: &str) -> Result<Vec<Vec<usize>>> {
        Ok(Groups::try_new(self.column(wanted)?.into_iter().map(spelling))?.members)
    }

    /// Whatever suggests that the file was not read as it was meant.
    pub fn notices(&self) -> Result<Vec<Notice>> {
        let names = try_collect(self.entries.iter().map(|entry| &*entry.name))?;
        let about_names = if self.content == Content::Names {
            warnings::about_names(&names)?
        } else {
            Vec::new()
        };
        Ok(self.notices.iter().cloned().chain(about_names).collect())
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.entries)
            + self.source.as_ref().map_or(0, |(table, _)| table.cells.bytes())
    }

    fn read_list(&mut self, text: &str, has_heading: Option<bool>) -> Result<()> {
        let entries = match self.content {
            Content::Names => {
                try_collect(typed_names(text)?.into_iter().map(|name| Entry { name, count: 1 }))?
            }
            Content::Prizes => typed_prizes(text)?,
        };
        let is_one_a_line = filled_lines(text).nth(1).is_some();
        let first = entries.first().map_or("", |entry| &entry.name);
        let has_heading = has_heading.unwrap_or(is_one_a_line && is_usual_heading(first)?);
        self.columns.extend(has_heading.then(|| first.to_owned()));
        let mut list = EntryList::new(self.content.name());
        for Entry { name, count } in entries.into_iter().skip(has_heading.into()) {
            list.add(try_string(name.chars())?.into(), count as Int)?;
        }
        self.entries = list.entries;
        if self.content == Content::Names {
            self.notices.extend(warnings::about_lines(text)?);
        }
        Ok(())
    }

    fn read_table(&mut self, text: &str, options: &RosterOptions) -> Result<()> {
        let filters: Result<Vec<Filter>> =
            options.filters.iter().map(|text| Filter::new(text)).collect();
        let filters = filters?;
        let table = Table::read(text, &asked_headings(options, &filters), options.has_heading)?;
        let (columns, counts) = self.choose_columns(&table, options)?;

        let mut rows = selection::entry_rows(&table, &mut self.notices)?;
        if options.columns.is_empty() || options.columns.iter().any(|column| !is_by_number(column))
        {
            selection::check_no_extra_cells(&table, &rows)?;
        }
        for filter in filters {
            self.notices.extend(filter.apply(&table, &mut rows)?);
        }
        let rows = self.read_entries(&table, &rows, &columns, counts)?;
        self.source = Some((table, rows));
        Ok(())
    }

    /// The columns of the entries, and that of their counts.
    fn choose_columns(
        &mut self,
        table: &Table,
        options: &RosterOptions,
    ) -> Result<(Vec<usize>, Option<usize>)> {
        let (columns, counts) = match self.content {
            _ if !options.columns.is_empty() => {
                (selection::asked_columns(table, &options.columns)?, None)
            }
            Content::Names => (vec![selection::name_column(table)?], None),
            Content::Prizes => {
                selection::prize_columns(table).map(|(prizes, counts)| (vec![prizes], counts))?
            }
        };
        match (table.heading, table.heading()) {
            (Some(rows @ 2..), Some(heading)) => {
                self.notices.push(Notice::LongTitle { line: heading.line(), rows })
            }
            (None, _) if options.has_heading.is_none() && table.filled_columns()?.len() > 1 => {
                self.notices.extend(selection::check_first_row(table, columns[0])?);
            }
            _ => {}
        }
        for &column in &columns {
            let heading =
                table.heading().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
            self.columns.push(heading.map_or_else(|| (column + 1).to_string(), String::from));
        }
        Ok((columns, counts))
    }

    /// Returns the rows that gave an entry.
    fn read_entries(
        &mut self,
        table: &Table,
        rows: &[usize],
        columns: &[usize],
        counts: Option<usize>,
    ) -> Result<Vec<usize>> {
        let mut list = EntryList::new(self.content.name());
        let (mut used, mut nameless) = (Vec::new(), Vec::new());
        let mut cancel = CancelCheck::new();
        for &position in rows {
            cancel.after(16)?;
            let row = table.cells.row(position);
            let parts =
                columns.iter().map(|&column| row.cell(column)).filter(|cell| !cell.is_empty());
            let text = try_string(parts.flat_map(|part| " ".chars().chain(part.chars())).skip(1))?;
            if text.is_empty() {
                try_push(&mut nameless, row.line())?;
                continue;
            }
            let (name, count) = match (counts, split_count(&text)) {
                (Some(column), _) => (None, whole_number(row.cell(column))),
                (None, Some((prize, count))) if self.content == Content::Prizes => {
                    (Some(prize.to_owned()), Some(count))
                }
                (None, _) => (None, Some(1)),
            };
            let Some(count @ 1..) = count else {
                let found = Quoted::new(counts.map_or(&text, |column| row.cell(column)));
                return Err(TableError::NotACount { line: row.line(), found }.into());
            };
            list.add(name.unwrap_or(text).into(), count)?;
            try_push(&mut used, position)?;
        }
        self.notices
            .extend((!nameless.is_empty()).then_some(Notice::RowsWithoutName { lines: nameless }));
        self.entries = list.entries;
        Ok(used)
    }

    fn keep_first_of_equals(&mut self) -> Result<()> {
        let equal =
            Groups::try_new(self.entries.iter().map(|entry| spelling(&entry.name)))?.members;
        for (kept, positions) in equal.iter().enumerate() {
            self.entries.swap(kept, positions[0]);
            self.source.iter_mut().for_each(|(_, rows)| rows.swap(kept, positions[0]));
        }
        self.entries.truncate(equal.len());
        self.source.iter_mut().for_each(|(_, rows)| rows.truncate(equal.len()));
        Ok(())
    }
}

impl Content {
    fn name(self) -> &'static str {
        match self {
            Content::Names => "names",
            Content::Prizes => "prizes",
        }
    }
}

fn is_table(text: &str, options: &RosterOptions) -> Result<bool> {
    let RosterOptions { columns, filters, other_columns, .. } = options;
    if [columns, filters, other_columns].iter().any(|asked| !asked.is_empty()) {
        return Ok(true);
    }
    let lines = filled_lines(text);
    if lines.clone().nth(1).is_none() {
        // A single row is a list, unless it is the heading of a table that has no rows yet.
        return Ok(options.is_table && Table::has_usual_heading(text)?);
    }
    let has_tabs = lines.clone().any(|line| line.trim().contains('\t'));
    Ok(options.is_table || has_tabs || Table::has_usual_heading(text)?)
}

fn asked_headings<'a>(options: &'a RosterOptions, filters: &[Filter<'a>]) -> Vec<&'a str> {
    let whole = options.columns.iter().chain(&options.other_columns).map(String::as_str);
    let parts = options.columns.iter().flat_map(|several| several.split(COMMAS));
    whole.chain(parts).chain(filters.iter().map(|filter| filter.column)).collect()
}

fn is_by_number(columns: &str) -> bool {
    columns.split(COMMAS).all(|column| whole_number(column).is_some())
}
