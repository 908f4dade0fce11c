//! The board of a page: every path is in it, unseen until the script plays one, and the prizes are
//! under lids. What the script shows is kept in attributes, so that a saved PNG shows the same.

use crate::board::trace::Paths;
use crate::error::Result;
use crate::support::writer::{Escaped, LimitedWriter};
use crate::vector::board::RungElements;
use crate::vector::geometry::Geometry;
use crate::vector::label::End;
use crate::vector::markup;

pub struct PlayableBoard<'a> {
    pub geometry: Geometry<'a>,
    pub is_covered: bool,
    /// Whether a line with no name can be played. In a draw it is only a spare prize's.
    pub plays_nameless_lines: bool,
}

impl PlayableBoard<'_> {
    pub fn write(&self, out: &mut LimitedWriter, label: &str) -> Result<()> {
        let geometry = &self.geometry;
        let attributes = format!(
            r#" class="amidakuji" role="group" aria-label="{label}" data-word-label="board""#
        );
        markup::open(out, &attributes, geometry.size)?;
        markup::sheet(out, geometry.size)?;
        geometry.write_ladder(out, RungElements::OneARow)?;
        if self.is_covered {
            geometry.write_cover(out, geometry.fold())?;
        }
        geometry.write_paths(out, Paths::All, r#" visibility="hidden""#)?;
        let lines = 0..geometry.board.width;
        let has_label = |end, line: &u32| !geometry.text(end, *line).is_empty();
        for line in
            lines.clone().filter(|line| self.plays_nameless_lines || has_label(End::Top, line))
        {
            self.write_start(out, line)?;
        }
        for line in lines {
            self.write_goal(out, line)?;
        }
        out.append("</svg>\n")
    }

    fn write_start(&self, out: &mut LimitedWriter, line: u32) -> Result<()> {
        let name = self.geometry.text(End::Top, line);
        let name = if name.is_empty() { (line + 1).to_string().into() } else { name };
        let attributes = format!(r#"role="button" tabindex="0" aria-label="{}""#, Escaped(&name));
        write!(out, r#"<g class="start" data-line="{}" {attributes}>"#, line + 1)?;
        self.geometry.write_button(out, End::Top, line)?;
        out.append("</g>\n")
    }

    fn write_goal(&self, out: &mut LimitedWriter, line: u32) -> Result<()> {
        let geometry = &self.geometry;
        write!(
            out,
            r#"<g class="goal" data-line="{}"><g class="won" visibility="hidden">"#,
            line + 1
        )?;
        geometry.write_tile(out, End::Bottom, line, "#ffffff")?;
        geometry.write_tile_label(out, End::Bottom, line)?;
        out.append(r#"</g><g class="lid" aria-hidden="true">"#)?;
        geometry.write_tile(out, End::Bottom, line, "#f3e9d2")?;
        let (x, y) = (geometry.x(line), geometry.prizes.top + geometry.prizes.height / 2 + 5);
        writeln!(out, r#"<text x="{x}" y="{y}">?</text></g></g>"#)
    }
}
