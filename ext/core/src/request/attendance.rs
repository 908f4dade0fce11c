//! Who is in a round.

use std::sync::Arc;

use super::{NextRound, Request};
use crate::draw::terms::date::Date;
use crate::draw::terms::people::Spellings;
use crate::draw::terms::round::Round;
use crate::error::Result;

/// What is settled for each of several rounds before the first is held.
#[derive(Clone, Default)]
pub struct Attendance {
    pub date: Option<Date>,
    /// Without it, the list is that of the round before.
    pub listed_as_in: Option<Arc<Round>>,
    /// Whoever was absent from one of these is absent from it.
    pub absent_as_in: Vec<Arc<Round>>,
}

impl Request {
    /// Those whom it names as absent, as a round of which nothing else is known.
    pub(super) fn absences(&self, next: &NextRound) -> Result<Option<Arc<Round>>> {
        if self.absent.is_empty() {
            return Ok(None);
        }
        let (names, namesakes) =
            (next.members.listed_names()?, next.members.series.namesakes.clone());
        let known = Spellings::new(&names)?;
        let absent = self
            .absent
            .iter()
            .map(|one| Ok(known.find("absent", one)? as u32))
            .collect::<Result<_>>()?;
        Ok(Some(Round { names: Arc::clone(&names), namesakes, absent, ..Round::default() }.into()))
    }

    pub(super) fn set_attendance(
        &self,
        next: &mut NextRound,
        attendance: &Attendance,
    ) -> Result<()> {
        let (members, mut absent) = (&next.members, Vec::new());
        for round in attendance.absent_as_in.iter().filter(|round| !round.absent.is_empty()) {
            let member_of = members.of(round)?;
            absent.extend(round.absent.iter().filter_map(|&then| member_of[then as usize]));
        }
        absent.retain(|&member| member < members.listed);
        if let Some(date) = attendance.date {
            absent.extend(
                (0..members.listed).filter(|&member| members.series.schedule.is_away(member, date)),
            );
        }
        absent.sort_unstable();
        absent.dedup();
        (next.absent, next.terms.date) = (absent, attendance.date);
        Ok(())
    }
}
