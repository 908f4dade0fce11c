//! The file of a room. Reading it makes every move again, so it can hold nothing that the rules forbid.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::head;
use super::head::ROOM;
use super::results::results_of;
use crate::board::labels::Labels;
use crate::draw::finished::Draw;
use crate::draw::room::{Player, Room, RoomOptions};
use crate::draw::terms::Teams;
use crate::error::{FileError, Int, Result};
use crate::file::from_data::from_data_except;
use crate::file::to_data::to_data;
use crate::support::data::Data;

/// Version 1.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRoom {
    #[serde(deserialize_with = "Option::deserialize")]
    title: Option<String>,
    lines: Int,
    rungs: Int,
    #[serde(deserialize_with = "Option::deserialize")]
    prizes: Option<Arc<Labels>>,
    #[serde(deserialize_with = "Option::deserialize")]
    teams: Option<Teams>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    blank: Option<String>,
    players: Vec<StoredPlayer>,
    unfolded: bool,
    secret: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredPlayer {
    name: String,
    line: Int,
    rungs: Vec<[Int; 2]>,
}

pub fn read_room(data: &Data) -> Result<Room> {
    if !ROOM.is_kind_of(data) {
        return Err(FileError::NotARoom.into());
    }
    ROOM.version_of(data)?;
    let StoredRoom { title, lines, rungs, prizes, teams, blank, players, unfolded, secret } =
        from_data_except("a room", data, head::KEYS)?;
    let mut room = Room::new(&RoomOptions { title, lines, rungs, prizes, teams, blank, secret })?;
    for player in players {
        room.join(&player.name, player.line)?;
        for [line, row] in player.rungs {
            room.add_rung(player.line, line, row)?;
        }
    }
    if unfolded {
        room.unfold()?;
    }
    Ok(room)
}

pub fn write_room(room: &Room) -> Result<Data<'static>> {
    Ok(ROOM.head(1).joined(room_keywords(room)?))
}

/// Its options, its `players`, whether it is `unfolded`, and its `secret`.
pub fn room_keywords(room: &Room) -> Result<Data<'static>> {
    let stored = |player: &Player| StoredPlayer {
        name: player.name.clone(),
        line: player.line.number().into(),
        rungs: player.rungs.iter().map(|rung| [rung.line.into(), rung.row.into()]).collect(),
    };
    let RoomOptions { title, lines, rungs, prizes, teams, blank, secret } = room.options().clone();
    let (players, unfolded) = (room.players().iter().map(stored).collect(), room.is_unfolded());
    to_data(&StoredRoom { title, lines, rungs, prizes, teams, blank, players, unfolded, secret })
}

/// What anyone may know of a room and, once it has one, of its draw.
pub fn public_state<'a>(room: &'a Room, draw: Option<&'a Draw>) -> Result<Data<'a>> {
    let state = room_keywords(room)?
        .without(|key, _| key == "secret")
        .with("rows", Data::Integer(room.rows().into()))
        .with("fingerprint", Data::text(room.fingerprint()));
    Ok(match draw {
        Some(draw) => state.joined(results_of(draw)?),
        None => state,
    })
}
