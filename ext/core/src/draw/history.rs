//! Who had what in each round of a series.

use std::collections::HashMap;

use super::finished::Draw;
use super::terms::people::keys_of;
use super::terms::round::Round;
use crate::error::Result;
use crate::support::memory::try_from_fn;

pub struct History {
    /// Those on the list now, and then those who have gone. The second Ann is `Ann #2`.
    pub people: Vec<String>,
    /// For each round, what each got, unless they were not in it.
    pub rounds: Vec<Vec<Option<String>>>,
}

/// Everyone who was in any round, by their name and their number among their namesakes.
#[derive(Default)]
struct Everyone<'a> {
    names: Vec<&'a str>,
    positions: HashMap<(&'a str, u32), usize>,
}

impl<'a> Everyone<'a> {
    /// The position of each of the round's names. Those who are new come last.
    fn add(&mut self, round: &'a Round) -> Result<Vec<usize>> {
        let numbers = round.namesakes.numbers(round.names.iter())?;
        let position = |(name, number)| {
            *self.positions.entry((name, number)).or_insert_with(|| {
                self.names.push(name);
                self.names.len() - 1
            })
        };
        Ok(round.names.iter().zip(numbers).map(position).collect())
    }
}

impl Draw {
    pub fn history(&self) -> Result<History> {
        let (terms, latest, members) =
            (self.spec().terms(), self.as_round()?, self.latest()?.members);
        let rounds: Vec<_> = terms.after.iter().map(|round| &**round).chain([&latest]).collect();
        let mut everyone = Everyone::default();
        let mut people_of: Vec<_> =
            rounds.iter().rev().map(|round| everyone.add(round)).collect::<Result<_>>()?;
        people_of.reverse();
        let numbers = members.numbers()?;
        let position =
            |&member: &usize| everyone.positions.get(&(&members.names[member], numbers[member]));

        let mut history = History { people: keys_of(&everyone.names)?, rounds: Vec::new() };
        for (number, (round, people)) in rounds.into_iter().zip(people_of).enumerate() {
            // With `once`, an earlier round holds only its winners, and the series knows who missed it.
            let missed = members.series.missed.get(number);
            let has_only_winners = number < terms.after.len() && (terms.once || missed.is_some());
            let unlisted = has_only_winners.then_some(&terms.blank);
            let mut results = try_from_fn(everyone.names.len(), |_| unlisted.cloned())?;
            for (then, &person) in people.iter().enumerate() {
                let receiver = round.receivers.as_ref().map(|all| people[all[then] as usize]);
                results[person] = match (receiver, round.result(then)) {
                    _ if round.is_absent(then) => None,
                    (Some(receiver), _) => Some(history.people[receiver].clone()),
                    (None, "") => Some(terms.blank.clone()),
                    (None, result) => Some(result.into()),
                };
            }
            missed
                .into_iter()
                .flatten()
                .filter_map(position)
                .for_each(|&person| results[person] = None);
            history.rounds.push(results);
        }
        Ok(history)
    }
}
