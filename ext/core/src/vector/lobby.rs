//! The board of a room before it is unfolded, for its page. Nothing in it moves when someone joins,
//! so a tap lands where it was aimed.

use super::board::RungElements;
use super::geometry::{Geometry, LOBBY_NAME, Medium, Rows};
use super::label::End;
use super::lettering::{shortened, text_width};
use crate::board::Board;
use crate::board::labels::Labels;
use crate::draw::room::{Room, Rung};
use crate::error::{Field, Result};
use crate::support::picture::{Picture, Size};
use crate::support::writer::{Escaped, LimitedWriter};

/// The folded part is shown this tall.
const COVERED_ROWS: u32 = 2;

pub struct Lobby<'a> {
    room: &'a Room,
    /// It has only the size and the labels.
    board: Board,
    free_places: Vec<Rung>,
}

impl<'a> Lobby<'a> {
    pub fn new(room: &'a Room) -> Result<Self> {
        let labels = (1..).zip(room.names_by_line()).map(|(number, name)| {
            let suffix = line_of_namesake(room, name, number);
            match name {
                "" => number.to_string(),
                _ => shortened(name, LOBBY_NAME - text_width(&suffix)) + &suffix,
            }
        });
        let board = Board::bare(room.lines().into(), (room.rows() + COVERED_ROWS - 1).into())?;
        let board = board.with_labels(Some(Labels::new(Field::draw("names"), labels)?), None)?;
        Ok(Lobby { room, board, free_places: room.free_places().collect() })
    }

    fn write_starts(&self, out: &mut LimitedWriter, geometry: &Geometry) -> Result<()> {
        for (line, name) in (0..).zip(self.room.names_by_line()) {
            let (kind, number) = (if name.is_empty() { "free" } else { "taken" }, line + 1);
            write!(out, r#"<g class="start {kind}" data-line="{number}" data-row="0">"#)?;
            if !name.is_empty() {
                write!(
                    out,
                    "<title>{}{}</title>",
                    Escaped(name),
                    line_of_namesake(self.room, name, number)
                )?;
            }
            geometry.write_button(out, End::Top, line)?;
            out.append("</g>\n")?;
        }
        Ok(())
    }

    fn write_rungs(&self, out: &mut LimitedWriter, geometry: &Geometry) -> Result<()> {
        for player in self.room.players() {
            for &Rung { line, row } in &player.rungs {
                let attributes = format!(r#" data-player="{}""#, player.line.number());
                geometry.write_players_rung(out, line - 1, row - 1, &attributes)?;
            }
        }
        Ok(())
    }
}

/// ` (3)` if another player has that name, or else nothing.
fn line_of_namesake(room: &Room, name: &str, line: u32) -> String {
    let namesakes = room.players().iter().filter(|player| player.name == name);
    if namesakes.count() > 1 { format!(" ({line})") } else { String::new() }
}

impl Picture for Lobby<'_> {
    fn estimate(&self) -> Size {
        Size::AtLeast(u64::from(self.room.lines()) * 200)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        let geometry = Geometry::new(&self.board, Medium::Lobby, Rows::Plain)?;
        geometry.open_for_tapping(out)?;
        geometry.write_ladder(out, RungElements::None)?;
        geometry.write_cover(out, geometry.y(self.room.rows() - 1) + 12)?;
        self.write_starts(out, &geometry)?;
        self.free_places
            .iter()
            .try_for_each(|place| geometry.write_place(out, place.line, place.row, ""))?;
        self.write_rungs(out, &geometry)?;
        out.append("</svg>\n")
    }
}
