//! A move that a room does not allow, as it now stands.

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum MoveError {
    #[error("line {line} is taken")]
    LineTaken { line: u32 },

    #[error("nobody is on line {line}")]
    NoPlayer { line: u32 },

    #[error("the rung [{line}, {row}] is taken")]
    RungTaken { line: u32, row: u32 },

    #[error("the rung [{line}, {row}] would touch another")]
    RungTouches { line: u32, row: u32 },

    #[error("that is one rung too many: each player has {rungs}")]
    TooManyRungs { rungs: u32 },

    #[error("the room has {players} of the {needed} players that its draw needs")]
    TooFewPlayers { players: usize, needed: usize },

    #[error("the room is unfolded, so no more moves can be made")]
    Unfolded,
}
