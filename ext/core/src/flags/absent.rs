//! Who sits this round out.

use super::Flags;
use super::chosen::Keys;
use crate::board::labels::Labels;
use crate::draw::terms::people::Spellings;
use crate::error::{Quoted, Result, Summary};
use crate::list::roster::{Content, Roster, RosterOptions, is_name_of_table};

impl Flags {
    /// The positions of those who are typed, in a file, or chosen, each once.
    pub(super) fn absentees(
        &self,
        names: &Labels,
        keys: &Keys,
        summary: &mut Vec<Summary>,
    ) -> Result<Vec<usize>> {
        let answer = self.answers()?.names;
        let list = match (&self.files.absent, &self.absent) {
            (Some(file), _) => {
                let options = RosterOptions {
                    is_table: is_name_of_table(&file.name),
                    answer,
                    ..RosterOptions::default()
                };
                Roster::from_file(&file.bytes, &options)
                    .map_err(|error| error.in_file(&file.name))?
            }
            (None, typed) => {
                Roster::of_list(typed.as_deref().unwrap_or_default(), Content::Names, answer)?
            }
        };
        let mut absent = keys.of_those_listed(&self.chosen.absent);
        if !list.entries().is_empty() {
            let known = Spellings::new(names)?;
            for name in list.names() {
                absent.push(known.find("absent", &name.into())?);
            }
            summary.push(Summary::SittingOut {
                names: absent.iter().map(|&one| Quoted::new(&names[one])).collect(),
            });
        }
        absent.sort_unstable();
        absent.dedup();
        Ok(absent)
    }
}
