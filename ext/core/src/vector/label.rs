//! How the label at one end of a line is set.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

use super::lettering::{FONT_SIZE, LEADING, is_square, shortened, text_width, wrap};
use super::markup::TextRow;
use crate::error::Result;
use crate::support::writer::{Escaped, LimitedWriter};

/// The longest that a label may be when it runs along its line.
pub const LONGEST_TURNED: i64 = 300;
const STACKED_LEADING: i64 = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Top,
    Bottom,
}

pub struct Label<'a> {
    text: Cow<'a, str>,
    setting: Setting,
}

enum Setting {
    /// In rows of up to this width.
    Level(i64),
    /// A quarter turn, to read upwards.
    Turned,
    /// One upright character under another, as East Asian scripts are written down a page.
    Stacked,
}

impl<'a> Label<'a> {
    pub fn level(text: Cow<'a, str>, width: i64) -> Self {
        Label { text, setting: Setting::Level(width) }
    }

    pub fn along_line(text: Cow<'a, str>) -> Self {
        let text: Cow<str> = shortened(&text, LONGEST_TURNED).into();
        // These have other shapes in a column, which an SVG cannot ask for.
        let is_upright = |c: char| is_square(c) && !"ー〜「」『』【】、。".contains(c);
        let can_stack =
            text.chars().all(|c| is_upright(c) || c == ' ' || c == '…' || c.is_ascii_digit());
        let has_number = text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit));
        let setting = if can_stack && !has_number { Setting::Stacked } else { Setting::Turned };
        Label { text, setting }
    }

    pub fn height(&self) -> i64 {
        match self.setting {
            Setting::Level(width) => wrap(&self.text, width).len() as i64 * LEADING,
            Setting::Turned => text_width(&self.text),
            Setting::Stacked => self.text.graphemes(true).map(stacked_height).sum(),
        }
    }

    /// Writes it on the line at `x`, in the room from `top` down that is `height` high.
    pub fn write(
        &self,
        out: &mut LimitedWriter,
        end: End,
        x: i64,
        (top, height): (i64, i64),
    ) -> Result<()> {
        let class = if end == End::Top { "name" } else { "prize" };
        // Each stands against its line.
        let top = if end == End::Top { top + height - self.height() } else { top };
        match self.setting {
            Setting::Level(width) => {
                let rows = wrap(&self.text, width);
                let row = |text| TextRow { text, of: &self.text };
                write!(
                    out,
                    r#"<text class="{class}" x="{x}" y="{}">{}"#,
                    top + FONT_SIZE,
                    row(rows[0])
                )?;
                for text in &rows[1..] {
                    write!(out, r#"<tspan x="{x}" dy="{LEADING}">{}</tspan>"#, row(text))?;
                }
            }
            Setting::Turned => {
                let (anchor, y) =
                    if end == End::Top { ("start", top + self.height()) } else { ("end", top) };
                let (x, text) = (x + FONT_SIZE / 3, TextRow::whole(&self.text));
                write!(
                    out,
                    r#"<text class="{class}" transform="translate({x} {y}) rotate(-90)" text-anchor="{anchor}">{text}"#
                )?;
            }
            Setting::Stacked => {
                write!(out, r#"<text class="{class}">"#)?;
                let mut y = top - 2;
                for character in self.text.graphemes(true) {
                    y += stacked_height(character);
                    write!(out, r#"<tspan x="{x}" y="{y}">{}</tspan>"#, Escaped(character))?;
                }
            }
        }
        out.append("</text>")
    }
}

fn stacked_height(character: &str) -> i64 {
    if character.trim().is_empty() { STACKED_LEADING / 3 } else { STACKED_LEADING }
}
