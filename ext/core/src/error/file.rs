//! Plain data that is not the stored format that it should be.

use super::message::messages;
use super::shown::{Int, Quoted};
use super::text::Field;

messages! {
    pub enum FileError {
        WrongType { field: Field, found: String, wanted: String },
        MissingKey { key: &'static str },
        RepeatedKey { key: Quoted },
        UnknownKey { key: Quoted, kind: &'static str },
        UnknownVersion { found: String, kind: &'static str, known: Vec<Int>, is_newer: bool },
        NoBoardKeys,
        UnknownBoardKey { key: Quoted },
        BothSpellings { name: &'static str, key: &'static str },
        NotSealed,
        NotARoom,
        NotARecord,
        NotRevealed,
        RoomForRecord,
        RoomNotUnfolded,
        SeveralSources { sources: Vec<&'static str> },
        NoSource,
        NoResults,
        DamagedSeries,
        ResultsDoNotFollow,
        AfterNeedsRecord,
        BrokenLink,
        NewerLink,
    }
}
