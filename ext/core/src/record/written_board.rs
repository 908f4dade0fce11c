//! Reading a board's JSON straight into the board, if it is spelled as [`write_board`] spells it.
//!
//! A tree of plain data takes several times as long as the board itself. Whatever else people
//! write, and every message, is left to [`read_board`].
//!
//! [`write_board`]: super::board::write_board

use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::board::read_board;
use crate::board::Board;
use crate::board::builder::BoardBuilder;
use crate::board::labels::Labels;
use crate::error::Result;
use crate::file::fence::unfence;
use crate::file::json::read_json;
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_push;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct WrittenBoard {
    width: u32,
    height: u32,
    horizontal_lines: Rungs,
    top_labels: Option<Labels>,
    bottom_labels: Option<Labels>,
}

pub fn read_board_json(text: &str) -> Result<Board> {
    let written =
        text.trim_start().starts_with('{').then(|| serde_json::from_str::<WrittenBoard>(text).ok());
    match written.flatten().map(WrittenBoard::into_board) {
        Some(Ok(board)) => Ok(board),
        _ => Ok(read_board(&read_json(&unfence(text)?)?)?.board),
    }
}

impl WrittenBoard {
    fn into_board(self) -> Result<Board> {
        let (mut board, Rungs(rungs)) =
            (Board::bare(self.width.into(), self.height.into())?, self.horizontal_lines);
        let (mut builder, mut cancel) =
            (BoardBuilder::new(&mut board, rungs.len())?, CancelCheck::new());
        for batch in rungs.chunks(4096) {
            cancel.after(batch.len())?;
            builder.extend(batch.iter().map(|&(line, row)| (line.into(), row.into())))?;
        }
        builder.finish()?;
        board.with_labels(self.top_labels, self.bottom_labels)
    }
}

/// Unlike a plain `Vec`, it can be cancelled, and can run out of memory.
struct Rungs(Vec<(u32, u32)>);

impl<'de> Deserialize<'de> for Rungs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_seq(Rungs(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Rungs {
    type Value = Rungs;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("rungs")
    }

    fn visit_seq<A: SeqAccess<'de>>(
        mut self,
        mut rungs: A,
    ) -> std::result::Result<Rungs, A::Error> {
        let mut cancel = CancelCheck::new();
        while let Some(rung) = rungs.next_element()? {
            cancel
                .after(4)
                .and_then(|()| try_push(&mut self.0, rung))
                .map_err(de::Error::custom)?;
        }
        Ok(self)
    }
}
