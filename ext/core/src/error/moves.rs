//! A move that a room does not allow, as it now stands.

use super::message::messages;

messages! {
    pub enum MoveError {
        LineTaken { line: u32 },
        NoPlayer { line: u32 },
        RungTaken { line: u32, row: u32 },
        RungTouches { line: u32, row: u32 },
        NotTheirRung { line: i128, row: i128 },
        NoRungsLeft { rungs: u32 },
        TooFewPlayers { players: usize, needed: usize },
        Unfolded,
    }
}
