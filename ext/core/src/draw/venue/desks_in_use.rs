//! Which desks are used, where there are more than people. Chance has no part in it.
//!
//! They are the first ones, but for those that someone's rule needs. With four people at six desks,
//! of whom one may sit only at the last, that is desks 1, 2, 3 and 6.

use std::collections::HashSet;

use super::filling::{Needs, fill};
use super::plan::Plan;
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::sorting::Sorting;

pub fn desks_in_use(plan: &Plan, people: usize, needs: &Needs) -> Result<Vec<usize>> {
    if people == plan.desks.len() {
        return Ok((0..people).collect());
    }
    let mut barred = BarredPeople::new(plan, needs);
    let mut others_left = people - needs.barred.len();
    let mut used = Vec::new();
    let mut spare = Vec::new();
    let mut cancel = CancelCheck::new();
    for desk in in_order_of_use(plan, people, needs)? {
        cancel.after(needs.barred.len() * 8)?;
        if barred.can_use(desk) {
            used.push(desk);
        } else if others_left > 0 {
            used.push(desk);
            others_left -= 1;
        } else {
            spare.push(desk);
        }
    }
    // Someone may be left with no desk that they can use. The refusal comes later, and has the names.
    let missing = people - used.len();
    used.extend(&spare[..missing]);
    used.sort_unstable();
    Ok(used)
}

/// Every desk. With tables, those come first that leave no table much emptier than another.
fn in_order_of_use(plan: &Plan, people: usize, needs: &Needs) -> Result<Vec<usize>> {
    let mut desks: Vec<usize> = (0..plan.desks.len()).collect();
    if !plan.has_tables {
        return Ok(desks);
    }
    let tables = plan.blocks(&desks)?;
    let places: Vec<usize> = tables.iter().map(Vec::len).collect();
    let may_join = |person: usize, table: usize| {
        tables[table].iter().any(|&desk| needs.may_get(person, &plan.labels[desk]))
    };
    let taken = fill(&places, people, needs, &may_join)?;
    let spare: HashSet<&usize> =
        tables.iter().zip(taken).flat_map(|(table, taken)| &table[taken..]).collect();
    desks.put_in_order_of(|desk| spare.contains(desk));
    Ok(desks)
}

/// Those who may not sit everywhere, and one way to seat as many of them as the desks so far allow.
struct BarredPeople {
    /// For each of them and each desk.
    may_sit: Vec<Vec<bool>>,
    desk_of: Vec<Option<usize>>,
    /// Whoever could not move need not be asked again, until somebody has moved.
    was_asked: Vec<bool>,
}

impl BarredPeople {
    fn new(plan: &Plan, needs: &Needs) -> Self {
        let desks_allowed =
            |&person: &usize| plan.labels.iter().map(|seat| needs.may_get(person, seat)).collect();
        BarredPeople {
            may_sit: needs.barred.keys().map(desks_allowed).collect(),
            desk_of: vec![None; needs.barred.len()],
            was_asked: vec![false; needs.barred.len()],
        }
    }

    /// Whether that desk lets one more of them sit. If so, they now do.
    fn can_use(&mut self, desk: usize) -> bool {
        let is_given = self.give(desk);
        if is_given {
            self.was_asked.fill(false);
        }
        is_given
    }

    /// Gives the desk to one who has none, or to one whose own desk can be given away in turn.
    fn give(&mut self, desk: usize) -> bool {
        let people = self.desk_of.len();
        let standing =
            (0..people).find(|&one| self.may_sit[one][desk] && self.desk_of[one].is_none());
        let taker = standing.or_else(|| (0..people).find(|&one| self.can_move(one, desk)));
        if let Some(taker) = taker {
            self.desk_of[taker] = Some(desk);
        }
        taker.is_some()
    }

    fn can_move(&mut self, person: usize, desk: usize) -> bool {
        if !self.may_sit[person][desk] || self.was_asked[person] {
            return false;
        }
        self.was_asked[person] = true;
        self.desk_of[person].is_some_and(|own| self.give(own))
    }
}
