//! Moves between teams. Each is a run of places. Even teams all have as many, and a smaller one has
//! a *gap*, which moves as a person does.

use std::ops::Range;

use super::costs::Table;
use super::moves::{Moves, seat_for_each_place};
use super::sides::Sides;
use crate::draw::chance::dice::Dice;
use crate::draw::method::sample::Sample;
use crate::draw::problem::Problem;
use crate::draw::venue::team_sizes::TeamSizes;

pub struct TeamMoves<'a> {
    sizes: TeamSizes<'a>,
    sides: Sides,
}

impl<'a> TeamMoves<'a> {
    pub fn new(problem: &Problem, sizes: TeamSizes<'a>) -> Self {
        let mut places = 0..;
        let teams =
            (0..sizes.teams).map(|team| places.by_ref().take(sizes.most_in(team)).collect());
        TeamMoves { sizes, sides: Sides::new(problem, teams.collect()) }
    }

    /// What `person` costs in the team of `side`, among those who stay there.
    fn cost_among(&self, table: &Table, at: &[u32], person: u32, side: &[usize]) -> i64 {
        let team = self.sides.block_of[side[0]];
        if let Some(cells) = table.few_cells(person) {
            let counts = |column: usize| match self.sides.place_of.get(column) {
                Some(place) => self.sides.block_of[*place] == team && !side.contains(place),
                None => column == at.len() + team,
            };
            return cells.iter().filter(|cell| counts(cell.0)).map(|cell| i64::from(cell.1)).sum();
        }
        let row = table.row(person);
        let with = |&mate: &u32| i64::from(row[mate as usize]);
        let with_all: i64 = at[self.team_at(side[0]).1].iter().map(with).sum();
        i64::from(row[at.len() + team]) + with_all
            - side.iter().map(|&place| with(&at[place])).sum::<i64>()
    }

    /// The team that has `place`, and all its places.
    fn team_at(&self, place: usize) -> (usize, Range<usize>) {
        let team = self.sides.block_of[place];
        let places = &self.sides.blocks[team];
        (team, places[0]..places[0] + places.len())
    }
}

impl Moves for TeamMoves<'_> {
    fn choose_move(&mut self, at: &[u32], dice: &mut Dice) -> bool {
        self.sides.choose(at, dice, false)
    }

    fn start_from(&mut self, at: &[u32]) {
        self.sides.start_from(at);
    }

    fn sides(&self) -> Option<&Sides> {
        Some(&self.sides)
    }

    fn change(&self, at: &[u32], table: &Table) -> i64 {
        let moved = |from: &[usize], to: &[usize]| {
            let change = |person| {
                self.cost_among(table, at, person, to) - self.cost_among(table, at, person, from)
            };
            from.iter().map(|&place| change(at[place])).sum::<i64>()
        };
        let [one, other] = &self.sides.places;
        moved(one, other) + moved(other, one)
    }

    fn make_move(&mut self, at: &mut [u32]) {
        self.sides.swap(at);
    }

    fn total(&self, at: &[u32], table: &Table) -> i64 {
        let cost = |place: usize| {
            let (team, places) = self.team_at(place);
            let (earlier_mates, team) = (at[places.start..place].iter(), (at.len() + team) as u32);
            earlier_mates.chain([&team]).map(|&column| table.get(at[place], column)).sum::<i64>()
        };
        (0..at.len()).map(cost).sum()
    }

    fn sample(&self, at: &[u32]) -> Sample {
        let sizes = self.sizes;
        if sizes.given.is_some() {
            return seat_for_each_place(at);
        }
        let (mut goals, mut larger_teams) = (vec![0; sizes.people], Vec::new());
        for (team, members) in at.chunks(sizes.largest()).enumerate() {
            let people = members.iter().filter(|&&person| (person as usize) < sizes.people);
            for (nth, &person) in people.enumerate() {
                goals[person as usize] = sizes.seat(team, nth, larger_teams.len()) as u32;
                larger_teams.extend((nth == sizes.smallest()).then_some(team as u32));
            }
        }
        Sample { goals, larger_teams }
    }
}
