//! A draw under rules, in numbers: who may get which award. It has names only for its messages.

mod backtracking;
pub mod duties;
pub mod feasible;
pub mod feasible_teams;
mod least_cost;
pub mod matching;
mod past;
pub mod seats;

use super::rules::constraints::Constraints;
use super::terms::people::Person;
use super::venue::team_sizes::TeamSizes;
use super::venue::{Award, Venue};
use crate::draw::venue::plan::Plan;
use crate::error::{LimitError, Quoted, Result};
use crate::support::by_key::ByKey;
use crate::support::cancel::CancelCheck;
use crate::support::limits::RULED_CHOICES;
use crate::support::memory::{try_collect, try_from_fn};

/// Someone whom a rule names. In an exchange, that is everyone.
pub struct Ruled {
    pub person: usize,
    /// For each award, whether they are offered it at all.
    pub is_offered: Vec<bool>,
    /// The awards that they are not offered.
    pub withheld: Vec<usize>,
    /// In an exchange, the people who are forbidden. Drawing one of them fails the try.
    pub avoided: Vec<usize>,
    /// The groups that they are in, and must be separate from.
    pub groups: Vec<usize>,
    /// The group that they are joined to.
    pub company: Option<usize>,
}

pub struct Problem<'a> {
    pub lines: usize,
    pub teams: Option<TeamSizes<'a>>,
    pub plan: Option<&'a Plan>,
    /// Whether the awards are the people themselves.
    pub is_exchange: bool,
    pub awards: Vec<Award>,
    pub constraints: &'a Constraints,
    /// In the order of the names.
    pub ruled: Vec<Ruled>,
    pub venue: &'a Venue,
    /// Whether its lines are those of [`duties`], and so no people.
    has_several_lines_each: bool,
}

impl<'a> Problem<'a> {
    pub fn new(venue: &'a Venue, constraints: &'a Constraints) -> Result<Self> {
        let mut problem = Problem {
            lines: venue.lines,
            teams: venue.team_sizes(),
            plan: venue.stakes.plan().map(|plan| &**plan),
            is_exchange: venue.stakes.is_exchange(),
            awards: venue.awards()?,
            constraints,
            ruled: Vec::new(),
            venue,
            has_several_lines_each: false,
        };
        problem.ruled = problem.find_ruled()?;
        Ok(problem)
    }

    fn awards_by_name(&self) -> Result<ByKey<&str>> {
        ByKey::new(self.awards.iter().map(|award| award.name.as_str()))
    }

    fn find_ruled(&self) -> Result<Vec<Ruled>> {
        let (names, constraints) = (&self.venue.names, self.constraints);
        let awards_by_name = self.awards_by_name()?;
        let mut groups_of = vec![Vec::new(); names.count()];
        for (group, people) in constraints.separate.iter().enumerate() {
            for &person in people {
                groups_of[person].push(group);
            }
        }

        let mut company_of = vec![None; names.count()];
        for (company, people) in constraints.joined.iter().enumerate() {
            people.iter().for_each(|&person| company_of[person] = Some(company));
        }

        let mut ruled = Vec::new();
        let mut cancel = CancelCheck::new();
        for (person, groups) in groups_of.into_iter().enumerate() {
            let forbidden: Vec<_> =
                constraints.forbidden.awards_of(person, &names[person]).collect();
            let company = company_of[person];
            if forbidden.is_empty() && groups.is_empty() && company.is_none() && !self.is_exchange {
                continue;
            }
            if ((ruled.len() + 1) * self.awards.len()) as u64 > RULED_CHOICES {
                return Err(LimitError::TooManyRuled { limit: RULED_CHOICES }.into());
            }
            let mut avoided = Vec::new();
            for award in forbidden {
                match award {
                    Person::Name(award) => avoided.extend(awards_by_name.of(&award.as_str())),
                    Person::Position(receiver) => avoided.push(*receiver as usize),
                }
            }
            let mut is_offered = try_from_fn(self.awards.len(), |_| true)?;
            if self.is_exchange {
                let family = groups.iter().flat_map(|&group| &constraints.separate[group]);
                family.chain([&person]).for_each(|&other| is_offered[other] = false);
            } else {
                avoided.drain(..).for_each(|award| is_offered[award] = false);
            }
            cancel.after(self.awards.len() * (1 + groups.len()))?;
            let withheld = try_collect((0..is_offered.len()).filter(|&award| !is_offered[award]))?;
            ruled.push(Ruled { person, is_offered, withheld, avoided, groups, company });
        }
        Ok(ruled)
    }

    pub fn award_of_each_goal(&self) -> Vec<u32> {
        let mut award_of = vec![0; self.lines];
        for (award, Award { goals, .. }) in (0..).zip(&self.awards) {
            goals.iter().for_each(|&goal| award_of[goal] = award);
        }
        award_of
    }

    /// How many teams have one goal more.
    pub fn larger_team_count(&self) -> usize {
        self.teams.map_or(0, TeamSizes::larger_count)
    }

    /// It is a formula, so that every machine gives up at the same try. That takes from some
    /// milliseconds, where tries fail early, to several seconds.
    pub fn most_tries(&self) -> usize {
        let Constraints { spread, past, .. } = self.constraints;
        let placed = if spread.is_empty() { self.ruled.len() } else { self.lines };
        // These have a good way out, and a series may have many rounds.
        let work: usize = match past.rounds() {
            1.. => 30_000_000,
            0 if self.has_several_lines_each => 30_000_000,
            0 if self.plan.is_some() || spread.len() > 1 => 100_000_000,
            0 => 1_000_000_000,
        };
        (work / placed.saturating_mul(self.awards.len() + 30)).max(200)
    }

    /// Whether someone whom `ruled` is kept apart from is already in `team`, or someone whom they
    /// must be with is in another. On a plan, it is whether they are too near or too far.
    pub fn breaks_a_group(&self, ruled: &Ruled, team: usize, team_of: &[Option<usize>]) -> bool {
        if let Some(plan) = self.plan {
            return self.breaks_a_group_at(plan, ruled, team, team_of);
        }
        let constraints = self.constraints;
        let mut kept_apart = ruled.groups.iter().flat_map(|&group| &constraints.separate[group]);
        let mut company = ruled.company.iter().flat_map(|&company| &constraints.joined[company]);
        kept_apart.any(|&other| other != ruled.person && team_of[other] == Some(team))
            || company.any(|&other| team_of[other].is_some_and(|theirs| theirs != team))
    }

    /// The names of these ruled people, for a message.
    pub fn names_of(&self, ruled: impl IntoIterator<Item = usize>) -> Vec<Quoted> {
        let mut people: Vec<usize> = ruled.into_iter().map(|at| self.ruled[at].person).collect();
        people.sort_unstable();
        people.into_iter().map(|person| Quoted::new(&self.venue.names[person])).collect()
    }

    /// The same for a refusal. With nobody to blame, it names everyone.
    pub fn names_to_blame(&self, ruled: &[usize]) -> Vec<Quoted> {
        match ruled {
            [] => self.venue.names.iter().map(Quoted::new).collect(),
            _ => self.names_of(ruled.iter().copied()),
        }
    }
}

impl Ruled {
    pub fn may_get(&self, award: usize) -> bool {
        self.is_offered[award] && !self.avoided.contains(&award)
    }
}
