//! Who had what in each round of a series.

use std::collections::HashMap;

use super::finished::Draw;
use super::terms::date::Date;
use super::terms::people::keys_of;
use super::terms::round::{AFTER, Round};
use crate::board::labels::Labels;
use crate::error::Result;
use crate::support::memory::try_from_fn;

pub struct History {
    /// Those on the list now, and then those who have gone. The second Ann is `Ann #2`.
    pub people: Vec<String>,
    /// The same without their numbers.
    pub names: Labels,
    pub rounds: Vec<HeldRound>,
    /// The position in `people` of each member of the series who was in any round.
    pub(crate) person_of: Vec<Option<usize>>,
}

pub struct HeldRound {
    pub date: Option<Date>,
    /// What each of the people got, unless they were not in it. A blank is nothing, and only duties are several.
    pub results: Vec<Option<Vec<String>>>,
    pub left_over: Vec<String>,
}

impl History {
    /// Prizes may follow rounds of duties.
    pub fn has_several_each(&self) -> bool {
        self.rounds.iter().flat_map(|round| round.results.iter().flatten()).any(|own| own.len() > 1)
    }
}

impl HeldRound {
    pub fn results_of(&self, person: usize) -> Option<&[String]> {
        self.results[person].as_deref()
    }

    /// Each person with each of their results.
    pub fn all_results(&self) -> impl Iterator<Item = (usize, &str)> {
        let people = self.results.iter().enumerate();
        people.flat_map(|(person, own)| own.iter().flatten().map(move |result| (person, &**result)))
    }

    /// The one result of that person.
    pub fn result_of(&self, person: usize) -> Option<&str> {
        self.results[person].as_ref()?.first().map(String::as_str)
    }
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
        let (terms, rounds, members) =
            (self.spec().terms(), self.rounds()?, self.latest()?.members);
        let mut everyone = Everyone::default();
        let mut people_of: Vec<_> =
            rounds.iter().rev().map(|round| everyone.add(round)).collect::<Result<_>>()?;
        people_of.reverse();
        let numbers = members.numbers()?;
        let position = |member: usize| {
            everyone.positions.get(&(&members.names[member], numbers[member])).copied()
        };

        let names = Labels::new(AFTER, &everyone.names)?;
        let person_of = (0..members.count()).map(position).collect();
        let mut history =
            History { people: keys_of(&everyone.names)?, names, rounds: Vec::new(), person_of };
        for (number, (round, people)) in rounds.iter().zip(people_of).enumerate() {
            // With `once`, an earlier round holds only its winners, and the series knows who missed it.
            let missed = members.series.missed.get(number);
            let has_only_winners = number < terms.after.len() && (terms.once || missed.is_some());
            let mut results =
                try_from_fn(everyone.names.len(), |_| has_only_winners.then(Vec::new))?;
            for (then, &person) in people.iter().enumerate() {
                results[person] = (!round.is_absent(then)).then(Vec::new);
            }
            for (then, result) in round.all_results() {
                let receiver = round.receivers.as_ref().map(|all| people[all[then] as usize]);
                let result = receiver.map_or(result, |receiver| &history.people[receiver]);
                if let Some(own) = results[people[then]].as_mut().filter(|_| !result.is_empty()) {
                    own.push(result.into());
                }
            }
            for person in
                missed.into_iter().flatten().filter_map(|&member| history.person_of[member])
            {
                results[person] = None;
            }
            let left_over = round.left_over.iter().flat_map(|all| all.iter().map(String::from));
            history.rounds.push(HeldRound {
                date: round.date,
                results,
                left_over: left_over.collect(),
            });
        }
        Ok(history)
    }
}
