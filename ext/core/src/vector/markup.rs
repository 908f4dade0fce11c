//! The pieces that every SVG has.

use std::fmt::{self, Display};

use super::lettering::{FONT_SIZE, is_right_to_left};
use crate::error::Result;
use crate::support::writer::{Escaped, LimitedWriter};

pub const NAMESPACE: &str = r#" xmlns="http://www.w3.org/2000/svg""#;
pub const INK: &str = "#1f2328";
pub const FAINT_INK: &str = "#59636e";

#[derive(Clone, Copy)]
pub struct Extent {
    pub width: i64,
    pub height: i64,
}

/// Opens the `svg` element, at its natural size.
pub fn open(out: &mut LimitedWriter, attributes: &str, size: Extent) -> Result<()> {
    open_as(
        out,
        format_args!(r#"{attributes} width="{}" height="{}""#, size.width, size.height),
        size,
    )
}

/// `attributes` give the size at which it is shown.
pub fn open_as(out: &mut LimitedWriter, attributes: impl Display, size: Extent) -> Result<()> {
    let Extent { width, height } = size;
    writeln!(
        out,
        r#"<svg{attributes} viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif" font-size="{FONT_SIZE}" text-anchor="middle" fill="{INK}">"#
    )
}

/// A background of its own keeps a picture legible on dark pages.
pub fn sheet(out: &mut LimitedWriter, Extent { width, height }: Extent) -> Result<()> {
    writeln!(out, r##"<rect class="sheet" width="{width}" height="{height}" fill="#ffffff"/>"##)
}

/// Writes a part whose own coordinates begin at `x` and `y`, and are `scale` times as large.
pub fn placed(
    out: &mut LimitedWriter,
    (x, y): (i64, i64),
    scale: f64,
    write: impl FnOnce(&mut LimitedWriter) -> Result<()>,
) -> Result<()> {
    if (x, y, scale) == (0, 0, 1.0) {
        return write(out);
    }
    writeln!(out, r#"<g transform="translate({x} {y}) scale({scale:.4})">"#)?;
    write(out)?;
    out.append("</g>\n")
}

/// One row of a user's text. Every renderer obeys the marks that say that it runs from the right,
/// which keep its punctuation at the proper end.
pub struct TextRow<'a> {
    pub text: &'a str,
    /// The label that the row is part of.
    pub of: &'a str,
}

impl<'a> TextRow<'a> {
    pub fn whole(text: &'a str) -> Self {
        TextRow { text, of: text }
    }
}

impl Display for TextRow<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A full-width space at the break would push a centred row aside.
        let words = self.text.trim_end();
        let space = if words.len() < self.text.len() { " " } else { "" };
        match is_right_to_left(self.of) {
            true => write!(f, "\u{202b}{}{space}\u{202c}", Escaped(words)),
            false => write!(f, "{}{space}", Escaped(words)),
        }
    }
}
