//! Lists or options that make no draw.

use super::shown::{Int, Quoted, number};

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum DrawError {
    #[error("{list} is empty, but a draw needs at least one")]
    EmptyList { list: &'static str },

    #[error("prizes, teams and exchange conflict: choose at most one of them")]
    ConflictingStakes,

    #[error(
        "teams is {}, but there must be at least 1 team, and no more teams than people ({people})",
        number(teams)
    )]
    TeamCount { teams: Int, people: usize },

    #[error("names has 1, but an exchange needs at least 2")]
    LoneExchange,

    #[error("these results do not follow from this seed")]
    NotFromSeed,

    #[error("{0} would be one name: separate names with commas, not semicolons")]
    Semicolons(Quoted),

    #[error("{0} is no prize: a count is at least 1")]
    ZeroCount(Quoted),
}
