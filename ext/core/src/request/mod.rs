//! What someone asks for, typed. Ruby's keywords, the command line's flags and the app's form only
//! convert to a [`Request`]. With the series so far, it gives the terms of the next round.

mod attendance;
mod columns;
mod dates;
mod facts;
mod finder;
pub mod kept;
mod new_list;
pub mod people;
mod replaced;
mod restrictions;
pub mod rounds;
mod team_size;
mod terms;
mod told;
pub mod who_is_who;

use std::collections::HashSet;
use std::sync::Arc;

use crate::board::labels::Labels;
use crate::draw::finished::Draw;
use crate::draw::rules::Rule;
use crate::draw::series::members::Members;
use crate::draw::series::reading::Reading;
use crate::draw::series::schedule::Every;
use crate::draw::spec::Spec;
use crate::draw::terms::date::{Date, Period};
use crate::draw::terms::namesakes::Namesakes;
use crate::draw::terms::people::{Id, Person};
use crate::draw::terms::rating::{Rating, RatingBy};
use crate::draw::terms::round::Round;
use crate::draw::terms::{Sampling, Teams, Terms};
use crate::draw::venue::stakes::{StakesKind, check_list};
use crate::error::{DrawError, Error, Int, Result, Summary};
use attendance::Attendance;
pub use columns::{ColumnFacts, ColumnGroup};
use people::People;
pub use restrictions::Restriction;

/// What is `None` was not given, and is as in the last round. What is a list adds to what the series has.
#[derive(Default)]
pub struct Request {
    /// The earlier rounds, oldest first. The last has the series.
    pub after: Vec<Earlier>,
    /// Whether other stakes, or a list of strangers, begin a new series. If not, they go on with this one if they can.
    pub may_begin_anew: bool,

    pub people: Option<People>,
    /// One for each on the list.
    pub ids: Option<Vec<Option<Id>>>,
    /// How the table of the `people` was read.
    pub reading: Option<Reading>,
    pub stakes: Option<GivenStakes>,
    pub blank: Option<String>,
    /// An empty one is none.
    pub title: Option<String>,

    /// These go before anything is added.
    pub dropped: Vec<Dropped>,
    pub apart: Vec<Vec<Person>>,
    pub together: Vec<Vec<Person>>,
    pub restrictions: Vec<Restriction>,
    pub columns: Vec<ColumnFacts>,
    /// These two have a value for each on the list, and the next two for some.
    pub all_ratings: Option<Vec<Option<Rating>>>,
    pub balance: Vec<Arc<Labels>>,
    pub ratings: Vec<(Person, Rating)>,
    pub categories: Vec<(Person, String)>,
    pub rating_gap: Option<Option<Rating>>,
    pub rating_by: Option<RatingBy>,
    pub circle: Option<bool>,
    pub once: Option<bool>,
    pub reserves: Option<Int>,

    /// Tickets last while the list is the same, or is said to be.
    pub weights: Option<Arc<Vec<Int>>>,
    pub tickets: Vec<(Person, Int)>,
    pub keeps_tickets: bool,

    /// That of the first round. Without it, it is one step after the last.
    pub date: Option<Date>,
    pub every: Option<Option<Every>>,
    /// With nobody, those days have no round.
    pub away: Vec<(Option<Person>, Period)>,
    /// The earlier rounds from that date on are held again.
    pub from: Option<Date>,
    /// How many rounds are held: so many, or those of so many months. With neither it is one, or as many as are held again.
    pub rounds: Option<Int>,
    pub months: Option<u32>,

    /// The rest is for these rounds alone.
    pub absent: Vec<Person>,
    pub avoid: Vec<Vec<Person>>,
    pub notes: Option<Arc<Vec<String>>>,
    pub sampling: Option<Sampling>,
    pub is_private: bool,
    /// As a draw's own keywords have them. A series knows better.
    pub namesakes: Namesakes,
}

pub enum Earlier {
    Draw(Arc<Draw>),
    /// As a draw's own keywords have it.
    Round(Arc<Round>),
}

/// With none of them, people draw for an order.
#[derive(Clone, Default)]
pub struct GivenStakes {
    pub prizes: Option<Arc<Labels>>,
    pub duties: Option<Arc<Labels>>,
    pub teams: Option<Teams>,
    pub team_size: Option<Int>,
    pub exchange: bool,
    pub seats: Option<Arc<Labels>>,
}

#[derive(PartialEq)]
pub enum Dropped {
    EveryRule,
    Kind(Rule),
    RulesOf(Person),
    /// By its [token](kept::KeptRule::token).
    Kept(String),
}

/// The series on its way to the next round.
struct NextRound<'a> {
    /// The round before, unless there is none or its members are strangers.
    last: Option<&'a Draw>,
    members: Members,
    /// So far, only their earlier rounds, their date and their privacy.
    terms: Terms,
    stakes: GivenStakes,
    /// The positions of those on the list who are not in it, in order.
    absent: Vec<usize>,
    /// The members who get an `only` in this request.
    given_only: HashSet<usize>,
}

impl Request {
    /// For one round. `summary` gets its lines even if this then fails, since they may explain why.
    pub fn spec(&self, summary: &mut Vec<Summary>) -> Result<Spec> {
        let spec = self.rounds(summary)?.only()?;
        Ok(Arc::unwrap_or_clone(spec))
    }

