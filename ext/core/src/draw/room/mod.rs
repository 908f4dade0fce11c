//! The real game: players take lines and add rungs above a fold, and then the paper is unfolded.
//!
//! A room is a sealed draw whose names and words arrive as moves. It is small, so each move may
//! work on a copy.

mod setup;
mod unfolded;

use std::sync::Arc;

use super::chance::digest::LineDigest;
use super::chance::seed::Seed;
use super::spec::Spec;
use super::terms::Terms;
use crate::board::builder::BoardBuilder;
use crate::board::labels::{Labels, check_label};
use crate::board::{Board, Line};
use crate::error::{Field, Int, MoveError, Result, TextFault};
use crate::support::data::Data;
use crate::support::folding::spelling;
pub use setup::RoomOptions;
use setup::Setup;

/// It joins `line` and the next. Both count from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung {
    pub line: u32,
    pub row: u32,
}

impl Rung {
    fn blocks(self, spot: Rung) -> bool {
        self.row == spot.row && self.line.abs_diff(spot.line) <= 1
    }
}

#[derive(Clone)]
pub struct Player {
    pub name: String,
    pub line: Line,
    /// In order, so that the order of the moves decides nothing.
    pub rungs: Vec<Rung>,
}

#[derive(Clone)]
pub struct Room {
    setup: Arc<Setup>,
    /// In the order of their lines.
    players: Vec<Player>,
    is_unfolded: bool,
}

impl Room {
    pub fn new(options: &RoomOptions) -> Result<Self> {
        Ok(Room { setup: Arc::new(Setup::new(options)?), players: Vec::new(), is_unfolded: false })
    }

    pub fn join(&mut self, name: &str, line: Int) -> Result<()> {
        self.check_is_folded()?;
        let (line, name) = (Line::new("line", line, self.lines())?, checked_name(name)?);
        let Err(position) = self.position_of(line) else {
            return Err(MoveError::LineTaken { line: line.number() }.into());
        };
        self.players.insert(position, Player { name: name.into(), line, rungs: Vec::new() });
        Ok(())
    }

    /// `player` is the line that they took.
    pub fn add_rung(&mut self, player: Int, line: Int, row: Int) -> Result<()> {
        let player = self.player_to_move("player", player)?;
        Board::bare(self.lines().into(), self.rows().into())?.add_rung(line, row)?;
        let rung = Rung { line: line as u32, row: row as u32 };
        let Rung { line, row } = rung;
        match self.rungs().find(|other| other.blocks(rung)) {
            Some(other) if other == rung => return Err(MoveError::RungTaken { line, row }.into()),
            Some(_) => return Err(MoveError::RungTouches { line, row }.into()),
            None => {}
        }
        let own = &mut self.players[player].rungs;
        if own.len() == self.setup.rungs as usize {
            return Err(MoveError::NoRungsLeft { rungs: self.setup.rungs }.into());
        }
        own.insert(own.partition_point(|&other| other < rung), rung);
        Ok(())
    }

    /// A player can take back only a rung of their own.
    pub fn remove_rung(&mut self, player: Int, line: Int, row: Int) -> Result<()> {
        let player = self.player_to_move("player", player)?;
        let own = &mut self.players[player].rungs;
        let position =
            own.iter().position(|rung| (rung.line.into(), rung.row.into()) == (line, row));
        own.remove(position.ok_or(MoveError::NotTheirRung { line, row })?);
        Ok(())
    }

    pub fn rename(&mut self, line: Int, name: &str) -> Result<()> {
        let player = self.player_to_move("line", line)?;
        self.players[player].name = checked_name(name)?.into();
        Ok(())
    }

    /// Their rungs go with them.
    pub fn remove(&mut self, line: Int) -> Result<()> {
        self.players.remove(self.player_to_move("line", line)?);
        Ok(())
    }

    pub fn unfold(&mut self) -> Result<()> {
        let (players, needed) = (self.players.len(), self.setup.stakes.team_count().unwrap_or(1));
        if players < needed {
            return Err(MoveError::TooFewPlayers { players, needed }.into());
        }
        self.is_unfolded = true;
        Ok(())
    }

