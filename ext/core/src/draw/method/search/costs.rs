//! How the costs that go by pairs are held: of a person and an award, or of two people.

use std::ops::Range;

use crate::draw::problem::Problem;
use crate::draw::venue::Venue;
use crate::error::Result;
use crate::support::memory::try_from_fn;

/// A row with at most so many costs is quicker to go through by those than by a whole team.
const MOST_IN_A_SHORT_ROW: usize = 8;

/// Every even team has the places of the largest.
pub fn place_count(venue: &Venue) -> usize {
    match venue.team_sizes() {
        Some(sizes) if sizes.given.is_none() => sizes.largest() * sizes.teams,
        _ => venue.lines,
    }
}

/// The people who do not exist, and take the spare places of even teams. For 7 people in 3 teams
/// there are 9 places, so the fillers are 7 and 8.
pub fn fillers(problem: &Problem) -> Range<usize> {
    problem.lines..place_count(problem.venue)
}

pub fn pairs_among(people: usize) -> i64 {
    (people * people.saturating_sub(1) / 2) as i64
}

#[derive(Default)]
pub struct PairCosts {
    /// What it costs that a person gets an award.
    pub of_award: Matrix,
    /// What it costs that two people are team-mates, or on a plan neighbours.
    pub of_mates: Matrix,
    /// What it costs that two people's desks touch.
    pub of_touching: Matrix,
    /// What it costs that two people sit side by side.
    pub of_side_by_side: Matrix,
    /// The total when nothing is wrong.
    pub floor: i64,
}

impl PairCosts {
    pub fn of_awards(of_award: Matrix) -> Self {
        PairCosts { of_award, ..PairCosts::default() }
    }

    pub fn of_mates(of_mates: Matrix) -> Self {
        PairCosts { of_mates, ..PairCosts::default() }
    }
}

/// It has a row for each person, fillers included. The default is not in use, and costs nothing.
#[derive(Default)]
pub struct Matrix {
    columns: usize,
    cells: Vec<i16>,
    short_rows: Vec<Option<Vec<(usize, i16)>>>,
}

impl Matrix {
    /// Zeros, with a column for each award.
    pub fn by_award(problem: &Problem) -> Result<Self> {
        Matrix::zeros(problem, problem.awards.len())
    }

    /// Zeros, with a column for each person.
    pub fn by_person(problem: &Problem) -> Result<Self> {
        Matrix::zeros(problem, place_count(problem.venue))
    }

    fn zeros(problem: &Problem, columns: usize) -> Result<Self> {
        let cells = try_from_fn(place_count(problem.venue) * columns, |_| 0)?;
        Ok(Matrix { columns, cells, short_rows: Vec::new() })
    }

    pub fn is_in_use(&self) -> bool {
        !self.cells.is_empty()
    }

    pub fn get(&self, person: usize, column: usize) -> i64 {
        self.cells.get(person * self.columns + column).map_or(0, |&cost| cost.into())
    }

    pub fn row(&self, person: usize) -> &[i16] {
        &self.cells[person * self.columns..][..self.columns]
    }

    pub fn cell(&mut self, person: usize, column: usize) -> &mut i16 {
        &mut self.cells[person * self.columns + column]
    }

    pub fn cells(&mut self) -> &mut [i16] {
        &mut self.cells
    }

    /// Changes the cell of each two people of the group, both ways round.
    pub fn change_pairs(&mut self, group: &[usize], change: fn(i16) -> i16) {
        for &one in group {
            for &other in group.iter().filter(|&&other| other != one) {
                let cell = self.cell(one, other);
                *cell = change(*cell);
            }
        }
    }

    /// The column and the cost of each cell that is not 0, if the row has few of those.
    pub fn short_row(&self, person: usize) -> Option<&[(usize, i16)]> {
        self.short_rows.get(person)?.as_deref()
    }

    /// Prepares [`short_row`](Self::short_row). No cell may change afterwards.
    pub fn find_short_rows(&mut self) {
        for row in self.cells.chunks(self.columns) {
            let costs = row.iter().copied().enumerate().filter(|&(_, cost)| cost != 0);
            let costs: Vec<_> = costs.take(MOST_IN_A_SHORT_ROW + 1).collect();
            self.short_rows.push((costs.len() <= MOST_IN_A_SHORT_ROW).then_some(costs));
        }
    }
}
