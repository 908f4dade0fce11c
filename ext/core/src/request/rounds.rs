//! The earlier rounds of a request, and several rounds from one.

use std::sync::Arc;

use super::{Earlier, Request};
use crate::draw::chance::seed::Seed;
use crate::draw::finished::Draw;
use crate::draw::series::members::Members;
use crate::draw::spec::Spec;
use crate::draw::terms::Terms;
use crate::error::{Int, Result, Summary};
use crate::support::limits;

impl Request {
    pub(super) fn add_rounds(&self, terms: &mut Terms, summary: &mut Vec<Summary>) -> Result<()> {
        for earlier in &self.after {
            match earlier {
                Earlier::Draw(draw) => terms.add_round(draw)?,
                Earlier::Round(round) => terms.after.push(Arc::clone(round)),
            }
        }
        if !terms.after.is_empty() {
            summary.push(Summary::RoundsRead { rounds: terms.after.len() });
        }
        Ok(())
    }

    /// The rounds of those `terms` are about to lose all but their winners.
    pub(super) fn note_who_missed(&self, members: &mut Members, terms: &Terms) -> Result<()> {
        let Some(last) = self.last().map(|last| last.spec().terms()) else { return Ok(()) };
        let mut known = std::mem::take(&mut members.series.missed);
        if last.once {
            known.resize(last.after.len(), Vec::new());
        }
        // Any rounds that were given apart come before those of the last draw.
        let given_apart = terms.after.len().saturating_sub(last.after.len() + 1);
        let mut all = Vec::new();
        for (number, round) in terms.after.iter().enumerate() {
            if let Some(missed) = number.checked_sub(given_apart).and_then(|own| known.get(own)) {
                all.push(missed.clone());
                continue;
            }
            let mut was_in = vec![false; members.count()];
            for (then, member) in round
                .people_among(&members.names, &members.series.namesakes)?
                .into_iter()
                .enumerate()
            {
                member.inspect(|&member| was_in[member] = !round.is_absent(then));
            }
            all.push((0..members.count()).filter(|&member| !was_in[member]).collect());
        }
        if all.iter().any(|missed: &Vec<usize>| !missed.is_empty()) {
            members.series.missed = all;
        }
        Ok(())
    }
}

impl Draw {
    /// The last of so many rounds, each with the absences, excuses and wishes of the first. It has the
    /// `seed` itself.
    pub fn last_of_rounds(first: Arc<Spec>, seed: &str, rounds: Int) -> Result<Draw> {
        let rounds = limits::size("rounds", rounds, 1, limits::ROUNDS)?;
        let seed_of = |round| {
            Seed::new(&if round < rounds { format!("{seed} {round}") } else { seed.into() })
        };
        let (terms, mut draw) = (first.terms(), Draw::new(Arc::clone(&first), seed_of(1)?)?);
        for round in 2..=rounds {
            let request = Request {
                after: vec![Earlier::Draw(draw.into())],
                absent: terms.absent.clone(),
                avoid: terms.avoid.clone(),
                notes: terms.notes.clone(),
                sampling: Some(terms.sampling),
                ..Request::default()
            };
            draw = Draw::new(request.spec(&mut Vec::new())?.into(), seed_of(round)?)?;
        }
        Ok(draw)
    }
}
