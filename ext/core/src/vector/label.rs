//! How the label at one end of a line is set.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

use super::lettering::{FONT_SIZE, LEADING, is_square, shortened, split_at_each, text_width, wrap};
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
        let can_stack = text.chars().any(is_square)
            && cells(&text).all(|cell| cell.graphemes(true).count() <= 2);
        let setting = if can_stack { Setting::Stacked } else { Setting::Turned };
        Label { text, setting }
    }

    pub fn height(&self) -> i64 {
        match self.setting {
            Setting::Level(width) => wrap(&self.text, width).len() as i64 * LEADING,
            Setting::Turned => text_width(&self.text),
            Setting::Stacked => cells(&self.text).map(stacked_height).sum(),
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
                for cell in cells(&self.text) {
                    y += stacked_height(cell);
                    write!(
                        out,
                        r#"<tspan x="{x}" y="{y}">{}</tspan>"#,
                        Escaped(upright_form(cell))
                    )?;
                }
            }
        }
        out.append("</text>")
    }
}

/// What stands in each place of a column. Other letters and digits stay side by side, as the `12` of `12番`.
fn cells(text: &str) -> impl Iterator<Item = &str> {
    let stands_alone = |grapheme: &str| {
        grapheme.starts_with(|c: char| {
            is_square(c) || c.is_whitespace() || "…()".contains(c) || ('！'..='～').contains(&c)
        })
    };
    let ends =
        text.grapheme_indices(true).map(|(start, grapheme)| (start + grapheme.len(), grapheme));
    let ends = ends.filter(move |&(end, last)| {
        stands_alone(last) || end == text.len() || stands_alone(&text[end..])
    });
    split_at_each(text, ends.map(|(end, _)| end))
}

/// Some signs have another shape in a column, which an SVG can only ask for by another character.
fn upright_form(cell: &str) -> &str {
    const FORMS: [(&str, &str); 13] = [
        ("ー－", "︱"),
        ("〜～", "︴"),
        ("…", "︙"),
        ("(（", "︵"),
        (")）", "︶"),
        ("「", "﹁"),
        ("」", "﹂"),
        ("『", "﹃"),
        ("』", "﹄"),
        ("【", "︻"),
        ("】", "︼"),
        ("、", "︑"),
        ("。", "︒"),
    ];
    FORMS.iter().find(|(level, _)| level.contains(cell)).map_or(cell, |(_, upright)| upright)
}

fn stacked_height(character: &str) -> i64 {
    if character.trim().is_empty() { STACKED_LEADING / 3 } else { STACKED_LEADING }
}
