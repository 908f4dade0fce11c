//! Moves between teams. The first places are the first team's, and so on. A
//! [filler](super::costs::fillers) moves as a person does.

use super::costs::{Matrix, PairCosts};
use super::moves::{Moves, place_as_goal};
use super::sides::Sides;
use crate::draw::chance::dice::Dice;
use crate::draw::chance::sample::Sample;
use crate::draw::problem::Problem;
use crate::draw::venue::team_sizes::TeamSizes;

pub struct TeamSwaps<'a> {
    sizes: TeamSizes<'a>,
    sides: Sides,
}

impl<'a> TeamSwaps<'a> {
    pub fn new(problem: &Problem, sizes: TeamSizes<'a>) -> Self {
        let mut teams = Vec::new();
        let mut first_place = 0;
        for team in 0..sizes.teams {
            let end = first_place + sizes.most_in(team);
            teams.push(Vec::from_iter(first_place..end));
            first_place = end;
        }
        TeamSwaps { sizes, sides: Sides::new(problem, teams) }
    }

    fn members<'p>(&self, person_at: &'p [usize], team: usize) -> &'p [usize] {
        let places = &self.sides.blocks[team];
        &person_at[places[0]..][..places.len()]
    }

    /// What `person` would cost in the team that `side` is leaving.
    fn cost_in(
        &self,
        person_at: &[usize],
        costs: &PairCosts,
        person: usize,
        side: &[usize],
    ) -> i64 {
        let team = self.sides.block_at[side[0]];
        costs.of_award.get(person, team) + self.cost_among(person_at, &costs.of_mates, person, side)
    }

    /// What `person` would cost with those who stay in that team.
    fn cost_among(
        &self,
        person_at: &[usize],
        mates: &Matrix,
        person: usize,
        side: &[usize],
    ) -> i64 {
        if !mates.is_in_use() {
            return 0;
        }
        let team = self.sides.block_at[side[0]];
        if let Some(costly_mates) = mates.short_row(person) {
            let stays = |mate: usize| {
                let place = self.sides.place_of[mate];
                self.sides.block_at[place] == team && !side.contains(&place)
            };
            let of_stayers = costly_mates.iter().filter(|&&(mate, _)| stays(mate));
            return of_stayers.map(|&(_, cost)| i64::from(cost)).sum();
        }
        let row = mates.row(person);
        let with_all = self.members(person_at, team).iter().map(|&mate| i64::from(row[mate]));
        let with_leavers = side.iter().map(|&place| i64::from(row[person_at[place]]));
        with_all.sum::<i64>() - with_leavers.sum::<i64>()
    }
}

impl Moves for TeamSwaps<'_> {
    fn choose(&mut self, person_at: &[usize], dice: &mut Dice) -> bool {
        self.sides.choose(person_at, dice)
    }

    fn change(&self, person_at: &[usize], costs: &PairCosts) -> i64 {
        let [one, other] = &self.sides.chosen;
        let mut change = 0;
        for (from, to) in [(one, other), (other, one)] {
            for &place in from {
                change += self.cost_in(person_at, costs, person_at[place], to);
                change -= self.cost_in(person_at, costs, person_at[place], from);
            }
        }
        change
    }

    fn make(&mut self, person_at: &mut [usize]) {
        self.sides.swap(person_at);
    }

    fn total(&self, person_at: &[usize], costs: &PairCosts) -> i64 {
        let mut total = 0;
        for team in 0..self.sizes.teams {
            let members = self.members(person_at, team);
            for (nth, &person) in members.iter().enumerate() {
                total += costs.of_award.get(person, team);
                for &earlier in &members[..nth] {
                    total += costs.of_mates.get(person, earlier);
                }
            }
        }
        total
    }

    fn sample(&self, person_at: &[usize]) -> Sample {
        let sizes = self.sizes;
        if sizes.given.is_some() {
            return place_as_goal(person_at);
        }
        let mut sample = Sample { goals: vec![0; sizes.people], ..Sample::default() };
        for team in 0..sizes.teams {
            let people = self.members(person_at, team).iter().filter(|&&one| one < sizes.people);
            for (nth, &person) in people.enumerate() {
                sample.goals[person] = sizes.goal(team, nth, sample.larger_teams.len()) as u32;
                if nth == sizes.smallest() {
                    sample.larger_teams.push(team as u32);
                }
            }
        }
        sample
    }

    fn reach(&self) -> usize {
        self.sizes.largest()
    }

    fn start_from(&mut self, person_at: &[usize]) {
        self.sides.start_from(person_at);
    }

    fn sides(&self) -> Option<&Sides> {
        Some(&self.sides)
    }
}
