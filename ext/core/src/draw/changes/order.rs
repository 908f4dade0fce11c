//! Changes to an order.

use std::collections::VecDeque;

use super::effect::Consequence;
use super::lineup::{Lineup, Member};
use crate::draw::problem::matching::Matching;
use crate::error::Result;
use crate::support::sorting::Sorting;

impl Lineup<'_> {
    pub fn move_up(&mut self, leaver: Member) -> Result<Consequence> {
        self.close_up(leaver.id)?;
        let was_last = leaver.got == self.members.len();
        Ok(if was_last { Consequence::None } else { Consequence::PlaceFreed(leaver.got + 1) })
    }

    pub fn add_last(&mut self, joiner: usize) -> Result<()> {
        self.add(joiner, self.members.len());
        self.close_up(joiner)
    }

    /// Each place in turn goes to the foremost of those who may have it, and leave a way for the rest.
    fn close_up(&mut self, mover: usize) -> Result<()> {
        let mut queue: Vec<_> = (0..self.members.len()).collect();
        queue.put_in_order_of(|&at| self.members[at].got);
        let may_have = |nth: usize, place| self.may_have(self.members[queue[nth]].id, place);
        let mut matching =
            Matching::new(queue.len(), may_have)?.ok_or_else(|| self.rules_forbid(mover))?;
        let (mut waiting, mut order) = (VecDeque::from_iter(0..queue.len()), Vec::new());
        while !waiting.is_empty() {
            let mut first = 0;
            while !matching.give_next(waiting[first])? {
                first += 1;
            }
            order.extend(waiting.remove(first));
        }
        order.into_iter().enumerate().for_each(|(place, nth)| self.members[queue[nth]].got = place);
        Ok(())
    }
}
