//! Signs that a list was not read as it was meant.

use super::headings::is_usual_heading;
use super::separators::{COMMAS, between_quotes};
use super::typed::filled_lines;
use crate::error::{Notice, Quoted, Result};
use crate::support::look_alikes::{LookAlikes, look_alikes};

pub fn about_names(names: &[&str]) -> Result<Vec<Notice>> {
    if let [only] = names {
        return Ok(vec![Notice::OneName { name: Quoted::new(only) }]);
    }
    let LookAlikes { repeated, disguised } = look_alikes(names)?;
    let names: Vec<Quoted> = repeated.into_iter().take(1000).map(Quoted::new).collect();
    let equal = (!names.is_empty()).then_some(Notice::EqualNames { names });
    let alike = disguised
        .iter()
        .take(12)
        .map(|group| Notice::AlikeNames { names: Quoted::told_apart(group) });
    Ok(equal.into_iter().chain(alike).collect())
}

/// For a text in which each line is one entry.
pub fn about_lines(text: &str) -> Result<Option<Notice>> {
    let lines = filled_lines(text).take(1000).map(str::trim);
    if lines.clone().count() < 2 {
        return Ok(None);
    }
    for line in lines.clone().skip(1).take(3) {
        if is_usual_heading(line)? {
            return Ok(Some(Notice::LateHeading { text: Quoted::new(line) }));
        }
    }
    let separators = |line: &str| match between_quotes(line) {
        Some(_) => 0,
        None => line.matches(|c| COMMAS.contains(&c) || c == ';').count(),
    };
    let first = lines.clone().next().map_or(0, separators);
    let goes_on = |line: &str| line.ends_with(COMMAS) || line.contains('、');
    if first > 0 && lines.clone().all(|line| separators(line) == first && !goes_on(line)) {
        return Ok(Some(Notice::LooksLikeTable));
    }
    let wrapped =
        lines.clone().find(|line| separators(line) > 1 || separators(line) > 0 && goes_on(line));
    Ok(wrapped.map(|line| Notice::LooksWrapped { text: Quoted::new(line) }))
}
