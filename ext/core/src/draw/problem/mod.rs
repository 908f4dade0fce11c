//! A draw under rules, in numbers: who may get which award.
//!
//! An *award* is one of the different things that someone can get: a place, a prize, the blank, a
//! team, or a person in an exchange. It stands at one or more goals, which are its *seats*.

pub mod feasible;
pub mod feasible_teams;

use super::rules::avoid::Side;
use super::spec::Spec;
use super::venue::stakes::Stakes;
use super::venue::{goal_labels, team_of_each_seat};
use crate::error::{LimitError, Quoted, Result};
use crate::support::by_key::ByKey;
use crate::support::cancel::CancelCheck;
use crate::support::limits::RULED_CHOICES;
use crate::support::memory::{try_collect, try_from_fn, try_push};

#[derive(PartialEq, Eq, Hash)]
pub struct Sample {
    /// Where each line ends.
    pub goals: Vec<u32>,
    /// The teams that have one member more than the others, in the order of their last seats.
    pub larger_teams: Vec<u32>,
}

/// Someone whom a rule names. In an exchange, that is everyone.
pub struct Ruled {
    pub person: usize,
    /// For each award, whether they are offered it at all.
    pub is_offered: Vec<bool>,
    /// In an exchange, the people whom `avoid` rules out. Drawing one of them fails the try.
    pub avoided: Vec<usize>,
    /// The groups of `apart` that they are in.
    pub groups: Vec<usize>,
    /// The group of `together` that they are in.
    pub company: Option<usize>,
}

pub struct Problem<'a> {
    pub spec: &'a Spec,
    pub teams: Option<usize>,
    /// The seats of each award. A team's are those that it has whether or not it is a larger one.
    pub seats: Vec<Vec<usize>>,
    pub award_names: Vec<String>,
    /// In the order of the names.
    pub ruled: Vec<Ruled>,
    /// Under `balance`, the people of each category.
    pub categories: Option<Vec<Vec<usize>>>,
}

impl<'a> Problem<'a> {
    pub fn new(spec: &'a Spec) -> Result<Self> {
        let teams = spec.stakes.team_count();
        let labels = goal_labels(spec, &[], 0)?;
        let seats = match spec.stakes {
            Stakes::Teams { .. } => ByKey::new(team_of_each_seat(spec, &[]))?.members,
            Stakes::Prizes(_) => ByKey::new(labels.iter())?.members,
            // Two people of one name are still two awards.
            Stakes::Order | Stakes::Exchange => ByKey::new(0..spec.width())?.members,
        };
        let award_names = try_collect(seats.iter().map(|seats| labels[seats[0]].to_owned()))?;
        let categories = spec.options.balance.as_ref().map(|all| ByKey::new(all.iter()));
        let categories = categories.transpose()?.map(|groups| groups.members);
        let mut problem =
            Problem { spec, teams, seats, award_names, ruled: Vec::new(), categories };
        problem.ruled = problem.find_ruled()?;
        Ok(problem)
    }

    fn find_ruled(&self) -> Result<Vec<Ruled>> {
        let Spec { options, rules, stakes } = self.spec;
        let names = self.spec.names();
        let avoid_by_name = ByKey::new(options.avoid.iter().map(|pair| Side::of(&pair[0])))?;
        let awards_by_name = ByKey::new(self.award_names.iter().map(String::as_str))?;
        let mut groups_of = try_from_fn(names.count(), |_| Vec::new())?;
        for (group, people) in rules.apart.iter().enumerate() {
            people.iter().try_for_each(|&person| try_push(&mut groups_of[person], group))?;
        }

        let mut company_of = try_from_fn(names.count(), |_| None)?;
        for (company, people) in rules.together.iter().enumerate() {
            people.iter().for_each(|&person| company_of[person] = Some(company));
        }

        let mut ruled = Vec::new();
        let mut cancel = CancelCheck::new();
        for (person, groups) in groups_of.into_iter().enumerate() {
            let pairs =
                Side::both(person, &names[person]).map(|side| avoid_by_name.of(&side)).concat();
            let company = company_of[person];
            if pairs.is_empty() && groups.is_empty() && company.is_none() && !stakes.is_exchange() {
                continue;
            }
            if ((ruled.len() + 1) * self.seats.len()) as u64 > RULED_CHOICES {
                return Err(LimitError::TooManyRuled { limit: RULED_CHOICES }.into());
            }
            let mut avoided = Vec::new();
            for pair in pairs {
                match Side::of(&options.avoid[pair][1]) {
                    Side::Text(award) => avoided.extend(awards_by_name.of(&award)),
                    Side::Position(receiver) => avoided.push(receiver as usize),
                }
            }
            let mut is_offered = try_from_fn(self.seats.len(), |_| true)?;
            if stakes.is_exchange() {
                let family = groups.iter().flat_map(|&group| &rules.apart[group]);
                family.chain([&person]).for_each(|&other| is_offered[other] = false);
            } else {
                avoided.drain(..).for_each(|award| is_offered[award] = false);
            }
            cancel.after(self.seats.len() * (1 + groups.len()))?;
            try_push(&mut ruled, Ruled { person, is_offered, avoided, groups, company })?;
        }
        Ok(ruled)
    }

    /// How many teams have one seat more.
    pub fn larger_team_count(&self) -> usize {
        self.teams.map_or(0, |teams| self.spec.width() % teams)
    }

    /// It is a formula, so that every machine gives up at the same try. That takes from some
    /// milliseconds, where tries fail early, to several seconds.
    pub fn most_tries(&self) -> usize {
        let placed = if self.categories.is_some() { self.spec.width() } else { self.ruled.len() };
        (1_000_000_000 / placed.saturating_mul(self.seats.len() + 30)).max(200)
    }

    /// Whether someone whom `ruled` is kept apart from is already in `team`, or someone whom they
    /// must be with is in another.
    pub fn breaks_a_group(&self, ruled: &Ruled, team: usize, team_of: &[Option<usize>]) -> bool {
        let rules = &self.spec.rules;
        let mut kept_apart = ruled.groups.iter().flat_map(|&group| &rules.apart[group]);
        let mut company = ruled.company.iter().flat_map(|&company| &rules.together[company]);
        kept_apart.any(|&other| other != ruled.person && team_of[other] == Some(team))
            || company.any(|&other| team_of[other].is_some_and(|theirs| theirs != team))
    }

    /// The names of these ruled people, for a message.
    pub fn names_of(&self, ruled: impl IntoIterator<Item = usize>) -> Vec<Quoted> {
        let mut people: Vec<usize> = ruled.into_iter().map(|at| self.ruled[at].person).collect();
        people.sort_unstable();
        people.into_iter().map(|person| Quoted::new(&self.spec.names()[person])).collect()
    }
}

impl Ruled {
    /// The awards that they are not offered.
    pub fn withheld(&self) -> Result<Vec<usize>> {
        try_collect((0..self.is_offered.len()).filter(|&award| !self.is_offered[award]))
    }

    pub fn may_get(&self, award: usize) -> bool {
        self.is_offered[award] && !self.avoided.contains(&award)
    }
}
