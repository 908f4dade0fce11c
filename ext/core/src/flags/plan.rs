//! The plan of a request: typed, in a file, or drawn in the cells of a sheet.

use std::collections::HashSet;
use std::sync::Arc;

use super::Flags;
use super::lists::is_name_of_file;
use crate::board::labels::Labels;
use crate::draw::venue::plan::Plan;
use crate::error::{DrawError, LimitError, Quoted, Result, Summary};
use crate::file::fence::unfence;
use crate::list::cells::Cells;
use crate::list::cells::Row;
use crate::list::counts::whole_number;
use crate::list::doubt::{Answer, Doubts};
use crate::list::workbook::is_workbook;
use crate::list::{delimited, workbook};
use crate::support::limits::{DESKS, PLAN_SIDE};

impl Flags {
    pub(super) fn has_plan(&self) -> bool {
        self.seats.is_some() || self.files.seats.is_some()
    }

    pub(super) fn plan(&self, summary: &mut Vec<Summary>) -> Result<Option<Arc<Labels>>> {
        let plan = match (&self.files.seats, &self.seats) {
            (Some(file), _) if is_workbook(&file.bytes) => {
                let sheet = workbook::read(&file.bytes, self.seats_sheet.as_deref());
                sheet
                    .and_then(|(sheet, _)| plan_in_cells(&sheet.cells))
                    .map_err(|error| error.in_file(&file.name))?
            }
            (Some(file), _) => file.read_text(plan_in_text)?,
            (None, Some(typed)) if is_name_of_file(typed) => {
                return Err(
                    DrawError::FileForList { list: "seats", text: Quoted::new(typed) }.into()
                );
            }
            (None, Some(typed)) => plan_in_text(typed)?,
            (None, None) => return Ok(None),
        };
        let plan = tidied(plan, self.answers()?.stakes)?;
        let tables: HashSet<char> = plan.desks.iter().filter_map(|desk| desk.table).collect();
        let Plan { across, deep, .. } = plan;
        summary.push(Summary::PlanRead {
            seats: plan.desks.len(),
            across,
            deep,
            tables: tables.len(),
        });
        Ok(Some(plan.rows))
    }
}

/// The rows that a draw's terms have for that size or picture. A single table `1` is taken as typed.
pub fn plan_rows(text: &str) -> Result<Arc<Labels>> {
    let plan = plan_in_text(text)?;
    let answer = if tables_of(&plan).len() == 1 { Answer::AsTyped } else { Answer::Tidy };
    Ok(tidied(plan, Some(answer))?.rows)
}

fn tables_of(plan: &Plan) -> HashSet<Option<char>> {
    plan.desks.iter().map(|desk| desk.table).collect()
}

/// A picture of `1` with `0` or `x` has desks and gaps, and no tables. One with nothing but `1` may have.
fn tidied(plan: Plan, answer: Option<Answer>) -> Result<Plan> {
    const NO_DESK: [char; 3] = ['0', 'x', 'X'];
    let mut others = tables_of(&plan);
    let has_ones = others.remove(&Some('1'));
    let is_no_desk = |sign: &Option<char>| sign.is_some_and(|sign| NO_DESK.contains(&sign));
    if !has_ones || !others.iter().all(is_no_desk) || answer == Some(Answer::AsTyped) {
        return Ok(plan);
    }
    let tidy = Plan::read(&plan.rows.joined().replace('1', "o").replace(NO_DESK, "."))?;
    if others.is_empty() && answer.is_none() {
        let mut doubts = Doubts::default();
        doubts.becomes(1, &plan.rows[0], &[&tidy.rows[0]]);
        let (as_typed, tidy) = (("Table 1", plan.desks.len()), ("o", plan.desks.len()));
        return Err(doubts.question("seats", &mut [as_typed].into_iter(), &mut [tidy].into_iter()));
    }
    Ok(tidy)
}

/// It may be the cells of a sheet, pasted or saved as CSV.
fn plan_in_text(text: &str) -> Result<Plan> {
    let text = unfence(text)?.replace("\r\n", "\n").replace('\r', "\n");
    let is_between_cells =
        |&separator: &u8| text.lines().any(|line| line.trim().contains(char::from(separator)));
    match delimited::SEPARATORS.into_iter().find(is_between_cells) {
        Some(separator) => plan_in_cells(&delimited::read(&text, separator, usize::MAX)?),
        None => Plan::read(&text),
    }
}

/// An empty column or row is an aisle, and any other empty cell has no desk.
fn plan_in_cells(cells: &Cells) -> Result<Plan> {
    let filled: HashSet<usize> =
        cells.rows().flat_map(Row::filled).map(|(column, _)| column).collect();
    let width = filled.iter().max().map_or(0, |last| last + 1);
    if width.max(cells.rows().len()) > 10 * PLAN_SIDE {
        return Err(LimitError::PlanTooLarge { desks: DESKS, side: PLAN_SIDE }.into());
    }
    let (mut picture, mut lines) = (String::new(), 0);
    for row in cells.rows() {
        // Each row stands on its own line, which messages name.
        let empty_lines = row.line().saturating_sub(lines + 1).min(10_000);
        picture += &"\n".repeat(empty_lines as usize);
        for column in 0..width {
            picture.push(if filled.contains(&column) { sign_in(row, column)? } else { ' ' });
        }
        picture.push('\n');
        lines = row.line();
    }
    Plan::read(&picture)
}

/// A table from 10 to 50 is its number in a circle.
fn sign_in(row: Row, column: usize) -> Result<char> {
    let cell = row.cell(column);
    let mut circled = ('⑩'..='⑳').chain('㉑'..='㉟').chain('㊱'..='㊿');
    let sign = match cell.chars().count() {
        0 => Some('.'),
        1 => cell.chars().next(),
        _ => whole_number(cell).and_then(|number| circled.nth(usize::try_from(number - 10).ok()?)),
    };
    sign.ok_or_else(|| {
        DrawError::NotInAPlan { line: row.line() as usize, found: Quoted::new(cell) }.into()
    })
}
