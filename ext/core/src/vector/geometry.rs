//! Where everything of a board lies in a vector picture, in pixels.

use std::borrow::Cow;

use super::label::{End, LONGEST_TURNED, Label};
use super::lettering::{snug_width, text_width, width_in_rows};
use super::markup::Extent;
use crate::board::Board;
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_with_capacity;

pub const MARGIN: i64 = 12;
/// The room round a label, which the page draws as a button.
pub const PADDING: i64 = 6;
/// Up to this many lines, each path can have a look of its own, and labels stay level.
pub const FEW_LINES: u32 = 14;
/// The least that a finger can be sure to hit.
const TOUCH: i64 = 46;
/// Forty lines this far apart fit on a projector, and their tall buttons can still be tapped.
const CROWDED_BUTTONS: i64 = 31;
/// What the lines can share on a phone.
const PHONE: i64 = 366;
/// A hidden board is this tall whatever its height.
const HIDDEN_ROWS: i64 = 8;
/// Lines this close still leave room for a turned label between them.
const CLOSEST_LINES: i64 = 20;
/// The longest that a name may be in a lobby.
pub const LOBBY_NAME: i64 = 120;

#[derive(Clone, Copy)]
pub enum Medium {
    Picture,
    /// Labels are buttons.
    Page,
    /// As a page, but lines without labels take next to no room.
    Slip,
    /// It fills this much, and is scaled down only if it must be.
    Paper(Extent),
    /// A room's open board: each place for a rung can be tapped, and no label moves any line.
    Lobby,
    /// Labels and places can all be tapped.
    Editor,
}

/// How the rows share the length of the lines.
#[derive(Clone, Copy)]
pub enum Rows {
    Plain,
    /// Nothing shows how many there are.
    Hidden,
    /// So many are above a room's fold, and get more of the length.
    FoldedAfter(u32),
}

/// The room for the labels at one end of the lines.
#[derive(Clone, Copy, Default)]
pub struct Band {
    pub top: i64,
    pub height: i64,
}

pub struct Geometry<'a> {
    pub board: &'a Board,
    pub size: Extent,
    pub names: Band,
    pub prizes: Band,
    /// Where the lines begin and end.
    pub top: i64,
    pub bottom: i64,
    /// The rows above the fold, if there is one.
    pub upper_rows: u32,
    /// The length of the lines is so many equal steps. A row is one, or above the fold several.
    steps: i64,
    steps_an_upper_row: i64,
    /// Each line has a strip to itself. These are their left edges, and then the last one's right.
    edges: Vec<i64>,
    /// Whether a label that is too wide for its strip runs along its line.
    turns_labels: bool,
    /// The same for the prizes alone.
    turns_prizes: bool,
    label_margin: i64,
}

impl<'a> Geometry<'a> {
    pub fn new(board: &'a Board, medium: Medium, rows: Rows) -> Result<Self> {
        let (upper_rows, lower_rows) = match rows {
            Rows::Plain => (0, board.height.into()),
            Rows::Hidden => (0, HIDDEN_ROWS),
            Rows::FoldedAfter(upper) => (upper, (board.height - upper).into()),
        };
        let steps_an_upper_row = (lower_rows / i64::from(2 * upper_rows.max(1))).clamp(1, 5);
        let is_paper = matches!(medium, Medium::Paper(_));
        let mut geometry = Geometry {
            board,
            size: Extent { width: 0, height: 0 },
            names: Band::default(),
            prizes: Band::default(),
            top: 0,
            bottom: 0,
            upper_rows,
            steps: i64::from(upper_rows) * steps_an_upper_row + lower_rows + 1,
            steps_an_upper_row,
            edges: try_with_capacity(board.width as usize + 1)?,
            turns_labels: board.width > FEW_LINES && !matches!(medium, Medium::Slip),
            turns_prizes: matches!(medium, Medium::Page),
            label_margin: if is_paper { PADDING } else { 2 * PADDING + 2 },
        };
        geometry.space_lines(medium)?;
        geometry.space_rows(medium)?;
        Ok(geometry)
    }

    /// A long label widens only its own strip, except on paper, which has no width to spare. Under
    /// the lids of a page, all prizes get the same room.
    fn space_lines(&mut self, medium: Medium) -> Result<()> {
        let lines = i64::from(self.board.width);
        let least = match medium {
            Medium::Paper(sheet) => {
                let pitch = ((sheet.width - 2 * MARGIN) / lines).max(CLOSEST_LINES);
                self.turns_labels = self.most(snug_width)? > pitch - self.label_margin;
                pitch
            }
            Medium::Slip => (200 / lines).clamp(4, TOUCH),
            Medium::Page if self.turns_labels => CROWDED_BUTTONS,
            Medium::Page => {
                let prizes =
                    (0..self.board.width).map(|line| snug_width(&self.text(End::Bottom, line)));
                let needed = prizes.max().unwrap_or(0) + self.label_margin;
                needed.min(PHONE / lines).max(TOUCH - 1)
            }
            Medium::Editor => (330 / lines).clamp(TOUCH - 1, 90),
            Medium::Lobby => {
                self.turns_labels = true;
                if self.board.width > FEW_LINES {
                    CROWDED_BUTTONS
                } else {
                    (360 / lines).clamp(TOUCH - 1, 90)
                }
            }
            Medium::Picture if self.turns_labels => 28,
            Medium::Picture => {
                let ample = self.most(text_width)? + self.label_margin;
                ample.min(1000 / lines).clamp(48, 120)
            }
        };
        let mut edge = MARGIN;
        let mut cancel = CancelCheck::new();
        for line in 0..self.board.width {
            cancel.after(64)?;
            self.edges.push(edge);
            let texts = [End::Top, End::Bottom].map(|end| self.text(end, line));
            let is_level = |text: &&Cow<str>| match medium {
                Medium::Paper(_) | Medium::Lobby => false,
                _ => !text.is_empty() && (!self.turns_labels || text_width(text) > LONGEST_TURNED),
            };
            let ends = if matches!(medium, Medium::Page) { 1 } else { 2 };
            let needed = texts[..ends]
                .iter()
                .filter(is_level)
                .map(|text| snug_width(text) + self.label_margin);
            edge += needed.map(|width| width.max(TOUCH - 1)).fold(least, i64::max);
        }
        self.edges.push(edge);
        self.size.width = edge + MARGIN;
        Ok(())
    }

