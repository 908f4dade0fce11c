//! Filling a roster from the rows of a table.

use super::bad_cells::BadCells;
use super::cells::{Cells, Row};
use super::counted::counts_of;
use super::counts::whole_number;
use super::headings::KnownWord;
use super::roster::{Content, Roster, RosterOptions};
use super::separators::COMMAS;
use super::table::Table;
use super::typed::{EntryList, Line};
use super::{asides, filters, furigana, reshape, selection, table_top};
use crate::error::{Notice, Quoted, Result, TableError};
use crate::support::cancel::CancelCheck;

impl Roster {
    pub(super) fn read_table(&mut self, cells: Cells, options: &RosterOptions) -> Result<()> {
        let mut table = table_top::table_of(cells, options, &mut self.account)?;
        let may_reshape = self.content == Content::Names && !options.is_as_typed();
        if may_reshape && !options.columns.iter().any(|column| is_by_number(column)) {
            table = reshape::with_blocks_stacked(table, &mut self.account)?;
        }
        let (columns, counts) = self.choose_columns(&table, options)?;
        if may_reshape {
            table = furigana::without_its_rows(table, columns[0], &mut self.account)?;
        }

        let mut rows = match options.is_as_typed() {
            true => table.body.clone(),
            false => asides::entry_rows(&table, columns[0], options, &mut self.account)?,
        };
        if options.columns.is_empty() || options.columns.iter().any(|column| !is_by_number(column))
        {
            selection::check_no_extra_cells(&table, &rows)?;
        }
        filters::apply(&options.filters, &table, &mut rows, &mut self.account)?;
        let (lines, rows) = self.lines_in(&table, &rows, &columns, options)?;
        match counts {
            Some(column) => {
                self.add_with_counts(&lines, rows.iter().map(|&row| table.cells.row(row)), column)?
            }
            None => self.add(&lines, options)?,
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
        let columns = selection::without_copies(table, columns);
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
            self.account.tell(Notice::UnusedColumns { columns: unused });
        }
        Ok((columns, counts))
    }

    /// A prize may have its count in its own cell.
    fn add(&mut self, lines: &[Line], options: &RosterOptions) -> Result<()> {
        let counts = match self.content {
            Content::Names => Vec::new(),
            Content::Prizes => counts_of(lines, options.is_as_typed(), &mut self.account.doubts)?,
        };
        let (mut list, mut cancel) = (EntryList::new(self.content.name()), CancelCheck::new());
        for (position, line) in lines.iter().enumerate() {
            cancel.after(16)?;
            let counted = counts.get(position).copied().flatten();
            let (name, count) = counted.map_or((&*line.text, 1), |one| (one.name, one.count));
            list.add(name.to_owned().into(), count, line.number)?;
        }
        self.entries = list.entries;
        Ok(())
    }

    fn add_with_counts<'a>(
        &mut self,
        lines: &[Line],
        rows: impl Iterator<Item = Row<'a>>,
        column: usize,
    ) -> Result<()> {
        let (mut list, mut bad) = (EntryList::new(self.content.name()), BadCells::default());
        for (line, row) in lines.iter().zip(rows) {
            row.check(column)?;
            match row.count(column) {
                Some(count @ 1..) => list.add(line.text.to_string().into(), count, line.number)?,
                _ => bad.add(line.number, &line.text, row.cell(column)),
            }
        }
        self.entries = list.entries;
        bad.refuse(|line, name, found, others| TableError::NotACount { line, name, found, others })
    }
}

fn is_by_number(columns: &str) -> bool {
    columns.split(COMMAS).all(|column| whole_number(column).is_some())
}
