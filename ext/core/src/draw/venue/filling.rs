//! How many people each *block* gets, which is a team or a table, where there are more places than
//! people. Chance has no part in it, and only the numbers are kept, not who took which place.
//!
//! Whoever comes next goes to an empty block if there is one, and else to the least full. So six
//! people take 2 of the 3 places of a car, and 4 of the 6 of a van.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashSet};

use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::fraction::Fraction;
use crate::support::sorting::Sorting;

/// What the rules ask for, as far as it decides which places must not stay empty.
#[derive(Default)]
pub struct Needs<'a> {
    /// Those who stay together.
    pub groups: Vec<Vec<usize>>,
    /// The awards that each may not get, if there are any.
    pub barred: BTreeMap<usize, HashSet<&'a str>>,
}

impl Needs<'_> {
    pub fn may_get(&self, person: usize, award: &str) -> bool {
        self.barred.get(&person).is_none_or(|barred| !barred.contains(award))
    }

    /// Each group, and each other person who is barred from something. The hardest to fit come
    /// first: those with someone barred, and then the larger.
    fn parties(&self) -> Vec<Vec<usize>> {
        let in_groups: HashSet<&usize> = self.groups.iter().flatten().collect();
        let singles = self.barred.keys().filter(|person| !in_groups.contains(person));
        let mut parties = self.groups.clone();
        parties.extend(singles.map(|&person| vec![person]));
        parties.put_in_order_of(|party| {
            let is_free = !party.iter().any(|person| self.barred.contains_key(person));
            (is_free, Reverse(party.len()), party.iter().copied().min())
        });
        parties
    }
}

/// A block that could take those who come next. The least is chosen, by these fields in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    is_in_use: bool,
    /// Halfway between how full it is and how full it would be. By the first alone, small blocks
    /// would fill too soon, and by the second, too late.
    fullness: Fraction,
    block: usize,
}

impl Candidate {
    fn new(block: usize, places: &[usize], taken: &[usize], coming: usize) -> Self {
        let fullness = Fraction { part: 2 * taken[block] + coming, whole: 2 * places[block] };
        Candidate { is_in_use: taken[block] > 0, fullness, block }
    }
}

/// How many of the `places` of each block are taken. `may_join` takes a person and a block.
pub fn fill(
    places: &[usize],
    people: usize,
    needs: &Needs,
    may_join: &dyn Fn(usize, usize) -> bool,
) -> Result<Vec<usize>> {
    let blocks = || 0..places.len();
    let mut taken = vec![0; places.len()];
    let mut cancel = CancelCheck::new();

    for party in needs.parties() {
        cancel.after(places.len() * party.len())?;
        let with_room = blocks().filter(|&block| taken[block] + party.len() <= places[block]);
        let allowed = with_room.filter(|&block| party.iter().all(|&one| may_join(one, block)));
        let best = allowed.map(|block| Candidate::new(block, places, &taken, party.len())).min();
        // A party that fits nowhere is counted among the others.
        if let Some(best) = best {
            taken[best.block] += party.len();
        }
    }

    let others = people.saturating_sub(taken.iter().sum());
    let mut candidates: BinaryHeap<_> =
        blocks().map(|block| Reverse(Candidate::new(block, places, &taken, 1))).collect();
    for _ in 0..others {
        cancel.after(16)?;
        let Some(Reverse(Candidate { block, .. })) = candidates.pop() else { break };
        taken[block] += 1;
        candidates.push(Reverse(Candidate::new(block, places, &taken, 1)));
    }
    Ok(taken)
}
