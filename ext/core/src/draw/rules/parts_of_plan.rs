//! What `only` and `never` share: each is a list of pairs, of a person and a part of the plan.

use std::collections::{BTreeMap, HashSet};

use crate::board::labels::Labels;
use crate::draw::terms::people::{Person, Spellings};
use crate::draw::terms::stayers::Stayers;
use crate::draw::venue::plan::Plan;
use crate::error::{DrawError, Field, Quoted, Result};
use crate::support::cancel::CancelCheck;

/// The desks that the pairs name for each person. `pairs` becomes what a file holds.
pub fn find(
    rule: &'static str,
    pairs: &mut Vec<Vec<Person>>,
    names: &Labels,
    plan: &Plan,
) -> Result<BTreeMap<usize, HashSet<usize>>> {
    let (given, known) = (std::mem::take(pairs), Spellings::new(names)?);
    let (mut desks_of, mut seen) = (BTreeMap::<_, HashSet<_>>::new(), HashSet::new());
    let mut cancel = CancelCheck::new();
    for (position, pair) in given.iter().enumerate() {
        cancel.after(plan.desks.len())?;
        let [person, Person::Name(typed)] = pair.as_slice() else {
            return Err(DrawError::NotAPair { field: Field::draw(rule).at(position) }.into());
        };
        let person = known.find(rule, person)?;
        let (part, desks) = plan.part(typed).ok_or_else(|| DrawError::NoSuchSeat {
            name: Quoted::new(&names[person]),
            found: Quoted::new(typed),
            last: plan.labels[plan.desks.len() - 1].into(),
        })?;
        desks_of.entry(person).or_default().extend(desks);
        if seen.insert((person, part.clone())) {
            pairs.push(vec![known.stored(person), Person::Name(part)]);
        }
    }
    Ok(desks_of)
}

pub fn of_stayers<'a>(
    rule: &'static str,
    pairs: &'a [Vec<Person>],
    stayers: &Stayers<'a>,
) -> Result<Vec<Vec<Person>>> {
    let mut kept = Vec::new();
    for pair in pairs {
        let now = stayers.meant_by(rule, &pair[0])?;
        kept.extend(now.into_iter().map(|person| vec![person, pair[1].clone()]));
    }
    Ok(kept)
}
