//! A room on one phone, and the two challenges.

use amidakuji_core::{
    self as core, Cards, Draw, Editor, Labels, Language, Line, LinkKind, Lobby, Message, Odds,
    OddsFormat, Paths, Picture, Reading, Syntax, read_json, write_link,
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::draws::hold;
use crate::{Result, file_of, read, worded};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Move {
    Join { name: String, line: u32 },
    AddRung { player: u32, line: u32, row: u32 },
    Remove { line: u32 },
    Unfold,
}

pub fn play_room((file, next): (String, Option<Move>)) -> Result {
    let mut room = core::read_room(&read_json(&file)?)?;
    match next {
        Some(Move::Join { name, line }) => room.join(&name, line.into())?,
        Some(Move::AddRung { player, line, row }) => {
            room.add_rung(player.into(), line.into(), row.into())?
        }
        Some(Move::Remove { line }) => room.remove(line.into())?,
        Some(Move::Unfold) => room.unfold()?,
        None => {}
    }
    Ok(json!({
        "file": file_of(&core::write_room(&room)?)?,
        "state": read::<Value>(&file_of(&core::public_state(&room, None)?)?)?,
        "svg": Lobby::new(&room)?.to_text()?,
        "held": Draw::of_room(room.into())?.map(hold).transpose()?,
    }))
}

#[derive(Deserialize)]
pub struct BoardPlay {
    /// A picture or JSON.
    text: String,
    toggle: Option<(u32, u32)>,
    start: Option<u32>,
    goal: Option<u32>,
}

pub fn play_board(
    BoardPlay { text, toggle, start, goal }: BoardPlay,
    language: Language,
) -> Result {
    let text = core::unfence(&text)?;
    let (mut board, notices) = match Syntax::of(&text)? {
        Syntax::Picture => Reading::of(&text).map(|reading| (reading.board, reading.notices))?,
        Syntax::Json => {
            (core::read_board(&core::read_json(&core::unfence(&text)?)?)?.board, Vec::new())
        }
        Syntax::Yaml => return Ok(Value::Null),
    };
    if let Some((line, row)) = toggle {
        board = board.toggle_rung(line, row)?;
    }
    let start = match (start, goal) {
        (Some(start), _) => Some(board.line("start", start.into())?),
        (_, Some(goal)) => Some(board.start_for(board.line("goal", goal.into())?)?),
        _ => None,
    };
    let svg = Editor::new(&board, start.map_or(Paths::None, Paths::From))?.to_text()?;
    let path = start.map(|start| board.solve(start).map(|goal| [start, goal])).transpose()?;
    let label = |labels: Option<&Labels>, line: Line| {
        labels.map_or("", |all| all[line.number() as usize - 1].trim()).to_owned()
    };
    let json = file_of(&core::write_board(&board)?)?;
    Ok(json!({
        "svg": svg,
        "link": write_link(LinkKind::Board, &json)?,
        "json": json,
        "width": board.width(),
        "rungs": board.rung_count(),
        "path": path.map(|ends| ends.map(Line::number)),
        "ends": path.map(|[start, goal]| [label(board.top_labels(), start), label(board.bottom_labels(), goal)]),
        "notices": notices.iter().map(|notice| worded(notice.to_data(), language)).collect::<Vec<_>>(),
    }))
}

pub fn odds((width, rungs): (u32, u32), language: Language) -> Result {
    let svg =
        OddsFormat::HeatMap.picture(&Odds::new(width.into(), rungs.into())?, language).to_text()?;
    Ok(json!({ "svg": svg, "rungsToBeFair": Odds::rungs_to_be_fair(width.into())? }))
}

/// The row, after the card at `index` if one is given.
pub fn play_cards((row, index): (String, Option<u32>)) -> Result {
    let row = match index {
        Some(index) => {
            String::from_utf8_lossy(&Cards::new(row.as_bytes())?.flip(index.into())?).into_owned()
        }
        None => row.trim_ascii().into(),
    };
    let cards = Cards::new(row.as_bytes())?;
    Ok(json!({
        "safeMoves": cards.safe_moves()?,
        "deadRuns": cards.dead_runs()?.into_iter().map(|run| run.into_inner()).collect::<Vec<_>>(),
        "link": write_link(LinkKind::Cards, &serde_json::to_string(&row)?)?,
        "row": row,
    }))
}
