//! Finding the columns in which the lines stand.

use super::row::TextLine;
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::memory::{try_from_fn, try_push};
use crate::text::glyph::{BLANK, Glyph, LINE, MARK, RUNG, is_bar};

/// All that the rows hold in each column, up to the last line.
pub struct Columns(Vec<Glyph>);

impl Columns {
    pub fn new<'a>(rows: impl Iterator<Item = TextLine<'a>>) -> Result<Self> {
        let (mut seen, mut glyphs) = (Vec::new(), Vec::new());
        // The board ends where any row surely has a line, or where every row may have one.
        let (mut sure_end, mut shared_end) = (0, usize::MAX);
        let mut cancel = CancelCheck::new();
        for row in rows {
            let has_note = row.read_into(&mut glyphs, &mut cancel)?;
            let end = |fits: fn(Glyph) -> bool| {
                glyphs.iter().rposition(|&c| fits(c)).map_or(0, |at| at + 1)
            };
            let last = end(|glyph| glyph & LINE != 0);
            shared_end = shared_end.min(last);
            sure_end = sure_end.max(if has_note { end(is_bar) } else { last });
            if last > seen.len() {
                seen.try_reserve(last - seen.len())?;
                seen.resize(last, 0);
            }
            seen.iter_mut().zip(&glyphs).for_each(|(seen, glyph)| *seen |= glyph);
        }
        seen.truncate(sure_end.max(shared_end));
        Ok(Columns(seen))
    }

    /// The columns in which some row shows a line.
    pub fn lines(&self) -> Result<Vec<usize>> {
        let mut lines = Vec::new();
        let mut cancel = CancelCheck::new();
        for (column, _) in self.0.iter().enumerate().filter(|&(_, glyph)| glyph & LINE != 0) {
            cancel.after(1)?;
            try_push(&mut lines, column)?;
        }
        Ok(lines)
    }

    /// A column between two of `lines` that has a mark in every row, and so may be a line too.
    pub fn possibly_hidden_line(&self, lines: &[usize]) -> Option<usize> {
        let mut between = lines.windows(2).flat_map(|pair| pair[0] + 2..pair[1] - 1);
        between.find(|&column| self.0[column] == MARK)
    }

    /// Every way to space lines evenly that agrees with the rows.
    pub fn even_spacings(&self, lines: &[usize]) -> impl Iterator<Item = Result<Vec<usize>>> {
        let (first, length) = (lines[0], self.0.len() - 1 - lines[0]);
        let could_be_line = |glyph: Glyph| glyph != 0 && glyph & (BLANK | RUNG) == 0;
        // No label is wide enough to need a larger pitch.
        let pitches = (2..=length.min(1000)).filter(move |&pitch| {
            lines.iter().all(|line| (line - first) % pitch == 0)
                && self.0[first..].iter().step_by(pitch).all(|&glyph| could_be_line(glyph))
        });
        pitches.map(move |pitch| try_from_fn(length / pitch + 1, |line| first + line * pitch))
    }
}
