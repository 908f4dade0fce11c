//! Who had what in each round of a series.

use super::finished::Draw;
use super::terms::people::keys_of;
use super::terms::round::AFTER;
use crate::board::labels::Labels;
use crate::error::Result;
use crate::support::memory::try_from_fn;

pub struct History {
    /// Those on the list now, and then those who have gone. The second Ann is `Ann #2`.
    pub people: Vec<String>,
    /// For each round, what each got, unless they were not in it.
    pub rounds: Vec<Vec<Option<String>>>,
}

impl Draw {
    pub fn history(&self) -> Result<History> {
        let (terms, latest) = (self.spec().terms(), self.as_round()?);
        let rounds: Vec<_> = terms.after.iter().map(|round| &**round).chain([&latest]).collect();
        let mut everyone = Labels::default();
        for round in rounds.iter().rev() {
            for (name, known) in round.names.iter().zip(round.people_among(&everyone)?) {
                known.map_or_else(|| everyone.push(AFTER, name), |_| Ok(()))?;
            }
        }
        let mut history =
            History { people: keys_of(&Vec::from_iter(everyone.iter()))?, rounds: Vec::new() };
        for (number, round) in rounds.into_iter().enumerate() {
            // With `once`, an earlier round holds only its winners.
            let unlisted = (terms.once && number < terms.after.len()).then_some(&terms.blank);
            let (people, mut results) = (
                round.people_among(&everyone)?,
                try_from_fn(everyone.count(), |_| unlisted.cloned())?,
            );
            for (then, person) in
                people.iter().enumerate().filter_map(|(then, &now)| Some((then, now?)))
            {
                let receiver = round.receivers.as_ref().and_then(|all| people[all[then] as usize]);
                results[person] = match (receiver, round.result(then)) {
                    _ if round.is_absent(then) => None,
                    (Some(receiver), _) => Some(history.people[receiver].clone()),
                    (None, "") => Some(terms.blank.clone()),
                    (None, result) => Some(result.into()),
                };
            }
            history.rounds.push(results);
        }
        Ok(history)
    }
}
