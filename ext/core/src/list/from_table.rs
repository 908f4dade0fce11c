//! Filling a roster from the rows of a table.

use super::cells::{Cells, Row};
use super::counts::whole_number;
use super::headings::KnownWord;
use super::marks::{Stroke, stroke_of};
use super::pasted::MOST_NAMED;
use super::roster::{Content, Roster, RosterOptions};
use super::separators::COMMAS;
use super::table::Table;
use super::typed::EntryList;
use super::{filters, reshape, selection, totals, warnings};
use crate::error::{Notice, Quoted, Result, TableError};
use crate::support::cancel::CancelCheck;

impl Roster {
    pub(super) fn read_table(&mut self, cells: Cells, options: &RosterOptions) -> Result<()> {
        let mut table = Table::new(cells, &options.asked_headings(), options.has_heading);
        let is_read_closely = self.content == Content::Names && !options.as_typed;
        if is_read_closely && !options.columns.iter().any(|column| is_by_number(column)) {
            table = reshape::with_blocks_stacked(table, &mut self.notices)?;
        }
        let (columns, counts) = self.choose_columns(&table, options)?;
        if is_read_closely {
            table = reshape::without_furigana_rows(table, columns[0], &mut self.notices)?;
        }
        let is_one_column = table.filled_columns().len() <= 1;
        let may_have_heading = table.heading.is_none() && options.has_heading.is_none();
        if let (Some(rows @ 2..), Some(heading)) = (table.heading, table.heading()) {
            self.notices.push(Notice::LongTitle { line: heading.line(), rows });
        } else if may_have_heading && !is_one_column {
            self.notices.extend(selection::check_first_row(&table, columns[0])?);
        }

        let mut rows = totals::entry_rows(&table, options.as_typed, &mut self.notices)?;
        if options.columns.is_empty() || options.columns.iter().any(|column| !is_by_number(column))
        {
            selection::check_no_extra_cells(&table, &rows)?;
        }
        filters::apply(&options.filters, &table, &mut rows, &mut self.notices)?;
        if !options.as_typed {
            self.leave_out_the_struck(&table, &mut rows, &columns);
        }
        let rows = self.read_entries(&table, &rows, &columns, counts, options)?;
        if is_read_closely {
            let notices = warnings::about_end_rows(&table, &rows, &self.names())?;
            self.notices.extend(notices);
        }
        if self.content == Content::Names {
            self.warn_of_headings(may_have_heading && is_one_column);
        }
        (self.source, self.entry_columns) = (Some((table, rows)), columns);
        Ok(())
    }

    /// The columns of the entries, and that of their counts.
    fn choose_columns(
        &mut self,
        table: &Table,
        options: &RosterOptions,
    ) -> Result<(Vec<usize>, Option<usize>)> {
        let columns = match self.content {
            _ if !options.columns.is_empty() => selection::asked_columns(table, &options.columns)?,
            Content::Names => selection::name_columns(table)?,
            Content::Prizes => vec![selection::prize_column(table)?],
        };
        let is_under_another = |column: usize| {
            columns.iter().any(|&other| {
                other < column && table.under_heading_of(other).any(|one| one == column)
            })
        };
        self.columns = columns
            .iter()
            .filter(|&&column| !is_under_another(column))
            .map(|&column| table.name_of(column))
            .collect();
        if self.content == Content::Names {
            return Ok((columns, None));
        }
        let counts = match &options.count_column {
            Some(wanted) => Some(table.column(wanted)?),
            None => selection::count_column(table, columns.iter().copied().max().unwrap_or(0))?,
        };
        let counts = counts.filter(|column| !columns.contains(column));
        let is_sure =
            options.count_column.is_some() || !table.columns_headed(KnownWord::Counts)?.is_empty();
        self.guessed_counts = counts.filter(|_| !is_sure).map(|column| table.name_of(column));
        let is_unused = |column: &usize| !columns.contains(column) && Some(*column) != counts;
        let unused = table.filled_columns().into_iter().filter(is_unused).take(1000);
        let unused: Vec<Quoted> =
            unused.map(|column| Quoted::new(&table.name_of(column))).collect();
        if !unused.is_empty() && options.columns.is_empty() {
            self.notices.push(Notice::UnusedColumns { columns: unused });
        }
        Ok((columns, counts))
    }

