//! A list as it is pasted from a chat: which of its lines are entries, and what was left out.

use super::counts::is_thousands_comma;
use super::headings::is_waiting_list;
use super::marks::{Stroke, after_marker, is_title, stroke_of};
use super::one_line;
use super::roster::Content;
use super::typed::{is_filled, parts};
use crate::error::{Int, Notice, Quoted, Result, TableError};
use crate::file::fence::unfenced_lines;
use crate::support::cancel::CancelCheck;
use crate::support::limits::check_entries;

/// So many of what is left out are named.
pub const MOST_NAMED: usize = 1000;

/// An entry as it was typed, after the number of its line.
type Line<'a> = (u64, &'a str);

#[derive(Default)]
pub struct Pasted<'a> {
    pub lines: Vec<Line<'a>>,
    /// Whether the entries had bullets or numbers, so that the first is no heading.
    pub was_marked: bool,
    pub notices: Vec<Notice>,
}

impl<'a> Pasted<'a> {
    /// Each line, or each part of the only one.
    pub fn as_typed(text: &'a str, content: Content) -> Result<Self> {
        let split = |line| match content {
            Content::Names => parts("names", line, |_, _| false),
            Content::Prizes => parts("prizes", line, is_thousands_comma),
        };
        Ok(Pasted { lines: lines_of(text, content, split)?, ..Pasted::default() })
    }

    pub fn read(text: &'a str, content: Content) -> Result<Self> {
        let lines = lines_of(text, content, |line| one_line::split(line, content))?;
        let was_marked = has_markers(lines.iter().map(|&(_, line)| line));
        let mut pasted = Pasted { lines, was_marked, notices: Vec::new() };
        pasted.keep_first_list(content)?;
        pasted.leave_out_the_struck()?;
        if content == Content::Names {
            pasted.take_names_of_recipients();
        }
        Ok(pasted)
    }

    /// Where entries have markers, a line with none is nobody. One that stands over more entries
    /// begins a second list, and nothing but its words can tell whether those take part.
    fn keep_first_list(&mut self, content: Content) -> Result<()> {
        let (all, was_marked) = (std::mem::take(&mut self.lines), self.was_marked);
        let entry_in = |line: &'a str| match was_marked {
            true => after_marker(line),
            false => (all.len() < 3
                || !is_title(line)
                    && (content == Content::Prizes || !is_waiting_list(line, false)))
            .then_some(line),
        };
        let (mut left_out, mut cancel) = (Vec::new(), CancelCheck::new());
        for (position, &(line, text)) in all.iter().enumerate() {
            cancel.after(32)?;
            let heads_a_list = || {
                !self.lines.is_empty()
                    && all.get(position + 1).is_some_and(|next| entry_in(next.1).is_some())
            };
            match entry_in(text) {
                Some("") => {}
                Some(entry) => self.lines.push((line, entry)),
                None if !self.lines.is_empty() && is_waiting_list(text, true) => {
                    self.notices.push(Notice::SecondList { line, text: Quoted::new(text) });
                    break;
                }
                None if heads_a_list() => {
                    return Err(TableError::TwoLists { line, text: Quoted::new(text) }.into());
                }
                None => left_out.push((line, text)),
            }
        }
        if let Some(&(line, text)) =
            left_out.last().filter(|_| was_marked && left_out.len() > self.lines.len() + 2)
        {
            return Err(TableError::FewMarkers { line, text: Quoted::new(text) }.into());
        }
        let texts: Vec<_> =
            left_out.iter().take(MOST_NAMED).map(|(_, text)| Quoted::new(text)).collect();
        self.notices.extend((!texts.is_empty()).then_some(Notice::NotEntries { texts }));
        Ok(())
    }

    fn leave_out_the_struck(&mut self) -> Result<()> {
        let mut names = Vec::new();
        for (line, text) in std::mem::take(&mut self.lines) {
            match stroke_of(text) {
                Stroke::None => self.lines.push((line, text)),
                Stroke::Whole(name) => {
                    names.extend((names.len() < MOST_NAMED).then(|| Quoted::new(name)))
                }
                Stroke::Part => {
                    return Err(TableError::PartlyStruck { line, text: Quoted::new(text) }.into());
                }
            }
        }
        self.notices.extend((!names.is_empty()).then_some(Notice::StruckOut { names }));
        Ok(())
    }

    fn take_names_of_recipients(&mut self) {
        for (line, text) in std::mem::take(&mut self.lines) {
            match text.contains('<').then(|| one_line::recipients(text)).flatten() {
                Some(names) => self.lines.extend(names.into_iter().map(|name| (line, name))),
                None => self.lines.push((line, text)),
            }
        }
    }
}

/// One marker may be part of a name, as in `1. FC Köln`, and lone dashes may be blanks.
pub fn has_markers<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let (mut marked, mut has_entry) = (0, false);
    lines.filter_map(|line| after_marker(line.trim())).any(|entry| {
        marked += 1;
        has_entry |= !entry.is_empty();
        marked > 1 && has_entry
    })
}

fn lines_of<'a>(
    text: &'a str,
    content: Content,
    split: impl Fn(&'a str) -> Result<Vec<&'a str>>,
) -> Result<Vec<Line<'a>>> {
    let (mut lines, mut cancel) = (Vec::new(), CancelCheck::new());
    for (number, line) in (1..).zip(unfenced_lines(text)) {
        cancel.after(line.len() + 1)?;
        if is_filled(line) {
            check_entries(content.name(), lines.len() as Int + 1)?;
            lines.push((number, line.trim()));
        }
    }
    match lines[..] {
        [(number, only)] => Ok(split(only)?.into_iter().map(|part| (number, part)).collect()),
        _ => Ok(lines),
    }
}
