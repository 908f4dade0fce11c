//! Who of one round is who in the next.

use std::collections::HashMap;

use super::people::{Person, Spellings};
use crate::board::labels::Labels;
use crate::error::{DrawError, Int, Quoted, Result};

/// A person's *id* is their position in the earlier round's first list, or for a joiner a later number.
pub struct Stayers<'a> {
    first: Spellings<'a>,
    now: &'a Labels,
    /// For each of the people now, their id, unless they are new.
    ids: Vec<Option<usize>>,
    positions: HashMap<usize, usize>,
    /// The ids of namesakes who are more or fewer now, each with someone who has that name now.
    in_doubt: HashMap<usize, usize>,
    /// Whether the list is the earlier round's own, and none that was given afresh.
    pub is_same_list: bool,
}

impl<'a> Stayers<'a> {
    pub fn of_same_list(first: &'a Labels, now: &'a Labels, ids: &[usize]) -> Result<Self> {
        let stayers = Stayers::new(first, now, ids.iter().copied().map(Some).collect())?;
        Ok(Stayers { is_same_list: true, ..stayers })
    }

    /// `everyone` has the name of each id, and `listed` the ids of those who had not left.
    pub fn by_name(
        first: &'a Labels,
        now: &'a Labels,
        everyone: &Labels,
        listed: &[usize],
    ) -> Result<Self> {
        let (then, known_now) = (Spellings::new(everyone)?, Spellings::new(now)?);
        let (mut ids, mut in_doubt) = (Vec::new(), HashMap::new());
        for (person, name) in now.iter().enumerate() {
            let (namesakes, mut earlier) =
                (known_now.positions_of(name)?, then.positions_of(name)?.to_vec());
            if earlier.len() > namesakes.len() {
                earlier.retain(|id| listed.contains(id));
            }
            let nth =
                namesakes.binary_search(&person).ok().filter(|_| earlier.len() == namesakes.len());
            in_doubt.extend(earlier.iter().filter(|_| nth.is_none()).map(|&id| (id, person)));
            ids.push(nth.map(|nth| earlier[nth]));
        }
        Ok(Stayers { in_doubt, ..Stayers::new(first, now, ids)? })
    }

    fn new(first: &'a Labels, now: &'a Labels, ids: Vec<Option<usize>>) -> Result<Self> {
        let positions =
            ids.iter().zip(0..).filter_map(|(id, person)| Some(((*id)?, person))).collect();
        Ok(Stayers {
            first: Spellings::new(first)?,
            now,
            ids,
            positions,
            in_doubt: HashMap::new(),
            is_same_list: false,
        })
    }

    /// The position now of each whom `person` named then.
    pub fn meant_by(&self, rule: &'static str, person: &'a Person) -> Result<Vec<Person>> {
        let then = match person {
            Person::Position(id) => &[*id as usize],
            Person::Name(name) => self.first.positions_of(name)?,
        };
        if let Some(&namesake) = then.iter().find_map(|id| self.in_doubt.get(id)) {
            return Err(
                DrawError::UnclearStayer { rule, name: Quoted::new(&self.now[namesake]) }.into()
            );
        }
        let now = then.iter().filter_map(|id| self.positions.get(id));
        Ok(now.map(|&position| Person::Position(position as Int)).collect())
    }

    /// Those of the groups that still have two people.
    pub fn groups(
        &self,
        rule: &'static str,
        groups: &'a [Vec<Person>],
    ) -> Result<Vec<Vec<Person>>> {
        let mut kept = Vec::new();
        for group in groups {
            let each: Result<Vec<_>> =
                group.iter().map(|person| self.meant_by(rule, person)).collect();
            kept.extend(Some(each?.concat()).filter(|stayers| stayers.len() > 1));
        }
        Ok(kept)
    }

    /// Each one's value from the first list, unless they were not on it.
    pub fn values<T: Clone>(&self, first: &[T]) -> Vec<Option<T>> {
        self.ids.iter().map(|id| first.get((*id)?).cloned()).collect()
    }

    /// The same, for a rule that cannot do without anyone's.
    pub fn every_value<T: Clone>(&self, rule: &'static str, first: &[T]) -> Result<Vec<T>> {
        let lacks = |name| DrawError::NewcomerLacks { rule, name: Quoted::new(name) }.into();
        let values = self.values(first).into_iter().zip(self.now.iter());
        values.map(|(value, name)| value.ok_or_else(|| lacks(name))).collect()
    }
}
