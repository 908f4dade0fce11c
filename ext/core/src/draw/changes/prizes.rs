//! What becomes of a leaver's prize.

use super::effect::Consequence;
use super::lineup::{Lineup, Member};
use crate::error::Result;

impl Lineup<'_> {
    pub fn is_prize(&self, goal: usize) -> bool {
        goal < self.spec.venue.prize_count() && self.goal_labels[goal] != self.spec.venue.blank
    }

    /// The next in line has the first goal that is no prize, which puts the reserves first. After
    /// those, a rota's prize goes by whose turn it is.
    pub fn pass_prize_on(&mut self, leaver: Member) -> Result<Consequence> {
        if !self.is_prize(leaver.got) {
            return Ok(Consequence::None);
        }
        let (prizes, prize) = (self.spec.venue.prize_count(), &self.goal_labels[leaver.got]);
        let (past, reserves) = (self.past()?, prizes..prizes + self.spec.venue.reserves);
        let turns =
            if past.rounds() > 0 { past.turns(self.id_count(), &[prize])? } else { Vec::new() };
        let in_line = self.members.iter().enumerate().filter(|(_, member)| {
            !self.is_prize(member.got) && self.may_have(member.id, leaver.got)
        });
        let heir = in_line.min_by_key(|&(_, &Member { id, got })| {
            let turn = turns.get(id).filter(|_| !reserves.contains(&got));
            (turn.map(|turns| (!turns.last.is_empty(), -turns.owed[0])), got < prizes, got)
        });
        let (prize, heir) = (prize.into(), heir.map(|(position, _)| position));
        match heir {
            Some(next) => self.members[next].got = leaver.got,
            None => self.left_over.push(leaver.got),
        }
        Ok(Consequence::PrizePassed { prize, heir: heir.map(|heir| self.told_apart(heir)) })
    }
}
