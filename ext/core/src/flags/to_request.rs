//! The steps from flags to a request: the series so far, then the lists and the stakes, and then the rules.

use std::sync::Arc;

use super::chosen::Keys;
use super::{Answers, Flags, lists};
use crate::draw::room::RoomOptions;
use crate::draw::series::members::Members;
use crate::draw::series::reading::Reading;
use crate::draw::series::schedule::Every;
use crate::draw::spec::Spec;
use crate::draw::terms::date::Date;
use crate::draw::terms::people::Person;
use crate::draw::terms::{Sampling, Teams, Terms};
use crate::draw::venue::stakes::StakesKind;
use crate::error::{DrawError, Result, Summary};
use crate::list::doubt::Answer;
use crate::list::roster::{Roster, RosterOptions};
use crate::request::rounds::Rounds;
use crate::request::{Dropped, Earlier, GivenStakes, Request};
use crate::support::choice::choose;

/// The request as far as its lists and its stakes, and what its rules are read with.
pub(super) struct Lists {
    pub request: Request,
    /// Those of the series so far.
    pub earlier: Members,
    pub people: Roster,
    pub reading: Reading,
    pub keys: Keys,
    /// Only the names and the stakes.
    pub terms: Terms,
}

impl Flags {
    /// `summary` gets its lines even if this then fails, since they may explain why.
    pub fn spec(&self, summary: &mut Vec<Summary>) -> Result<Spec> {
        let spec = self.rounds_and_people(summary)?.0.only()?;
        Ok(Arc::unwrap_or_clone(spec))
    }

    /// For any number of rounds. With them comes the list of the people, whose other columns may go with the results.
    pub fn rounds_and_people(&self, summary: &mut Vec<Summary>) -> Result<(Rounds, Roster)> {
        let mut lists = self.lists(summary, true)?;
        if self.blank.is_some() && lists.terms.prizes_or_duties().is_none() {
            return Err(DrawError::RuleNeeds { rule: "--blank", needs: "--prizes".into() }.into());
        }
        self.add_rules(&mut lists, summary)?;
        Ok((self.rounds_avoiding_the_past(lists.request, summary)?, lists.people))
    }

    /// That list alone, for a draw that has been held. It is read as the series' table was.
    pub fn roster(&self) -> Result<Roster> {
        let (request, earlier) = self.series_so_far()?;
        self.list_of_names(&self.reading(&request, &earlier, &mut Vec::new())?)?.read()
    }

    /// A room of so many `lines`, with its title and its stakes.
    pub fn room(&self, lines: u32, rungs: u32, secret: &str) -> Result<RoomOptions> {
        Ok(RoomOptions {
            title: self.title.clone(),
            lines: lines.into(),
            rungs: rungs.into(),
            prizes: self.prizes(lines as usize, &mut Vec::new())?.map(Into::into),
            teams: match self.team_size {
                Some(size) => Some(Teams::of_size(size, lines as usize)?),
                None => self.teams()?,
            },
            secret: secret.into(),
            blank: self.blank.clone(),
        })
    }

    pub(super) fn answers(&self) -> Result<Answers> {
        let answer = Answer::of_flags(self.as_typed, self.tidy)?;
        Ok(self.answers.unwrap_or(Answers { names: answer, stakes: answer, groups: answer }))
    }

    /// The request as far as it needs no list.
    pub(super) fn series_so_far(&self) -> Result<(Request, Members)> {
        let mut dropped = Vec::from_iter(self.chosen.dropped.iter().cloned().map(Dropped::Kept));
        if self.earlier_rules == Some(false) {
            dropped.push(Dropped::EveryRule);
        }
        let sampling =
            self.sampling.as_deref().map(|name| choose("--sampling", name, &Sampling::ALL));
        let step = |name: &str| {
            (!name.is_empty()).then(|| choose("--every", name, &Every::ALL)).transpose()
        };
        let request = Request {
            after: self
                .files
                .after
                .iter()
                .map(|past| past.draw().map(Earlier::Draw))
                .collect::<Result<_>>()?,
            may_begin_anew: self.may_begin_anew,
            blank: self.blank.clone(),
            title: self.title.clone(),
            dropped,
            circle: self.circle,
            once: self.once,
            reserves: self.reserves,
            keeps_tickets: self.keeps_tickets,
            sampling: sampling.transpose()?,
            is_private: self.private,
            date: self.date.as_deref().map(|text| Date::typed("--date", text)).transpose()?,
            every: self.every.as_deref().map(step).transpose()?,
            from: self.from.as_deref().map(|text| Date::typed("--from", text)).transpose()?,
            rounds: self.rounds,
            months: self.months,
            ..Request::default()
        };
        let earlier = request.members_before(self.has_names())?;
        Ok((request, earlier))
    }

    /// A screen `tells` of its lists in their previews instead.
    pub(super) fn lists(&self, summary: &mut Vec<Summary>, tells: bool) -> Result<Lists> {
        let (mut request, earlier) = self.series_so_far()?;
        let reading = self.reading(&request, &earlier, summary)?;
        let mut unsaid = Vec::new();
        let summary = if tells { summary } else { &mut unsaid };
        let people = if request.last().is_some() && !self.has_names() {
            Roster::of_entries(
                earlier.names.iter().take(earlier.listed),
                &RosterOptions::default(),
            )?
        } else if tells {
            self.list_of_names(&reading)?.read_and_tell(summary)?
        } else {
            self.list_of_names(&reading)?.read()?
        };
        if tells {
            lists::tell_of(&people, summary)?;
        }
        let (keys, names) = (self.chosen.keys(&people)?, lists::labels_of(&people)?);
        let absent = self.absentees(&names, &keys, summary)?;
        let present = names.count() - absent.len();
        request.absent = absent.into_iter().map(Person::at).collect();
        request.stakes = self.stakes(present, summary)?;
        let terms = request.stakes_now().terms_for(names.into(), present)?;
        Ok(Lists { request, earlier, people, reading, keys, terms })
    }

    pub(super) fn has_names(&self) -> bool {
        self.names.is_some()
            || self.numbers.is_some()
            || self.files.names.is_some()
            || self.listed.names.is_some()
    }

    fn stakes(&self, present: usize, summary: &mut Vec<Summary>) -> Result<Option<GivenStakes>> {
        let list = self.prizes(present, summary)?.map(Arc::new);
        let (prizes, duties) = if self.has_duties() { (None, list) } else { (list, None) };
        let stakes = GivenStakes {
            prizes,
            duties,
            teams: self.teams()?,
            team_size: self.team_size,
            exchange: self.exchange,
            seats: self.plan(summary)?,
        };
        Ok(self.kind().map(|_| stakes))
    }

    /// That of the stakes, if they are given.
    pub(super) fn kind(&self) -> Option<StakesKind> {
        let has_teams =
            self.teams.is_some() || self.team_size.is_some() || self.listed.teams.is_some();
        let given = [
            (StakesKind::Prizes, self.has_prizes()),
            (StakesKind::Teams, has_teams),
            (StakesKind::Exchange, self.exchange),
            (StakesKind::Seats, self.has_plan()),
            (StakesKind::Order, self.order),
        ];
        given.into_iter().find_map(|(kind, is_given)| is_given.then_some(kind))
    }
}
