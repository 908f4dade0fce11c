//! The earlier rounds of a request, and several rounds from one.

use std::sync::Arc;

use super::attendance::Attendance;
use super::{Earlier, Request};
use crate::draw::chance::seed::Seed;
use crate::draw::finished::Draw;
use crate::draw::series::members::Members;
use crate::draw::spec::Spec;
use crate::draw::terms::Terms;
use crate::draw::terms::date::Date;
use crate::draw::terms::people::Person;
use crate::error::{DrawError, Error, Message, Result, Summary};

impl Request {
    /// `summary` gets its lines even if this then fails, since they may explain why.
    pub fn rounds(&self, summary: &mut Vec<Summary>) -> Result<Rounds> {
        let replaced = self.replaced()?;
        let mut next = self.next_round(replaced.first_list(self.date), summary)?;
        if self.from.is_some() {
            summary.retain(|line| !matches!(line, Summary::RoundsRead { .. }));
            summary.push(Summary::HeldAgain {
                kept: next.terms.after.len(),
                replaced: replaced.rounds.len(),
            });
        }
        self.drop_facts(&mut next, summary)?;
        self.tell_what_is_kept(&next, summary);
        let (mut later, absences) =
            (self.attendances(&mut next, &replaced, summary)?, self.absences(&next)?);
        later.iter_mut().for_each(|one| one.absent_as_in.extend(absences.clone()));
        let first = later.remove(0);
        let spec = self.spec_of(next, &first, summary)?;
        Ok(Rounds { first: spec.into(), later, avoid: self.avoid.clone() })
    }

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

/// The rounds that a request asks for, of which the first has been checked.
pub struct Rounds {
    first: Arc<Spec>,
    later: Vec<Attendance>,
    avoid: Vec<Vec<Person>>,
}

impl Rounds {
    pub fn first(&self) -> &Arc<Spec> {
        &self.first
    }

    /// For a seal, whose words give one round.
    pub fn only(&self) -> Result<Arc<Spec>> {
        if self.later.is_empty() {
            Ok(Arc::clone(&self.first))
        } else {
            Err(DrawError::SeveralRoundsSealed.into())
        }
    }

    /// Holds them in turn, each with the absences, excuses and wishes that were asked for, and gives the
    /// last. That has the `seed` itself.
    pub fn hold(&self, seed: &str) -> Result<Draw> {
        let (terms, count) = (self.first.terms(), 1 + self.later.len());
        let held = |spec: Arc<Spec>, round: usize| {
            Draw::new(
                spec,
                Seed::new(&if round < count { format!("{seed} {round}") } else { seed.into() })?,
            )
        };
        let mut draw =
            held(Arc::clone(&self.first), 1).map_err(|error| on_date(terms.date, error))?;
        for (round, attendance) in (2..).zip(&self.later) {
            let request = Request {
                after: vec![Earlier::Draw(draw.into())],
                avoid: self.avoid.clone(),
                notes: terms.notes.clone(),
                sampling: Some(terms.sampling),
                ..Request::default()
            };
            let unsaid = &mut Vec::new();
            let next = request.next_round(attendance.listed_as_in.as_deref(), unsaid)?;
            let spec = request.spec_of(next, attendance, unsaid);
            draw = spec
                .and_then(|spec| held(spec.into(), round))
                .map_err(|error| on_date(attendance.date, error))?;
        }
        Ok(draw)
    }

    pub fn bytes(&self) -> usize {
        self.first.bytes()
    }
}

/// Who is there depends on the date, so a refusal names it.
fn on_date(date: Option<Date>, error: Error) -> Error {
    match (date, &error) {
        (Some(date), Error::Draw(_)) => {
            DrawError::OnDate { date: date.to_string(), cause: error.to_data() }.into()
        }
        _ => error,
    }
}
