//! Changes to prizes, an order and teams.

use std::collections::VecDeque;

use super::group::{Group, Member};
use crate::board::labels::Labels;
use crate::draw::chance::seed::Numbers;
use crate::error::Result;
use crate::support::memory::{try_collect, try_from_fn};

impl Group<'_> {
    /// The next in line has the first seat that is no prize, which puts the reserves first.
    pub fn pass_prize_on(&mut self, leaver: Member) {
        let prizes = self.spec.stakes.prizes().map_or(0, Labels::count);
        let is_prize = |seat: usize| seat < prizes && self.seats[seat] != self.spec.options.blank;
        if !is_prize(leaver.got) {
            return;
        }
        let may_win = |member: &Member| {
            let has_ticket =
                self.spec.rules.tickets.as_ref().is_none_or(|tickets| tickets[member.id] > 0);
            !is_prize(member.got) && has_ticket && !self.avoids(member.id, &self.seats[leaver.got])
        };
        let in_line = (0..self.members.len()).filter(|&position| may_win(&self.members[position]));
        match in_line.min_by_key(|&position| {
            (self.members[position].got < prizes, self.members[position].got)
        }) {
            Some(next) => self.members[next].got = leaver.got,
            None => self.left_over.push(leaver.got),
        }
    }

    /// Each place from the leaver's on goes to the first of those behind who may have it.
    pub fn move_up(&mut self, leaver: Member) -> Result<()> {
        let mut behind =
            try_collect((0..self.members.len()).filter(|&at| self.members[at].got > leaver.got))?;
        behind.sort_unstable_by_key(|&at| self.members[at].got);
        let mut behind = VecDeque::from(behind);
        for place in leaver.got..self.members.len() {
            let first = behind
                .iter()
                .position(|&at| !self.avoids(self.members[at].id, &(place + 1).to_string()));
            let next = first
                .and_then(|first| behind.remove(first))
                .ok_or_else(|| self.rules_forbid(leaver.id))?;
            self.members[next].got = place;
        }
        Ok(())
    }

    pub fn add_last(&mut self, joiner: usize) -> Result<()> {
        let place = self.members.len();
        if self.avoids(joiner, &(place + 1).to_string()) {
            return Err(self.rules_forbid(joiner));
        }
        self.add(joiner, place)
    }

    /// One of the smallest among the teams that the rules allow.
    pub fn add_to_a_team(&mut self, joiner: usize, numbers: &mut Numbers) -> Result<()> {
        let teams = self.spec.stakes.awards(&self.spec.options.names)?;
        let mut sizes = try_from_fn(teams.count(), |_| 0)?;
        let mut is_allowed = try_from_fn(teams.count(), |team| !self.avoids(joiner, &teams[team]))?;
        let company = self.spec.rules.together.iter().find(|group| group.contains(&joiner));
        for member in &self.members {
            sizes[member.got] += 1;
            is_allowed[member.got] &= !self.are_apart(joiner, member.id);
            if company.is_some_and(|group| group.contains(&member.id)) {
                is_allowed
                    .iter_mut()
                    .enumerate()
                    .for_each(|(team, is_allowed)| *is_allowed &= team == member.got);
            }
        }
        let allowed = (0..teams.count()).filter(|&team| is_allowed[team]);
        let least = allowed
            .clone()
            .map(|team| sizes[team])
            .min()
            .ok_or_else(|| self.rules_forbid(joiner))?;
        let smallest = try_collect(allowed.filter(|&team| sizes[team] == least))?;
        self.add(joiner, smallest[numbers.below(smallest.len() as u64) as usize])
    }
}
