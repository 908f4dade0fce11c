//! A list with no columns, as it is typed or pasted from a chat: which of its lines are entries.

use super::account::Account;
use super::doubt::Certainty;
use super::marked::{self, Typed};
use super::marks::{Stroke, stroke_of};
use super::recipients::recipients;
use super::roster::{Content, RosterOptions};
use super::titles::{self, Top};
use super::typed::{Line, are_all_quoted, is_filled, name_in};
use super::{one_line, wrapped};
use crate::error::{Int, Result};
use crate::file::fence::unfenced_lines;
use crate::support::cancel::CancelCheck;
use crate::support::limits::check_entries;

pub struct Pasted<'a> {
    pub heading: Option<String>,
    pub lines: Vec<Line<'a>>,
    pub all_quoted: bool,
}

pub fn read<'a>(
    text: &'a str,
    options: &RosterOptions,
    account: &mut Account,
) -> Result<Pasted<'a>> {
    let (content, is_as_typed) = (options.content, options.is_as_typed());
    let mut typed = lines_of(text, content)?;
    let is_one_line = typed.len() == 1;
    if let [(number, only)] = typed[..] {
        let parts = match is_as_typed {
            true => one_line::split_as_typed(only, content)?,
            false => one_line::split(number, only, content, account)?,
        };
        typed = parts.into_iter().map(|part| (number, part)).collect();
    }

    let mut heading = None;
    let mut lines = if !is_as_typed && marked::is_marked(&typed, content) {
        marked::entries(&typed, !is_one_line, account)?
    } else {
        let below = below_the_top(&typed, is_one_line, options, &mut heading, account);
        match is_as_typed || is_one_line {
            true => {
                below.iter().map(|&(number, text)| Line { number, text: text.into() }).collect()
            }
            false => without_titles(below, content, account)?,
        }
    };
    if !is_as_typed {
        lines = without_the_struck(lines, account);
        if content == Content::Names {
            lines = with_people_apart(lines, is_one_line, account)?;
        }
    }
    let all_quoted = are_all_quoted(typed.iter().map(|&(_, text)| text))
        || are_all_quoted(lines.iter().map(|line| &*line.text));
    Ok(Pasted { heading, lines, all_quoted })
}

fn lines_of(text: &str, content: Content) -> Result<Vec<Typed<'_>>> {
    let (mut lines, mut cancel) = (Vec::new(), CancelCheck::new());
    for (number, line) in (1..).zip(unfenced_lines(text)) {
        cancel.after(line.len() + 1)?;
        if is_filled(line) {
            check_entries(content.name(), lines.len() as Int + 1)?;
            lines.push((number, line.trim()));
        }
    }
    Ok(lines)
}

fn below_the_top<'a, 'b>(
    lines: &'b [Typed<'a>],
    is_one_line: bool,
    options: &RosterOptions,
    heading: &mut Option<String>,
    account: &mut Account,
) -> &'b [Typed<'a>] {
    let all_quoted = are_all_quoted(lines.iter().map(|&(_, text)| text));
    let unquoted =
        Vec::from_iter(lines.iter().take(1000).map(|&(_, text)| name_in(text, all_quoted)));
    let texts = Vec::from_iter(unquoted.iter().map(|text| &**text));
    let top = match options.has_heading {
        Some(true) if !lines.is_empty() => Some(Top::heading(1, Certainty::Certain)),
        _ if is_one_line => None,
        _ => options.top_of(&texts),
    };
    let Some(top) = top else { return lines };
    for (position, &(number, text)) in lines[..top.lines].iter().enumerate() {
        if top.has_heading && position + 1 == top.lines {
            *heading = Some(texts[position].into());
            if top.certainty == Certainty::Certain {
                continue;
            }
        }
        account.leave_out(number, text, top.certainty);
    }
    &lines[top.lines..]
}

fn without_titles<'a>(
    lines: &[Typed<'a>],
    content: Content,
    account: &mut Account,
) -> Result<Vec<Line<'a>>> {
    let (mut entries, mut cancel) = (Vec::new(), CancelCheck::new());
    for &(number, text) in lines {
        cancel.after(32)?;
        if content == Content::Names
            && !entries.is_empty()
            && let Some(certainty) = titles::waiting_list(text, false)
        {
            account.leave_out_the_rest(number, text, certainty);
            break;
        }
        if titles::may_be_no_entry(text, content) {
            account.leave_out(number, text, Certainty::InDoubt);
        } else {
            entries.push(Line { number, text: text.into() });
        }
    }
    Ok(entries)
}

fn without_the_struck<'a>(mut lines: Vec<Line<'a>>, account: &mut Account) -> Vec<Line<'a>> {
    lines.retain_mut(|line| match stroke_of(&line.text) {
        Stroke::None => true,
        Stroke::Whole(name) => {
            account.strike_out(name);
            false
        }
        Stroke::Part(rest) => {
            account.doubts.becomes(line.number, &line.text, &[&rest]);
            line.text = rest.into();
            true
        }
    });
    lines
}

/// The commas of a single line, or of recipients, have done their work. Any others may part people too.
fn with_people_apart<'a>(
    lines: Vec<Line<'a>>,
    is_one_line: bool,
    account: &mut Account,
) -> Result<Vec<Line<'a>>> {
    if !lines.iter().any(|line| line.text.contains('<') && recipients(&line.text).is_some()) {
        return if is_one_line { Ok(lines) } else { wrapped::split(lines, &mut account.doubts) };
    }
    let mut people = Vec::new();
    for line in lines {
        match recipients(&line.text) {
            Some(names) => people.extend(
                names
                    .into_iter()
                    .map(|name| Line { number: line.number, text: name.to_owned().into() }),
            ),
            None => people.push(line),
        }
    }
    Ok(people)
}
