//! What each person got in a draw.

pub mod winner_lines;

use std::collections::HashMap;
use std::sync::Arc;

use super::finished::Draw;
use super::terms::people::checked_position;
use super::venue::stakes::Stakes;
use crate::board::labels::Labels;
use crate::error::{Int, Result};
use crate::support::by_key::ByKey;
use crate::support::memory::{try_collect, try_push};

/// A prize and all who got it.
pub struct Winners<'a> {
    pub prize: &'a str,
    pub names: Vec<&'a str>,
}

impl Draw {
    /// Those who are in it now.
    pub fn names(&self) -> &Arc<Labels> {
        &self.standing().names
    }

    /// Checks a position among the names. `name` is what the caller calls it.
    pub fn person(&self, name: &'static str, position: Int) -> Result<usize> {
        checked_position(name, position, self.names().count())
    }

    /// Each name and its prize, in the order of the names.
    pub fn results(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.names().iter().zip(self.prize_of_each_line())
    }

    /// The prizes that nobody got.
    pub fn left_over(&self) -> impl ExactSizeIterator<Item = &str> {
        self.prize_of_each_line().skip(self.names().count())
    }

    /// Each prize that somebody got, in the order of the prizes, without the blanks.
    pub fn by_prize(&self) -> Result<Vec<Winners<'_>>> {
        let names = self.names();
        let won =
            self.results().map(|(_, prize)| Some(prize).filter(|&prize| !self.is_blank(prize)));
        let winners = ByKey::new(won)?;
        let mut by_prize = Vec::new();
        for seats in ByKey::new(self.standing().goal_labels.iter())?.members {
            let prize = &self.standing().goal_labels[seats[0]];
            let names = try_collect(winners.of(&Some(prize)).iter().map(|&person| &names[person]))?;
            if !names.is_empty() {
                try_push(&mut by_prize, Winners { prize, names })?;
            }
        }
        Ok(by_prize)
    }

    /// Whether `prize` is what those who won nothing get.
    pub fn is_blank(&self, prize: &str) -> bool {
        matches!(self.spec().stakes, Stakes::Prizes(_)) && prize == self.spec().options.blank
    }

    /// Whether it is that, and is only a sign such as `-`, which a page or a slip puts into words.
    pub fn is_loss_without_words(&self, prize: &str) -> bool {
        self.is_blank(prize) && !prize.contains(char::is_alphanumeric)
    }

    /// `Team` or `Reserve`, where the draw makes up such texts itself.
    pub fn numbered_word(&self) -> Option<&'static str> {
        match &self.spec().stakes {
            Stakes::Teams { are_numbered: true, .. } => Some("Team"),
            Stakes::Prizes(_) if self.spec().rules.reserves > 0 => Some("Reserve"),
            _ => None,
        }
    }

    /// The word and the number of such a text.
    pub fn numbered_kind<'a>(&self, prize: &'a str) -> Option<(&'static str, &'a str)> {
        let word = self.numbered_word()?;
        let number = prize.strip_prefix(word)?.strip_prefix(' ')?;
        (number == "?" || number.parse::<u32>().is_ok()).then_some((word, number))
    }

    pub fn prize_of(&self, line: usize) -> &str {
        &self.standing().goal_labels[self.standing().goals[line] as usize]
    }

    /// Whether that person has neither a blank nor the place of a reserve.
    pub fn has_won(&self, person: usize) -> bool {
        (self.standing().goals[person] as usize) < self.standing().winning_seats
            && !self.is_blank(self.prize_of(person))
    }

    /// In an exchange, the position among the names of whom each gives to.
    pub fn receivers(&self) -> Option<&[u32]> {
        self.spec().stakes.is_exchange().then_some(&self.standing().goals)
    }

    /// The note of whomever that person gives to.
    pub fn note_for(&self, giver: usize) -> &str {
        let receiver = self.receivers().map(|all| self.standing().id(all[giver] as usize));
        let note =
            receiver.zip(self.spec().options.notes.as_ref()).and_then(|(id, notes)| notes.get(id));
        note.map_or("", String::as_str)
    }

    /// The positions of those who are new since `earlier`, or have another result. That must be
    /// this draw with fewer changes.
    pub fn changed_since(&self, earlier: &Draw) -> Result<Vec<usize>> {
        let mut before = HashMap::new();
        before.try_reserve(earlier.names().count())?;
        before.extend(
            (0..earlier.names().count())
                .map(|person| (earlier.standing().id(person), earlier.outcome_of(person))),
        );
        let is_changed = |&person: &usize| {
            before.get(&self.standing().id(person)) != Some(&self.outcome_of(person))
        };
        try_collect((0..self.names().count()).filter(is_changed))
    }

    /// The id tells two receivers of one name apart.
    fn outcome_of(&self, person: usize) -> (&str, Option<usize>) {
        (
            self.prize_of(person),
            self.receivers().map(|all| self.standing().id(all[person] as usize)),
        )
    }

    fn prize_of_each_line(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.standing().goals.len()).map(|line| self.prize_of(line))
    }
}
