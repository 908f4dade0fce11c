//! Where the cells of a table go. One that is too wide is cut into *blocks* of columns, each with the
//! first column again. On paper, the blocks flow down the sheets, each part under its headings.

use std::ops::Range;

use super::lettering::{text_width, widest_word, wrap};
use super::markup::Extent;
use crate::error::Result;
use crate::support::cancel::CancelCheck;

pub const LINE: i64 = 18;
/// Round the text of a cell.
pub const PADDING: Extent = Extent { width: 12, height: 5 };
pub const BETWEEN_BLOCKS: i64 = 16;
const WIDEST_TEXT: i64 = 260;
/// A column grows by no more to fill a sheet.
const MOST_SPARE: i64 = 160;
/// A row with more is cut into several, so that any of them fits on a sheet.
const MOST_LINES: usize = 12;

pub struct Grid<'a> {
    /// The headings come first.
    pub rows: &'a [Vec<String>],
    /// That of each cell on one line.
    text_widths: Vec<Vec<i64>>,
    /// Of each column: with each cell on one line, and with no word broken.
    whole: Vec<i64>,
    narrow: Vec<i64>,
}

/// Each of its columns, with its width.
pub type Block = Vec<(usize, i64)>;

/// Some lines of a row, which are mostly all of them.
#[derive(Clone)]
pub struct Strip {
    pub row: usize,
    pub lines: Range<usize>,
}

/// The headings of a block, and some of its rows.
pub struct Part {
    pub block: Block,
    pub strips: Vec<Strip>,
}

impl Strip {
    pub fn height(&self) -> i64 {
        self.lines.len() as i64 * LINE + PADDING.height
    }
}

impl Part {
    pub fn size(&self) -> Extent {
        let width = self.block.iter().map(|&(_, width)| width).sum();
        Extent { width, height: self.strips.iter().map(Strip::height).sum() }
    }
}

pub fn height_of(parts: &[Part]) -> i64 {
    parts.iter().map(|part| part.size().height + BETWEEN_BLOCKS).sum::<i64>() - BETWEEN_BLOCKS
}

impl<'a> Grid<'a> {
    pub fn new(rows: &'a [Vec<String>]) -> Result<Self> {
        let (mut whole, mut narrow) = (vec![0; rows[0].len()], vec![0; rows[0].len()]);
        let (mut text_widths, mut cancel) = (Vec::new(), CancelCheck::new());
        for (number, row) in rows.iter().enumerate() {
            cancel.after(64 * row.len())?;
            let widths = Vec::from_iter(row.iter().map(|text| text_width(text)));
            for (column, text) in row.iter().enumerate() {
                let padded = |width: i64| width.min(WIDEST_TEXT) + PADDING.width;
                if padded(widths[column]) > narrow[column] {
                    let least = if column == 0 { widths[column] } else { widest_word(text) };
                    narrow[column] = narrow[column].max(padded(least));
                }
                // A heading is only one row, so it may as well take two lines.
                let wanted = if number == 0 { widths[column] * 3 / 5 } else { widths[column] };
                whole[column] = whole[column].max(padded(wanted)).max(narrow[column]);
            }
            text_widths.push(widths);
        }
        Ok(Grid { rows, text_widths, whole, narrow })
    }

    /// The lines of a cell in a column of that width. A list breaks between its entries where it can.
    pub fn lines(&self, row: usize, (column, width): (usize, i64)) -> Vec<&'a str> {
        let (text, room) = (&self.rows[row][column], width - PADDING.width);
        if self.text_widths[row][column] <= room {
            return vec![text];
        }
        let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
        for entry in text.split_inclusive(if text.contains("; ") { "; " } else { ", " }) {
            if end > start && text_width(text[start..end + entry.len()].trim_end()) > room {
                lines.extend(wrap(&text[start..end], room));
                start = end;
            }
            end += entry.len();
        }
        lines.extend(wrap(&text[start..], room));
        lines
    }

    /// As few as fit in that `room`, of about one width. With `is_narrow`, more of the cells take several lines.
    pub fn blocks(&self, room: i64, is_narrow: bool) -> Vec<Block> {
        let widths = if is_narrow { &self.narrow } else { &self.whole };
        let cut = |most: i64| {
            let mut blocks = vec![vec![(0, widths[0])]];
            let mut used = widths[0];
            for (column, &width) in widths.iter().enumerate().skip(1) {
                if used + width > most && used > widths[0] {
                    blocks.push(vec![(0, widths[0])]);
                    used = widths[0];
                }
                let last = blocks.len() - 1;
                blocks[last].push((column, width));
                used += width;
            }
            blocks
        };
        let fewest = cut(room).len();
        let mut rooms = (10..20).map(|twentieths| room * twentieths / 20);
        cut(rooms.find(|&less| cut(less).len() == fewest).unwrap_or(room))
    }

    /// Spare `room` goes first to the columns that have cells of several lines, and then to all alike.
    pub fn widen(&self, block: &mut Block, room: i64) {
        let spare =
            |block: &Block| (room - block.iter().map(|&(_, width)| width).sum::<i64>()).max(0);
        let lacking: i64 = block.iter().map(|&(column, width)| self.whole[column] - width).sum();
        let given = spare(block).min(lacking);
        for (column, width) in block.iter_mut() {
            *width += (self.whole[*column] - *width) * given / lacking.max(1);
        }
        let more = (spare(block) / block.len() as i64).min(MOST_SPARE);
        block.iter_mut().for_each(|(_, width)| *width += more);
    }

    /// All of a block.
    pub fn part(&self, block: Block) -> Result<Part> {
        let (mut strips, mut cancel) = (Vec::new(), CancelCheck::new());
        for row in 0..self.rows.len() {
            cancel.after(16 * block.len())?;
            let count =
                block.iter().map(|&column| self.lines(row, column).len()).max().unwrap_or(1);
            let most = if row == 0 { count } else { MOST_LINES };
            strips.extend(
                (0..count)
                    .step_by(most)
                    .map(|first| Strip { row, lines: first..count.min(first + most) }),
            );
        }
        Ok(Part { block, strips })
    }

    /// The parts of each sheet. A block that fits on one is not cut.
    pub fn sheets(&self, sheet: Extent, is_narrow: bool) -> Result<Vec<Vec<Part>>> {
        let (mut sheets, mut room) = (Vec::<Vec<Part>>::new(), 0);
        for mut block in self.blocks(sheet.width, is_narrow) {
            self.widen(&mut block, sheet.width);
            let whole = self.part(block)?;
            let (headings, mut rest) = (&whole.strips[0], &whole.strips[1..]);
            if whole.size().height > room {
                room = 0;
            }
            while !rest.is_empty() {
                if room < headings.height() + rest[0].height() {
                    sheets.push(Vec::new());
                    room = sheet.height;
                }
                let mut part = Part { block: whole.block.clone(), strips: vec![headings.clone()] };
                room -= headings.height();
                while let [next, later @ ..] = rest
                    && (next.height() <= room || part.strips.len() == 1)
                {
                    room -= next.height();
                    part.strips.push(next.clone());
                    rest = later;
                }
                room = if rest.is_empty() { room - BETWEEN_BLOCKS } else { 0 };
                let last = sheets.len() - 1;
                sheets[last].push(part);
            }
        }
        Ok(sheets)
    }
}
