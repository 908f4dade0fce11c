//! The rounds that a request holds again. Unless it says otherwise, each has its date and its people
//! again, so that a holiday in March does not undo a move in June.

use std::sync::Arc;

use super::Request;
use super::attendance::Attendance;
use crate::draw::series::members::Members;
use crate::draw::terms::Terms;
use crate::draw::terms::date::Date;
use crate::draw::terms::round::Round;
use crate::error::{DrawError, Result};

#[derive(Default)]
pub struct Replaced {
    /// Those who were on holiday are not absent in these, since a holiday may have been called off.
    pub rounds: Vec<Arc<Round>>,
    keeps_dates: bool,
    keeps_people: bool,
}

/// How many of them stay.
pub fn rounds_before(from: Date, rounds: &[Arc<Round>]) -> usize {
    rounds.iter().take_while(|round| round.date.is_none_or(|date| date < from)).count()
}

impl Request {
    pub(super) fn replaced(&self) -> Result<Replaced> {
        let Some(from) = self.from else { return Ok(Replaced::default()) };
        let (mut terms, members) = (Terms::default(), self.members_so_far(None)?);
        self.add_rounds(&mut terms, &mut Vec::new())?;
        let later = &terms.after[rounds_before(from, &terms.after)..];
        if later.is_empty() {
            let last = terms.after.iter().rev().find_map(|round| round.date);
            let last = last.map(|date| date.to_string()).unwrap_or_default();
            return Err(DrawError::NothingFrom { from: from.to_string(), last }.into());
        }
        // Under `once`, an earlier round holds only its winners.
        let has_whole_lists = self.last().is_some_and(|last| !last.spec().terms().once);
        Ok(Replaced {
            rounds: later
                .iter()
                .map(|round| without_holidays(round, &members))
                .collect::<Result<_>>()?,
            keeps_dates: self.date.is_none()
                && self.every.is_none_or(|every| every == members.series.schedule.every),
            keeps_people: self.people.is_none() && has_whole_lists,
        })
    }

    /// The members, listed as they will be in its first round unless that `gets_a_list`.
    pub(crate) fn members_before(&self, gets_a_list: bool) -> Result<Members> {
        self.members_so_far(self.replaced()?.first_list(self.date).filter(|_| !gets_a_list))
    }
}

fn without_holidays(round: &Round, members: &Members) -> Result<Arc<Round>> {
    let (mut round, member_of) = (round.clone(), members.of(round)?);
    let date = round.date;
    round.absent.retain(|&then| {
        let on_that_day = member_of[then as usize].zip(date);
        !on_that_day.is_some_and(|(member, date)| members.series.schedule.is_away(member, date))
    });
    Ok(round.into())
}

impl Replaced {
    pub fn first_date(&self) -> Option<Date> {
        self.rounds.first()?.date
    }

    pub fn date_after(&self, earlier: Date) -> Option<Date> {
        let mut dates = self.rounds.iter().filter_map(|round| round.date);
        dates.find(|&date| date > earlier).filter(|_| self.keeps_dates)
    }

    /// `date` is any that the request gives.
    pub fn first_list(&self, date: Option<Date>) -> Option<&Round> {
        self.in_force_on(date.or(self.first_date())?).map(|round| &**round)
    }

    fn in_force_on(&self, date: Date) -> Option<&Arc<Round>> {
        let latest = self.rounds.iter().rfind(|round| round.date.is_some_and(|own| own <= date));
        latest.or(self.rounds.first()).filter(|_| self.keeps_people)
    }

    pub fn attendance_on(&self, date: Date) -> Attendance {
        let before = self.in_force_on(date).cloned();
        let absent_as_in = Vec::from_iter(before.clone().filter(|round| round.date == Some(date)));
        Attendance { date: Some(date), listed_as_in: before, absent_as_in }
    }
}
