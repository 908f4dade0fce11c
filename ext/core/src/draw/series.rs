//! A draw as one round of several, and what the next one gets from it.

use std::sync::Arc;

use super::chance::seed::Seed;
use super::changes::effect::{ChangeKind, Consequence};
use super::finished::Draw;
use super::rules::Rule;
use super::spec::Spec;
use super::terms::Terms;
use super::terms::people::Person;
use super::terms::round::{AFTER, Round, check_round_count};
use super::terms::stayers::Stayers;
use super::venue::stakes::{Stakes, StakesKind};
use crate::board::labels::Labels;
use crate::error::{Int, Result};
use crate::support::limits;

impl Draw {
    /// The name of each id.
    pub(crate) fn everyone(&self) -> Result<Labels> {
        self.additions.everyone(self.spec().names())
    }

    /// For each id, its position among the names, if they are in the draw now.
    pub(crate) fn positions(&self) -> Vec<Option<usize>> {
        let mut positions =
            vec![None; self.spec().names().count() + self.additions.newcomers.len()];
        (0..).zip(self.outcome().ids()).for_each(|(position, id)| positions[id] = Some(position));
        positions
    }

    /// The ids of those who are in it or absent, and their names.
    pub(crate) fn still_listed(&self) -> Result<(Vec<usize>, Arc<Labels>)> {
        let came = |id: &&usize| self.effects.iter().any(|effect| effect.id == **id);
        let absent = self.spec().constraints.absent.iter().filter(|id| !came(id));
        let mut ids: Vec<_> = self.outcome().ids().chain(absent.copied()).collect();
        ids.sort_unstable();
        if ids.iter().copied().eq(0..self.spec().names().count()) {
            return Ok((ids, Arc::clone(&self.spec().terms().names)));
        }
        let everyone = self.everyone()?;
        let names = Labels::new(AFTER, ids.iter().map(|&id| &everyone[id]))?;
        Ok((ids, names.into()))
    }

    /// The last of so many rounds, which all have the same terms. It has the `seed` itself.
    pub fn last_of_rounds(spec: Arc<Spec>, seed: &str, rounds: Int) -> Result<Draw> {
        let rounds = limits::size("rounds", rounds, 1, limits::ROUNDS)?;
        let seed_of = |round| {
            Seed::new(&if round < rounds { format!("{seed} {round}") } else { seed.into() })
        };
        let mut draw = Draw::new(Arc::clone(&spec), seed_of(1)?)?;
        for round in 2..=rounds {
            let mut terms = Terms { after: Vec::new(), ..spec.terms().clone() };
            terms.add_round(&draw)?;
            draw = Draw::new(Spec::new(&terms)?.into(), seed_of(round)?)?;
        }
        Ok(draw)
    }

    pub(crate) fn as_round(&self) -> Result<Round> {
        let (outcome, (ids, names), positions) =
            (self.outcome(), self.still_listed()?, self.positions());
        let listed = || (0..).zip(ids.iter().map(|&id| positions[id]));
        let receivers: Option<Vec<u32>> = outcome.receivers().map(|all| {
            let listed_at =
                |person: usize| ids.partition_point(|&id| id < outcome.standing.id(person)) as u32;
            listed()
                .map(|(own, person)| person.map_or(own, |person| listed_at(all[person] as usize)))
                .collect()
        });
        let won = |(_, person): (u32, Option<usize>)| {
            person.filter(|&one| outcome.has_won(one)).map_or("", |one| outcome.prize_of(one))
        };
        let results = receivers.is_none().then(|| Labels::new(AFTER, listed().map(won)));
        let mut excused = Vec::new();
        if matches!(outcome.kind, StakesKind::Prizes | StakesKind::Order) {
            for (own, _) in listed().filter(|(_, person)| person.is_some()) {
                let awards = self
                    .spec()
                    .constraints
                    .forbidden
                    .awards_of(ids[own as usize], &names[own as usize]);
                excused.extend(awards.filter_map(|award| Some((own, award.name()?.to_owned()))));
            }
        }
        excused.sort_unstable();
        excused.dedup();
        let forfeits = self.effects.iter().filter(|effect| {
            effect.kind == ChangeKind::Left
                && matches!(effect.consequence, Consequence::PrizePassed { .. })
        });
        Ok(Round {
            receivers: receivers.map(Arc::new),
            results: results.transpose()?.map(Arc::new),
            absent: listed().filter_map(|(own, person)| person.is_none().then_some(own)).collect(),
            excused,
            forfeited: forfeits.map(|effect| self.spec().names()[effect.id].to_owned()).collect(),
            stakes: Some(outcome.kind.name()),
            seats: self.spec().terms().seats.clone(),
            holders: Default::default(),
            names,
        })
    }
}

impl Terms {
    /// Adds `draw` as the latest round, after those of its own past that are not here yet.
    pub fn add_round(&mut self, draw: &Draw) -> Result<()> {
        let past = &draw.spec().terms().after;
        let is_here = |&count: &usize| {
            let latest = &self.after[self.after.len() - count..];
            latest.iter().zip(past).all(|(one, other)| one.is_same(other))
        };
        let known = (0..=past.len().min(self.after.len())).rev().find(is_here).unwrap_or(0);
        self.after.extend(past[known..].iter().cloned());
        self.is_private |= draw.is_private();
        self.after.push(draw.as_round()?.into());
        check_round_count(self.after.len())
    }

    /// Takes the people, the stakes and the lasting rules of the `last` round, but for each key that
    /// `is_given`. Returns the rules that it kept.
    pub fn follow(&mut self, last: &Draw, is_given: &dyn Fn(&str) -> bool) -> Result<Vec<Rule>> {
        let (mut earlier, (listed, names)) = (last.spec().terms().clone(), last.still_listed()?);
        if !is_given("names") {
            self.names = names;
            self.title = if is_given("title") { self.title.take() } else { earlier.title.clone() };
        }
        let has_stakes = ["prizes", "teams", "exchange", "seats"].into_iter().any(is_given);
        if !has_stakes {
            (self.prizes, self.teams, self.exchange) =
                (earlier.prizes.clone(), earlier.teams.clone(), earlier.exchange);
            self.seats.clone_from(&earlier.seats);
        }
        if !is_given("blank") && (!has_stakes || !is_given("names")) && self.prizes.is_some() {
            self.blank.clone_from(&earlier.blank);
        }
        let pairs = last
            .additions
            .rules
            .iter()
            .flat_map(|own| own.apart.iter().map(|&other| [own.id, other]));
        earlier.apart.extend(pairs.map(|pair| pair.map(|id| Person::Position(id as Int)).to_vec()));
        let (now, kind) = (Arc::clone(&self.names), Stakes::new(self, self.names.count())?.kind());
        let rules: Vec<Rule> = Rule::given_in(&earlier)
            .filter(|rule| !is_given(rule.key()) && kind == last.spec().kind())
            .collect();
        let stayers = match is_given("names") {
            true => Stayers::by_name(&earlier.names, &now, &last.everyone()?, &listed)?,
            false => Stayers::of_same_list(&earlier.names, &now, &listed)?,
        };
        rules.iter().try_for_each(|rule| rule.carry(&earlier, &stayers, self))?;
        Ok(Rule::given_in(self)
            .filter(|rule| *rule != Rule::After && rules.contains(rule))
            .collect())
    }
}
