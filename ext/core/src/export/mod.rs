//! The results as a table, for the spreadsheet that the names came from.

pub mod calendar;
mod chart;
mod csv;
pub mod history;
pub mod kept;
mod printed_sheet;
mod row;
mod tallies;
pub mod winners;
mod xlsx;

use crate::draw::finished::Draw;
use crate::draw::outcome::Outcome;
use crate::draw::outcome::chart::Viewpoint;
use crate::draw::venue::stakes::StakesKind;
use crate::error::Result;
use crate::support::language::Language;
use chart::{chart_as_csv, chart_as_sheet, tables_as_sheet};
use kept::KeptColumns;
use row::Cell;

#[derive(Clone, Copy, PartialEq)]
pub enum TableFormat {
    Csv,
    Xlsx,
}

impl TableFormat {
    pub const ALL: [(&'static str, TableFormat); 2] =
        [("csv", TableFormat::Csv), ("xlsx", TableFormat::Xlsx)];
}

pub struct TableOptions<'a> {
    pub format: TableFormat,
    /// Only the winners, in the order of the prizes.
    pub by_prize: bool,
    pub language: Language,
    /// These stand in place of the names.
    pub kept: Option<KeptColumns<'a>>,
    /// Show even a private draw.
    pub disclose: bool,
    pub viewpoint: Viewpoint,
}

pub fn results_as_table(draw: &Draw, options: &TableOptions) -> Result<Vec<u8>> {
    draw.check_may_show(options.disclose)?;
    let outcome = draw.outcome();
    let (chart, language) = (outcome.chart(options.viewpoint), options.language);
    if let (Some(chart), TableFormat::Csv, true) = (&chart, options.format, options.by_prize) {
        return chart_as_csv(chart, language);
    }
    let lines: Vec<usize> = match options.by_prize {
        true => outcome.by_prize()?.into_iter().flat_map(|winners| winners.lines).collect(),
        false => outcome.named_lines().collect(),
    };
    // Programs read this one, and so does `--avoid`, so it is the same in every language.
    if options.format == TableFormat::Csv && options.kept.is_none() {
        let row = |line: usize| {
            let (name, prize) = (&outcome.names()[outcome.owner_of(line)], outcome.prize_of(line));
            Ok([name, prize].map(Cell::text).into_iter().chain(table_cell(outcome, line)).collect())
        };
        let headings = ["name", "prize"].into_iter().chain(outcome.has_tables().then_some("table"));
        let headings = Ok(headings.map(Cell::text).collect());
        return csv::write(&mut [headings].into_iter().chain(lines.into_iter().map(row)));
    }
    let rows = [Ok(headings(outcome, options))].into_iter();
    let mut rows = rows.chain(lines.into_iter().map(|line| row_of(outcome, line, options)));
    match options.format {
        TableFormat::Csv => csv::write(&mut rows),
        TableFormat::Xlsx => {
            let mut sheets = vec![(language.word("results"), xlsx::sheet(&mut rows)?)];
            if let Some(chart) = &chart {
                sheets.insert(
                    usize::from(!options.by_prize),
                    (language.word("chart"), chart_as_sheet(chart, language)?),
                );
                if outcome.has_tables() {
                    sheets.push((
                        language.word("headingOfTables"),
                        tables_as_sheet(chart, language)?,
                    ));
                }
            }
            xlsx::write(sheets)
        }
    }
}

fn headings<'a>(outcome: &Outcome, options: &TableOptions) -> Vec<Cell<'a>> {
    let result = match outcome.kind {
        StakesKind::Order => "headingOfOrder",
        StakesKind::Prizes if outcome.are_duties => "headingOfDuties",
        StakesKind::Prizes => "headingOfPrizes",
        StakesKind::Teams => "headingOfTeams",
        StakesKind::Exchange => "headingOfExchange",
        StakesKind::Seats => "headingOfSeats",
    };
    let name = || vec![Cell::text(options.language.word("name"))];
    let mut headings = options.kept.as_ref().map_or_else(name, KeptColumns::headings);
    headings.push(Cell::text(options.language.word(result)));
    headings
        .extend(outcome.has_tables().then(|| Cell::text(options.language.word("headingOfTables"))));
    headings
}

fn row_of<'a>(
    outcome: &'a Outcome,
    line: usize,
    options: &'a TableOptions,
) -> Result<Vec<Cell<'a>>> {
    let ((name, result), person) = (outcome.told_apart_on(line)?, outcome.owner_of(line));
    let mut cells = match &options.kept {
        Some(kept) => kept.cells_of(person, &outcome.names()[person])?,
        None => vec![Cell { text: name, number: None }],
    };
    let number = result.parse().ok().filter(|_| outcome.kind == StakesKind::Order);
    cells.push(Cell {
        text: outcome.prize_in(options.language, &result).into_owned().into(),
        number,
    });
    cells.extend(table_cell(outcome, line));
    Ok(cells)
}

/// Only a plan with tables has that column.
fn table_cell<'a>(outcome: &Outcome, line: usize) -> Option<Cell<'a>> {
    let table =
        outcome.has_tables().then(|| outcome.table_of(outcome.prize_of(line)))?.unwrap_or_default();
    Some(Cell {
        number: table.parse().ok().filter(|_| table.bytes().all(|byte| byte.is_ascii_digit())),
        text: table.into(),
    })
}
