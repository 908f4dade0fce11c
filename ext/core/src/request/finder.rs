//! Finding whom a rule names: someone on the list, or else a member who is away.

use std::cell::OnceCell;

use crate::board::labels::Labels;
use crate::draw::terms::people::{Person, Spellings};
use crate::error::Result;

pub(super) struct Finder<'a> {
    listed: &'a Labels,
    everyone: &'a Labels,
    known: [OnceCell<Spellings<'a>>; 2],
}

impl<'a> Finder<'a> {
    pub fn new(listed: &'a Labels, everyone: &'a Labels) -> Self {
        Finder { listed, everyone, known: Default::default() }
    }

    /// Most draws have no rule, and never need these.
    pub fn spellings(&self, with_the_away: bool) -> Result<&Spellings<'a>> {
        let known = &self.known[usize::from(with_the_away)];
        if let Some(spellings) = known.get() {
            return Ok(spellings);
        }
        let spellings = Spellings::new(if with_the_away { self.everyone } else { self.listed })?;
        Ok(known.get_or_init(|| spellings))
    }

    pub fn all_called(&self, name: &str) -> Result<Vec<usize>> {
        match self.spellings(false)?.all_called(name)? {
            nobody if nobody.is_empty() => self.spellings(true)?.all_called(name),
            listed => Ok(listed),
        }
    }

    pub fn find(&self, rule: &'static str, person: &Person) -> Result<usize> {
        let listed = self.spellings(false)?;
        let is_away = person
            .name()
            .map(|name| listed.all_called(name))
            .transpose()?
            .is_some_and(|all| all.is_empty());
        self.spellings(is_away)?.find(rule, person)
    }
}
