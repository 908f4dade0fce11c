//! A try under `balance`: the categories are shuffled, laid end to end, and dealt round the teams
//! like cards. Neither the teams' sizes nor their shares of a category can then differ by two.

use super::problem::{Problem, Sample};
use crate::draw::seed::Numbers;
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_from_fn;

pub struct Dealer<'a> {
    problem: &'a Problem<'a>,
    categories: &'a [Vec<usize>],
    cancel: CancelCheck,
}

impl<'a> Dealer<'a> {
    pub fn new(problem: &'a Problem, categories: &'a [Vec<usize>]) -> Self {
        Dealer { problem, categories, cancel: CancelCheck::new() }
    }

    pub fn try_once(&mut self, numbers: &mut Numbers) -> Result<Option<Sample>> {
        let (problem, teams) = (self.problem, self.problem.seats.len());
        let people = problem.spec.width();
        self.cancel.after(people * 8)?;
        let mut team_order = numbers.shuffled(teams)?;
        let mut team_of = try_from_fn(people, |_| None)?;
        let mut goals = try_from_fn(people, |_| 0)?;
        let mut dealt = 0;
        for category in numbers.shuffled(self.categories.len())? {
            let members = &self.categories[category as usize];
            for member in numbers.shuffled(members.len())? {
                let (person, team) = (members[member as usize], team_order[dealt % teams] as usize);
                // The seats of the last, short round are in the order of the dealing.
                let seat = problem.seats[team].get(dealt / teams).copied().unwrap_or(dealt);
                (team_of[person], goals[person]) = (Some(team), seat as u32);
                dealt += 1;
            }
        }
        let keeps_rules = problem.ruled.iter().all(|ruled| {
            team_of[ruled.person].is_some_and(|team| {
                ruled.may_get(team) && !problem.meets_own_group(ruled, team, &team_of)
            })
        });
        team_order.truncate(problem.larger_team_count());
        Ok(keeps_rules.then_some(Sample { goals, larger_teams: team_order }))
    }
}
