//! The odds as an SVG heat map: blue where a goal is too rare, orange where it is too common.

use super::markup::{self, Extent, NAMESPACE};
use crate::error::Result;
use crate::odds::Odds;
use crate::support::language::Language;
use crate::support::picture::{Picture, Size};
use crate::support::writer::LimitedWriter;

/// A fill for each of [`Odds::shade`]'s values.
const SHADES: [&str; 7] =
    ["#6fb1de", "#a3cdeb", "#d5e8f6", "#f4f4f4", "#fde3c4", "#f9bd7c", "#ee8f3d"];
const CELL_WIDTH: i64 = 72;
const CELL_HEIGHT: i64 = 34;
const LEFT: i64 = 92;
const TOP: i64 = 96;

pub struct HeatMap<'a>(pub &'a Odds, pub Language);

impl Picture for HeatMap<'_> {
    fn estimate(&self) -> Size {
        Size::AtLeast(self.0.width.pow(2) as u64 * 90)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        let HeatMap(odds, language) = *self;
        let numbered = |key, line: i64| language.sentence(key, &[&(line + 1).to_string()]);
        let (lines, rungs) = (odds.width as i64, odds.rungs);
        let width = (LEFT + lines * CELL_WIDTH + 16).max(420);
        let height = TOP + lines * CELL_HEIGHT + 16;
        let fair = odds.percent(1.0 / lines as f64);
        markup::open(out, &format!(r#"{NAMESPACE} role="img""#), Extent { width, height })?;
        writeln!(out, "<title>{}</title>", language.word("odds"))?;
        writeln!(out, "<desc>{}</desc>", language.word("oddsAbout"))?;
        markup::sheet(out, Extent { width, height })?;
        text(
            out,
            width / 2,
            28,
            language.sentence("oddsSize", &[&lines.to_string(), &rungs.to_string()]),
        )?;
        text(out, width / 2, 50, language.sentence("oddsKey", &[&fair]))?;
        for (line, chances) in (0..).zip(odds.rows()) {
            let (x, y) = (LEFT + line * CELL_WIDTH, TOP + line * CELL_HEIGHT);
            text(out, x + CELL_WIDTH / 2, TOP - 10, numbered("oddsGoal", line))?;
            text(out, LEFT / 2, y + 22, numbered("oddsStart", line))?;
            for (x, &chance) in (LEFT..).step_by(CELL_WIDTH as usize).zip(chances) {
                let fill = SHADES[odds.shade(chance)];
                write!(
                    out,
                    r#"<rect x="{x}" y="{y}" width="{}" height="{}" fill="{fill}"/>"#,
                    CELL_WIDTH - 2,
                    CELL_HEIGHT - 2,
                )?;
                text(out, x + CELL_WIDTH / 2, y + 22, odds.percent(chance))?;
            }
        }
        out.append("</svg>\n")
    }
}

fn text(out: &mut LimitedWriter, x: i64, y: i64, content: impl std::fmt::Display) -> Result<()> {
    writeln!(out, r#"<text x="{x}" y="{y}">{content}</text>"#)
}
