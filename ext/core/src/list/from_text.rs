//! Filling a roster from a list that has no columns.

use super::headings::{is_heading, is_sure_heading};
use super::pasted::Pasted;
use super::roster::{Content, Roster, RosterOptions};
use super::typed::{
    EntryList, are_all_quoted, check_no_semicolons, filled_lines, name_in, prize_in,
};
use super::warnings;
use crate::error::Result;
use crate::support::cancel::CancelCheck;

impl Roster {
    /// From a text that is never a table, and has no heading.
    pub fn of_list(text: &str, content: Content) -> Result<Self> {
        let mut roster = Roster { content, ..Roster::default() };
        roster.read_list(
            text,
            &RosterOptions { content, has_heading: Some(false), ..RosterOptions::default() },
        )?;
        Ok(roster)
    }

    pub(super) fn read_list(&mut self, text: &str, options: &RosterOptions) -> Result<()> {
        let read = if options.as_typed { Pasted::as_typed } else { Pasted::read };
        let Pasted { mut lines, was_marked, notices } = read(text, self.content)?;
        self.notices = notices;
        let all_quoted = are_all_quoted(lines.iter().map(|&(_, text)| text));
        let is_one_a_line = filled_lines(text).nth(1).is_some();
        let first = name_in(lines.first().map_or("", |&(_, text)| text), all_quoted);
        // `Gift` may be a prize, but `Student` is no name.
        let is_known = if self.content == Content::Names {
            is_heading(&first)
        } else {
            is_sure_heading(&first)
        };
        // A title that has been left out was the heading, if any line was.
        let opens_text = !was_marked
            && filled_lines(text).next().map(str::trim) == lines.first().map(|&(_, text)| text)
            || !is_one_a_line;
        let has_heading = opens_text
            && !lines.is_empty()
            && options.has_heading.unwrap_or(is_one_a_line && is_known);
        if has_heading {
            self.columns.push(first.into_owned());
            lines.remove(0);
        }

        let (mut list, mut cancel) = (EntryList::new(self.content.name()), CancelCheck::new());
        for (line, text) in lines {
            cancel.after(16)?;
            let (name, count) = match self.content {
                Content::Names => (name_in(text, all_quoted), 1),
                Content::Prizes => prize_in(text, all_quoted, options.count_splitter())?,
            };
            list.add(name.into_owned().into(), count, line)?;
        }
        self.entries = list.entries;
        if self.content == Content::Prizes {
            return Ok(());
        }
        check_no_semicolons(self.entries.iter().map(|entry| &*entry.name))?;
        if is_one_a_line {
            self.notices
                .extend(warnings::about_lines(text).filter(|_| !was_marked && !text.contains('<')));
            self.warn_of_headings(opens_text && options.has_heading.is_none() && !has_heading);
        }
        Ok(())
    }
}
