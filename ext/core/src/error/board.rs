//! A size, a rung, a line or a picture that a board cannot have.

use super::message::messages;
use super::shown::{Int, Quoted};
use super::text::Field;

messages! {
    pub enum BoardError {
        TooSmall { name: &'static str, value: Int, least: u64 },
        NoSuchLine { name: &'static str, value: Int, width: u32 },
        RungBesideBoard { field: Field, line: Int, row: Int, width: u32 },
        RungPastRows { field: Field, line: Int, row: Int, height: u32 },
        NotARung { field: Field, found: String },
        NoRoomForRungs { rungs: u64 },
        LabelCount { name: &'static str, count: usize, width: u32 },
        NotAPermutation { position: usize, value: Int, is_repeated: bool, missing: usize, width: usize },
        UnknownChoice { name: &'static str, found: Quoted, known: Vec<&'static str> },
        HiddenCard,
        AllPathsInText,
    }
}
