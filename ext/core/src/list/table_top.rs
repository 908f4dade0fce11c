//! The heading of a table, the title above it, and the same again on its later pages.

use super::account::Account;
use super::cells::{Cells, Row};
use super::counts::whole_number;
use super::doubt::Certainty::{self, Certain, InDoubt};
use super::heading_row::TOP_ROWS;
use super::headings::{HeadingSigns, KnownWord, heading_signs, may_head};
use super::roster::RosterOptions;
use super::table::{FirstRow, Table};
use crate::error::Result;
use crate::support::cancel::CancelCheck;

/// The table, with none of these in its body.
pub fn table_of(cells: Cells, options: &RosterOptions, account: &mut Account) -> Result<Table> {
    let asked = options.asked_headings();
    let is_told = options.has_heading == Some(true)
        || cells.marked_heading.is_some()
        || asked.iter().any(|column| whole_number(column).is_none());
    let is_one_column =
        cells.rows().all(|row| row.filled().len() == 1 && row.has_shape_of(cells.row(0)));
    let mut table = Table::new(cells, &asked, options.has_heading);
    let is_usual = |heading: Row| match is_one_column {
        true => KnownWord::of(only_cell(heading))
            .is_some_and(|word| word.is_sure_heading() && word.heads(options.content)),
        false => may_head(heading, options.content),
    };
    if table.heading().is_some_and(|heading| is_told || is_usual(heading)) {
        leave_out_the_title(&mut table, options, account);
    } else {
        table = Table::under(None, table.cells);
        if is_one_column {
            find_top_of_column(&mut table, options, account);
        } else if options.has_heading.is_none() && !options.is_as_typed() {
            doubt_the_first_row(&mut table, account)?;
        }
    }
    leave_out_later_pages_tops(&mut table, options, account)?;
    Ok(table)
}

fn only_cell(row: Row<'_>) -> &str {
    row.filled().next().map_or("", |(_, cell)| cell)
}

/// Several rows just like the heading, and right above it, may be entries that were sorted there. So may a row
/// under an earlier heading, unless it goes on as a title does: `Name, Party` and then `Date, 20 Dec`.
fn leave_out_the_title(table: &mut Table, options: &RosterOptions, account: &mut Account) {
    let Some((position, heading)) = table.heading.zip(table.heading()) else { return };
    let title = table.cells.rows().take(position);
    let are_alike = position > 1
        && !heading.follows_empty_row()
        && title.clone().all(|row| row.has_shape_of(heading));
    let has_own_table = title
        .clone()
        .skip_while(|&row| !row.filled().any(|(_, cell)| KnownWord::Names.is(cell)))
        .skip(1)
        .any(|row| row.filled().len() > 1 && heading_signs(row) < HeadingSigns::Some);
    let may_be_entries = (are_alike || has_own_table) && table.cells.marked_heading.is_none();
    if may_be_entries && options.is_as_typed() {
        drop(title);
        table.body.splice(..0, 0..position);
        return;
    }
    title.for_each(|row| {
        account.leave_out(row.line(), &row.joined(), Certainty::of(!may_be_entries))
    });
}

fn find_top_of_column(table: &mut Table, options: &RosterOptions, account: &mut Account) {
    let texts = Vec::from_iter(table.cells.rows().take(1000).map(only_cell));
    let Some(top) = options.top_of(&texts) else { return };
    table.heading = top.has_heading.then_some(top.lines - 1);
    for position in table.body.drain(..top.lines) {
        if table.heading != Some(position) || top.certainty == InDoubt {
            account.leave_out(table.cells.row(position).line(), texts[position], top.certainty);
        }
    }
}

/// With no known heading, the first row is an entry only if it looks like the others.
fn doubt_the_first_row(table: &mut Table, account: &mut Account) -> Result<()> {
    let mut verdict = table.first_row()?;
    let mut take_first = |table: &mut Table| {
        let position = table.body.remove(0);
        account.leave_out(
            table.cells.row(position).line(),
            &table.cells.row(position).joined(),
            InDoubt,
        );
        position
    };
    if table.body.len() < 2 {
        return Ok(());
    }
    if verdict == FirstRow::LikeATitle {
        take_first(table);
        verdict = table.first_row()?;
        if verdict != FirstRow::LikeAHeading {
            return Ok(());
        }
    }
    if verdict != FirstRow::LikeTheOthers {
        table.heading = Some(take_first(table));
    }
    Ok(())
}

/// A sheet that is laid out for paper has its heading on each page, and may have its title above that.
fn leave_out_later_pages_tops(
    table: &mut Table,
    options: &RosterOptions,
    account: &mut Account,
) -> Result<()> {
    let Some((position, heading)) = table.heading.zip(table.heading()) else { return Ok(()) };
    let title_rows = if options.is_as_typed() { 0 } else { position.min(TOP_ROWS) };
    let (mut body, mut cancel) = (Vec::<usize>::new(), CancelCheck::new());
    for &later in &table.body {
        cancel.after(8)?;
        if !table.cells.row(later).filled().eq(heading.filled()) {
            body.push(later);
            continue;
        }
        for title in (position - title_rows..position).rev().map(|title| table.cells.row(title)) {
            let Some(row) = body.last().map(|&above| table.cells.row(above)) else { break };
            let is_same = row.filled().eq(title.filled());
            let is_alike = row.has_shape_of(title) && !row.has_shape_of(heading);
            if !is_same && !is_alike {
                break;
            }
            account.leave_out(row.line(), &row.joined(), if is_same { Certain } else { InDoubt });
            body.pop();
        }
    }
    table.body = body;
    Ok(())
}
