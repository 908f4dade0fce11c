//! What people must not get. People who have left and prizes that are gone do not matter. Nor does
//! a blank: to have won nothing last time must not force a win now.

use super::behaviour::{Behaviour, Privacy, by_person, own_word_of};
use super::constraints::Constraints;
use crate::board::labels::Labels;
use crate::draw::terms::Terms;
use crate::draw::terms::people::{Person, Spellings, checked_position};
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{DrawError, Field, Finding, Result};
use crate::support::cancel::CancelCheck;

pub struct Avoid;

impl Behaviour for Avoid {
    fn key(&self) -> &'static str {
        "avoid"
    }

    fn fits(&self) -> &'static [StakesKind] {
        StakesKind::ANY
    }

    fn constrain(
        &self,
        terms: &mut Terms,
        stakes: &Stakes,
        constraints: &mut Constraints,
    ) -> Result<()> {
        let (names, awards) = (&*terms.names, stakes.awards(&terms.names)?);
        let (known_names, known_awards) = (Spellings::new(names)?, Spellings::new(&awards)?);
        let blank = stakes.prizes().map(|_| Person::from(&*terms.blank));
        let (mut kept, mut cancel) = (Vec::new(), CancelCheck::new());
        for (position, pair) in terms.avoid.iter().enumerate() {
            cancel.after(64)?;
            let (person, award) = match pair.as_slice() {
                [person, award @ Person::Name(_)] => (person, award),
                [person, receiver] if stakes.is_exchange() => (person, receiver),
                _ => {
                    return Err(
                        DrawError::NotAPair { field: Field::draw("avoid").at(position) }.into()
                    );
                }
            };
            for person in as_stored(person, &known_names, names)? {
                for award in as_stored(award, &known_awards, &awards)? {
                    let is_blank = blank.as_ref() == Some(&award);
                    if !is_blank && constraints.forbidden.add(person.clone(), award.clone())? {
                        kept.push(vec![person.clone(), award]);
                    }
                }
            }
        }
        terms.avoid = kept;
        Ok(())
    }

    fn tell(&self, terms: &Terms) -> Result<Vec<Finding>> {
        let own_word = own_word_of(terms)?;
        Ok(by_person(&terms.avoid, terms)?
            .into_iter()
            .map(|(name, prizes)| {
                let prizes = prizes.iter().map(|prize| own_word.plain(prize)).collect();
                Finding::RuleAvoid { name, prizes }
            })
            .collect())
    }

    fn privacy(&self) -> Privacy {
        Privacy::TellsResults
    }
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
