//! A text that is unfit for the place where it was given.

use std::fmt::{self, Display};

use super::shown::Quoted;

/// What an argument belongs to, which decides the kind of error that a bad value is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Board,
    Cards,
    Draw,
    File,
}

/// An argument or a part of one, such as `names[3]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    pub subject: Subject,
    pub name: &'static str,
    positions: [Option<usize>; 2],
}

impl Field {
    pub const CARDS: Field = Field::new(Subject::Cards, "cards");
    pub const FILE_TEXT: Field = Field::new(Subject::File, "text");

    pub const fn board(name: &'static str) -> Self {
        Field::new(Subject::Board, name)
    }

    pub const fn draw(name: &'static str) -> Self {
        Field::new(Subject::Draw, name)
    }

    const fn new(subject: Subject, name: &'static str) -> Self {
        Field { subject, name, positions: [None; 2] }
    }

    /// The element at `position` of this list, or of this list in a list.
    pub fn at(self, position: usize) -> Self {
        let positions = match self.positions {
            [None, _] => [Some(position), None],
            [outer, _] => [outer, Some(position)],
        };
        Field { positions, ..self }
    }

    pub fn has(self, fault: TextFault) -> BadText {
        BadText { field: self, fault }
    }
}

impl Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)?;
        self.positions.iter().flatten().try_for_each(|position| write!(f, "[{position}]"))
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{field} {fault}")]
pub struct BadText {
    pub field: Field,
    pub fault: TextFault,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum TextFault {
    #[error("is empty, but it needs some text")]
    Empty,

    #[error("is empty, but each entry needs some text")]
    EmptyEntry,

    #[error("is {text}, but the control character U+{:04X} is not allowed", u32::from(*found))]
    ControlCharacter { text: Quoted, found: char },

    #[error(
        "is {text}, but U+{:04X} has no settled meaning in Unicode: leave it out",
        u32::from(*found)
    )]
    UnassignedCharacter { text: Quoted, found: char },

    #[error("is not valid UTF-8 at byte {byte}")]
    NotUtf8 { byte: usize },

    #[error("is not valid in its encoding, or has no UTF-8 form")]
    NotConvertible,
}
