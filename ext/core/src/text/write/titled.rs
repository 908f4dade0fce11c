//! The title of a text picture.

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
