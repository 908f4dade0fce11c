//! The text that a draw adds to a picture, or shows in place of one.

use crate::draw::finished::Draw;
use crate::error::Result;
use crate::support::picture::{Picture, Size};
use crate::support::writer::LimitedWriter;

/// A picture under its title. The empty line keeps the title from reading back as labels.
pub struct Titled<'a> {
    pub title: &'a str,
    pub picture: Box<dyn Picture + 'a>,
}

impl Picture for Titled<'_> {
    fn estimate(&self) -> Size {
        match self.picture.estimate() {
            Size::Exactly(bytes) => Size::Exactly(bytes + self.title.len() as u64 + 2),
            at_least => at_least,
        }
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        write!(out, "{}\n\n", self.title)?;
        self.picture.write(out)
    }
}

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
