//! What `apart` and `together` mean at desks.

use std::collections::HashSet;

use super::{Problem, Ruled};
use crate::draw::venue::plan::Plan;
use crate::error::{DrawError, Error};

/// Someone who might take that desk. In its methods, `desk_of` gives that of each who has one so far.
pub struct Sitter<'a> {
    pub plan: &'a Plan,
    pub person: usize,
    pub desk: usize,
}

impl Sitter<'_> {
    fn others<'g>(
        &self,
        group: &'g [usize],
        desk_of: impl Fn(usize) -> Option<usize> + 'g,
    ) -> impl Iterator<Item = usize> {
        group.iter().copied().filter(|&other| other != self.person).filter_map(desk_of)
    }

    pub fn is_too_near(&self, apart: &[usize], desk_of: impl Fn(usize) -> Option<usize>) -> bool {
        self.others(apart, desk_of).any(|theirs| self.plan.touch(self.desk, theirs))
    }

    pub fn is_too_far(&self, together: &[usize], desk_of: impl Fn(usize) -> Option<usize>) -> bool {
        let (plan, size) = (self.plan, together.len());
        let leaves_a_gap = || {
            let desks = Vec::from_iter(self.others(together, &desk_of).chain([self.desk]));
            desks.len() == size && plan.leaves_a_gap(&desks)
        };
        self.others(together, &desk_of).any(|theirs| !plan.can_hold_group(self.desk, theirs, size))
            || plan.has_arms && leaves_a_gap()
    }
}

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
        let desk_of = |other: usize| seat_of[other].map(|seat| desks[seat]);
        let mut separate = ruled.groups.iter().map(|&group| &constraints.separate[group]);
        let mut joined = constraints.joined.iter().filter(|group| group.contains(&ruled.person));
        let sitter = Sitter { plan, person: ruled.person, desk: desks[seat] };
        separate.any(|group| sitter.is_too_near(group, desk_of))
            || ruled.company.is_some() && joined.any(|group| sitter.is_too_far(group, desk_of))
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
