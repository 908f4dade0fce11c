//! Filling a roster from a list that has no columns.

use super::counted::counts_of;
use super::pasted::{self, Pasted};
use super::roster::{Content, Roster, RosterOptions};
use super::typed::{EntryList, check_no_semicolons, name_in, prize_in};
use crate::error::Result;
use crate::support::cancel::CancelCheck;

impl Roster {
    pub(super) fn read_list(&mut self, text: &str, options: &RosterOptions) -> Result<()> {
        let Pasted { heading, lines, all_quoted } = pasted::read(text, options, &mut self.account)?;
        self.columns.extend(heading);
        let counts = match self.content {
            Content::Names => Vec::new(),
            Content::Prizes => counts_of(&lines, options.is_as_typed(), &mut self.account.doubts)?,
        };
        let (mut list, mut cancel) = (EntryList::new(self.content.name()), CancelCheck::new());
        for (position, line) in lines.iter().enumerate() {
            cancel.after(16)?;
            let (name, count) = match counts.get(position) {
                None => (name_in(&line.text, all_quoted), 1),
                Some(None) => (prize_in(&line.text, all_quoted), 1),
                Some(Some(counted)) => (prize_in(counted.name, all_quoted), counted.count),
            };
            list.add(name.into_owned().into(), count, line.number)?;
        }
        self.entries = list.entries;
        match self.content {
            Content::Names => check_no_semicolons(self.entries.iter().map(|entry| &*entry.name)),
            Content::Prizes => Ok(()),
        }
    }
}
