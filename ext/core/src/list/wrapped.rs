//! Commas in a list of several lines. One belongs to a name in `Lee, Ann`, but a line may also have several
//! people, or the cells of a table.

use super::doubt::Doubts;
use super::one_line::after_title;
use super::separators::{COMMAS, between_quotes, split_line};
use super::titles::is_data;
use super::typed::Line;
use crate::error::Result;
use crate::support::cancel::CancelCheck;

pub fn split<'a>(lines: Vec<Line<'a>>, doubts: &mut Doubts) -> Result<Vec<Line<'a>>> {
    let (mut entries, mut cancel) = (Vec::with_capacity(lines.len()), CancelCheck::new());
    let is_table = looks_like_table(&lines);
    doubts.may_be_table = is_table;
    for line in lines {
        cancel.after(16)?;
        if !is_table && !has_several(&line.text) {
            entries.push(line);
            continue;
        }
        let mut names = parts_of(after_title(&line.text).unwrap_or(&line.text));
        if is_table {
            names =
                Vec::from_iter(names.iter().find(|name| !is_data(name)).or(names.first()).copied());
        }
        doubts.becomes(line.number, &line.text, &names);
        entries.extend(
            names
                .into_iter()
                .map(|name| Line { number: line.number, text: name.to_owned().into() }),
        );
    }
    Ok(entries)
}

/// A semicolon parts cells too.
fn parts_of(text: &str) -> Vec<&str> {
    let parts = split_line(text, |_, _| false).flat_map(|part| part.split(';'));
    parts.map(str::trim).filter(|part| !part.is_empty()).collect()
}

/// All but a single comma with a space after it, and then a word.
fn has_several(text: &str) -> bool {
    let is_separator = |c| COMMAS.contains(&c) || c == ';';
    if !text.contains(is_separator) || between_quotes(text).is_some() {
        return false;
    }
    match text.split_once(", ") {
        Some((family, given)) => {
            let is_suffix =
                |last: &str| ["Jr", "Sr", "II", "III"].contains(&last.trim_end_matches('.'));
            let given = given
                .rsplit_once(", ")
                .filter(|(_, last)| is_suffix(last))
                .map_or(given, |(given, _)| given);
            family.contains(is_separator)
                || given.contains(is_separator)
                || given.contains('@')
                || after_title(text).is_some()
        }
        None => true,
    }
}

/// Each line has as many parts, and some column is of numbers or addresses.
fn looks_like_table(lines: &[Line]) -> bool {
    let rows = lines.iter().take(1000).map(|line| parts_of(&line.text));
    let Some(last) = rows.clone().next_back().filter(|last| last.len() > 1) else { return false };
    let is_of_data = |column: usize| rows.clone().skip(1).all(|row| is_data(row[column]));
    rows.clone().all(|row| row.len() == last.len()) && (0..last.len()).any(is_of_data)
}
