//! A list as people type it: one entry a line, or all on a single line between separators.

use std::borrow::Cow;

use super::counts::{is_thousands_comma, split_count, whole_number};
use super::separators::{COMMAS, between_quotes, split_line};
use crate::error::{DrawError, Int, Quoted, Result};
use crate::file::fence::unfenced_lines;
use crate::support::cancel::CancelCheck;
use crate::support::limits::check_entries;
use crate::support::memory::{try_push, try_string};

type Text<'a> = Cow<'a, str>;

/// A name or a prize, and how many there are of it.
#[derive(Debug, PartialEq)]
pub struct Entry<'a> {
    pub name: Text<'a>,
    pub count: usize,
}

pub fn typed_names(text: &str) -> Result<Vec<Text<'_>>> {
    let parts = parts("names", text, |_, _| false)?;
    let all_quoted = are_all_quoted(&parts);
    let mut names = Vec::new();
    let mut cancel = CancelCheck::new();
    for part in parts {
        cancel.after(8)?;
        let name = match between_quotes(part) {
            Some(inside) if all_quoted || needs_quotes(inside) => unquoted(inside)?,
            _ => cleaned(part)?,
        };
        if !name.is_empty() {
            try_push(&mut names, name)?;
        }
    }
    match names.as_slice() {
        [name] if name.strip_suffix(';').unwrap_or(name).contains(';') => {
            Err(DrawError::Semicolons { name: Quoted::new(name) }.into())
        }
        _ => Ok(names),
    }
}

/// `win*2` counts twice, unless it is in quotes.
pub fn typed_prizes(text: &str) -> Result<Vec<Entry<'_>>> {
    let parts = parts("prizes", text, is_thousands_comma)?;
    let all_quoted = are_all_quoted(&parts);
    let is_literal = |inside| all_quoted || needs_quotes(inside) || split_count(inside).is_some();
    let mut prizes = EntryList::new("prizes");
    let mut cancel = CancelCheck::new();
    for part in parts {
        cancel.after(8)?;
        match (between_quotes(part), split_count(part)) {
            (Some(inside), _) if is_literal(inside) => prizes.add(unquoted(inside)?, 1)?,
            (_, Some((_, 0))) => {
                return Err(DrawError::ZeroCount { prize: Quoted::new(part) }.into());
            }
            (_, Some((prize, count))) => {
                match between_quotes(prize).filter(|&inside| is_literal(inside)) {
                    Some(inside) => prizes.add(unquoted(inside)?, count)?,
                    None => prizes.add(cleaned(prize)?, count)?,
                }
            }
            _ => prizes.add(cleaned(part)?, 1)?,
        }
    }
    Ok(prizes.entries)
}

#[derive(Debug, PartialEq)]
pub enum TypedTeams<'a> {
    Count(Int),
    Names(Vec<Text<'a>>),
}

/// `3`, `3 teams` and `3チーム` are a count, and `Red, Blue` two names.
pub fn typed_teams(text: &str) -> Result<TypedTeams<'_>> {
    const TEAMS: [&str; 12] = [
        "teams",
        "team",
        "groups",
        "group",
        "チーム",
        "グループ",
        "班",
        "팀",
        "조",
        "그룹",
        "组",
        "队",
    ];
    let lower = text.chars().take(60).flat_map(char::to_lowercase).collect::<String>();
    let number = TEAMS.iter().find_map(|word| lower.trim().strip_suffix(word)).unwrap_or(&lower);
    match number.trim().parse().ok().or_else(|| whole_number(number)) {
        Some(count) => Ok(TypedTeams::Count(count)),
        None => typed_names(text).map(TypedTeams::Names),
    }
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

    pub fn add(&mut self, name: Text<'a>, count: Int) -> Result<()> {
        if name.is_empty() {
            return Ok(());
        }
        self.total = self.total.saturating_add(count);
        check_entries(self.list, self.total)?;
        try_push(&mut self.entries, Entry { name, count: count as usize })
    }
}

/// The lines that hold something. A spreadsheet saves an empty row as its separators.
pub fn filled_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_content = |c: char| !c.is_whitespace() && !COMMAS.contains(&c);
    unfenced_lines(text).filter(move |line| line.contains(is_content))
}

fn parts<'a>(
    list: &'static str,
    text: &'a str,
    is_inside_entry: fn(&str, &str) -> bool,
) -> Result<Vec<&'a str>> {
    let mut parts = Vec::new();
    let mut cancel = CancelCheck::new();
    let mut add = |part: &'a str| {
        cancel.after(part.len() + 1)?;
        if part.trim().is_empty() {
            return Ok(());
        }
        check_entries(list, parts.len() as Int + 1)?;
        try_push(&mut parts, part.trim())
    };
    let mut lines = filled_lines(text);
    match (lines.next(), lines.next()) {
        (Some(line), None) => split_line(line, is_inside_entry).try_for_each(&mut add)?,
        _ => filled_lines(text).try_for_each(&mut add)?,
    }
    Ok(parts)
}

/// A spreadsheet quotes every entry, or those that need it. Other quotes were typed, and stay.
fn are_all_quoted(parts: &[&str]) -> bool {
    parts.len() > 1 && parts.iter().all(|part| between_quotes(part).is_some())
}

fn needs_quotes(entry: &str) -> bool {
    entry.contains(COMMAS) || entry.contains('"')
}

fn unquoted(inside: &str) -> Result<Text<'_>> {
    let entry = cleaned(inside)?;
    if !entry.contains('"') {
        return Ok(entry);
    }
    let mut is_first_of_pair = false;
    let single = entry.chars().filter(|&c| {
        is_first_of_pair = c == '"' && !is_first_of_pair;
        !is_first_of_pair
    });
    try_string(single).map(Cow::Owned)
}

/// Without the space round it, and the direction marks that chat apps put round a mention.
pub fn cleaned(entry: &str) -> Result<Text<'_>> {
    let is_direction_mark = |c| matches!(c, '\u{202a}'..='\u{202c}' | '\u{2066}'..='\u{2069}');
    let entry = entry.trim_matches(|c: char| c.is_whitespace() || is_direction_mark(c));
    if entry.is_ascii() || !entry.contains(is_direction_mark) {
        return Ok(entry.into());
    }
    try_string(entry.chars().filter(|&c| !is_direction_mark(c))).map(Cow::Owned)
}
