//! The schedule of a series once a request has added to it, and the dates of the rounds that it asks for.

use std::sync::Arc;

use super::attendance::Attendance;
use super::finder::Finder;
use super::replaced::Replaced;
use super::{NextRound, Request};
use crate::draw::chance::digest::LineDigest;
use crate::draw::series::members::Members;
use crate::draw::series::schedule::{Every, Holiday};
use crate::draw::terms::date::{Date, Period};
use crate::error::{DrawError, Int, Result, Summary};
use crate::support::cancel::CancelCheck;
use crate::support::limits::{self, ROUNDS};

const DIGITS_OF_AN_ID: usize = 16;

impl Request {
    /// That of each round in turn. There is at least one.
    pub(super) fn attendances(
        &self,
        next: &mut NextRound,
        replaced: &Replaced,
        summary: &mut Vec<Summary>,
    ) -> Result<Vec<Attendance>> {
        let count = match (self.rounds, self.months) {
            (Some(rounds), _) => limits::size("rounds", rounds, 1, ROUNDS)? as usize,
            (None, Some(_)) => ROUNDS as usize + 1,
            (None, None) => replaced.rounds.len().max(1),
        };
        let Some(first) = self.add_to_schedule(next, replaced)? else {
            return Ok(vec![Attendance::default(); count]);
        };
        let end = self.months.and_then(|months| first.months_later(months, first.day()));
        let all = attendances_from(first, end, count, &next.members, replaced)?;
        let dates = Vec::from_iter(all.iter().filter_map(|one| one.date));
        let (Some(first), Some(last)) = (dates.first(), dates.last()) else {
            return Err(DrawError::AllAbsent.into());
        };
        let wants_more = self.months.is_some() || self.rounds.is_some() && all.len() < count;
        if wants_more && next.members.series.schedule.every.is_none() {
            return Err(DrawError::RoundsWithoutStep.into());
        }
        limits::size("rounds", all.len() as Int, 1, ROUNDS)?;
        summary.push(Summary::Dates {
            rounds: all.len(),
            first: first.to_string(),
            last: last.to_string(),
        });
        self.tell_holidays(next, &dates, summary)?;
        Ok(all)
    }

    /// Returns the date of the first round, whether or not anyone is there then.
    fn add_to_schedule(&self, next: &mut NextRound, replaced: &Replaced) -> Result<Option<Date>> {
        let (holidays, earlier) = (self.holidays(&next.members)?, last_date(next));
        let schedule = &mut next.members.series.schedule;
        schedule.holidays.retain(|old| !holidays.contains(old));
        schedule.holidays.extend(holidays);
        let step = self.every.unwrap_or(schedule.every);
        if self.date.is_some() || step != schedule.every {
            let start = self.date.or(replaced.first_date()).or(earlier);
            schedule.day = start.filter(|_| step == Some(Every::Month)).map(Date::day);
        }
        schedule.every = step;

        let Some(first) = self.date.or(replaced.first_date()).or_else(|| schedule.after(earlier?))
        else {
            let given = [
                ("every", self.every.flatten().is_some()),
                ("away", !self.away.is_empty()),
                ("months", self.months.is_some()),
            ];
            return match given.into_iter().find(|&(_, is_given)| is_given) {
                Some((rule, _)) => Err(DrawError::NeedsDate { rule }.into()),
                None => Ok(None),
            };
        };
        if let Some(last) = earlier.filter(|&last| first <= last) {
            return Err(DrawError::DateHeldAlready {
                date: first.to_string(),
                last: last.to_string(),
            }
            .into());
        }
        if schedule.id.is_none() || earlier.is_none() && self.from.is_none() {
            next.members.series.schedule.id = Some(self.new_id(next, first));
        }
        let changes =
            next.last.map_or(0, |last| last.changes().len()) + usize::from(self.from.is_some());
        let edition = &mut next.members.series.schedule.edition;
        *edition = edition.saturating_add(changes as u32);
        Ok(Some(first))
    }

    /// It comes from what a calendar shows anyway, and not from the seed.
    fn new_id(&self, next: &NextRound, first: Date) -> String {
        let stakes =
            next.stakes.duties.iter().chain(&next.stakes.prizes).flat_map(|list| list.iter());
        let digest = LineDigest::new("amidakuji calendar 1")
            .lines([
                &*first.to_string(),
                self.title.as_deref().unwrap_or_default(),
                next.stakes.kind().key(),
            ])
            .lines(next.members.names.iter().chain(stakes));
        digest.hex()[..DIGITS_OF_AN_ID].into()
    }

    fn holidays(&self, members: &Members) -> Result<Vec<Holiday>> {
        if self.away.is_empty() {
            return Ok(Vec::new());
        }
        let (listed, everyone) = (members.listed_names()?, Arc::clone(&members.names));
        let (finder, mut holidays) = (Finder::new(&listed, &everyone), Vec::new());
        for (person, days) in &self.away {
            let person = person.as_ref().map(|person| finder.find("away", person)).transpose()?;
            holidays.push(Holiday { person, days: *days });
        }
        Ok(holidays)
    }

    /// One that lies wholly in the rounds that have been held was meant to change them.
    fn tell_holidays(
        &self,
        next: &NextRound,
        dates: &[Date],
        summary: &mut Vec<Summary>,
    ) -> Result<()> {
        for Holiday { person, days } in self.holidays(&next.members)? {
            let Period(first, last) = days;
            let mut held = next.terms.after.iter().filter_map(|round| round.date);
            if self.from.is_none() && last < dates[0] && held.any(|date| days.has(date)) {
                return Err(DrawError::HolidayHeldAlready { date: first.to_string() }.into());
            }
            let (first, last) = (first.to_string(), last.to_string());
            summary.push(match person {
                Some(member) => {
                    let rounds = dates.iter().filter(|&&date| days.has(date)).count();
                    Summary::OnHoliday { name: next.members.quoted(member), first, last, rounds }
                }
                None => Summary::NoRounds { first, last },
            });
        }
        Ok(())
    }
}

fn last_date(next: &NextRound) -> Option<Date> {
    next.terms.after.iter().rev().find_map(|round| round.date)
}

/// Up to `count`, before the `end`. A date on which everyone is away has no round.
fn attendances_from(
    first: Date,
    end: Option<Date>,
    count: usize,
    members: &Members,
    replaced: &Replaced,
) -> Result<Vec<Attendance>> {
    let schedule = &members.series.schedule;
    let dates = std::iter::successors(Some(first), |&date| {
        replaced.date_after(date).or(schedule.after(date))
    });
    let (mut all, mut cancel) = (Vec::new(), CancelCheck::new());
    for date in dates.take_while(|&date| end.is_none_or(|end| date < end)) {
        cancel.after(members.listed)?;
        let attendance = replaced.attendance_on(date);
        let is_there = |member: usize| !schedule.is_away(member, date);
        let has_someone = match &attendance.listed_as_in {
            Some(round) => members.of(round)?.into_iter().flatten().any(is_there),
            None => (0..members.listed).any(is_there),
        };
        if has_someone {
            all.push(attendance);
        }
        if all.len() == count {
            break;
        }
    }
    Ok(all)
}
