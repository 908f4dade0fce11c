//! What becomes of a leaver's duties.

use super::effect::Consequence;
use super::lineup::{Lineup, Member};
use crate::error::{DrawError, Quoted, Result};

impl Lineup<'_> {
    /// The goals of that member's duties, in order.
    pub fn duties_of(&self, member: Member) -> Vec<usize> {
        let more = self.more.iter().filter(|more| more.id == member.id);
        let mut goals = Vec::from_iter(more.map(|more| more.got).chain([member.got]));
        goals.retain(|&goal| self.is_prize(goal));
        goals.sort_unstable();
        goals
    }

    /// Each in turn goes to someone who has fewest. A duty for several is done by fewer, if all who
    /// may do it already do.
    pub fn pass_duties_on(&mut self, leaver: Member) -> Result<Consequence> {
        let goals = self.duties_of(leaver);
        self.more.retain(|more| more.id != leaver.id);
        let mut told = Vec::new();
        for goal in goals {
            let duty = self.goal_labels[goal].to_owned();
            let Some(heir) = self.heir_to(goal)? else {
                if self.members.iter().any(|&member| self.does(member, &duty)) {
                    continue;
                }
                return Err(DrawError::NobodyForDuty { duty: Quoted::new(&duty) }.into());
            };
            match self.members[heir] {
                Member { id, got } if self.is_prize(got) => {
                    self.more.push(Member { id, got: goal })
                }
                _ => self.members[heir].got = goal,
            }
            told.push(self.spec.venue.own_word().after_name(&self.told_apart(heir), &duty));
        }
        Ok(if told.is_empty() { Consequence::None } else { Consequence::NewResults(told) })
    }

    fn does(&self, member: Member, duty: &str) -> bool {
        self.duties_of(member).into_iter().any(|goal| self.goal_labels[goal] == *duty)
    }

    /// Among those who have fewest, it goes by whose turn it is, and then by their first goals.
    fn heir_to(&self, goal: usize) -> Result<Option<usize>> {
        let duty = &self.goal_labels[goal];
        let turns = self.past()?.turns(self.id_count(), &[duty])?;
        let in_line = (0..self.members.len()).filter(|&position| {
            let member = self.members[position];
            self.may_have(member.id, goal) && !self.does(member, duty)
        });
        Ok(in_line.min_by_key(|&position| {
            let member = self.members[position];
            let (own, turns) = (self.duties_of(member), &turns[member.id]);
            (
                own.len(),
                !turns.last.is_empty(),
                -turns.owed[0],
                own.first().copied().unwrap_or(member.got),
            )
        }))
    }
}
