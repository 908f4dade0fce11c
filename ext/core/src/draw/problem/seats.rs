//! What `apart` and `together` mean at desks.

use std::collections::HashSet;

use super::{Problem, Ruled};
use crate::draw::venue::plan::Plan;
use crate::error::{DrawError, Error};

impl Problem<'_> {
    /// `seat_of` has the seat of each who has one so far.
    pub(super) fn breaks_a_group_at(
        &self,
        plan: &Plan,
        ruled: &Ruled,
        seat: usize,
        seat_of: &[Option<usize>],
    ) -> bool {
        let (constraints, desks) = (self.constraints, &self.venue.desks);
        let any_other = |group: &[usize], is_wrong: &dyn Fn(usize) -> bool| {
            let others = group.iter().filter(|&&other| other != ruled.person);
            others.filter_map(|&other| seat_of[other]).any(|theirs| is_wrong(desks[theirs]))
        };
        let mut separate = ruled.groups.iter().map(|&group| &constraints.separate[group]);
        let mut joined = constraints.joined.iter().filter(|group| group.contains(&ruled.person));
        separate.any(|group| any_other(group, &|desk| plan.touch(desks[seat], desk)))
            || ruled.company.is_some()
                && joined.any(|group| {
                    any_other(group, &|desk| !plan.can_hold_group(desks[seat], desk, group.len()))
                })
    }

    /// The refusal for a seating that breaks a rule, with those who break one and all of their groups.
    pub fn no_seating(&self, seats: &[u32]) -> Option<Error> {
        let seat_of: Vec<_> = seats.iter().map(|&seat| Some(seat as usize)).collect();
        let is_wrong = |ruled: &&Ruled| {
            let seat = seats[ruled.person] as usize;
            !ruled.may_get(seat) || self.breaks_a_group(ruled, seat, &seat_of)
        };
        let wrong: HashSet<usize> =
            self.ruled.iter().filter(is_wrong).map(|ruled| ruled.person).collect();
        let groups = self.constraints.separate.iter().chain(&self.constraints.joined);
        let groups = groups.filter(|group| group.iter().any(|one| wrong.contains(one)));
        let involved: HashSet<&usize> = groups.flatten().chain(&wrong).collect();
        let ruled = (0..self.ruled.len()).filter(|&at| involved.contains(&self.ruled[at].person));
        (!wrong.is_empty()).then(|| DrawError::NoSeating { people: self.names_of(ruled) }.into())
    }
}
