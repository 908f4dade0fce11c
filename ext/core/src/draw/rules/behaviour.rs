//! What each rule has to say of itself. No method has a default, so that none can be forgotten.

use super::constraints::Constraints;
use crate::draw::terms::Terms;
use crate::draw::terms::people::Person;
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{DrawError, Finding, OwnWord, Result};
use crate::support::by_key::ByKey;

pub trait Behaviour {
    /// Its keyword in Ruby, which is its key in files.
    fn key(&self) -> &'static str;

    fn fits(&self) -> &'static [StakesKind];

    /// Checks its part of the `terms`, makes that what a file holds, and adds to the `constraints`.
    fn constrain(
        &self,
        terms: &mut Terms,
        stakes: &Stakes,
        constraints: &mut Constraints,
    ) -> Result<()>;

    /// What a verifier says of it.
    fn tell(&self, terms: &Terms) -> Result<Vec<Finding>>;

    fn privacy(&self) -> Privacy;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Privacy {
    /// The results show it anyway.
    Public,
    /// It is for those who check the draw, and not for all who get the results.
    Private,
    /// It may also give away the results of an earlier draw.
    TellsResults,
}

pub fn check_one_for_each_name(list: &'static str, count: usize, terms: &Terms) -> Result<()> {
    match terms.names.count() {
        people if people == count => Ok(()),
        people => Err(DrawError::OneForEachName { list, count, people }.into()),
    }
}

/// `Jo (#2)` is the second in the whole list, who has a namesake.
pub fn shown(people: &[Person], terms: &Terms) -> Vec<String> {
    let shown = |person: &Person| match *person {
        Person::Name(ref name) => name.clone(),
        Person::Position(position) => {
            format!("{} (#{})", &terms.names[position as usize], position + 1)
        }
    };
    people.iter().map(shown).collect()
}

pub fn names_at(people: &[usize], terms: &Terms) -> Vec<String> {
    people.iter().map(|&person| terms.names[person].to_owned()).collect()
}

/// Each person who is the first of some `pairs`, and the seconds of those.
pub fn by_person(pairs: &[Vec<Person>], terms: &Terms) -> Result<Vec<(String, Vec<String>)>> {
    let told = |own: Vec<usize>| {
        let seconds: Vec<_> = own.iter().map(|&pair| pairs[pair][1].clone()).collect();
        (shown(&pairs[own[0]][..1], terms).concat(), shown(&seconds, terms))
    };
    Ok(ByKey::new(pairs.iter().map(|pair| &pair[0]))?.members.into_iter().map(told).collect())
}

pub fn own_word_of(terms: &Terms) -> Result<OwnWord> {
    Ok(Stakes::new(terms, terms.names.count())?.own_word(terms.reserves > 0))
}
