//! Finding the heading row of a table, and the separator that gives one.

use super::cells::{Cells, Row};
use super::delimited::{self, SEPARATORS};
use super::headings::{HeadingSigns, KnownWord, heading_signs, may_head};
use super::markdown;
use super::roster::Content;
use super::titles::is_data;
use crate::error::{Error, Result};
use crate::support::folding::spelling;

/// The separator and the heading are looked for in this many rows.
pub const TOP_ROWS: usize = 30;
/// A row such as `Name,Xmas party` is a title if another heading follows within this many.
const TITLE_ROWS: usize = 5;

/// `asked` has the headings that the caller has named.
pub fn cells_of(text: &str, asked: &[&str]) -> Result<Cells> {
    match delimited::named_separator(text) {
        Some(separator) => delimited::read(text, separator, usize::MAX),
        None if markdown::is_table(text) => markdown::read(text),
        None => delimited::read(text, likeliest_separator(text, asked)?, usize::MAX),
    }
}

/// Whether `text` says that it is a table, or has a known heading in a row of several cells.
pub fn is_clearly_a_table(text: &str, content: Content) -> Result<bool> {
    for separator in SEPARATORS {
        if let Some(cells) = top_rows(text, separator)?
            && let Some(row) = heading_row(&cells, &[]).map(|row| cells.row(row))
            && row.filled().len() > 1
            && may_head(row, content)
            && (heading_signs(row) == HeadingSigns::Sure || cells.rows().len() > 1)
        {
            return Ok(true);
        }
    }
    Ok(delimited::named_separator(text).is_some() || markdown::is_table(text))
}

/// The first row that holds a heading that was asked for, or else a known one.
pub fn heading_row(cells: &Cells, asked: &[&str]) -> Option<usize> {
    if cells.marked_heading.is_some() {
        return cells.marked_heading;
    }
    let mut asked: Vec<_> = asked.iter().map(|heading| spelling(heading)).collect();
    asked.retain(|heading| heading.parse::<usize>().is_err());
    let top = cells.rows().take(TOP_ROWS).map(|row| Candidate::new(row, &asked));
    let top: Vec<_> = top.collect();
    let first = top.iter().position(|row| row.asked > 0);
    let first = first.or_else(|| top.iter().position(Candidate::is_sure));
    let first = first.or_else(|| likely_heading(&top))?;
    let replaces_it = |later: &Candidate| {
        later.is_sure()
            && later.asked >= top[first].asked
            && !later.row.filled().eq(top[first].row.filled())
    };
    // `No, Name, Class` is no title, though a row such as that of the furigana may complete it.
    let known = Vec::from_iter(top[first].row.filled().filter_map(|(_, cell)| KnownWord::of(cell)));
    let reach = if known.len() > 1 && known.contains(&KnownWord::Names) { 1 } else { TITLE_ROWS };
    let later = top.iter().skip(first + 1).take(reach).position(replaces_it);
    Some(later.map_or(first, |rows_between| first + 1 + rows_between))
}

struct Candidate<'a> {
    row: Row<'a>,
    /// How many of its cells were asked for.
    asked: usize,
    signs: HeadingSigns,
}

impl<'a> Candidate<'a> {
    fn new(row: Row<'a>, asked: &[String]) -> Self {
        let mut found = 0;
        for (_, cell) in row.filled().filter(|_| !asked.is_empty()) {
            found += usize::from(asked.contains(&spelling(cell)));
        }
        Candidate { row, asked: found, signs: heading_signs(row) }
    }

    fn is_sure(&self) -> bool {
        self.signs == HeadingSigns::Sure
    }
}

/// A word that could also be a value heads a table only in the first row under any title, and only
/// if it does not come again below. A lone word needs another sign, as `Table` is over numbers.
fn likely_heading(top: &[Candidate]) -> Option<usize> {
    let first = top.iter().position(|one| one.row.filled().len() > 1).unwrap_or(0);
    let (heading, below) = top[first..].split_first()?;
    let comes_again = |(column, cell)| below.iter().any(|other| other.row.cell(column) == cell);
    let is_over_data = |(column, cell)| {
        !is_data(cell)
            && !below.is_empty()
            && below.iter().all(|other| is_data(other.row.cell(column)))
    };
    let has_signs = heading.signs == HeadingSigns::Some
        || heading.signs == HeadingSigns::Word && heading.row.filled().any(is_over_data);
    (has_signs && !heading.row.filled().any(comes_again)).then_some(first)
}

/// The one that splits off a heading, or else gives the most rows of one width, or the widest.
/// In a tie the comma loses, since it is the likeliest to be part of a cell.
fn likeliest_separator(text: &str, asked: &[&str]) -> Result<u8> {
    let mut best = ((false, 0, 0), b',');
    for separator in SEPARATORS {
        let Some(cells) = top_rows(text, separator)? else { continue };
        let heading = heading_row(&cells, asked).map(|row| cells.row(row));
        let widths = cells.rows().map(Row::len).filter(|&width| width > 1);
        let commonest =
            widths.clone().map(|width| (widths.clone().filter(|&w| w == width).count(), width));
        let Some((rows, width)) = commonest.max() else { continue };
        let score = (heading.is_some_and(|row| row.len() > 1), rows, width);
        if score >= best.0 {
            best = (score, separator);
        }
    }
    Ok(best.1)
}

/// With the wrong separator, quotes may not pair up. The rows before such a quote still tell.
fn top_rows(text: &str, separator: u8) -> Result<Option<Cells>> {
    match delimited::read(text, separator, TOP_ROWS) {
        Err(Error::Table(_)) => {
            let first = delimited::read(text, separator, 1).ok();
            Ok(first.filter(|cells| cells.rows().any(|row| row.len() > 1)))
        }
        cells => cells.map(Some),
    }
}
