//! Changes to an exchange, in which as few givers get a new receiver as the rules allow.

use super::effect::Consequence;
use super::lineup::{Lineup, Member};
use crate::draw::chance::seed::Numbers;
use crate::error::{Error, Result};
use crate::support::cancel::CancelCheck;

impl Lineup<'_> {
    /// Makes the change, and tells who now gives to someone else. If it can, it brings back no gift
    /// of an earlier round, or else none of the last.
    pub fn new_gifts(
        &mut self,
        numbers: &Numbers,
        change: impl Fn(&mut Self, &mut Numbers) -> Result<()>,
    ) -> Result<Consequence> {
        let (before, past) = (self.members.clone(), self.past()?);
        for oldest in
            [1, past.rounds(), usize::MAX].into_iter().skip(if past.rounds() > 0 { 0 } else { 2 })
        {
            let banned = past.gifts().filter(|&(round, ..)| round >= oldest);
            self.banned_gifts = banned.map(|(_, giver, receiver)| (giver, receiver)).collect();
            match change(self, &mut numbers.clone()) {
                Err(Error::Draw(_)) if oldest != usize::MAX => self.members.clone_from(&before),
                Err(error) => return Err(error),
                Ok(()) => break,
            }
        }
        Ok(self.new_results(&before))
    }

    pub fn close_gap(&mut self, leaver: Member, numbers: &mut Numbers) -> Result<()> {
        let giver = self.members.iter().position(|member| member.got == leaver.id).unwrap_or(0);
        self.members[giver].got = leaver.got;
        let is_mended = self.keeps_rules(giver)
            || if self.spec.constraints.one_loop {
                self.recut_circle(giver, numbers)?
            } else {
                self.trade(giver, usize::MAX, numbers)?
            };
        if is_mended { Ok(()) } else { Err(self.rules_forbid(leaver.id)) }
    }

    pub fn add_to_exchange(&mut self, joiner: usize, numbers: &mut Numbers) -> Result<()> {
        let position = self.members.len();
        self.add(joiner, joiner);
        let longest = if self.spec.constraints.one_loop { 1 } else { usize::MAX };
        if self.trade(position, longest, numbers)? {
            Ok(())
        } else {
            Err(self.rules_forbid(joiner))
        }
    }

    fn may_give_now(&self, giver: usize, receiver: usize) -> bool {
        !self.banned_gifts.contains(&(giver, receiver)) && self.may_give(giver, receiver)
    }

    fn keeps_rules(&self, giver: usize) -> bool {
        self.may_give_now(self.members[giver].id, self.members[giver].got)
    }

    /// `first` may not have their receiver. They take another's, who takes another's, until someone
    /// may have that one. A search by breadth finds the shortest such chain, among `most_takers`.
    fn trade(&mut self, first: usize, most_takers: usize, numbers: &mut Numbers) -> Result<bool> {
        let spare = self.members[first].got;
        let mut unasked = numbers.shuffled(self.members.len())?;
        unasked.retain(|&other| other as usize != first);
        let mut taken_by = vec![first; self.members.len()];
        let (mut takers, mut cancel) = (vec![first], CancelCheck::new());
        for turn in 0..most_takers {
            let Some(&taker) = takers.get(turn) else { break };
            cancel.after(unasked.len() * 8)?;
            let may_take = |other: &mut u32| {
                self.may_give_now(self.members[taker].id, self.members[*other as usize].got)
            };
            for other in
                unasked.extract_if(.., may_take).map(|other| other as usize).collect::<Vec<_>>()
            {
                taken_by[other] = taker;
                if self.may_give_now(self.members[other].id, spare) {
                    let (mut giver, mut receiver) = (other, spare);
                    while giver != first {
                        receiver = std::mem::replace(&mut self.members[giver].got, receiver);
                        giver = taken_by[giver];
                    }
                    self.members[first].got = receiver;
                    return Ok(true);
                }
                takers.push(other);
            }
        }
        Ok(false)
    }

    /// Two new receivers would split the circle, so `first` and two others pass theirs round.
    fn recut_circle(&mut self, first: usize, numbers: &mut Numbers) -> Result<bool> {
        let count = self.members.len();
        let (mut steps_to, mut at) = (vec![0; count], first);
        for steps in 1..count {
            at = self.position_of(self.members[at].got).unwrap_or(first);
            steps_to[at] = steps;
        }
        let order: Vec<_> = numbers
            .shuffled(count)?
            .into_iter()
            .map(|at| at as usize)
            .filter(|&at| at != first)
            .collect();
        let may_take = |taker: usize, from: usize| {
            self.may_give_now(self.members[taker].id, self.members[from].got)
        };
        let mut cancel = CancelCheck::new();
        for &second in order.iter().filter(|&&second| may_take(first, second)) {
            cancel.after(count * 8)?;
            let fits = |&&third: &&usize| {
                steps_to[third] > steps_to[second]
                    && may_take(second, third)
                    && may_take(third, first)
            };
            if let Some(&third) = order.iter().find(fits) {
                let receivers = [second, third, first].map(|from| self.members[from].got);
                [first, second, third]
                    .into_iter()
                    .zip(receivers)
                    .for_each(|(giver, got)| self.members[giver].got = got);
                return Ok(true);
            }
        }
        Ok(false)
    }
}
