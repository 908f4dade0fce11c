//! What the rules ask of each person, and the order in which they are best placed.

use std::cmp::Reverse;
use std::collections::VecDeque;

use crate::draw::rules::constraints::Constraints;
use crate::draw::venue::Venue;
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::sorting::Sorting;

/// Two people of whom the same is asked could trade places.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Demands {
    /// The positions of their groups among the constraints'.
    pub apart: Vec<usize>,
    pub together: Vec<usize>,
    /// The spots that they may not have, in order.
    pub barred: Vec<usize>,
    /// Those of theirs that must be spread, counted through all lists.
    pub categories: Vec<usize>,
}

impl Demands {
    pub fn is_ruled(&self) -> bool {
        !(self.apart.is_empty() && self.together.is_empty() && self.barred.is_empty())
    }
}

/// In rows of desks, `balance` is only an aim.
pub fn asked_of_each(venue: &Venue, constraints: &Constraints) -> Result<Vec<Demands>> {
    let (mut all, mut cancel) = (vec![Demands::default(); venue.lines], CancelCheck::new());
    for (group, people) in constraints.separate.iter().enumerate() {
        people.iter().for_each(|&person| all[person].apart.push(group));
    }
    for (group, people) in constraints.joined.iter().enumerate() {
        people.iter().for_each(|&person| all[person].together.push(group));
    }
    if venue.stakes.plan().is_none_or(|plan| plan.has_tables) {
        for (category, people) in constraints.spread.iter().flatten().enumerate() {
            people.iter().for_each(|&person| all[person].categories.push(category));
        }
    }
    let spots = venue.stakes.awards(&venue.names)?;
    for (person, barred) in constraints.needs(0..venue.lines, &venue.names).barred {
        cancel.after(spots.count())?;
        all[person].barred.extend((0..spots.count()).filter(|&spot| barred.contains(&spots[spot])));
    }
    Ok(all)
}

/// Each *party* is those whom groups link, directly or not. The hardest to place come first, and
/// whoever is to be with someone comes right after them.
pub fn parties(asked: &[Demands], constraints: &Constraints) -> Vec<Vec<usize>> {
    let Constraints { separate, joined, .. } = constraints;
    let mut ruled = Vec::from_iter((0..asked.len()).filter(|&one| asked[one].is_ruled()));
    ruled.put_in_order_of(|&one| {
        let company: usize = asked[one].together.iter().map(|&group| joined[group].len()).sum();
        let rivals: usize = asked[one].apart.iter().map(|&group| separate[group].len()).sum();
        Reverse((asked[one].barred.len(), company, rivals))
    });
    let mut is_placed = vec![false; asked.len()];
    let (mut is_separated, mut is_joined) =
        (vec![false; separate.len()], vec![false; joined.len()]);
    let mut parties = Vec::new();
    for first in ruled {
        let (mut party, mut waiting) = (Vec::new(), VecDeque::from([first]));
        while let Some(person) = waiting.pop_front() {
            if std::mem::replace(&mut is_placed[person], true) {
                continue;
            }
            party.push(person);
            for &group in &asked[person].together {
                if !std::mem::replace(&mut is_joined[group], true) {
                    joined[group].iter().for_each(|&other| waiting.push_front(other));
                }
            }
            for &group in &asked[person].apart {
                if !std::mem::replace(&mut is_separated[group], true) {
                    waiting.extend(&separate[group]);
                }
            }
        }
        parties.extend(Some(party).filter(|party| !party.is_empty()));
    }
    parties
}
