//! What can go wrong, as data. `wording/` puts it into words, in one file a language.
//!
//! A message names the argument, the place, the value and what is allowed.

mod board;
mod card;
mod doubt;
mod draw;
mod file;
mod finding;
mod limit;
mod message;
mod moves;
mod notice;
mod own_word;
mod parse;
mod shown;
mod summary;
mod table;
mod text;
mod wording;
mod workbook;

use std::collections::TryReserveError;

pub use board::BoardError;
pub use card::CardError;
pub use doubt::{Gist, Tidying};
pub use draw::DrawError;
pub use file::FileError;
pub use finding::Finding;
pub use limit::LimitError;
pub use message::Message;
pub use moves::MoveError;
pub use notice::Notice;
pub use own_word::OwnWord;
pub use parse::{JsonFault, ParseError, PictureFault};
pub use shown::{Int, Quoted};
pub use summary::Summary;
pub use table::{BadCell, ColumnSample, TableError};
pub use text::{BadText, Field, Subject, TextFault};
pub use wording::word;
pub use workbook::WorkbookError;

use crate::support::data::Data;

pub type Result<T> = std::result::Result<T, Error>;

/// The details are boxed, which keeps every `Result` small enough for registers.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Board(Box<BoardError>),
    #[error(transparent)]
    Card(Box<CardError>),
    #[error(transparent)]
    Draw(Box<DrawError>),
    #[error(transparent)]
    File(Box<FileError>),
    #[error(transparent)]
    Limit(Box<LimitError>),
    #[error(transparent)]
    Move(Box<MoveError>),
    #[error(transparent)]
    Parse(Box<ParseError>),
    #[error(transparent)]
    Table(Box<TableError>),
    #[error(transparent)]
    Text(Box<BadText>),
    #[error(transparent)]
    Workbook(Box<WorkbookError>),
    #[error("{}", self.in_language(Default::default()))]
    InFile(Box<(String, Error)>),
    /// The refusal of even teams, and teams of other sizes that would do.
    #[error("{}", self.in_language(Default::default()))]
    OfEvenTeams(Box<(Error, String)>),
    #[error("failed to allocate memory")]
    OutOfMemory,
    #[error("cancelled on request")]
    Cancelled,
}

/// Each is a class of exception in Ruby.
#[derive(Debug, PartialEq)]
pub enum ErrorKind {
    Board,
    Card,
    Draw,
    Limit,
    Move,
    Parse,
    Internal,
}

impl Error {
    pub fn kind(&self) -> ErrorKind {
        match self {
            Error::Board(_) => ErrorKind::Board,
            Error::Card(_) => ErrorKind::Card,
            Error::Draw(_) | Error::OfEvenTeams(_) => ErrorKind::Draw,
            Error::Limit(_) => ErrorKind::Limit,
            Error::Move(_) => ErrorKind::Move,
            Error::File(_) | Error::Parse(_) | Error::Table(_) | Error::Workbook(_) => {
                ErrorKind::Parse
            }
            Error::Text(text) => match text.field.subject {
                Subject::Board => ErrorKind::Board,
                Subject::Cards => ErrorKind::Card,
                Subject::Draw => ErrorKind::Draw,
                Subject::File => ErrorKind::Parse,
            },
            Error::InFile(details) => details.1.kind(),
            Error::OutOfMemory | Error::Cancelled => ErrorKind::Internal,
        }
    }

    /// Whether it asks which of two readings of a list is meant.
    pub fn is_doubt(&self) -> bool {
        match self {
            Error::Table(details) => matches!(**details, TableError::Doubt { .. }),
            Error::InFile(details) => details.1.is_doubt(),
            _ => false,
        }
    }

    /// The same error, with the name of the file that it is about.
    pub fn in_file(self, name: &str) -> Self {
        match self {
            Error::OutOfMemory | Error::Cancelled => self,
            _ => Error::InFile(Box::new((name.into(), self))),
        }
    }
}

impl Message for Error {
    fn to_data(&self) -> Data<'static> {
        match self {
            Error::Board(details) => details.to_data(),
            Error::Card(details) => details.to_data(),
            Error::Draw(details) => details.to_data(),
            Error::File(details) => details.to_data(),
            Error::Limit(details) => details.to_data(),
            Error::Move(details) => details.to_data(),
            Error::Parse(details) => details.to_data(),
            Error::Table(details) => details.to_data(),
            Error::Text(details) => details.to_data(),
            Error::Workbook(details) => details.to_data(),
            Error::InFile(details) => details.1.to_data().with("file", details.0.to_data()),
            Error::OfEvenTeams(details) => {
                details.0.to_data().with("team_sizes", details.1.to_data())
            }
            Error::OutOfMemory => message::of("OutOfMemory", Vec::new()),
            Error::Cancelled => message::of("Cancelled", Vec::new()),
        }
    }
}

macro_rules! boxed_into {
    ($($variant:ident($details:ty)),+) => {$(
        impl From<$details> for Error {
            #[cold]
            fn from(details: $details) -> Self {
                Error::$variant(Box::new(details))
            }
        }
    )+};
}

boxed_into!(Board(BoardError), Card(CardError), Draw(DrawError), File(FileError), Move(MoveError));
boxed_into!(Limit(LimitError), Parse(ParseError), Table(TableError), Text(BadText));
boxed_into!(Workbook(WorkbookError));

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Error::OutOfMemory
    }
}

impl From<smallvec::CollectionAllocErr> for Error {
    fn from(_: smallvec::CollectionAllocErr) -> Self {
        Error::OutOfMemory
    }
}