    fn spec_of(
        &self,
        mut next: NextRound,
        attendance: &Attendance,
        summary: &mut Vec<Summary>,
    ) -> Result<Spec> {
        self.set_attendance(&mut next, attendance)?;
        self.add_facts(&mut next, summary)?;
        let terms = self.terms(&next, summary)?;
        let mut spec = match Spec::new(&terms) {
            // Reserves that last are as many as there is still room for.
            Err(Error::Draw(error)) if self.reserves.is_none() => match *error {
                DrawError::ReserveCount { blanks, .. } => {
                    Spec::new(&Terms { reserves: blanks as Int, ..terms })?
                }
                other => self.in_uneven_teams(&mut next, other.into())?,
            },
            Err(refusal) => self.in_uneven_teams(&mut next, refusal)?,
            Ok(spec) => spec,
        };
        next.members.series.team_size = next.stakes.team_size;
        spec.series = Some(next.members.into_series()?.into());
        Ok(spec)
    }

    pub fn last(&self) -> Option<&Draw> {
        match self.after.last()? {
            Earlier::Draw(draw) => Some(draw),
            Earlier::Round(_) => None,
        }
    }

    /// Those that were given, or else those of the last round.
    pub(crate) fn stakes_now(&self) -> GivenStakes {
        let of_last = || self.last().map(GivenStakes::of).unwrap_or_default();
        self.stakes.clone().unwrap_or_else(of_last)
    }

    /// The members of the series so far. They are listed as in that round, or else as in the last.
    fn members_so_far(&self, listed_as_in: Option<&Round>) -> Result<Members> {
        let Some(last) = self.last() else { return Ok(Members::default()) };
        let members = last.latest()?.members;
        match listed_as_in {
            Some(round) => members.listed_as_in(round),
            None => Ok(members),
        }
    }

    fn next_round(
        &self,
        listed_as_in: Option<&Round>,
        summary: &mut Vec<Summary>,
    ) -> Result<NextRound<'_>> {
        let (mut last, stakes) = (self.last(), self.stakes_now());
        let mut earlier = self.members_so_far(listed_as_in)?;
        let has_other_stakes = last.is_some_and(|last| last.spec().kind() != stakes.kind());
        let are_strangers =
            self.may_begin_anew && last.is_some() && self.are_strangers_to(&earlier);
        let mut terms = Terms::default();
        if are_strangers {
            (last, earlier) = (None, Members::default());
            summary.push(Summary::NewSeries { keeps_rules: false });
        } else if self.may_begin_anew && has_other_stakes {
            earlier.series.missed.clear();
            earlier.series.reading.columns.retain(|column| !column.purpose.is_for_one_kind());
            summary.push(Summary::NewSeries { keeps_rules: true });
        } else {
            self.add_rounds(&mut terms, summary)?;
        }
        let mut members = self.with_new_list(earlier, &mut terms, summary)?;
        check_list("names", &*members.listed_names()?)?;
        if self.is_once(last) {
            self.note_who_missed(&mut members, &terms)?;
        }
        if let Some(from) = self.from {
            terms.after.truncate(replaced::rounds_before(from, &terms.after));
            members.series.missed.truncate(terms.after.len());
        }
        Ok(NextRound {
            last,
            members,
            terms,
            stakes,
            absent: Vec::new(),
            given_only: HashSet::new(),
        })
    }

    /// Whether the last round's rule lasts.
    fn keeps(&self, rule: Rule) -> bool {
        !self.dropped.contains(&Dropped::EveryRule)
            && !self.dropped.contains(&Dropped::Kind(rule))
            && !self.dropped.contains(&Dropped::Kept(rule.key().into()))
    }

    /// The terms of the `last` round, if that rule of theirs lasts and fits the stakes.
    fn lasting<'a>(&self, rule: Rule, last: Option<&'a Draw>) -> Option<&'a Terms> {
        let fits = self.stakes_now().go_with(rule);
        last.filter(|_| fits && self.keeps(rule)).map(|last| last.spec().terms())
    }

    pub(crate) fn is_once(&self, last: Option<&Draw>) -> bool {
        self.once.unwrap_or_else(|| self.lasting(Rule::Once, last).is_some_and(|terms| terms.once))
    }
}

impl GivenStakes {
    fn of(draw: &Draw) -> Self {
        let (terms, team_size) = (draw.spec().terms(), draw.team_size());
        GivenStakes {
            prizes: terms.prizes.clone(),
            duties: terms.duties.clone(),
            teams: terms.teams.clone().filter(|_| team_size.is_none()),
            team_size,
            exchange: terms.exchange,
            seats: terms.seats.clone(),
        }
    }

    pub(crate) fn kind(&self) -> StakesKind {
        match self {
            GivenStakes { prizes: Some(_), .. } | GivenStakes { duties: Some(_), .. } => {
                StakesKind::Prizes
            }
            GivenStakes { teams: Some(_), .. } | GivenStakes { team_size: Some(_), .. } => {
                StakesKind::Teams
            }
            GivenStakes { exchange: true, .. } => StakesKind::Exchange,
            GivenStakes { seats: Some(_), .. } => StakesKind::Seats,
            _ => StakesKind::Order,
        }
    }

    fn go_with(&self, rule: Rule) -> bool {
        rule.fits().contains(&self.kind()) && (self.duties.is_none() || rule.fits_duties())
    }

    /// Terms with just these stakes and those names, of whom so many are `present`.
    pub(crate) fn terms_for(&self, names: Arc<Labels>, present: usize) -> Result<Terms> {
        let GivenStakes { prizes, duties, teams, team_size, exchange, seats } = self.clone();
        let teams = match (teams, team_size) {
            (Some(_), Some(_)) => return Err(DrawError::ConflictingStakes.into()),
            (None, Some(size)) => Some(Teams::of_size(size, present.max(1))?),
            (teams, None) => teams,
        };
        Ok(Terms { names, prizes, duties, teams, exchange, seats, ..Terms::default() })
    }
}
