//! Signs that a list was not read as it was meant.

use super::cells::Row;
use super::counts::split_count;
use super::headings::{KnownWord, is_heading, is_sure_heading, mentions_heading};
use super::separators::{COMMAS, between_quotes};
use super::table::Table;
use super::typed::filled_lines;
use crate::error::{Notice, Quoted, Result, TableError};
use crate::support::by_key::ByKey;
use crate::support::folding::same_person;
use crate::support::look_alikes::{LookAlikes, look_alikes};

pub fn about_names(names: &[&str]) -> Result<Vec<Notice>> {
    if let [only] = names {
        return Ok(vec![Notice::OneName { name: Quoted::new(only) }]);
    }
    let LookAlikes { mut repeated, disguised: groups } = look_alikes(names)?;
    let mut disguised = Vec::new();
    for group in groups.into_iter().take(1000) {
        if ByKey::new(group.iter().map(|name| same_person(name)))?.members.len() > 1 {
            disguised.push(group);
        } else if !group.iter().any(|name| repeated.contains(name)) {
            repeated.push(group[0]);
        }
    }
    let repeated: Vec<Quoted> = repeated.into_iter().take(1000).map(Quoted::new).collect();
    let equal = (!repeated.is_empty()).then_some(Notice::EqualNames { names: repeated });
    let alike = disguised
        .iter()
        .take(12)
        .map(|group| Notice::AlikeNames { names: Quoted::told_apart(group) });
    let counted = names.iter().find(|name| split_count(name).is_some());
    let counted = counted.map(|name| Notice::CountInName { name: Quoted::new(name) });
    Ok(equal.into_iter().chain(alike).chain(counted).collect())
}

/// For a text in which each line is one entry.
pub fn about_lines(text: &str) -> Option<Notice> {
    let lines = filled_lines(text).take(1000).map(str::trim);
    if lines.clone().count() < 2 {
        return None;
    }
    let separators = |line: &str| match between_quotes(line) {
        Some(_) => 0,
        None => line.matches(|c| COMMAS.contains(&c) || c == ';').count(),
    };
    let first = lines.clone().next().map_or(0, separators);
    let goes_on = |line: &str| line.ends_with(COMMAS) || line.contains('、');
    if first > 0 && lines.clone().all(|line| separators(line) == first && !goes_on(line)) {
        return Some(Notice::LooksLikeTable);
    }
    let wrapped =
        lines.clone().find(|line| separators(line) > 1 || separators(line) > 0 && goes_on(line));
    wrapped.map(|line| Notice::LooksWrapped { text: Quoted::new(line) })
}

/// An entry that is a heading. Only among the first few does a word such as `Guest` count as one.
pub fn about_late_heading(names: &[&str]) -> Option<Notice> {
    for (position, name) in names.iter().enumerate().take(1000).skip(1) {
        if is_sure_heading(name) || position <= 3 && is_heading(name) {
            return Some(Notice::LateHeading { text: Quoted::new(name) });
        }
    }
    None
}

/// For a single column in which no heading was found or denied: a first entry unlike the others.
pub fn about_first_name(names: &[&str]) -> Option<Notice> {
    let [first, others @ ..] = &names[..names.len().min(1000)] else { return None };
    let marks: [fn(&str) -> bool; 4] = [
        |name| name.contains(char::is_whitespace),
        |name| name.contains(|c: char| c.is_numeric() || c == '@'),
        |name| name.ends_with([':', '：']),
        |name| mentions_heading(name),
    ];
    let only_it_has =
        |mark: &fn(&str) -> bool| mark(first) && !others.iter().any(|name| mark(name));
    let only_it_lacks =
        |mark: &fn(&str) -> bool| !mark(first) && others.iter().all(|name| mark(name));
    let stands_out = marks[..2].iter().any(only_it_lacks) && others.len() > 2
        || marks[1..].iter().any(only_it_has) && others.len() > 1;
    stands_out.then(|| Notice::FirstRowCounts { text: Quoted::new(first) })
}

/// A first or last entry that may be nobody: by its name, or since it lacks cells that all others have.
/// A late joiner's row may, but that is never the first, where a grade book has "Points Possible".
pub fn about_end_rows(table: &Table, rows: &[usize], names: &[&str]) -> Result<Vec<Notice>> {
    let mut notices = Vec::new();
    for end in [0, rows.len().saturating_sub(1)].into_iter().filter(|_| rows.len() > 2) {
        let row = table.cells.row(rows[end]);
        let others = rows[1..rows.len() - 1].iter().take(1000).map(|&other| table.cells.row(other));
        let is_lacking = |&(column, _): &(usize, &str)| {
            row.cell(column).is_empty()
                && others.clone().all(|other: Row| !other.cell(column).is_empty())
        };
        let lacking = table.cells.row(rows[1]).filled().filter(is_lacking).count();
        let (is_sparse, line, text) =
            (lacking > 1 && rows.len() > 3, row.line(), Quoted::new(names[end]));
        if is_sparse && end == 0 {
            return Err(TableError::SparseFirstRow { line, text }.into());
        }
        if is_sparse || KnownWord::of(names[end]) == Some(KnownWord::Nobody) {
            notices.push(Notice::DoubtfulRow { line, text });
        }
    }
    Ok(notices)
}
