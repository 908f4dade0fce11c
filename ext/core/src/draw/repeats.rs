//! What a round repeats of those before it.

use super::finished::Draw;
use super::spec::NEWEST_METHOD;
use super::venue::plan::{Plan, each_two_neighbours};
use super::venue::stakes::StakesKind;
use crate::draw::terms::past::Past;
use crate::error::Result;
use crate::support::by_key::ByKey;
use crate::support::memory::try_from_fn;

use std::collections::{BTreeSet, HashSet};

impl Draw {
    /// Each two team-mates or neighbours who were so before, or each name and what it gets again. Blanks do not count.
    pub fn repeated(&self) -> Result<Vec<(&str, &str)>> {
        let (names, outcome, rounds) =
            (&**self.names(), self.outcome(), &self.spec().terms().after);
        if rounds.is_empty() {
            return Ok(Vec::new());
        }
        let namesakes = self.additions.namesakes(self.spec().terms());
        let past = Past::new(rounds, &self.everyone()?, &namesakes)?.renumbered(&self.positions());
        if outcome.kind == StakesKind::Teams {
            let pairs = self.team_mates_again(&past)?;
            return Ok(pairs
                .into_iter()
                .map(|(one, other)| (&names[one], &names[other]))
                .collect());
        }
        if let Some(plan) = &outcome.plan {
            // An earlier method knew no arms, but those along them are neighbours all the same.
            return self.repeated_at_desks(&Plan::read(plan.rows.joined())?, &past);
        }
        let repeaters: HashSet<usize> = match outcome.receivers() {
            Some(all) => past
                .gifts()
                .filter(|&(_, giver, receiver)| all[giver] as usize == receiver)
                .map(|(_, giver, _)| giver)
                .collect(),
            None => past
                .results()
                .flat_map(|(one, had)| {
                    outcome.lines_of(one).filter(move |&line| outcome.prize_of(line) == had)
                })
                .filter(|&line| outcome.has_won(line))
                .collect(),
        };
        Ok((0..)
            .zip(self.results())
            .filter_map(|(line, result)| repeaters.contains(&line).then_some(result))
            .collect())
    }

    /// What a rule asks for is no repeat.
    fn repeated_at_desks(&self, plan: &Plan, past: &Past) -> Result<Vec<(&str, &str)>> {
        let (names, outcome, constraints) =
            (&**self.names(), self.outcome(), &self.spec().constraints);
        let (id, desk) = (
            |one| outcome.standing.id(one),
            |one| plan.desk_called(outcome.prize_of(one)).unwrap_or(0),
        );
        let are_joined = |one, other| {
            constraints
                .joined
                .iter()
                .any(|group| group.contains(&id(one)) && group.contains(&id(other)))
        };
        let mut pairs = BTreeSet::new();
        each_two_neighbours(past, NEWEST_METHOD, |one, other| {
            if one < other && plan.are_neighbours(desk(one), desk(other)) && !are_joined(one, other)
            {
                pairs.insert((one, other));
            }
        })?;
        let has_a_choice = |one: usize| {
            let barred: HashSet<_> =
                constraints.forbidden.awards_of(id(one), &names[one]).collect();
            barred.len() + 1 < plan.desks.len()
        };
        let stayed =
            past.results().filter(|&(one, had)| outcome.prize_of(one) == had && has_a_choice(one));
        let stayed: BTreeSet<usize> = stayed.map(|(one, _)| one).collect();
        let pairs = pairs.into_iter().map(|(one, other)| (&names[one], &names[other]));
        Ok(pairs
            .chain(stayed.into_iter().map(|one| (&names[one], outcome.prize_of(one))))
            .collect())
    }

    fn team_mates_again(&self, past: &Past) -> Result<Vec<(usize, usize)>> {
        let count = self.names().count();
        let mut have_met = try_from_fn(count * count, |_| false)?;
        past.each_meeting(|one, other| have_met[one * count + other] = true)?;
        let mut pairs = Vec::new();
        for team in ByKey::new(self.results().map(|(_, team)| team))?.members {
            for (nth, &one) in team.iter().enumerate() {
                let again = team[nth + 1..].iter().filter(|&&other| have_met[one * count + other]);
                pairs.extend(again.map(|&other| (one, other)));
            }
        }
        Ok(pairs)
    }
}
