//! A seating as every kind of chart lays it out.

use std::collections::BTreeMap;

use super::Outcome;
use crate::draw::venue::plan::{Plan, table_name};
use crate::support::language::Language;

/// From where a chart is seen.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Viewpoint {
    /// The front is at the top.
    #[default]
    Pupils,
    Teacher,
}

impl Viewpoint {
    pub const ALL: [(&'static str, Viewpoint); 2] =
        [("pupils", Viewpoint::Pupils), ("teacher", Viewpoint::Teacher)];
}

pub struct Chart<'a> {
    pub plan: &'a Plan,
    pub viewpoint: Viewpoint,
    /// Who sits at each desk, or nothing.
    pub names: Vec<&'a str>,
}

/// The sides of a desk, each as the step to the next desk on it.
pub const SIDES: [(isize, isize); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

impl Outcome {
    /// Only seats have one.
    pub fn chart(&self, viewpoint: Viewpoint) -> Option<Chart<'_>> {
        let plan = self.plan.as_deref()?;
        let mut names = vec![""; plan.desks.len()];
        for (name, seat) in self.results() {
            plan.desk_called(seat).inspect(|&desk| names[desk] = name);
        }
        Some(Chart { plan, viewpoint, names })
    }

    pub fn has_tables(&self) -> bool {
        self.plan.as_ref().is_some_and(|plan| plan.has_tables)
    }

    /// The name of the one that the seat is at.
    pub fn table_of(&self, seat: &str) -> Option<String> {
        let plan = self.plan.as_deref()?;
        plan.desks[plan.desk_called(seat)?].table.map(table_name)
    }
}

impl<'a> Chart<'a> {
    /// The desk so many rows and columns from that one, if both are at one table with no aisle between.
    pub fn next_at_table(&self, desk: usize, (rows, columns): (isize, isize)) -> Option<usize> {
        let own = &self.plan.desks[desk];
        let (row, column) =
            (own.row.checked_add_signed(rows)?, own.column.checked_add_signed(columns)?);
        let next = self.plan.desk_at((row as u64, column as u64))?;
        let other = &self.plan.desks[next];
        let is_close =
            other.aisles_ahead == own.aisles_ahead && (rows != 0 || other.run == own.run);
        (own.table.is_some() && other.table == own.table && is_close).then_some(next)
    }

    /// The name of each table at which someone sits, and their names. Numbers come in their order.
    pub fn tables(&self) -> Vec<(String, Vec<&'a str>)> {
        let mut tables = BTreeMap::<_, Vec<_>>::new();
        for (desk, &name) in
            self.plan.desks.iter().zip(&self.names).filter(|(_, name)| !name.is_empty())
        {
            let Some(table) = desk.table.map(table_name) else { continue };
            tables.entry((table.parse().unwrap_or(u32::MAX), table)).or_default().push(name);
        }
        tables.into_iter().map(|((_, table), names)| (table, names)).collect()
    }

    /// The word for its table, if it is the first desk there.
    pub fn table_heading(&self, desk: usize, language: Language) -> Option<String> {
        let table = self.plan.desks[desk].table?;
        let is_first = self.plan.desks[..desk].iter().all(|other| other.table != Some(table));
        is_first.then(|| language.sentence("table", &[&table_name(table)]))
    }

    /// The desks in the rows and columns of a sheet, as they are seen. An aisle is an empty one.
    pub fn grid(&self) -> Vec<Vec<Option<usize>>> {
        let mut has_aisle_before = vec![false; self.plan.across];
        for row in self.plan.rows.iter() {
            let aisles = row.chars().enumerate().filter(|&(_, sign)| sign == ' ');
            aisles.enumerate().for_each(|(earlier, (at, _))| has_aisle_before[at - earlier] = true);
        }
        let cell_of =
            |column: usize| column + has_aisle_before[..=column].iter().filter(|&&has| has).count();
        let mut grid = vec![vec![None; cell_of(self.plan.across - 1) + 1]; self.plan.rows.count()];
        for (number, desk) in self.plan.desks.iter().enumerate() {
            grid[desk.row + desk.aisles_ahead][cell_of(desk.column)] = Some(number);
        }
        if self.viewpoint == Viewpoint::Teacher {
            grid.reverse();
            grid.iter_mut().for_each(|row| row.reverse());
        }
        grid
    }

    /// Whether the outline of its table, or its own, runs along each of the [`SIDES`] as they are seen.
    pub fn edges(&self, desk: usize) -> [bool; 4] {
        let turn = if self.viewpoint == Viewpoint::Teacher { -1 } else { 1 };
        SIDES.map(|(rows, columns)| {
            self.next_at_table(desk, (turn * rows, turn * columns)).is_none()
        })
    }
}
