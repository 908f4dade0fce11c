//! Who is who among people of one name.
//!
//! Each has a *number* for the whole of a series, so that the second Ann stays the second Ann when
//! the first has gone, or the list is sorted anew. A list states numbers only where it must: without
//! one, a person's number is their place among those of their name in that list, from 1.

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::support::by_key::ByKey;
use crate::support::sorting::Sorting;

/// Each is a position and that person's number, in the order of the positions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Namesakes(pub Vec<(u32, u32)>);

impl Namesakes {
    /// Where anyone's number is not the usual one, or `must_state` them, all of their name are stated.
    pub fn of<'a>(
        names: impl Iterator<Item = &'a str>,
        numbers: &[u32],
        must_state: impl Fn(&[usize]) -> bool,
    ) -> Result<Self> {
        let mut stated = Vec::new();
        for equal in ByKey::new(names)?.members {
            let own = equal.iter().map(|&position| (position as u32, numbers[position]));
            if must_state(&equal)
                || !own.clone().map(|(_, number)| number).eq(1..=equal.len() as u32)
            {
                stated.extend(own);
            }
        }
        stated.put_in_order();
        Ok(Namesakes(stated))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn stated(&self, position: usize) -> Option<u32> {
        let found = self.0.binary_search_by_key(&position, |&(own, _)| own as usize);
        found.ok().map(|at| self.0[at].1)
    }

    /// `Ann #2`, if the number at that position is stated.
    pub fn shown(&self, position: usize, name: &str) -> String {
        self.stated(position).map_or(name.into(), |number| format!("{name} #{number}"))
    }

    /// The number of each of these positions, which are all those of one name.
    pub fn among(&self, equal: &[usize]) -> impl Iterator<Item = u32> + Clone {
        (1..).zip(equal).map(|(usual, &position)| self.stated(position).unwrap_or(usual))
    }

    /// That of each of the names.
    pub fn numbers<'a>(&self, names: impl Iterator<Item = &'a str>) -> Result<Vec<u32>> {
        let groups = ByKey::new(names)?.members;
        let mut numbers = vec![0; groups.iter().map(Vec::len).sum()];
        for equal in &groups {
            equal.iter().zip(self.among(equal)).for_each(|(&one, number)| numbers[one] = number);
        }
        Ok(numbers)
    }

    /// Those of the first so many positions.
    pub fn of_first(&self, count: usize) -> Self {
        Namesakes(self.0.iter().copied().take_while(|&(one, _)| (one as usize) < count).collect())
    }

    /// Whether they are in order and among the names, and no two of a name have one number.
    pub fn fit<'a>(&self, names: impl Iterator<Item = &'a str> + Clone) -> Result<bool> {
        let Some(&(last, _)) = self.0.last() else { return Ok(true) };
        let are_sound = self.0.is_sorted_by(|one, other| one.0 < other.0)
            && self.0.iter().all(|&(_, number)| (1..=MOST_NUMBER).contains(&number));
        if !are_sound || last as usize >= names.clone().count() {
            return Ok(false);
        }
        let numbers = self.numbers(names.clone())?;
        Ok(ByKey::new(names.zip(&numbers))?.members.len() == numbers.len())
    }
}

pub const MOST_NUMBER: u32 = 1_000_000_000;
