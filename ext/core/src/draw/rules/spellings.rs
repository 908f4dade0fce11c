//! Finding a name in a list, though it is typed with other capitals, widths or spaces.

use crate::board::labels::Labels;
use crate::error::Result;
use crate::support::folding::spelling;
use crate::support::groups::Groups;
use crate::support::memory::try_collect;

pub struct Spellings<'a> {
    list: &'a Labels,
    exact: Groups<&'a str>,
    loose: Groups<String>,
}

impl<'a> Spellings<'a> {
    pub fn new(list: &'a Labels) -> Result<Self> {
        let loose = Groups::try_new(list.iter().map(spelling))?;
        Ok(Spellings { list, exact: Groups::new(list.iter())?, loose })
    }

    /// The entries that are just `name`, or else those that are spelled like it.
    pub fn positions_of(&self, name: &'a str) -> Result<&[usize]> {
        Ok(match self.exact.of(&name) {
            [] => self.loose.of(&spelling(name)?),
            exact => exact,
        })
    }

    /// The text of those entries, each once.
    pub fn as_listed(&self, name: &'a str) -> Result<Vec<&'a str>> {
        if let [first, ..] = self.exact.of(&name) {
            return Ok(vec![&self.list[*first]]);
        }
        let mut texts =
            try_collect(self.positions_of(name)?.iter().map(|&entry| &self.list[entry]))?;
        texts.sort_unstable();
        texts.dedup();
        Ok(texts)
    }
}
