//! The results of a draw as text, with no board.

use super::Outcome;
use crate::error::Result;
use crate::support::language::Language;
use crate::support::picture::{Picture, Size};
use crate::support::writer::LimitedWriter;

/// A line for each prize, as `mug: Bo, Cy`.
pub struct WinnerLines<'a>(pub &'a Outcome, pub Language);

impl Picture for WinnerLines<'_> {
    fn estimate(&self) -> Size {
        Size::AtLeast(0)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        for winners in self.0.by_prize()? {
            write_line(out, &self.0.prize_in(self.1, winners.prize), winners.names.into_iter())?;
        }
        if self.0.left_over().len() > 0 {
            write_line(out, self.1.word("leftOver"), self.0.left_over())?;
        }
        Ok(())
    }
}

fn write_line<'a>(
    out: &mut LimitedWriter,
    heading: &str,
    texts: impl Iterator<Item = &'a str>,
) -> Result<()> {
    out.append(heading)?;
    for (position, text) in texts.enumerate() {
        write!(out, "{}{text}", if position == 0 { ": " } else { ", " })?;
    }
    out.append("\n")
}
