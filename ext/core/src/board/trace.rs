//! Following paths down a board.

use super::storage::{Row, Span};
use super::{Board, Line};
use crate::error::{Int, Result};
use crate::support::cancel::CancelCheck;
use crate::support::limits;
use crate::support::memory::{try_from_fn, try_push};

/// The rule of the game. A player who meets either end of a rung crosses to its other end.
/// Touching rungs are one long rung, and the lines between its ends pass under it.
#[inline(always)]
pub(crate) fn cross(row: Row, line: u32) -> u32 {
    match (row.rungs_left_of(line), row.rungs_right_of(line)) {
        (0, right) => line + right,
        (left, 0) => line - left,
        _ => line,
    }
}

#[inline(always)]
fn follow<'a>(rows: impl Iterator<Item = Row<'a>>, Line(mut line): Line) -> Result<Line> {
    let mut cancel = CancelCheck::new();
    for row in rows {
        cancel.after(8)?;
        line = cross(row, line);
    }
    Ok(Line(line))
}

/// Whose paths a picture shows.
#[derive(Clone, Copy, Default)]
pub enum Paths {
    #[default]
    None,
    From(Line),
    All,
}

/// A path's move to another line.
#[derive(Clone, Copy)]
pub(crate) struct Crossing {
    pub row: u32,
    pub from: u32,
    pub to: u32,
}

impl Board {
    #[inline(always)]
    pub fn solve(&self, start: Line) -> Result<Line> {
        follow(self.rungs.rows(), start)
    }

    pub fn start_for(&self, goal: Line) -> Result<Line> {
        follow(self.rungs.rows().rev(), goal)
    }

    /// The line after each row, beginning with `start`.
    pub fn path(&self, start: Line) -> Result<impl Iterator<Item = Line>> {
        limits::output("path", (u64::from(self.height) + 1) * 8)?;
        let (mut rows, mut line) = (self.rungs.rows().peekable(), start.0);
        let lines = (0..self.height).map(move |index| {
            line = rows.next_if(|row| row.index == index).map_or(line, |row| cross(row, line));
            Line(line)
        });
        Ok(std::iter::once(start).chain(lines))
    }

    /// Where each start ends on `repeat` copies of the board, stacked.
    pub fn destinations(&self, repeat: Int) -> Result<Vec<Line>> {
        let repeat = limits::size("repeat", repeat, 0, limits::REPEAT)?;
        // Going up the board carries each goal to the start that leads to it.
        let mut goals = try_from_fn(self.width as usize, |line| Line(line as u32))?;
        let mut cancel = CancelCheck::new();
        for row in self.rungs.rows().rev() {
            cancel.after(row.steps())?;
            row.each_span(|Span { left, right }| {
                goals.swap(left as usize, right as usize);
                Ok(())
            })?;
        }
        if repeat == 1 { Ok(goals) } else { repeated(&goals, repeat) }
    }

    pub(crate) fn crossings(&self, Line(mut from): Line) -> Result<Vec<Crossing>> {
        let mut crossings = Vec::new();
        let mut cancel = CancelCheck::new();
        for row in self.rungs.rows() {
            cancel.after(row.steps())?;
            let to = cross(row, from);
            if to != from {
                try_push(&mut crossings, Crossing { row: row.index, from, to })?;
            }
            from = to;
        }
        Ok(crossings)
    }

    /// Visits the start, the goal and the crossings of each of `paths`.
    pub(crate) fn each_path(
        &self,
        paths: Paths,
        mut visit: impl FnMut(u32, u32, &[Crossing]) -> Result<()>,
    ) -> Result<()> {
        let (first, paths) = match paths {
            Paths::None => return Ok(()),
            Paths::From(start) => (start.0, vec![self.crossings(start)?]),
            Paths::All => (0, self.all_crossings()?),
        };
        (first..).zip(&paths).try_for_each(|(start, crossings)| {
            visit(start, crossings.last().map_or(start, |last| last.to), crossings)
        })
    }

    /// The crossings of every start, from one pass over the rungs.
    fn all_crossings(&self) -> Result<Vec<Vec<Crossing>>> {
        let mut crossings = try_from_fn(self.width as usize, |_| Vec::new())?;
        let mut start_on = try_from_fn(self.width as usize, |line| line)?;
        let mut cancel = CancelCheck::new();
        for row in self.rungs.rows() {
            row.each_span(|Span { left, right }| {
                for (from, to) in [(left, right), (right, left)] {
                    let crossing = Crossing { row: row.index, from, to };
                    try_push(&mut crossings[start_on[from as usize]], crossing)?;
                }
                start_on.swap(left as usize, right as usize);
                cancel.after(8)
            })?;
        }
        Ok(crossings)
    }
}

/// Each start moves round a cycle of lines, so only `times` modulo the cycle's length matters.
fn repeated(goals: &[Line], times: u64) -> Result<Vec<Line>> {
    const UNSEEN: Line = Line(u32::MAX);
    let mut result = try_from_fn(goals.len(), |_| UNSEEN)?;
    let mut cycle = Vec::new();
    let mut cancel = CancelCheck::new();
    for start in 0..goals.len() {
        if result[start] != UNSEEN {
            continue;
        }
        cycle.clear();
        let mut line = goals[start];
        while cycle.first() != Some(&line) {
            cancel.after(1)?;
            try_push(&mut cycle, line)?;
            line = goals[line.0 as usize];
        }
        let (behind, ahead) = cycle.split_at((times % cycle.len() as u64) as usize);
        for (line, &goal) in cycle.iter().zip(ahead.iter().chain(behind)) {
            cancel.after(1)?;
            result[line.0 as usize] = goal;
        }
    }
    Ok(result)
}
