//! The results of a draw as text, with no board.

use crate::draw::finished::Draw;
use crate::error::Result;
use crate::support::picture::{Picture, Size};
use crate::support::writer::LimitedWriter;

/// A line for each prize, as `mug: Bo, Cy`.
pub struct WinnerLines<'a>(pub &'a Draw);

impl Picture for WinnerLines<'_> {
    fn estimate(&self) -> Size {
        Size::AtLeast(0)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        for winners in self.0.by_prize()? {
            write_line(out, winners.prize, winners.names.into_iter())?;
        }
        if self.0.left_over().len() > 0 {
            write_line(out, "Left over", self.0.left_over())?;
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
