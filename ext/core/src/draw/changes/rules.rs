//! Which rules bind the members, who go by their ids here.

use super::lineup::Lineup;
use crate::draw::rules::Rule;
use crate::draw::rules::notes::checked_note;
use crate::draw::terms::Joiner;
use crate::draw::terms::past::Past;
use crate::draw::terms::people::Person;
use crate::error::{DrawError, Error, Field, Int, Quoted, Result};

impl Lineup<'_> {
    /// Returns the joiner as a file holds them.
    pub fn add_rules_of(&mut self, id: usize, joiner: &Joiner) -> Result<Joiner> {
        let note = checked_note(Field::draw("note"), &joiner.note)?;
        let mut apart = Vec::new();
        for person in &joiner.apart {
            Rule::Apart.check_fits(self.spec.kind())?;
            let (position, stored) = self.find("apart", person)?;
            self.additions.apart.push([id, self.members[position].id]);
            apart.push(stored);
        }
        if !note.is_empty() {
            Rule::Notes.check_fits(self.spec.kind())?;
            self.additions.notes.push((id, note.clone()));
        }
        Ok(Joiner { name: self.name(id).into(), apart, note })
    }

    /// The earlier rounds by id, where changes heed them.
    pub fn past(&self) -> Result<Past> {
        let constraints = &self.spec.constraints;
        if constraints.past.rounds() == 0 || constraints.has_first_method {
            return Ok(Past::default());
        }
        Past::new(&self.spec.terms.after, &self.additions.everyone(self.spec.names())?)
    }

    pub fn avoids(&self, id: usize, award: &str) -> bool {
        self.spec.constraints.forbidden.has(id, self.name(id), &award.into())
    }

    pub fn are_apart(&self, one: usize, other: usize) -> bool {
        let both = self.groups_of.get(&one).zip(self.groups_of.get(&other));
        both.is_some_and(|(own, theirs)| own.iter().any(|group| theirs.contains(group)))
            || self.additions.apart.iter().any(|&pair| pair == [one, other] || pair == [other, one])
    }

    pub fn may_give(&self, giver: usize, receiver: usize) -> bool {
        let by_position = Person::Position(receiver as Int);
        giver != receiver
            && !self.banned_gifts.contains(&(giver, receiver))
            && !self.are_apart(giver, receiver)
            && !self.avoids(giver, self.name(receiver))
            && !self.spec.constraints.forbidden.has(giver, self.name(giver), &by_position)
    }

    pub fn rules_forbid(&self, id: usize) -> Error {
        DrawError::ChangeBreaksRules { name: Quoted::new(self.name(id)) }.into()
    }
}
