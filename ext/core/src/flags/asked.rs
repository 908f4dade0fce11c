//! A draw as a program asks for it: its terms, and the keywords that have to be worked out first.

use std::collections::HashSet;

use super::restrictions::{Restriction, add_restrictions};
use crate::draw::finished::Draw;
use crate::draw::spec::Spec;
use crate::draw::terms::people::Spellings;
use crate::draw::terms::{Teams, Terms};
use crate::error::{DrawError, Int, Result};

#[derive(Default)]
pub struct Asked {
    pub terms: Terms,
    pub team_size: Option<Int>,
    pub restrictions: Vec<Restriction>,
}

impl Asked {
    /// The `last` round stands in for each keyword that is not among those `given`.
    pub fn spec(&self, last: Option<&Draw>, given: &[String]) -> Result<Spec> {
        let mut terms = self.terms.clone();
        // How many teams it takes is known only once the names are.
        if self.team_size.is_some() && terms.teams.replace(Teams::Count(1)).is_some() {
            return Err(DrawError::ConflictingStakes.into());
        }
        let is_given = |key: &str| {
            given.iter().any(|one| one == key) || key == "teams" && self.team_size.is_some()
        };
        last.map(|last| terms.follow(last, &is_given)).transpose()?;
        if let Some(size) = self.team_size {
            terms.teams = Some(Teams::of_size(size, present_count(&terms)?)?);
        }
        add_restrictions(&mut terms, &self.restrictions)?;
        Spec::new(&terms)
    }
}

fn present_count(terms: &Terms) -> Result<usize> {
    let known = Spellings::new(&terms.names)?;
    let absent = terms.absent.iter().map(|person| known.find("absent", person));
    Ok(terms.names.count() - absent.collect::<Result<HashSet<_>>>()?.len())
}
