//! The rows in the body of a table that are nobody: totals, titles, notes, and other headings.

use super::account::Account;
use super::cells::Row;
use super::counts::decimal_number;
use super::doubt::Certainty::{self, Certain, InDoubt};
use super::headings::{KnownWord, is_total, mentions_total};
use super::reshape::is_second_heading;
use super::roster::{Content, RosterOptions};
use super::table::Table;
use super::titles::{may_be_no_entry, waiting_list};
use crate::error::Result;
use crate::support::cancel::CancelCheck;

/// So many rows at the end may be notes.
const FOOTER_ROWS: usize = 3;
/// Among fewer, the last often has as many tickets as the others by chance.
const ENOUGH_TO_SUM: usize = 3;

/// The positions of the other rows. Their entries begin in that `column`.
pub fn entry_rows(
    table: &Table,
    column: usize,
    options: &RosterOptions,
    account: &mut Account,
) -> Result<Vec<usize>> {
    let mut rows = without_titles_and_totals(table, column, options.content, account)?;
    for _ in 0..FOOTER_ROWS {
        let [ref others @ .., last] = rows[..] else { break };
        let last = table.cells.row(last);
        let Some(certainty) = footer(table, last, others, column, options) else { break };
        account.leave_out(last.line(), &last.joined(), certainty);
        rows.pop();
    }
    if options.content == Content::Names
        && let [first, ref others @ ..] = rows[..]
        && let first = table.cells.row(first)
        && !first.cell(column).is_empty()
        && (is_nobody(first, others, column) || lacks_cells(table, first, others))
    {
        account.leave_out(first.line(), first.cell(column), InDoubt);
        rows.remove(0);
    }
    Ok(rows)
}

fn without_titles_and_totals(
    table: &Table,
    column: usize,
    content: Content,
    account: &mut Account,
) -> Result<Vec<usize>> {
    let (mut rows, mut since_last_total, mut cancel) = (Vec::new(), 0, CancelCheck::new());
    let most_have_several =
        2 * table.body_rows().filter(|row| row.filled().len() > 1).count() > table.body.len();
    for &position in &table.body {
        cancel.after(32)?;
        let row = table.cells.row(position);
        let (name, (first_column, first)) =
            (row.cell(column), row.filled().next().unwrap_or_default());
        let is_alone = row.filled().len() == 1;
        if is_alone
            && content == Content::Names
            && !rows.is_empty()
            && let Some(certainty) = waiting_list(first, most_have_several)
        {
            account.leave_out_the_rest(row.line(), first, certainty);
            break;
        }
        let certainty = if is_total(name) || first_column != column && is_total(first) {
            let is_last = table.body.last() == Some(&position);
            let is_sum = sums_up(table, row, &rows[since_last_total..])
                || is_last && sums_up(table, row, &rows);
            since_last_total = rows.len();
            Certainty::of(is_sum || name.is_empty())
        } else if may_be_no_entry(name, content)
            || is_second_heading(table, row)
            || most_have_several && is_alone && !name.is_empty() && is_set_apart(row, column)
        {
            InDoubt
        } else {
            rows.push(position);
            continue;
        };
        account.leave_out(row.line(), &row.joined(), certainty);
    }
    Ok(rows)
}

/// As a note or the title of a section is: by an empty row, or by being merged across the table.
fn is_set_apart(row: Row, column: usize) -> bool {
    row.follows_empty_row() || row.facts(column).further_columns > 1
}

/// Whether the last row is nobody. With no word for it, a sum may be someone's own tickets.
fn footer(
    table: &Table,
    last: Row,
    others: &[usize],
    column: usize,
    options: &RosterOptions,
) -> Option<Certainty> {
    let name = last.cell(column);
    let is_sum_in = |column: usize| others.len() > 1 && is_sum_in(table, last, others, column);
    let mut summed = options.summed_columns.iter().filter_map(|wanted| table.column(wanted).ok());
    if name.is_empty() {
        None
    } else if mentions_total(name) && numbers_in(last).any(is_sum_in) {
        Some(Certain)
    } else if others.len() >= ENOUGH_TO_SUM && summed.any(is_sum_in) {
        Some(InDoubt)
    } else {
        (options.content == Content::Names && is_nobody(last, others, column)).then_some(InDoubt)
    }
}

/// `Average` or `記入例`, with something beside it.
fn is_nobody(row: Row, others: &[usize], column: usize) -> bool {
    others.len() > 1 && row.filled().len() > 1 && KnownWord::Nobody.is(row.cell(column))
}

/// Two or more that all the others have. A late joiner's row may too, but that is never the first.
fn lacks_cells(table: &Table, first: Row, others: &[usize]) -> bool {
    let [second, _, _, ..] = *others else { return false };
    let all_have = |column: usize| {
        others.iter().take(1000).all(|&other| !table.cells.row(other).cell(column).is_empty())
    };
    let lacking = table
        .cells
        .row(second)
        .filled()
        .filter(|&(column, _)| first.cell(column).is_empty() && all_have(column));
    lacking.count() > 1
}

/// Whether some number of `row` is the sum of its column in the `others`, or says how many those are.
fn sums_up(table: &Table, row: Row, others: &[usize]) -> bool {
    let is_sum = |column| {
        row.count(column) == Some(others.len() as _) || is_sum_in(table, row, others, column)
    };
    !others.is_empty() && numbers_in(row).any(is_sum)
}

/// The columns after its first cell, which in `3, Total` only numbers the row.
fn numbers_in(row: Row) -> impl Iterator<Item = usize> {
    row.filled().skip(1).take(100).map(|(column, _)| column)
}

fn is_sum_in(table: &Table, row: Row, others: &[usize], column: usize) -> bool {
    let has_decimal_commas = table.cells.separator == Some(b';');
    let number = |row: Row| match row.count(column) {
        Some(count) => Some(count as f64),
        None => row
            .facts(column)
            .number
            .or_else(|| decimal_number(row.cell(column), has_decimal_commas)),
    };
    let sum = || others.iter().filter_map(|&other| number(table.cells.row(other))).sum::<f64>();
    number(row).is_some_and(|total| total > 0.0 && (total - sum()).abs() < 1e-6)
}
