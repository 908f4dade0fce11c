//! The checked board that tracing, drawing, reading and generating all share.

pub mod builder;
pub mod design;
pub mod labels;
pub mod storage;
pub mod trace;

use crate::error::{BoardError, Error, Field, Int, Result};
use crate::support::limits;
use labels::Labels;
use storage::Rungs;

/// A line of a board. It counts from 0 inside this crate, and from 1 outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line(pub(crate) u32);

impl Line {
    /// The line of that number among `width` lines. `name` is what the caller calls it.
    #[inline]
    pub fn new(name: &'static str, number: Int, width: u32) -> Result<Self> {
        match index(number, width) {
            Some(index) => Ok(Line(index)),
            None => Err(BoardError::NoSuchLine { name, value: number, width }.into()),
        }
    }

    pub fn number(self) -> u32 {
        self.0 + 1
    }
}

/// The index of the `number`th of `count` things. Numbers become 0-based here and nowhere else.
#[inline]
pub(crate) fn index(number: Int, count: u32) -> Option<u32> {
    let index = i64::try_from(number).ok()?.wrapping_sub(1) as u64;
    (index < u64::from(count)).then_some(index as u32)
}

/// How many lines and rows a board has.
#[derive(Clone, Copy)]
pub struct Dimensions {
    width: u32,
    height: u32,
}

impl Dimensions {
    #[inline]
    pub fn new(width: Int, height: Int) -> Result<Self> {
        let width = limits::size("width", width, 1, limits::WIDTH)? as u32;
        let height = limits::size("height", height, 0, limits::HEIGHT)? as u32;
        Ok(Dimensions { width, height })
    }

    /// A board of this size with no rungs and no labels.
    #[inline]
    pub fn bare_board(self) -> Board {
        let Dimensions { width, height } = self;
        Board { width, height, rungs: Rungs::default(), top: None, bottom: None }
    }

    /// The rung `[line, row]` counted from 0, if a board of this size can have it.
    #[inline]
    fn rung(self, line: Int, row: Int) -> Option<(u32, u32)> {
        Some((index(line, self.width - 1)?, index(row, self.height)?))
    }

    #[cold]
    fn misplaced_rung(self, field: Field, line: Int, row: Int) -> Error {
        let Dimensions { width, height } = self;
        match index(line, width - 1) {
            None => BoardError::RungBesideBoard { field, line, row, width }.into(),
            Some(_) => BoardError::RungPastRows { field, line, row, height }.into(),
        }
    }
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) rungs: Rungs,
    top: Option<Box<Labels>>,
    bottom: Option<Box<Labels>>,
}

impl Board {
    /// A board with no rungs and no labels.
    pub fn bare(width: Int, height: Int) -> Result<Self> {
        Ok(Dimensions::new(width, height)?.bare_board())
    }

    pub fn with_labels(self, top: Option<Labels>, bottom: Option<Labels>) -> Result<Self> {
        let width = self.width;
        for (name, labels) in [("top_labels", &top), ("bottom_labels", &bottom)] {
            let count = labels.as_ref().map_or(width as usize, Labels::count);
            if count != width as usize {
                return Err(BoardError::LabelCount { name, count, width }.into());
            }
        }
        Ok(Board { top: top.map(Box::new), bottom: bottom.map(Box::new), ..self })
    }

    pub fn add_rung(&self, line: Int, row: Int) -> Result<Self> {
        let size = self.dimensions();
        let Some((line, row)) = size.rung(line, row) else {
            return Err(size.misplaced_rung(Field::board("the rung"), line, row));
        };
        self.with_rungs(self.rungs.with(line, row)?)
    }

    /// The board without that rung if it has it, and else with it.
    pub fn toggle_rung(&self, line: u32, row: u32) -> Result<Self> {
        if !self.rungs().any(|rung| rung == [line, row]) {
            return self.add_rung(line.into(), row.into());
        }
        self.with_rungs(self.rungs_where(|rung| rung != [line, row])?)
    }

    /// A copy with other labels below its lines.
    pub(crate) fn with_bottom_labels(&self, bottom: Labels) -> Result<Self> {
        let copy = Board { rungs: self.rungs_where(|_| true)?, ..self.dimensions().bare_board() };
        copy.with_labels(copy_of(self.top_labels())?, Some(bottom))
    }

    /// One of the same size and labels.
    fn with_rungs(&self, rungs: Rungs) -> Result<Self> {
        let board = Board { rungs, ..self.dimensions().bare_board() };
        board.with_labels(copy_of(self.top_labels())?, copy_of(self.bottom_labels())?)
    }

    fn rungs_where(&self, is_kept: impl Fn([u32; 2]) -> bool) -> Result<Rungs> {
        let mut kept = Rungs::default();
        for [line, row] in self.rungs().filter(|&rung| is_kept(rung)) {
            kept.append(line - 1, row - 1)?;
        }
        Ok(kept)
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    #[inline]
    fn dimensions(&self) -> Dimensions {
        Dimensions { width: self.width, height: self.height }
    }

    pub fn top_labels(&self) -> Option<&Labels> {
        self.top.as_deref()
    }

    pub fn bottom_labels(&self) -> Option<&Labels> {
        self.bottom.as_deref()
    }

    pub fn rung_count(&self) -> usize {
        self.rungs.count()
    }

    /// Each rung as `[line, row]`, counted from 1, in reading order.
    pub fn rungs(&self) -> impl Iterator<Item = [u32; 2]> {
        self.rungs.rows().flat_map(|row| row.lines().map(move |line| [line + 1, row.index + 1]))
    }

    /// The memory that the board holds on the heap.
    #[inline]
    pub fn bytes(&self) -> usize {
        let labels = self.top.iter().chain(&self.bottom).map(|labels| labels.bytes());
        self.rungs.bytes() + labels.sum::<usize>()
    }

    #[inline]
    pub fn line(&self, name: &'static str, number: Int) -> Result<Line> {
        Line::new(name, number, self.width)
    }
}

fn copy_of(labels: Option<&Labels>) -> Result<Option<Labels>> {
    labels.map(Labels::try_clone).transpose()
}