    fn check_is_folded(&self) -> Result<()> {
        if self.is_unfolded { Err(MoveError::Unfolded.into()) } else { Ok(()) }
    }

    /// Where the player on that line is among the players, or else would be.
    fn position_of(&self, line: Line) -> std::result::Result<usize, usize> {
        self.players.binary_search_by_key(&line.0, |player| player.line.0)
    }

    fn player_to_move(&self, name: &'static str, line: Int) -> Result<usize> {
        self.check_is_folded()?;
        let line = Line::new(name, line, self.lines())?;
        self.position_of(line).map_err(|_| MoveError::NoPlayer { line: line.number() }.into())
    }

    fn rungs(&self) -> impl Iterator<Item = Rung> {
        self.players.iter().flat_map(|player| player.rungs.iter().copied())
    }

    /// Every rung that could still be added, row by row.
    pub fn free_places(&self) -> impl Iterator<Item = Rung> {
        let rows = 1..=if self.is_unfolded { 0 } else { self.rows() };
        rows.flat_map(|row| {
            let in_row: Vec<Rung> = self.rungs().filter(|rung| rung.row == row).collect();
            let spots = (1..self.lines()).map(move |line| Rung { line, row });
            spots.filter(move |&spot| !in_row.iter().any(|rung| rung.blocks(spot)))
        })
    }

    pub fn options(&self) -> &RoomOptions {
        &self.setup.options
    }

    pub fn lines(&self) -> u32 {
        self.setup.lines
    }

    /// Those above the fold.
    pub fn rows(&self) -> u32 {
        self.setup.rows()
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn fingerprint(&self) -> &str {
        &self.setup.fingerprint
    }

    pub fn is_unfolded(&self) -> bool {
        self.is_unfolded
    }

    /// The name on each line, or nothing.
    pub(crate) fn names_by_line(&self) -> impl Iterator<Item = &str> {
        let name = |position: usize| self.players[position].name.as_str();
        (0..self.lines()).map(move |line| self.position_of(Line(line)).map_or("", name))
    }

    /// What is above the fold.
    pub fn board(&self) -> Result<Board> {
        let mut board = Board::bare(self.lines().into(), self.rows().into())?;
        let mut builder = BoardBuilder::new(&mut board, self.rungs().count())?;
        builder.extend(self.rungs().map(|rung| (rung.line.into(), rung.row.into())))?;
        builder.finish()?;
        board.with_labels(Some(Labels::new(Field::draw("names"), self.names_by_line())?), None)
    }

    /// An ordinary draw among those who came.
    pub(super) fn spec(&self) -> Result<Spec> {
        let names = self.players.iter().map(|player| &player.name);
        let names = Labels::new(Field::draw("names"), names)?.into();
        Spec::new(&Terms { names, ..self.options().of_draw() })
    }

    pub(super) fn seed(&self) -> Result<Seed> {
        let digest = LineDigest::new("amidakuji room seed 1");
        let digest = digest.line(&self.options().secret).line(self.fingerprint());
        Seed::new(&digest.entries(&[("players", self.players_as_data())]).hex())
    }

    fn players_as_data(&self) -> Data<'_> {
        let number = |number: u32| Data::Integer(number.into());
        let rung = |rung: &Rung| Data::List(vec![number(rung.line), number(rung.row)]);
        let players = self.players.iter().map(|player| {
            Data::map([
                ("name", Data::text(&player.name)),
                ("line", number(player.line.number())),
                ("rungs", Data::List(player.rungs.iter().map(rung).collect())),
            ])
        });
        Data::List(players.collect())
    }

    pub fn bytes(&self) -> usize {
        self.players.iter().map(|player| size_of::<Player>() + player.name.len()).sum()
    }
}

fn checked_name(name: &str) -> Result<&str> {
    const NAME: Field = Field::draw("name");
    let name = name.trim();
    check_label(NAME, name)?;
    if spelling(name).is_empty() {
        return Err(NAME.has(TextFault::EmptyText).into());
    }
    Ok(name)
}
