//! Where everything lies in a vector picture, in pixels. SVG and HTML both draw from this.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::board::Board;
use crate::error::Result;
use crate::labels::Labels;
use crate::memory::with_room;
use crate::stop::Pace;

pub const FONT_SIZE: i64 = 15;
pub const LEADING: i64 = 20;
const MARGIN: i64 = 12;
/// The room around a label's text, which the page draws as a button.
pub const PADDING: i64 = 6;
const PITCH: (i64, i64) = (48, 132);
/// A hidden board is this tall whatever its height.
const HIDDEN_ROWS: i64 = 8;

/// The labels at one end of the lines.
pub struct End<'a> {
    labels: Option<Vec<&'a str>>,
    pub top: i64,
    pub height: i64,
}

impl<'a> End<'a> {
    fn new(labels: Option<&'a Labels>) -> Result<Self> {
        let labels = labels.map(|labels| -> Result<_> {
            let mut list = with_room(labels.count())?;
            list.extend(labels.iter().map(str::trim));
            Ok(list)
        });
        Ok(End { labels: labels.transpose()?, top: 0, height: 0 })
    }

    pub fn label(&self, line: u32) -> Cow<'a, str> {
        match &self.labels {
            Some(labels) => labels[line as usize].into(),
            None => (line + 1).to_string().into(),
        }
    }

    /// The most that `measure` gives for any label. Of numbers, the last is the longest.
    fn most(&self, width: u32, measure: impl Fn(&str) -> i64) -> Result<i64> {
        let first = if self.labels.is_some() { 0 } else { width - 1 };
        let mut pace = Pace::new();
        (first..width)
            .map(|line| self.label(line))
            .try_fold(0, |most, label| pace.spend(label.len()).map(|()| most.max(measure(&label))))
    }
}

pub struct Geometry<'a> {
    pub starts: End<'a>,
    pub goals: End<'a>,
    pub width: i64,
    pub height: i64,
    /// From one line to the next.
    pub pitch: i64,
    row_height: i64,
    /// Where the lines begin and end.
    pub top: i64,
    pub bottom: i64,
}

impl<'a> Geometry<'a> {
    pub fn new(board: &'a Board, hide_height: bool) -> Result<Self> {
        let lines = board.width;
        let mut starts = End::new(board.top_labels())?;
        let mut goals = End::new(board.bottom_labels())?;
        let widest = starts.most(lines, text_width)?.max(goals.most(lines, text_width)?);
        // An even pitch keeps every coordinate whole.
        let pitch = (widest + 3 * PADDING + 1).clamp(PITCH.0, PITCH.1) / 2 * 2;
        for end in [&mut starts, &mut goals] {
            let text_rows = end.most(lines, |label| wrap(label, pitch).len() as i64)?;
            end.height = text_rows * LEADING + 2 * PADDING;
        }
        let rows = if hide_height { HIDDEN_ROWS } else { board.height.into() };
        let row_height = (560 / rows.max(1)).clamp(16, 28);
        starts.top = MARGIN;
        let top = starts.top + starts.height + PADDING;
        let bottom = top + (rows + 1) * row_height;
        goals.top = bottom + PADDING;
        let width = i64::from(lines) * pitch + 2 * MARGIN;
        let height = goals.top + goals.height + MARGIN;
        Ok(Geometry { starts, goals, width, height, pitch, row_height, top, bottom })
    }

    pub fn x(&self, line: u32) -> i64 {
        MARGIN + self.pitch / 2 + i64::from(line) * self.pitch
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

/// Breaks a label into rows of text that fit between two lines, after a space where there is one.
pub fn wrap(label: &str, pitch: i64) -> Vec<&str> {
    let mut rows = Vec::new();
    let (mut start, mut after_space, mut used) = (0, 0, 0);
    for (at, grapheme) in label.grapheme_indices(true) {
        used += text_width(grapheme);
        if grapheme == " " {
            after_space = at + 1;
        }
        while used > pitch - 3 * PADDING && at > start && grapheme != " " {
            let end = if after_space > start { after_space } else { at };
            rows.push(&label[start..end]);
            used -= text_width(&label[start..end]);
            start = end;
        }
    }
    rows.push(&label[start..]);
    rows
}

/// The viewer chooses the font, so this allows for the widest of the common ones.
fn text_width(text: &str) -> i64 {
    let pixels = |grapheme: &str| match grapheme.chars().next().unwrap_or(' ') {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' => 5,
        'f' | 'r' | 't' | '-' | '(' | ')' | '/' => 7,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 15,
        'a'..='z' | '0'..='9' => 10,
        '\0'..='\x7f' => 13,
        '\u{2e80}'..='\u{d7ff}' => 16,
        _ if grapheme.width() > 1 => 10 * grapheme.width() as i64,
        _ => 14,
    };
    text.graphemes(true).map(pixels).sum()
}
