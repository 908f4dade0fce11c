//! Filling goals one after another, with no choice that would leave a later goal with nobody.

use std::collections::HashMap;

use crate::error::Result;
use crate::support::cancel::CancelCheck;

/// It always knows one way to fill all the goals.
pub struct Matching<F> {
    /// Whether a person may have a goal.
    may_have: F,
    holder_of: Vec<usize>,
    goal_of: Vec<Option<usize>>,
    /// How many of the first goals have been given for good.
    given: usize,
    cancel: CancelCheck,
}

impl<F: Fn(usize, usize) -> bool> Matching<F> {
    /// Of so many people and as many goals, unless there is no way.
    pub fn new(count: usize, may_have: F) -> Result<Option<Self>> {
        let (holder_of, goal_of) = (vec![0; count], vec![None; count]);
        let mut matching =
            Matching { may_have, holder_of, goal_of, given: 0, cancel: CancelCheck::new() };
        let mut unmatched: Vec<_> = (0..count).map(|person| count - 1 - person).collect();
        for goal in 0..count {
            let Some(taker) = matching.fill(goal, &unmatched)? else { return Ok(None) };
            unmatched.swap_remove(taker);
        }
        Ok(Some(matching))
    }

    /// Gives the next goal to someone who has none yet, if they may have it and a way remains.
    pub fn give_next(&mut self, person: usize) -> Result<bool> {
        let (goal, holder) = (self.given, self.holder_of[self.given]);
        let Some(vacated) = self.goal_of[person].filter(|_| (self.may_have)(person, goal)) else {
            return Ok(false);
        };
        self.given += 1;
        self.pencil_in(person, goal);
        if holder == person || self.fill(vacated, &[holder])?.is_some() {
            return Ok(true);
        }
        self.given -= 1;
        self.pencil_in(person, vacated);
        self.pencil_in(holder, goal);
        Ok(false)
    }

    fn pencil_in(&mut self, person: usize, goal: usize) {
        (self.holder_of[goal], self.goal_of[person]) = (person, Some(goal));
    }

    /// Moves people along until one of those `unmatched` gets a goal, and says which.
    fn fill(&mut self, empty: usize, unmatched: &[usize]) -> Result<Option<usize>> {
        // For each goal that could be vacated, the one that its holder would move to.
        let (mut moves_to, mut goals) = (HashMap::new(), vec![empty]);
        let taker_of = |goal| {
            unmatched
                .iter()
                .rposition(|&person| (self.may_have)(person, goal))
                .map(|taker| (goal, taker))
        };
        let (mut found, mut asked) = (taker_of(empty), 0);
        while let (None, Some(&wanted)) = (found, goals.get(asked)) {
            self.cancel.after(self.goal_of.len() * 4)?;
            asked += 1;
            for (person, &goal) in self.goal_of.iter().enumerate() {
                let can_move = |goal: &usize| {
                    *goal >= self.given
                        && !moves_to.contains_key(goal)
                        && (self.may_have)(person, wanted)
                };
                let Some(goal) = goal.filter(can_move) else { continue };
                moves_to.insert(goal, wanted);
                goals.push(goal);
                found = taker_of(goal);
                if found.is_some() {
                    break;
                }
            }
        }
        let Some((mut goal, taker)) = found else { return Ok(None) };
        let mut person = unmatched[taker];
        loop {
            let holder = self.holder_of[goal];
            self.pencil_in(person, goal);
            let Some(&next) = moves_to.get(&goal) else { return Ok(Some(taker)) };
            (person, goal) = (holder, next);
        }
    }
}
