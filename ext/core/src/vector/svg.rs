//! A standalone SVG file. It has a background of its own, so it reads on light and dark pages.

use super::geometry::{End, Geometry};
use super::lettering::{FONT_SIZE, LEADING, wrap};
use super::options::VectorOptions;
use crate::board::Board;
use crate::board::trace::{Crossing, Paths};
use crate::error::Result;
use crate::support::picture::{Picture, Size};
use crate::support::writer::{Escaped, LimitedWriter};

pub const NAMESPACE: &str = r#" xmlns="http://www.w3.org/2000/svg""#;
pub const INK: &str = "#1f2328";
/// Okabe and Ito's palette for colour-blind readers, less the yellow, which is faint on white.
const COLORS: [&str; 7] =
    ["#d55e00", "#0072b2", "#009e73", "#e69f00", "#cc79a7", "#56b4e9", "#000000"];
/// Paths that have to share a colour differ in these.
const DASHES: [&str; 4] = ["none", "10 7", "1 7", "14 6 1 6"];
/// The two paths over one rung run this far above and below it.
const LANE: i64 = 3;
/// The radius of the arch with which a long rung bridges a line.
const ARCH: i64 = 7;

pub struct Svg<'a> {
    pub board: &'a Board,
    pub geometry: Geometry<'a>,
    pub options: VectorOptions,
}

/// Opens the `svg` element.
pub fn open(out: &mut LimitedWriter, attributes: &str, width: i64, height: i64) -> Result<()> {
    writeln!(
        out,
        r#"<svg{attributes} width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif" font-size="{FONT_SIZE}" text-anchor="middle" fill="{INK}">"#
    )
}

