//! A list as people type it: one entry a line, or all on a single line between separators.

use std::borrow::Cow;

use super::counted::may_have_count;
use super::one_line::at_each_and;
use super::separators::{COMMAS, between_quotes, split_line};
use crate::board::labels::first_unprintable;
use crate::error::{DrawError, Int, Quoted, Result, TableError};
use crate::file::fence::unfenced_lines;
use crate::support::cancel::CancelCheck;
use crate::support::limits::{LABEL_CHARS, check_entries};

type Text<'a> = Cow<'a, str>;

/// A name or a prize, and how many there are of it.
#[derive(Debug, PartialEq)]
pub struct Entry<'a> {
    pub name: Text<'a>,
    pub count: usize,
}

impl Entry<'_> {
    pub fn parts(&self) -> (&str, usize) {
        (&self.name, self.count)
    }
}

/// What may become an entry, and the line that it stands on.
pub struct Line<'a> {
    pub number: u64,
    pub text: Text<'a>,
}

/// Those of a rule, which are typed and not pasted.
pub fn typed_names(text: &str) -> Result<Vec<Text<'_>>> {
    let parts = parts("names", text, |_, _| false)?;
    let all_quoted = are_all_quoted(parts.iter().copied());
    let mut names: Vec<_> = parts.into_iter().map(|part| name_in(part, all_quoted)).collect();
    names.retain(|name| !name.is_empty());
    check_no_semicolons(names.iter().map(|name| &**name)).map(|()| names)
}

pub fn name_in(part: &str, all_quoted: bool) -> Text<'_> {
    match between_quotes(part) {
        Some(inside) if all_quoted || needs_quotes(inside) => unquoted(inside),
        _ => cleaned(part),
    }
}

pub fn check_no_semicolons<'a>(mut names: impl Iterator<Item = &'a str>) -> Result<()> {
    match (names.next(), names.next()) {
        (Some(name), None) if name.strip_suffix(';').unwrap_or(name).contains(';') => {
            Err(DrawError::Semicolons { name: Quoted::new(name) }.into())
        }
        _ => Ok(()),
    }
}

/// A prize, which in quotes may look as if it had a count.
pub fn prize_in(part: &str, all_quoted: bool) -> Text<'_> {
    name_in(part, all_quoted || between_quotes(part).is_some_and(may_have_count))
}

/// Entries whose counts together keep to the limit.
pub struct EntryList<'a> {
    pub entries: Vec<Entry<'a>>,
    total: Int,
    list: &'static str,
}

impl<'a> EntryList<'a> {
    pub fn new(list: &'static str) -> Self {
        EntryList { entries: Vec::new(), total: 0, list }
    }

    pub fn add(&mut self, name: Text<'a>, count: Int, line: u64) -> Result<()> {
        if name.is_empty() {
            return Ok(());
        }
        check_cell(&name, LABEL_CHARS, line, &name)?;
        self.total = self.total.saturating_add(count);
        check_entries(self.list, self.total)?;
        self.entries.push(Entry { name, count: count as usize });
        Ok(())
    }
}

/// The lines that hold something. A spreadsheet saves an empty row as its separators.
pub fn filled_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    unfenced_lines(text).filter(|line| is_filled(line))
}

pub fn is_filled(line: &str) -> bool {
    line.contains(|c: char| !c.is_whitespace() && !COMMAS.contains(&c))
}

pub fn parts<'a>(
    list: &'static str,
    text: &'a str,
    is_inside_entry: fn(&str, &str) -> bool,
) -> Result<Vec<&'a str>> {
    let mut parts = Vec::new();
    let mut cancel = CancelCheck::new();
    let mut add = |part: &'a str| -> Result<()> {
        cancel.after(part.len() + 1)?;
        if part.trim().is_empty() {
            return Ok(());
        }
        check_entries(list, parts.len() as Int + 1)?;
        parts.push(part.trim());
        Ok(())
    };
    let mut lines = filled_lines(text);
    match (lines.next(), lines.next()) {
        (Some(line), None) => split_line(line, is_inside_entry).try_for_each(&mut add)?,
        _ => filled_lines(text).try_for_each(&mut add)?,
    }
    Ok(parts)
}

/// A spreadsheet quotes every entry, or those that need it. Other quotes were typed, and stay.
pub fn are_all_quoted<'a>(mut parts: impl ExactSizeIterator<Item = &'a str>) -> bool {
    parts.len() > 1 && parts.all(|part| between_quotes(part).is_some())
}

fn needs_quotes(entry: &str) -> bool {
    entry.contains(COMMAS) || entry.contains(['"', '&', ':', '：']) || at_each_and(entry) != [entry]
}

fn unquoted(inside: &str) -> Text<'_> {
    let entry = cleaned(inside);
    if !entry.contains('"') {
        return entry;
    }
    let mut is_first_of_pair = false;
    let single = entry.chars().filter(|&c| {
        is_first_of_pair = c == '"' && !is_first_of_pair;
        !is_first_of_pair
    });
    Cow::Owned(single.collect())
}

/// Without the space round it, and the direction marks that chat apps put round a mention.
pub fn cleaned(entry: &str) -> Text<'_> {
    let is_direction_mark = |c| matches!(c, '\u{202a}'..='\u{202c}' | '\u{2066}'..='\u{2069}');
    let entry = entry.trim_matches(|c: char| c.is_whitespace() || is_direction_mark(c));
    if entry.is_ascii() || !entry.contains(is_direction_mark) {
        return entry.into();
    }
    Cow::Owned(entry.chars().filter(|&c| !is_direction_mark(c)).collect())
}

/// Refuses what a draw would, but by its line and the `name` that stands there.
pub fn check_cell(text: &str, limit: usize, line: u64, name: &str) -> Result<()> {
    if text.len() > limit && text.chars().nth(limit).is_some() {
        return Err(TableError::CellTooLong { line, name: Quoted::new(name), limit }.into());
    }
    match first_unprintable(text) {
        Some(found) => {
            Err(TableError::ControlInCell { line, name: Quoted::new(name), found }.into())
        }
        None => Ok(()),
    }
}
