//! A text that is unfit for the place where it was given.

use std::fmt::{self, Display};

use super::message::{Message, messages};
use super::shown::Quoted;
use crate::support::data::Data;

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

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.in_language(Default::default()))]
pub struct BadText {
    pub field: Field,
    pub fault: TextFault,
}

impl Message for BadText {
    fn to_data(&self) -> Data<'static> {
        self.fault.to_data().with("field", self.field.to_data())
    }
}

messages! {
    /// Its text also has the `field`.
    pub enum TextFault {
        EmptyText,
        EmptyEntry,
        ControlCharacter { text: Quoted, found: char },
        UnassignedCharacter { text: Quoted, found: char },
        NotUtf8 { byte: usize },
        NotConvertible,
    }
}