pub fn paper(out: &mut LimitedWriter, width: i64, height: i64) -> Result<()> {
    writeln!(out, r##"<rect width="{width}" height="{height}" rx="10" fill="#ffffff"/>"##)
}

impl<'a> Svg<'a> {
    pub fn new(board: &'a Board, mut options: VectorOptions) -> Result<Self> {
        if options.hide {
            options.paths = Paths::None;
        }
        Ok(Svg { board, geometry: Geometry::new(board, options.hide)?, options })
    }

    pub fn write_board(&self, out: &mut LimitedWriter) -> Result<()> {
        let Geometry { width, height, top, bottom, .. } = self.geometry;
        paper(out, width, height)?;
        out.append(
            r##"<g fill="none" stroke="#7d8590" stroke-width="2" stroke-linecap="round">"##,
        )?;
        for line in 0..self.board.width {
            write!(out, "\n<path d=\"M{} {top}V{bottom}\"/>", self.geometry.x(line))?;
        }
        for row in self.board.rungs.rows().filter(|_| !self.options.hide) {
            let y = self.geometry.y(row.index);
            row.each_span(|span| {
                write!(out, "\n<path d=\"M{} {y}", self.geometry.x(span.left))?;
                self.write_rung(out, span.left, span.right)?;
                out.append("\"/>")
            })?;
        }
        out.append("\n</g>\n")
    }

    /// Continues a path from one end of a rung to the other, over any lines in between.
    fn write_rung(&self, out: &mut LimitedWriter, from: u32, to: u32) -> Result<()> {
        let (sweep, reach) = if from < to { (1, ARCH) } else { (0, -ARCH) };
        for step in 1..from.abs_diff(to) {
            let x = self.geometry.x(if from < to { from + step } else { from - step });
            write!(out, "H{}a{ARCH} {ARCH} 0 0 {sweep} {} 0", x - reach, 2 * reach)?;
        }
        write!(out, "H{}", self.geometry.x(to))
    }

    pub fn write_cover(&self, out: &mut LimitedWriter) -> Result<()> {
        let [x, y, width, height] = self.geometry.cover();
        writeln!(
            out,
            r##"<g class="cover"><rect x="{x}" y="{y}" width="{width}" height="{height}" rx="6" fill="#f3e9d2" stroke="#c9b88f"/><text x="{}" y="{}" font-size="40" fill="#7a6a43">?</text></g>"##,
            x + width / 2,
            y + height / 2 + 14,
        )
    }

    pub fn write_paths(&self, out: &mut LimitedWriter, attributes: &str) -> Result<()> {
        self.each_path(|start, goal, crossings| {
            let (color, dashes, lane) = match self.options.paths {
                Paths::All => {
                    let (round, color) = (start as usize / COLORS.len(), start as usize % COLORS.len());
                    (COLORS[color], DASHES[round % DASHES.len()], LANE)
                }
                _ => (COLORS[0], DASHES[0], 0),
            };
            write!(
                out,
                r#"<path class="path" data-start="{}" data-goal="{}"{attributes} fill="none" stroke="{color}" stroke-width="4" stroke-dasharray="{dashes}" stroke-linecap="round" stroke-linejoin="round" d="M{} {}"#,
                start + 1,
                goal + 1,
                self.geometry.x(start),
                self.geometry.top,
            )?;
            for &Crossing { row, from, to } in crossings {
                write!(out, "V{}", self.geometry.y(row) + if from < to { -lane } else { lane })?;
                self.write_rung(out, from, to)?;
            }
            writeln!(out, "V{}\"/>", self.geometry.bottom)
        })
    }

    /// Visits the start, the goal and the crossings of each path that is shown.
    fn each_path(&self, mut visit: impl FnMut(u32, u32, &[Crossing]) -> Result<()>) -> Result<()> {
        let (first, paths) = match self.options.paths {
            Paths::None => return Ok(()),
            Paths::From(start) => (start.0, vec![self.board.crossings(start)?]),
            Paths::All => (0, self.board.all_crossings()?),
        };
        (first..).zip(&paths).try_for_each(|(start, crossings)| {
            visit(start, crossings.last().map_or(start, |last| last.to), crossings)
        })
    }

    /// Writes the label of `line`, centred in the room for it.
    pub fn write_label(&self, out: &mut LimitedWriter, end: &End, line: u32) -> Result<()> {
        let (label, x) = (end.label(line), self.geometry.x(line));
        let rows = wrap(&label, self.geometry.spacing.width(line));
        let y = end.top + (end.height - rows.len() as i64 * LEADING) / 2 + FONT_SIZE;
        write!(out, r#"<text x="{x}" y="{y}">{}"#, Escaped(rows[0]))?;
        for row in &rows[1..] {
            write!(out, r#"<tspan x="{x}" dy="{LEADING}">{}</tspan>"#, Escaped(row))?;
        }
        out.append("</text>")
    }

    fn write_description(&self, out: &mut LimitedWriter) -> Result<()> {
        let Geometry { starts, goals, .. } = &self.geometry;
        write!(out, "<title>Amidakuji</title>\n<desc>Lines: {}. Rungs: ", self.board.width)?;
        if self.options.hide {
            out.append("covered.")?;
        } else {
            write!(out, "{}.", self.board.rung_count())?;
        }
        self.each_path(|start, goal, _| {
            let (from, to) = (starts.label(start), goals.label(goal));
            let from = if from.is_empty() { "Nobody" } else { &from };
            write!(out, " {} goes to {}.", Escaped(from), Escaped(&to))
        })?;
        out.append("</desc>\n")
    }
}

impl Picture for Svg<'_> {
    fn estimate(&self) -> Size {
        let rungs = if self.options.hide { 0 } else { self.board.rung_count() as u64 };
        Size::AtLeast(u64::from(self.board.width) * 80 + rungs * 20)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        let Geometry { starts, goals, width, height, .. } = &self.geometry;
        open(out, &format!(r#"{NAMESPACE} role="img""#), *width, *height)?;
        self.write_description(out)?;
        self.write_board(out)?;
        if self.options.hide {
            self.write_cover(out)?;
        }
        self.write_paths(out, "")?;
        for end in [starts, goals] {
            for line in 0..self.board.width {
                self.write_label(out, end, line)?;
                out.append("\n")?;
            }
        }
        out.append("</svg>\n")
    }
}
