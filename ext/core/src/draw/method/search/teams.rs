//! The layout of teams. Each is a run of places of one size, and a smaller team has a *gap*, which
//! moves as a person does.

use super::costs::Table;
use super::moves::Layout;
use crate::draw::chance::dice::Dice;
use crate::draw::method::Sample;
use crate::draw::problem::Problem;

pub struct Teams {
    people: usize,
    size: usize,
    /// The group of `together` of each person and gap. It is empty if there are none.
    company_of: Vec<Option<usize>>,
    /// The places in each of two teams whose people swap.
    sides: [Vec<usize>; 2],
}

impl Teams {
    pub fn new(problem: &Problem, teams: usize) -> Self {
        let people = problem.spec.width();
        let size = people.div_ceil(teams);
        let mut company_of = Vec::new();
        if !problem.spec.rules.together.is_empty() {
            company_of.resize(size * teams, None);
            problem.ruled.iter().for_each(|ruled| company_of[ruled.person] = ruled.company);
        }
        Teams { people, size, company_of, sides: Default::default() }
    }

    /// The places of the team that has `place`.
    fn team_at(&self, place: usize) -> std::ops::Range<usize> {
        let first = place - place % self.size;
        first..first + self.size
    }

    /// Adds that place to a side, with the places of the team-mates who must stay with its person.
    fn add_company(&mut self, side: usize, place: usize, at: &[u32]) {
        let company = self.company_of[at[place] as usize];
        let goes_along = |&other: &usize| {
            other == place || company.is_some() && self.company_of[at[other] as usize] == company
        };
        let places = self.team_at(place).filter(goes_along);
        self.sides[side].extend(places);
    }
}

impl Layout for Teams {
    fn choose_move(&mut self, at: &[u32], dice: &mut Dice) -> bool {
        let places = [(); 2].map(|()| dice.below(at.len()));
        if places[0] / self.size == places[1] / self.size {
            return false;
        }
        self.sides.iter_mut().for_each(Vec::clear);
        if self.company_of.is_empty() || dice.below(2) == 0 {
            self.sides.iter_mut().zip(places).for_each(|(side, place)| side.push(place));
            return true;
        }
        (0..2).for_each(|side| self.add_company(side, places[side], at));
        while self.sides[0].len() != self.sides[1].len() {
            let side = usize::from(self.sides[1].len() < self.sides[0].len());
            let place = self.team_at(places[side]).start + dice.below(self.size);
            if self.sides[side].contains(&place) {
                return false;
            }
            self.add_company(side, place, at);
        }
        true
    }

    fn change(&self, at: &[u32], table: &Table) -> i64 {
        // What `person` costs in the team of `side`, among those who stay there.
        let cost = |person: u32, side: &[usize]| {
            let (row, team) = (table.row(person), self.team_at(side[0]));
            let own = i64::from(row[at.len() + team.start / self.size]);
            let with_all: i64 = at[team].iter().map(|&mate| i64::from(row[mate as usize])).sum();
            own + with_all
                - side.iter().map(|&place| i64::from(row[at[place] as usize])).sum::<i64>()
        };
        let moved = |from: &[usize], to: &[usize]| {
            from.iter().map(|&place| cost(at[place], to) - cost(at[place], from)).sum::<i64>()
        };
        moved(&self.sides[0], &self.sides[1]) + moved(&self.sides[1], &self.sides[0])
    }

    fn make_move(&self, at: &mut [u32]) {
        self.sides[0].iter().zip(&self.sides[1]).for_each(|(&one, &other)| at.swap(one, other));
    }

    fn total(&self, at: &[u32], table: &Table) -> i64 {
        let cost = |place: usize| {
            let earlier_mates = at[self.team_at(place).start..place].iter();
            let team = (at.len() + place / self.size) as u32;
            earlier_mates.chain([&team]).map(|&column| table.get(at[place], column)).sum::<i64>()
        };
        (0..at.len()).map(cost).sum()
    }

    fn sample(&self, at: &[u32]) -> Sample {
        let teams = at.len() / self.size;
        let whole_rounds = self.people / teams;
        let (mut goals, mut larger_teams) = (vec![0; self.people], Vec::new());
        for (team, members) in at.chunks(self.size).enumerate() {
            for (nth, &person) in
                members.iter().filter(|&&person| (person as usize) < self.people).enumerate()
            {
                goals[person as usize] = (nth * teams
                    + if nth < whole_rounds { team } else { larger_teams.len() })
                    as u32;
                larger_teams.extend((nth == whole_rounds).then_some(team as u32));
            }
        }
        Sample { goals, larger_teams }
    }
}
