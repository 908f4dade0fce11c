//! A board on which rungs can be added and taken away, and a path followed from either end.

use super::board::RungElements;
use super::geometry::{Geometry, Medium, Rows};
use super::label::End;
use crate::board::Board;
use crate::board::trace::Paths;
use crate::error::{Int, LimitError, Result};
use crate::support::picture::{Picture, Size};
use crate::support::writer::{Escaped, LimitedWriter};

/// Each place for a rung is an element of the page.
const MOST_PLACES: u64 = 20_000;

pub struct Editor<'a> {
    board: &'a Board,
    paths: Paths,
}

impl<'a> Editor<'a> {
    pub fn new(board: &'a Board, paths: Paths) -> Result<Self> {
        let places = u64::from(board.width) * u64::from(board.height.max(1));
        if places > MOST_PLACES {
            return Err(LimitError::TooLarge {
                name: "width x height",
                value: Int::from(places),
                limit: MOST_PLACES,
            }
            .into());
        }
        Ok(Editor { board, paths })
    }

    /// The tiles are in the rows before the first and after the last.
    fn write_tiles(&self, out: &mut LimitedWriter, geometry: &Geometry) -> Result<()> {
        for (end, class, row) in
            [(End::Top, "start", 0), (End::Bottom, "goal", self.board.height + 1)]
        {
            for line in 0..self.board.width {
                let (number, label) = (line + 1, geometry.text(end, line));
                write!(
                    out,
                    r#"<g class="{class}" data-line="{number}" data-row="{row}"><title>{}</title>"#,
                    Escaped(&label)
                )?;
                geometry.write_button(out, end, line)?;
                out.append("</g>\n")?;
            }
        }
        Ok(())
    }
}

impl Picture for Editor<'_> {
    fn estimate(&self) -> Size {
        Size::AtLeast(0)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        let geometry = Geometry::new(self.board, Medium::Editor, Rows::Plain)?;
        geometry.open_for_tapping(out)?;
        let rungs: std::collections::HashSet<_> = self.board.rungs().collect();
        for row in 1..=self.board.height {
            for line in 1..self.board.width {
                let pressed = format!(r#" aria-pressed="{}""#, rungs.contains(&[line, row]));
                geometry.write_place(out, line, row, &pressed)?;
            }
        }
        geometry.write_ladder(out, RungElements::OneARow)?;
        geometry.write_paths(out, self.paths, "")?;
        self.write_tiles(out, &geometry)?;
        out.append("</svg>\n")
    }
}
