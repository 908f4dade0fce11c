//! A size, a rung, a line or a picture that a board cannot have.

use super::shown::{Int, Quoted, listed, number};
use super::text::Field;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BoardError {
    #[error("{name} is {}, but it must be at least {least}", number(value))]
    TooSmall { name: &'static str, value: Int, least: u64 },

    #[error("{name} is {}, but a board of width {width} has lines 1 to {width}", number(value))]
    NoSuchLine { name: &'static str, value: Int, width: u32 },

    #[error("{field} is [{}, {}], but a board of {}", number(line), number(row), gaps(*width))]
    RungBesideBoard { field: Field, line: Int, row: Int, width: u32 },

    #[error("{field} is [{}, {}], but a board of {}", number(line), number(row), rows(*height))]
    RungPastRows { field: Field, line: Int, row: Int, height: u32 },

    #[error("{field} is {found}, but a rung is [line, row]")]
    NotAPair { field: Field, found: String },

    #[error("rungs is {rungs}, but a board of width 1 has no rungs")]
    NoRoomForRungs { rungs: u64 },

    #[error("{name} has {count}, but a board of width {width} needs {width} labels")]
    LabelCount { name: &'static str, count: usize, width: u32 },

    #[error(
        "destinations[{position}] is {}{} and {missing} is missing, \
         but each of 1 to {width} must appear once",
        number(value),
        if *is_repeated { " again" } else { "" }
    )]
    NotAPermutation { position: usize, value: Int, is_repeated: bool, missing: usize, width: usize },

    #[error("{name} is {found}, but it must be {}", listed(known, "or"))]
    UnknownChoice { name: &'static str, found: Quoted, known: Vec<&'static str> },

    #[error("by_prize and hide conflict: one shows the results, and the other withholds them")]
    HiddenCard,

    #[error("start is :all, but a text picture shows one path: use svg or html")]
    AllPathsInText,
}

fn gaps(width: u32) -> String {
    match width {
        1 => "width 1 has no rungs".into(),
        _ => format!("width {width} has rungs at lines 1 to {}", width - 1),
    }
}

fn rows(height: u32) -> String {
    match height {
        0 => "height 0 has no rungs".into(),
        _ => format!("height {height} has rows 1 to {height}"),
    }
}
