//! Finding the columns in which the lines stand.

use super::glyph::{BLANK, Cell, LINE, MARK, RUNG, is_bar};
use super::row::Source;
use crate::error::Result;
use crate::memory::{push, tabulate};
use crate::stop::Pace;

/// All that the rows hold in each column, up to the last line.
pub struct Survey(Vec<Cell>);

impl Survey {
    pub fn new<'a>(rows: impl Iterator<Item = Source<'a>>) -> Result<Self> {
        let (mut seen, mut cells) = (Vec::new(), Vec::new());
        // The board ends where any row surely has a line, or where every row may have one.
        let (mut sure_end, mut shared_end) = (0, usize::MAX);
        let mut pace = Pace::new();
        for row in rows {
            let noted = row.read_into(&mut cells, &mut pace)?;
            let end = |fits: fn(Cell) -> bool| {
                cells.iter().rposition(|&c| fits(c)).map_or(0, |at| at + 1)
            };
            let last = end(|cell| cell & LINE != 0);
            shared_end = shared_end.min(last);
            sure_end = sure_end.max(if noted { end(is_bar) } else { last });
            if last > seen.len() {
                seen.try_reserve(last - seen.len())?;
                seen.resize(last, 0);
            }
            seen.iter_mut().zip(&cells).for_each(|(seen, cell)| *seen |= cell);
        }
        seen.truncate(sure_end.max(shared_end));
        Ok(Survey(seen))
    }

    /// The columns in which some row shows a line.
    pub fn lines(&self) -> Result<Vec<usize>> {
        let mut lines = Vec::new();
        let mut pace = Pace::new();
        for (column, _) in self.0.iter().enumerate().filter(|&(_, cell)| cell & LINE != 0) {
            pace.spend(1)?;
            push(&mut lines, column)?;
        }
        Ok(lines)
    }

    /// A column between two of `lines` that has a mark in every row, and so may be a line too.
    pub fn doubt(&self, lines: &[usize]) -> Option<usize> {
        let mut between = lines.windows(2).flat_map(|pair| pair[0] + 2..pair[1] - 1);
        between.find(|&column| self.0[column] == MARK)
    }

    /// Every way to space lines evenly that agrees with the rows.
    pub fn even_spacings(&self, lines: &[usize]) -> impl Iterator<Item = Result<Vec<usize>>> {
        let (first, length) = (lines[0], self.0.len() - 1 - lines[0]);
        let could_be_line = |cell: Cell| cell != 0 && cell & (BLANK | RUNG) == 0;
        // No label is wide enough to need a larger pitch.
        let pitches = (2..=length.min(1000)).filter(move |&pitch| {
            lines.iter().all(|line| (line - first) % pitch == 0)
                && self.0[first..].iter().step_by(pitch).all(|&cell| could_be_line(cell))
        });
        pitches.map(move |pitch| tabulate(length / pitch + 1, |line| first + line * pitch))
    }
}
