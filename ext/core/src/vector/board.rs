//! The parts of a board in SVG. Each has a class, by which a style sheet can change its look.

use super::geometry::{Geometry, MARGIN, PADDING};
use super::label::End;
use super::markup::{self, INK, NAMESPACE};
use crate::board::storage::Span;
use crate::board::trace::{Crossing, Paths};
use crate::error::Result;
use crate::support::writer::LimitedWriter;

/// Okabe and Ito's palette for colour-blind readers, less the yellow, which is faint on white.
const COLORS: [&str; 7] =
    ["#d55e00", "#0072b2", "#009e73", "#e69f00", "#cc79a7", "#56b4e9", "#000000"];
/// Paths that have to share a colour differ in this.
const DASHES: &str = "10 7";
/// The two paths over one rung run this far above and below it.
const LANE: i64 = 3;
/// The radius of the arch with which a long rung bridges a line.
const ARCH: i64 = 7;

/// How the rungs below any fold are drawn.
#[derive(Clone, Copy)]
pub enum RungElements {
    None,
    OneEach,
    /// A class's board has some 600 rungs, and a phone takes its time over each element.
    OneARow,
}

impl Geometry<'_> {
    /// The whole board, as a picture that stands still.
    pub fn write_still(
        &self,
        out: &mut LimitedWriter,
        paths: Paths,
        is_covered: bool,
    ) -> Result<()> {
        self.write_ladder(
            out,
            if is_covered { RungElements::None } else { RungElements::OneEach },
        )?;
        if is_covered {
            self.write_cover(out, self.fold())?;
        } else {
            self.write_paths(out, paths, "")?;
        }
        self.write_labels(out, End::Top)?;
        self.write_labels(out, End::Bottom)
    }

    pub fn write_ladder(&self, out: &mut LimitedWriter, rungs: RungElements) -> Result<()> {
        let Geometry { top, bottom, .. } = self;
        out.append(r##"<g class="ladder" fill="none" stroke="#6e7781" stroke-width="2" stroke-linecap="round">"##)?;
        for line in 0..self.board.width {
            write!(out, "\n<path class=\"line\" d=\"M{} {top}V{bottom}\"/>", self.x(line))?;
        }
        for row in self.board.rungs.rows().filter(|row| row.index >= self.upper_rows) {
            let write_span = |out: &mut LimitedWriter, span: Span| {
                write!(out, "M{} {}", self.x(span.left), self.y(row.index))?;
                self.write_rung(out, span.left, span.right)
            };
            match rungs {
                RungElements::None => break,
                RungElements::OneEach => {
                    row.each_span(|span| rung_element(out, |out| write_span(out, span)))?
                }
                RungElements::OneARow => {
                    rung_element(out, |out| row.each_span(|span| write_span(out, span)))?
                }
            }
        }
        out.append("\n</g>\n")?;
        for row in self.board.rungs.rows().take_while(|row| row.index < self.upper_rows) {
            row.lines().try_for_each(|line| self.write_players_rung(out, line, row.index, ""))?;
        }
        Ok(())
    }

    /// A rung that someone drew above a room's fold.
    pub fn write_players_rung(
        &self,
        out: &mut LimitedWriter,
        line: u32,
        row: u32,
        attributes: &str,
    ) -> Result<()> {
        let (left, right, y) = (self.x(line), self.x(line + 1), self.y(row));
        writeln!(
            out,
            r#"<path class="rung drawn"{attributes} d="M{left} {y}H{right}" stroke="{INK}" stroke-width="5" stroke-linecap="round"/>"#
        )
    }

    /// Where to tap for the rung `[line, row]`, which count from 1.
    pub fn write_place(
        &self,
        out: &mut LimitedWriter,
        line: u32,
        row: u32,
        attributes: &str,
    ) -> Result<()> {
        let (width, height) = (self.x(line) - self.x(line - 1) - 10, self.row_height() - 10);
        let (x, y) = (self.x(line - 1) + 5, self.y(row - 1) - height / 2);
        writeln!(
            out,
            r#"<rect class="place" data-line="{line}" data-row="{row}"{attributes} x="{x}" y="{y}" width="{width}" height="{height}" rx="6" fill="none"/>"#
        )
    }

    /// Continues a path from one end of a rung to the other, over any lines in between.
    fn write_rung(&self, out: &mut LimitedWriter, from: u32, to: u32) -> Result<()> {
        let (sweep, reach) = if from < to { (1, ARCH) } else { (0, -ARCH) };
        for step in 1..from.abs_diff(to) {
            let x = self.x(if from < to { from + step } else { from - step });
            write!(out, "H{}a{ARCH} {ARCH} 0 0 {sweep} {} 0", x - reach, 2 * reach)?;
        }
        write!(out, "H{}", self.x(to))
    }

    /// A sheet over every row below `above`.
    pub fn write_cover(&self, out: &mut LimitedWriter, above: i64) -> Result<()> {
        let rim = (self.row_height() / 2).min(14);
        let (y, width, height) =
            (above + rim, self.size.width - 2 * MARGIN, self.bottom - above - 2 * rim);
        writeln!(
            out,
            r##"<g class="cover"><rect x="{MARGIN}" y="{y}" width="{width}" height="{height}" rx="6" fill="#f3e9d2" stroke="#c9b88f"/><text x="{}" y="{}" font-size="40" fill="#7a6a43">?</text></g>"##,
            MARGIN + width / 2,
            y + height / 2 + 14,
        )
    }

    pub fn write_paths(
        &self,
        out: &mut LimitedWriter,
        paths: Paths,
        attributes: &str,
    ) -> Result<()> {
        let are_together =
            matches!(paths, Paths::All) && self.board.width <= 2 * COLORS.len() as u32;
        let lane = if are_together { LANE } else { 0 };
        self.board.each_path(paths, |start, goal, crossings| {
            let color = COLORS[if matches!(paths, Paths::All) { start as usize % COLORS.len() } else { 0 }];
            let dashes = if are_together && start as usize >= COLORS.len() { DASHES } else { "none" };
            write!(
                out,
                r#"<path class="path" data-start="{}" data-goal="{}"{attributes} fill="none" stroke="{color}" stroke-width="4" stroke-dasharray="{dashes}" stroke-linecap="round" stroke-linejoin="round" d="M{} {}"#,
                start + 1,
                goal + 1,
                self.x(start),
                self.top,
            )?;
            for &Crossing { row, from, to } in crossings {
                write!(out, "V{}", self.y(row) + if from < to { -lane } else { lane })?;
                self.write_rung(out, from, to)?;
            }
            writeln!(out, "V{}\"/>", self.bottom)
        })
    }

    pub fn write_labels(&self, out: &mut LimitedWriter, end: End) -> Result<()> {
        (0..self.board.width).try_for_each(|line| {
            self.write_label(out, end, line)?;
            out.append("\n")
        })
    }

    pub fn write_label(&self, out: &mut LimitedWriter, end: End, line: u32) -> Result<()> {
        let band = self.band(end);
        let room = (band.top + PADDING, band.height - 2 * PADDING);
        self.label(end, line).write(out, end, self.x(line), room)
    }

    /// The outline of a button round the label of `line`.
    pub fn write_tile(
        &self,
        out: &mut LimitedWriter,
        end: End,
        line: u32,
        fill: &str,
    ) -> Result<()> {
        let (band, width) = (self.band(end), self.strip_width(line) - 4);
        let (x, y, height) = (self.x(line) - width / 2, band.top, band.height);
        write!(
            out,
            r##"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="8" fill="{fill}" stroke="#c5ccd3" stroke-width="2"/>"##
        )
    }

    /// The label of `line`, in the middle of its tile.
    pub fn write_tile_label(&self, out: &mut LimitedWriter, end: End, line: u32) -> Result<()> {
        let (band, label) = (self.band(end), self.label(end, line));
        label.write(
            out,
            end,
            self.x(line),
            (band.top + (band.height - label.height()) / 2, label.height()),
        )
    }

    /// A grey tile with its label.
    pub fn write_button(&self, out: &mut LimitedWriter, end: End, line: u32) -> Result<()> {
        self.write_tile(out, end, line, "#f3f6f9")?;
        self.write_tile_label(out, end, line)
    }

    /// Opens the `svg` element of a board on which a script lets people add rungs.
    pub fn open_for_tapping(&self, out: &mut LimitedWriter) -> Result<()> {
        markup::open(out, &format!(r#"{NAMESPACE} class="amidakuji" role="group""#), self.size)?;
        markup::sheet(out, self.size)
    }
}

fn rung_element(
    out: &mut LimitedWriter,
    write_outline: impl FnOnce(&mut LimitedWriter) -> Result<()>,
) -> Result<()> {
    out.append("\n<path class=\"rung\" d=\"")?;
    write_outline(out)?;
    out.append("\"/>")
}
