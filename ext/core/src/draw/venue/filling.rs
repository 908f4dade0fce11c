//! Which places are taken, where there are more than people. Chance has no part in it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashSet};

use super::plan::Plan;
use crate::error::Result;
use crate::support::cancel::CancelCheck;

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

    /// Each group, and each other person who is barred from something. The hardest to place come first.
    fn parties(&self) -> Vec<Vec<usize>> {
        let in_groups: HashSet<&usize> = self.groups.iter().flatten().collect();
        let singles = self.barred.keys().filter(|one| !in_groups.contains(one));
        let mut parties = [self.groups.clone(), singles.map(|&one| vec![one]).collect()].concat();
        parties.sort_by_cached_key(|party| {
            let is_free = !party.iter().any(|one| self.barred.contains_key(one));
            (is_free, Reverse(party.len()), party.iter().copied().min())
        });
        parties
    }
}

/// How many of the `places` of each team or table the people take. Each party, and then each other
/// person, goes to an empty one, or else to the one that is least full with half of them.
pub fn fill(
    places: &[usize],
    people: usize,
    needs: &Needs,
    may_join: impl Fn(usize, usize) -> bool,
) -> Result<Vec<usize>> {
    let rank = |team: usize, taken: usize, more: usize| {
        (taken > 0, (((2 * taken + more) as u128) << 42) / places[team] as u128, team)
    };
    let (mut taken, mut cancel) = (vec![0; places.len()], CancelCheck::new());
    for party in needs.parties() {
        cancel.after(places.len() * party.len())?;
        let is_open = |&team: &usize| {
            taken[team] + party.len() <= places[team]
                && party.iter().all(|&one| may_join(one, team))
        };
        let open = (0..places.len()).filter(is_open);
        if let Some(team) = open.min_by_key(|&team| rank(team, taken[team], party.len())) {
            taken[team] += party.len();
        }
    }
    let mut next: BinaryHeap<_> =
        (0..places.len()).map(|team| Reverse(rank(team, taken[team], 1))).collect();
    for _ in taken.iter().sum()..people {
        cancel.after(16)?;
        let Some(Reverse((.., team))) = next.pop() else { break };
        taken[team] += 1;
        next.push(Reverse(rank(team, taken[team], 1)));
    }
    Ok(taken)
}

/// The first desks, but for those that must give way to someone's only ones.
pub fn desks_in_use(plan: &Plan, people: usize, needs: &Needs) -> Result<Vec<usize>> {
    let all: Vec<usize> = (0..plan.desks.len()).collect();
    if people == all.len() {
        return Ok(all);
    }
    let order = if plan.has_tables { spread_over_tables(plan, people, needs)? } else { all };
    let allowed = |&one: &usize| plan.labels.iter().map(|desk| needs.may_get(one, desk)).collect();
    let mut fussy = Seating {
        may_sit: needs.barred.keys().map(allowed).collect(),
        desk_of: vec![None; needs.barred.len()],
        was_asked: vec![false; needs.barred.len()],
    };
    let (mut others, mut cancel) = (people - needs.barred.len(), CancelCheck::new());
    let (mut used, mut spare) = (Vec::new(), Vec::new());
    for desk in order {
        cancel.after(needs.barred.len() * 8)?;
        if fussy.find_someone_for(desk) {
            fussy.was_asked.fill(false);
        } else if others > 0 {
            others -= 1;
        } else {
            spare.push(desk);
            continue;
        }
        used.push(desk);
    }
    // Where no way exists, the refusal comes later, and has the names.
    used.extend(&spare[..people - used.len()]);
    used.sort_unstable();
    Ok(used)
}

/// Every desk, and first those that leave no table much emptier than another.
fn spread_over_tables(plan: &Plan, people: usize, needs: &Needs) -> Result<Vec<usize>> {
    let mut desks: Vec<usize> = (0..plan.desks.len()).collect();
    let tables = plan.blocks(&desks)?;
    let may_join = |one, table: usize| {
        tables[table].iter().any(|&desk| needs.may_get(one, &plan.labels[desk]))
    };
    let taken = fill(&Vec::from_iter(tables.iter().map(Vec::len)), people, needs, may_join)?;
    let spare: HashSet<_> =
        tables.iter().zip(taken).flat_map(|(table, taken)| &table[taken..]).collect();
    desks.sort_by_key(|desk| spare.contains(desk));
    Ok(desks)
}

/// Those who may not sit everywhere.
struct Seating {
    may_sit: Vec<Vec<bool>>,
    desk_of: Vec<Option<usize>>,
    was_asked: Vec<bool>,
}

impl Seating {
    /// One who is standing, or one whose own desk can be filled in turn.
    fn find_someone_for(&mut self, desk: usize) -> bool {
        let people = 0..self.desk_of.len();
        let standing =
            people.clone().find(|&one| self.may_sit[one][desk] && self.desk_of[one].is_none());
        let found = standing.or_else(|| people.into_iter().find(|&one| self.can_move(one, desk)));
        found.inspect(|&one| self.desk_of[one] = Some(desk)).is_some()
    }

    fn can_move(&mut self, one: usize, to: usize) -> bool {
        self.may_sit[one][to]
            && !std::mem::replace(&mut self.was_asked[one], true)
            && self.desk_of[one].is_some_and(|own| self.find_someone_for(own))
    }
}
