//! What people must not get.

use std::collections::HashSet;

use crate::board::labels::Labels;
use crate::draw::terms::people::{Spellings, checked_position};
use crate::draw::terms::{Person, Terms};
use crate::draw::venue::stakes::Stakes;
use crate::error::{DrawError, Field, Int, Result};
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_push;

const AVOID: Field = Field::draw("avoid");

/// People who have left and prizes that are gone do not matter. Nor does a blank: to have won
/// nothing last time must not force a win now.
pub fn pairs_that_could_occur(options: &Terms, stakes: &Stakes) -> Result<Vec<Vec<Person>>> {
    let mut kept = Vec::new();
    if options.avoid.is_empty() {
        return Ok(kept);
    }
    let (names, awards) = (&*options.names, stakes.awards(&options.names)?);
    let (known_names, known_awards) = (Spellings::new(names)?, Spellings::new(&awards)?);
    let (mut seen, mut cancel) = (HashSet::new(), CancelCheck::new());
    for (position, pair) in options.avoid.iter().enumerate() {
        cancel.after(64)?;
        let (person, award) = match pair.as_slice() {
            [person, award @ Person::Name(_)] => (person, award),
            [person, receiver] if stakes.is_exchange() => (person, receiver),
            _ => return Err(DrawError::NotAPair { field: AVOID.at(position) }.into()),
        };
        for person in as_stored(person, &known_names, names)? {
            for award in as_stored(award, &known_awards, &awards)? {
                let is_blank =
                    stakes.prizes().is_some() && Side::of(&award) == Side::Text(&options.blank);
                let pair = vec![person.clone(), award];
                seen.try_reserve(1)?;
                if !is_blank && seen.insert(pair.clone()) {
                    try_push(&mut kept, pair)?;
                }
            }
        }
    }
    Ok(kept)
}

/// A name stands for all who have it.
fn as_stored<'a>(given: &'a Person, known: &Spellings<'a>, list: &Labels) -> Result<Vec<Person>> {
    Ok(match given {
        Person::Name(name) => known.as_listed(name)?.into_iter().map(Person::from).collect(),
        Person::Position(position) => {
            vec![known.stored(checked_position("avoid", *position, list.count())?)]
        }
    })
}

/// One side of a pair, for looking it up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side<'a> {
    Text(&'a str),
    Position(Int),
}

impl<'a> Side<'a> {
    pub fn of(person: &'a Person) -> Self {
        match person {
            Person::Name(name) => Side::Text(name),
            Person::Position(position) => Side::Position(*position),
        }
    }

    /// The two ways in which a pair may name someone.
    pub fn both(position: usize, name: &'a str) -> [Self; 2] {
        [Side::Text(name), Side::Position(position as Int)]
    }
}

pub struct Avoided<'a>(HashSet<(Side<'a>, Side<'a>)>);

impl<'a> Avoided<'a> {
    pub fn new(options: &'a Terms) -> Result<Self> {
        let mut pairs = HashSet::new();
        pairs.try_reserve(options.avoid.len())?;
        pairs.extend(options.avoid.iter().map(|pair| (Side::of(&pair[0]), Side::of(&pair[1]))));
        Ok(Avoided(pairs))
    }

    pub fn has(&self, person: [Side<'a>; 2], award: &[Side<'a>]) -> bool {
        person.iter().any(|&person| award.iter().any(|&award| self.0.contains(&(person, award))))
    }
}
