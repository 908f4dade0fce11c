//! Filling seats one after another, with no choice that would leave a later seat with nobody.

use std::collections::HashMap;

use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_from_fn;

/// It always knows one way to fill all the seats.
pub struct Matching<F> {
    /// Whether a person may have a seat.
    may_have: F,
    holder_of: Vec<usize>,
    seat_of: Vec<Option<usize>>,
    /// How many of the first seats have been given for good.
    given: usize,
    cancel: CancelCheck,
}

impl<F: Fn(usize, usize) -> bool> Matching<F> {
    /// Of so many people and as many seats, unless there is no way.
    pub fn new(count: usize, may_have: F) -> Result<Option<Self>> {
        let (holder_of, seat_of) = (try_from_fn(count, |_| 0)?, try_from_fn(count, |_| None)?);
        let mut matching =
            Matching { may_have, holder_of, seat_of, given: 0, cancel: CancelCheck::new() };
        let mut standing = try_from_fn(count, |person| count - 1 - person)?;
        for seat in 0..count {
            let Some(seated) = matching.fill(seat, &standing)? else { return Ok(None) };
            standing.swap_remove(seated);
        }
        Ok(Some(matching))
    }

    /// Gives the next seat to someone who has none yet, if they may have it and a way remains.
    pub fn give_next(&mut self, person: usize) -> Result<bool> {
        let (seat, holder) = (self.given, self.holder_of[self.given]);
        let Some(vacated) = self.seat_of[person].filter(|_| (self.may_have)(person, seat)) else {
            return Ok(false);
        };
        self.given += 1;
        self.seat(person, seat);
        if holder == person || self.fill(vacated, &[holder])?.is_some() {
            return Ok(true);
        }
        self.given -= 1;
        self.seat(person, vacated);
        self.seat(holder, seat);
        Ok(false)
    }

    fn seat(&mut self, person: usize, seat: usize) {
        (self.holder_of[seat], self.seat_of[person]) = (person, Some(seat));
    }

    /// Moves people along until one of those `standing` gets a seat, and says which.
    fn fill(&mut self, empty: usize, standing: &[usize]) -> Result<Option<usize>> {
        // For each seat that could be vacated, the one that its holder would move to.
        let (mut moves_to, mut seats) = (HashMap::new(), vec![empty]);
        let taker_of = |seat| {
            standing
                .iter()
                .rposition(|&person| (self.may_have)(person, seat))
                .map(|taker| (seat, taker))
        };
        let (mut found, mut asked) = (taker_of(empty), 0);
        while let (None, Some(&wanted)) = (found, seats.get(asked)) {
            self.cancel.after(self.seat_of.len() * 4)?;
            asked += 1;
            for (person, &seat) in self.seat_of.iter().enumerate() {
                let can_move = |seat: &usize| {
                    *seat >= self.given
                        && !moves_to.contains_key(seat)
                        && (self.may_have)(person, wanted)
                };
                let Some(seat) = seat.filter(can_move) else { continue };
                moves_to.insert(seat, wanted);
                seats.push(seat);
                found = taker_of(seat);
                if found.is_some() {
                    break;
                }
            }
        }
        let Some((mut seat, taker)) = found else { return Ok(None) };
        let mut person = standing[taker];
        loop {
            let holder = self.holder_of[seat];
            self.seat(person, seat);
            let Some(&next) = moves_to.get(&seat) else { return Ok(Some(taker)) };
            (person, seat) = (holder, next);
        }
    }
}