    fn leave_out_the_struck(&mut self, table: &Table, rows: &mut Vec<usize>, columns: &[usize]) {
        let mut names = Vec::new();
        rows.retain(|&position| {
            let row = table.cells.row(position);
            let struck = columns.iter().find_map(|&column| match stroke_of(row.cell(column)) {
                Stroke::Whole(name) => Some(name),
                _ => row.facts(column).is_struck.then(|| row.cell(column)),
            });
            names.extend(struck.filter(|_| names.len() < MOST_NAMED).map(Quoted::new));
            struck.is_none()
        });
        self.notices.extend((!names.is_empty()).then_some(Notice::StruckOut { names }));
    }

    /// Returns the rows that gave an entry.
    fn read_entries(
        &mut self,
        table: &Table,
        rows: &[usize],
        columns: &[usize],
        counts: Option<usize>,
        options: &RosterOptions,
    ) -> Result<Vec<usize>> {
        let mut list = EntryList::new(self.content.name());
        let (mut used, mut nameless) = (Vec::new(), Vec::new());
        let mut cancel = CancelCheck::new();
        for &position in rows {
            cancel.after(16)?;
            let row = table.cells.row(position);
            columns.iter().chain(&counts).try_for_each(|&column| row.check(column))?;
            let is_merged_with = |&last: &usize| {
                columns.iter().all(|&column| {
                    row.facts(column).merged_from.is_some()
                        && row.first_line_of(column) == table.cells.row(last).first_line_of(column)
                })
            };
            if self.content == Content::Names && used.last().is_some_and(is_merged_with) {
                continue;
            }
            let text = joined_cells(row, columns);
            if text.is_empty() {
                nameless.push(row.line());
                continue;
            }
            if let Some(&column) =
                columns.iter().find(|&&column| row.lines_of(column).contains('\n'))
            {
                self.check_line_breaks(row, column)?;
            }
            let (name, count) = match (
                counts,
                (self.content == Content::Prizes)
                    .then(|| options.count_splitter()(&text))
                    .flatten(),
            ) {
                (Some(column), _) => (None, row.count(column)),
                (None, Some((prize, count))) => (Some(prize.to_owned()), Some(count)),
                (None, _) => (None, Some(1)),
            };
            let Some(count @ 1..) = count else {
                let found = Quoted::new(counts.map_or(&text, |column| row.cell(column)));
                return Err(TableError::NotACount {
                    line: row.line(),
                    name: Quoted::new(&text),
                    found,
                }
                .into());
            };
            list.add(name.unwrap_or(text).into(), count, row.line())?;
            used.push(position);
        }
        self.notices
            .extend((!nameless.is_empty()).then_some(Notice::RowsWithoutName { lines: nameless }));
        self.entries = list.entries;
        Ok(used)
    }

    /// A name may be broken over two lines. More are the people between two stray quotes.
    fn check_line_breaks(&mut self, row: Row, column: usize) -> Result<()> {
        if self.content == Content::Prizes {
            return Ok(());
        }
        if row.lines_of(column).lines().count() > 2 {
            return Err(TableError::SeveralNamesInCell { line: row.line() }.into());
        }
        if !self.notices.iter().any(|notice| matches!(notice, Notice::NameOnTwoLines { .. })) {
            self.notices.push(Notice::NameOnTwoLines {
                line: row.line(),
                text: Quoted::new(row.cell(column)),
            });
        }
        Ok(())
    }
}

/// Those that hold something, with a space between them.
pub(super) fn joined_cells(row: Row, columns: &[usize]) -> String {
    let mut text = String::new();
    for cell in columns.iter().map(|&column| row.text(column)).filter(|cell| !cell.is_empty()) {
        let space = if text.is_empty() { "" } else { " " };
        text.extend([space, cell]);
    }
    text
}

fn is_by_number(columns: &str) -> bool {
    columns.split(COMMAS).all(|column| whole_number(column).is_some())
}
