//! What a draw repeats of its earlier rounds.

use super::finished::Draw;
use super::terms::round::Round;
use super::venue::stakes::Stakes;
use crate::board::labels::Labels;
use crate::error::Result;
use crate::support::by_key::ByKey;
use crate::support::cancel::CancelCheck;
use crate::support::memory::{try_collect, try_from_fn, try_push};

impl Draw {
    /// Each two team-mates who were so before, or each name and what it gets again. Blanks do not count.
    pub fn repeated(&self) -> Result<Vec<(&str, &str)>> {
        let (names, rounds) = (&**self.names(), &self.spec().options().after);
        if rounds.is_empty() {
            return Ok(Vec::new());
        }
        if let Stakes::Teams { .. } = self.spec().stakes {
            let pairs = self.team_mates_again(rounds)?;
            return try_collect(pairs.into_iter().map(|(one, other)| (&names[one], &names[other])));
        }
        let mut is_repeat = try_from_fn(names.count(), |_| false)?;
        for round in rounds {
            let people = round.people_among(names)?;
            for (then, now) in
                people.iter().enumerate().filter_map(|(then, now)| Some((then, (*now)?)))
            {
                is_repeat[now] |= match round.receivers.as_ref().zip(self.receivers()) {
                    Some((earlier, present)) => {
                        people[earlier[then] as usize] == Some(present[now] as usize)
                    }
                    None => self.has_won(now) && round.result(then) == self.prize_of(now),
                };
            }
        }
        try_collect(
            self.results()
                .zip(is_repeat)
                .filter_map(|(result, is_repeat)| is_repeat.then_some(result)),
        )
    }

    fn team_mates_again(&self, rounds: &[Round]) -> Result<Vec<(usize, usize)>> {
        let count = self.names().count();
        let mut have_met = try_from_fn(count * count, |_| false)?;
        each_meeting(rounds, self.names(), |one, other| have_met[one * count + other] = true)?;
        let mut pairs = Vec::new();
        for team in ByKey::new(self.results().map(|(_, team)| team))?.members {
            for (nth, &one) in team.iter().enumerate() {
                let mut again =
                    team[nth + 1..].iter().filter(|&&other| have_met[one * count + other]);
                again.try_for_each(|&other| try_push(&mut pairs, (one, other)))?;
            }
        }
        Ok(pairs)
    }
}

/// Visits each two of `names` who shared a team, both ways round, for each round in which they did.
pub(super) fn each_meeting(
    rounds: &[Round],
    names: &Labels,
    mut visit: impl FnMut(usize, usize),
) -> Result<()> {
    let mut cancel = CancelCheck::new();
    for round in rounds {
        let people = round.people_among(names)?;
        for team in ByKey::new((0..people.len()).map(|position| round.result(position)))?.members {
            let team = try_collect(team.into_iter().filter_map(|position| people[position]))?;
            for &one in &team {
                cancel.after(team.len())?;
                team.iter().filter(|&&other| other != one).for_each(|&other| visit(one, other));
            }
        }
    }
    Ok(())
}
