//! A page that works offline: the SVG with every path in it, unseen until its script plays one.

use super::geometry::{End, Geometry};
use super::lettering::PADDING;
use super::options::VectorOptions;
use super::svg::{self, Svg};
use crate::board::Board;
use crate::board::trace::Paths;
use crate::error::Result;
use crate::support::picture::{Picture, Size};
use crate::support::writer::LimitedWriter;

const HEAD: &str = r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel="icon" href="data:,">
<title>Amidakuji</title>
"#;

const BEFORE_BOARD: &str = r#"</head>
<body>
<main>
<h1>Amidakuji</h1>
<p class="hint">Choose a name to follow its path.</p>
<div id="board">
"#;

const AFTER_BOARD: &str = r#"</div>
<p class="actions">
<button type="button" id="reveal-all">Reveal all</button>
<button type="button" id="save-png">Save as PNG</button>
</p>
<section aria-labelledby="results-title">
<h2 id="results-title">Results</h2>
<ol id="results" aria-live="polite"></ol>
</section>
</main>
"#;

pub struct Html<'a> {
    svg: Svg<'a>,
    options: VectorOptions,
}

impl<'a> Html<'a> {
    pub fn new(board: &'a Board, options: VectorOptions) -> Result<Self> {
        let everything = VectorOptions { paths: Paths::All, ..VectorOptions::default() };
        Ok(Html { svg: Svg::new(board, everything)?, options })
    }

    fn write_tile(&self, out: &mut LimitedWriter, end: &End, line: u32, fill: &str) -> Result<()> {
        let width = self.svg.geometry.spacing.width(line) - PADDING;
        let (x, y, height) = (self.svg.geometry.x(line) - width / 2, end.top, end.height);
        write!(
            out,
            r##"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="8" fill="{fill}" stroke="#c5ccd3" stroke-width="2"/>"##
        )
    }

    fn write_start(&self, out: &mut LimitedWriter, line: u32) -> Result<()> {
        let starts = &self.svg.geometry.starts;
        let chosen = matches!(self.options.paths, Paths::From(start) if start.0 == line);
        let class = if chosen && !self.options.hide { "start chosen" } else { "start" };
        let name = if starts.label(line).is_empty() { r#" aria-label="Nobody""# } else { "" };
        write!(out, r#"<g class="{class}" role="button" tabindex="0"{name}>"#)?;
        self.write_tile(out, starts, line, "#f3f6f9")?;
        self.svg.write_label(out, starts, line)?;
        out.append("</g>\n")
    }

    fn write_goal(&self, out: &mut LimitedWriter, line: u32) -> Result<()> {
        let goals = &self.svg.geometry.goals;
        out.append(r#"<g class="goal"><g class="prize" visibility="hidden">"#)?;
        self.write_tile(out, goals, line, "#ffffff")?;
        self.svg.write_label(out, goals, line)?;
        out.append(r#"</g><g class="lid" aria-hidden="true">"#)?;
        self.write_tile(out, goals, line, "#f3e9d2")?;
        let (x, y) = (self.svg.geometry.x(line), goals.top + goals.height / 2 + 5);
        writeln!(out, r#"<text x="{x}" y="{y}">?</text></g></g>"#)
    }
}

impl Picture for Html<'_> {
    fn estimate(&self) -> Size {
        let board = self.svg.board;
        Size::AtLeast(u64::from(board.width) * 700 + board.rung_count() as u64 * 30)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        let Geometry { width, height, .. } = self.svg.geometry;
        write!(out, "{HEAD}<style>\n{}</style>\n{BEFORE_BOARD}", include_str!("page.css"))?;
        let attributes = format!(r#" role="group" aria-label="Board" style="--width: {width}px""#);
        svg::open(out, &attributes, width, height)?;
        self.svg.write_board(out)?;
        if self.options.hide {
            self.svg.write_cover(out)?;
        }
        self.svg.write_paths(out, r#" visibility="hidden""#)?;
        (0..self.svg.board.width).try_for_each(|line| self.write_start(out, line))?;
        (0..self.svg.board.width).try_for_each(|line| self.write_goal(out, line))?;
        write!(out, "</svg>\n{AFTER_BOARD}<script>\n{}</script>\n", include_str!("page.js"))?;
        out.append("</body>\n</html>\n")
    }
}
