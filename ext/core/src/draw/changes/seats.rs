//! Changes to a seating. A leaver's desk stays empty.

use super::effect::Consequence;
use super::lineup::{Lineup, Member};
use crate::draw::chance::seed::Numbers;
use crate::error::Result;

impl Lineup<'_> {
    /// Whether the rules allow that desk to that person, with everyone else where they are.
    pub fn may_sit(&self, id: usize, desk: usize) -> bool {
        let Some(plan) = self.spec.venue.stakes.plan() else { return false };
        let groups: Vec<_> =
            self.spec.constraints.joined.iter().filter(|group| group.contains(&id)).collect();
        let is_in_the_way = |other: &Member| {
            let mut shared = groups.iter().filter(|group| group.contains(&other.id));
            other.got == desk
                || plan.touch(desk, other.got) && self.are_apart(id, other.id)
                || shared.any(|group| !plan.can_hold_group(desk, other.got, group.len()))
        };
        !self.avoids(id, &plan.labels[desk])
            && !self.members.iter().any(|other| other.id != id && is_in_the_way(other))
    }

    /// One of the empty desks that the rules allow, in the foremost row that has any.
    pub fn add_to_a_desk(&mut self, joiner: usize, numbers: &mut Numbers) -> Result<Consequence> {
        let Some(plan) = self.spec.venue.stakes.plan() else { return Ok(Consequence::None) };
        self.spec.venue.stakes.check_room_for(self.members.len() + 1)?;
        let mut desks: Vec<_> =
            (0..plan.desks.len()).filter(|&desk| self.may_sit(joiner, desk)).collect();
        let row = plan.desks[*desks.first().ok_or_else(|| self.rules_forbid(joiner))?].row;
        desks.retain(|&desk| plan.desks[desk].row == row);
        let desk = desks[numbers.below(desks.len() as u64) as usize];
        self.add(joiner, desk);
        Ok(self.result_of_joiner(&plan.labels[desk]))
    }
}
