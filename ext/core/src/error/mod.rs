//! What can go wrong, as data, and the one place where it is put into words.
//!
//! A message names the argument, the place, the value and what is allowed.

mod board;
mod card;
mod draw;
mod limit;
mod moves;
mod notice;
mod parse;
mod shown;
mod table;
mod text;

use std::collections::TryReserveError;

pub use board::BoardError;
pub use card::CardError;
pub use draw::DrawError;
pub use limit::LimitError;
pub use moves::MoveError;
pub use notice::Notice;
pub use parse::{JsonFault, ParseError, PictureFault};
pub use shown::{Int, Quoted};
pub use table::{ColumnSample, TableError};
pub use text::{BadText, Field, Subject, TextFault};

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
    Limit(Box<LimitError>),
    #[error(transparent)]
    Move(Box<MoveError>),
    #[error(transparent)]
    Parse(Box<ParseError>),
    #[error(transparent)]
    Table(Box<TableError>),
    #[error(transparent)]
    Text(Box<BadText>),
    #[error("failed to allocate memory")]
    OutOfMemory,
    #[error("cancelled on request")]
    Cancelled,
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

boxed_into!(Board(BoardError), Card(CardError), Draw(DrawError), Move(MoveError));
boxed_into!(Limit(LimitError), Parse(ParseError), Table(TableError), Text(BadText));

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
