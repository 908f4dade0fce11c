//! Where everything lies in a vector picture, in pixels. SVG and HTML both draw from this.

use std::borrow::Cow;

use super::lettering::{LEADING, PADDING, ample_room, snug_room, wrap};
use crate::board::Board;
use crate::board::labels::Labels;
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_with_capacity;

const MARGIN: i64 = 12;
/// Up to this width, every line has ample room. Past it, a long name widens only its own line.
const EVEN_WIDTH: i64 = 1000;
/// A hidden board is this tall whatever its height.
const HIDDEN_ROWS: i64 = 8;

/// The labels at one end of the lines.
pub struct End<'a> {
    labels: Option<&'a Labels>,
    pub top: i64,
    pub height: i64,
}

impl<'a> End<'a> {
    fn new(labels: Option<&'a Labels>) -> Self {
        End { labels, top: 0, height: 0 }
    }

    pub fn label(&self, line: u32) -> Cow<'a, str> {
        match &self.labels {
            Some(labels) => labels[line as usize].trim().into(),
            None => (line + 1).to_string().into(),
        }
    }

    /// The most that `measure` gives for any line and its label. Of numbers, the last is longest.
    fn most(&self, lines: u32, measure: impl Fn(u32, &str) -> i64) -> Result<i64> {
        let first = if self.labels.is_some() { 0 } else { lines - 1 };
        let mut cancel = CancelCheck::new();
        (first..lines).try_fold(0, |most, line| {
            let label = self.label(line);
            cancel.after(label.len() + 1).map(|()| most.max(measure(line, &label)))
        })
    }
}

/// The strip of the picture that each line has to itself.
pub struct LineSpacing {
    least: i64,
    /// For each line, how much the names up to it have added. Empty if the lines are even.
    added: Vec<i64>,
}

impl LineSpacing {
    /// Prizes widen every line alike, or a covered prize would be known by its width.
    fn new(lines: u32, starts: &End, goals: &End) -> Result<Self> {
        let most = |end: &End, room: fn(&str) -> i64| end.most(lines, |_, label| room(label));
        let ample = most(starts, ample_room)?.max(most(goals, ample_room)?);
        let even = ample.min(EVEN_WIDTH / i64::from(lines) / 2 * 2);
        let names = most(starts, snug_room)?;
        let numbers = if starts.labels.is_none() { names } else { 0 };
        let least = even.max(numbers).max(most(goals, snug_room)?);
        let mut added = Vec::new();
        if names > least {
            added = try_with_capacity(lines as usize)?;
            let mut cancel = CancelCheck::new();
            for name in starts.labels.into_iter().flat_map(Labels::iter).map(str::trim) {
                cancel.after(name.len() + 1)?;
                added.push(added.last().unwrap_or(&0) + (snug_room(name) - least).max(0));
            }
        }
        Ok(LineSpacing { least, added })
    }

    fn left(&self, line: u32) -> i64 {
        let added = line.checked_sub(1).and_then(|before| self.added.get(before as usize));
        MARGIN + i64::from(line) * self.least + added.unwrap_or(&0)
    }

    pub fn width(&self, line: u32) -> i64 {
        self.left(line + 1) - self.left(line)
    }
}

pub struct Geometry<'a> {
    pub starts: End<'a>,
    pub goals: End<'a>,
    pub width: i64,
    pub height: i64,
    pub spacing: LineSpacing,
    row_height: i64,
    /// Where the lines begin and end.
    pub top: i64,
    pub bottom: i64,
}

impl<'a> Geometry<'a> {
    pub fn new(board: &'a Board, hide_height: bool) -> Result<Self> {
        let lines = board.width;
        let mut starts = End::new(board.top_labels());
        let mut goals = End::new(board.bottom_labels());
        let spacing = LineSpacing::new(lines, &starts, &goals)?;
        for end in [&mut starts, &mut goals] {
            let text_rows =
                end.most(lines, |line, label| wrap(label, spacing.width(line)).len() as i64)?;
            end.height = text_rows * LEADING + 2 * PADDING;
        }
        let rows = if hide_height { HIDDEN_ROWS } else { board.height.into() };
        let row_height = (560 / rows.max(1)).clamp(16, 28);
        starts.top = MARGIN;
        let top = starts.top + starts.height + PADDING;
        let bottom = top + (rows + 1) * row_height;
        goals.top = bottom + PADDING;
        let width = spacing.left(lines) + MARGIN;
        let height = goals.top + goals.height + MARGIN;
        Ok(Geometry { starts, goals, width, height, spacing, row_height, top, bottom })
    }

    pub fn x(&self, line: u32) -> i64 {
        self.spacing.left(line) + self.spacing.width(line) / 2
    }

    pub fn y(&self, row: u32) -> i64 {
        self.top + (i64::from(row) + 1) * self.row_height
    }

    /// The `x`, `y`, `width` and `height` of a sheet that covers every row.
    pub fn cover(&self) -> [i64; 4] {
        let rim = self.row_height / 2;
        [MARGIN, self.top + rim, self.width - 2 * MARGIN, self.bottom - self.top - 2 * rim]
    }
}
