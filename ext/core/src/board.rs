//! The validated board that tracing, drawing, reading and generating all share.

use crate::error::{Error, Int, Number, Result};
use crate::labels::Labels;
use crate::limits;
use crate::rungs::Rungs;

/// A line of a board. It counts from 0 inside this crate, and from 1 outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line(pub(crate) u32);

impl Line {
    pub fn number(self) -> u32 {
        self.0 + 1
    }
}

/// The index of the `number`th of `count` things. Numbers become 0-based here and nowhere else.
#[inline(always)]
pub(crate) fn index(number: Int, count: u32) -> Option<u32> {
    let index = i64::try_from(number).ok()?.wrapping_sub(1) as u64;
    (index < count.into()).then_some(index as u32)
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) rungs: Rungs,
    pub(crate) top: Option<Box<Labels>>,
    pub(crate) bottom: Option<Box<Labels>>,
}

impl Board {
    /// A board with no rungs and no labels.
    #[inline(always)]
    pub(crate) fn bare(width: Int, height: Int) -> Result<Self> {
        let width = limits::size("width", width, 1, limits::WIDTH)? as u32;
        let height = limits::size("height", height, 0, limits::HEIGHT)? as u32;
        Ok(Board { width, height, rungs: Rungs::default(), top: None, bottom: None })
    }

    pub fn with_labels(self, top: Option<Labels>, bottom: Option<Labels>) -> Result<Self> {
        for (name, labels) in [("top_labels", &top), ("bottom_labels", &bottom)] {
            let width = self.width as usize;
            let count = labels.as_ref().map_or(width, Labels::count);
            if count != width {
                return Err(Error::Board(format!(
                    "{name} has {count}, but a board of width {width} needs {width} labels"
                )));
            }
        }
        Ok(Board { top: top.map(Box::new), bottom: bottom.map(Box::new), ..self })
    }

    pub fn add_rung(&self, line: Int, row: Int) -> Result<Self> {
        let size = (self.width, self.height);
        let (left, index) =
            rung(size, line, row).ok_or_else(|| misplaced_rung(size, "the rung", line, row))?;
        let board =
            Board { rungs: self.rungs.with(left, index)?, top: None, bottom: None, ..*self };
        let copy = |labels: Option<&Labels>| labels.map(Labels::try_clone).transpose();
        board.with_labels(copy(self.top_labels())?, copy(self.bottom_labels())?)
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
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
    pub fn bytes(&self) -> usize {
        self.rungs.bytes()
            + self.top.iter().chain(&self.bottom).map(|labels| labels.bytes()).sum::<usize>()
    }

    /// The line of that number. `name` is what the caller calls it, for the error.
    #[inline(always)]
    pub fn line(&self, name: &str, number: Int) -> Result<Line> {
        index(number, self.width).map(Line).ok_or_else(|| {
            let (number, width) = (Number(number), self.width);
            Error::Board(format!(
                "{name} is {number}, but a board of width {width} has lines 1 to {width}"
            ))
        })
    }
}

/// The rung `[line, row]` counted from 0, if a board of that size can have it.
#[inline(always)]
pub(crate) fn rung((width, height): (u32, u32), line: Int, row: Int) -> Option<(u32, u32)> {
    Some((index(line, width - 1)?, index(row, height)?))
}

#[cold]
pub(crate) fn misplaced_rung(
    (width, height): (u32, u32),
    name: &str,
    line: Int,
    row: Int,
) -> Error {
    let allowed = match index(line, width - 1) {
        None if width == 1 => "width 1 has no rungs".into(),
        None => format!("width {width} has rungs at lines 1 to {}", width - 1),
        Some(_) if height == 0 => "height 0 has no rungs".into(),
        Some(_) => format!("height {height} has rows 1 to {height}"),
    };
    let (line, row) = (Number(line), Number(row));
    Error::Board(format!("{name} is [{line}, {row}], but a board of {allowed}"))
}
