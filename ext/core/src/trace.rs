//! Following paths down a board.

use crate::board::{Board, Line};
use crate::error::{Int, Result};
use crate::limits;
use crate::memory::{push, tabulate};
use crate::rungs::{Row, Span};
use crate::stop::Pace;

/// The rule of the game. A player who meets either end of a rung crosses to its other end.
/// Touching rungs are one long rung, and the lines between its ends pass under it.
#[inline]
pub(crate) fn cross(row: Row, line: u32) -> u32 {
    match row.span_at(line) {
        Span { left, right } if line == left => right,
        Span { left, right } if line == right => left,
        _ => line,
    }
}

#[inline]
fn follow<'a>(rows: impl Iterator<Item = Row<'a>>, Line(mut line): Line) -> Result<Line> {
    let mut pace = Pace::new();
    for row in rows {
        pace.spend(row.steps())?;
        line = cross(row, line);
    }
    Ok(Line(line))
}

/// A path's move to another line.
#[derive(Clone, Copy)]
pub(crate) struct Crossing {
    pub row: u32,
    pub from: u32,
    pub to: u32,
}

impl Board {
    #[inline]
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
        let mut goals = tabulate(self.width as usize, |line| Line(line as u32))?;
        let mut pace = Pace::new();
        for row in self.rungs.rows().rev() {
            pace.spend(row.steps())?;
            row.each_span(|Span { left, right }| {
                goals.swap(left as usize, right as usize);
                Ok(())
            })?;
        }
        if repeat == 1 { Ok(goals) } else { repeated(&goals, repeat) }
    }

    pub(crate) fn crossings(&self, Line(mut from): Line) -> Result<Vec<Crossing>> {
        let mut crossings = Vec::new();
        let mut pace = Pace::new();
        for row in self.rungs.rows() {
            pace.spend(row.steps())?;
            let to = cross(row, from);
            if to != from {
                push(&mut crossings, Crossing { row: row.index, from, to })?;
            }
            from = to;
        }
        Ok(crossings)
    }

    /// The crossings of every start, from one pass over the rungs.
    pub(crate) fn all_crossings(&self) -> Result<Vec<Vec<Crossing>>> {
        let mut crossings = tabulate(self.width as usize, |_| Vec::new())?;
        let mut start_on = tabulate(self.width as usize, |line| line)?;
        let mut pace = Pace::new();
        for row in self.rungs.rows() {
            row.each_span(|Span { left, right }| {
                for (from, to) in [(left, right), (right, left)] {
                    let crossing = Crossing { row: row.index, from, to };
                    push(&mut crossings[start_on[from as usize]], crossing)?;
                }
                start_on.swap(left as usize, right as usize);
                pace.spend(8)
            })?;
        }
        Ok(crossings)
    }
}

/// Each start moves round a cycle of lines, so only `times` modulo the cycle's length matters.
fn repeated(goals: &[Line], times: u64) -> Result<Vec<Line>> {
    const UNSEEN: Line = Line(u32::MAX);
    let mut result = tabulate(goals.len(), |_| UNSEEN)?;
    let mut cycle = Vec::new();
    let mut pace = Pace::new();
    for start in 0..goals.len() {
        if result[start] != UNSEEN {
            continue;
        }
        cycle.clear();
        let mut line = goals[start];
        while cycle.first() != Some(&line) {
            pace.spend(1)?;
            push(&mut cycle, line)?;
            line = goals[line.0 as usize];
        }
        let (behind, ahead) = cycle.split_at((times % cycle.len() as u64) as usize);
        for (line, &goal) in cycle.iter().zip(ahead.iter().chain(behind)) {
            pace.spend(1)?;
            result[line.0 as usize] = goal;
        }
    }
    Ok(result)
}