    fn space_rows(&mut self, medium: Medium) -> Result<()> {
        let least =
            if matches!(medium, Medium::Page | Medium::Slip | Medium::Editor) { TOUCH } else { 0 };
        let band_height = |wanted: End| -> Result<i64> {
            let (mut tallest, mut cancel) = (0, CancelCheck::new());
            for line in 0..self.board.width {
                cancel.after(64)?;
                tallest = tallest.max(self.label(wanted, line).height());
            }
            Ok((tallest + 2 * PADDING).max(least))
        };
        let (names, prizes) = match medium {
            Medium::Lobby => (LOBBY_NAME + PADDING, 0),
            _ => (band_height(End::Top)?, band_height(End::Bottom)?),
        };
        let steps = self.steps;
        let length = match medium {
            Medium::Paper(sheet) => {
                let height = sheet.height * self.size.width.max(sheet.width) / sheet.width;
                (height - names - prizes - 2 * (MARGIN + PADDING)).max(steps * 5)
            }
            Medium::Picture => steps * (560 / steps).clamp(16, 28),
            Medium::Page | Medium::Slip => steps * (340 / steps).clamp(4, 28),
            Medium::Lobby | Medium::Editor => steps * (TOUCH - 2),
        };
        self.names = Band { top: MARGIN, height: names };
        self.top = MARGIN + names + PADDING;
        self.bottom = self.top + length;
        self.prizes = Band { top: self.bottom + PADDING, height: prizes };
        self.size.height = self.prizes.top + prizes + MARGIN;
        Ok(())
    }

    /// The most that `measure` gives for any label at either end.
    fn most(&self, measure: fn(&str) -> i64) -> Result<i64> {
        let (mut most, mut cancel) = (0, CancelCheck::new());
        for line in 0..self.board.width {
            cancel.after(64)?;
            most = [End::Top, End::Bottom]
                .iter()
                .fold(most, |most, &end| most.max(measure(&self.text(end, line))));
        }
        Ok(most)
    }

    pub fn text(&self, end: End, line: u32) -> Cow<'a, str> {
        label_text(self.board, end, line)
    }

    pub fn label(&self, end: End, line: u32) -> Label<'a> {
        let (text, strip) = (self.text(end, line), self.strip_width(line));
        let room = strip - self.label_margin;
        let is_narrow = text_width(&text) <= strip - PADDING - 2;
        let has_room = width_in_rows(&text, 6) <= room && strip > 2 * CLOSEST_LINES;
        match self.turns_labels || end == End::Bottom && self.turns_prizes && !has_room {
            true if is_narrow => Label::level(text, strip),
            true if !has_room => Label::along_line(text),
            _ => Label::level(text, room),
        }
    }

    pub fn band(&self, end: End) -> Band {
        if end == End::Top { self.names } else { self.prizes }
    }

    pub fn strip_width(&self, line: u32) -> i64 {
        self.edges[line as usize + 1] - self.edges[line as usize]
    }

    pub fn x(&self, line: u32) -> i64 {
        self.edges[line as usize] + self.strip_width(line) / 2
    }

    pub fn y(&self, row: u32) -> i64 {
        let upper = i64::from(self.upper_rows.min(row + 1));
        let steps = i64::from(row + 1) + upper * (self.steps_an_upper_row - 1);
        self.top
            + (i128::from(steps) * i128::from(self.bottom - self.top) / i128::from(self.steps))
                as i64
    }

    /// That of a row below any fold.
    pub fn row_height(&self) -> i64 {
        (self.bottom - self.top) / self.steps
    }

    /// Where the part begins that a cover hides.
    pub fn fold(&self) -> i64 {
        self.upper_rows.checked_sub(1).map_or(self.top, |last| self.y(last))
    }
}

/// The label at that end of a line, or else the line's number.
pub fn label_text(board: &Board, end: End, line: u32) -> Cow<'_, str> {
    match if end == End::Top { board.top_labels() } else { board.bottom_labels() } {
        Some(labels) => labels[line as usize].trim().into(),
        None => (line + 1).to_string().into(),
    }
}
