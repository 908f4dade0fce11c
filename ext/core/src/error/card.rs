//! A row that is not cards, or a move that is not allowed.

use super::shown::{Int, Quoted, number};

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum CardError {
    #[error("cards has {found} at index {index}, but a row holds only 0, 1 and .")]
    NotACard { found: Quoted, index: usize },

    #[error("index is {index}, but that card is face down; take a face-up card")]
    FaceDown { index: usize },

    #[error("index is {index}, but that place is empty; take a face-up card")]
    EmptyPlace { index: usize },

    #[error("index is {}, but {}; take a face-up card", number(index), extent(*places))]
    PastTheRow { index: Int, places: usize },
}

fn extent(places: usize) -> String {
    match places {
        0 => "the row is empty".into(),
        _ => format!("the row has places 0 to {}", places - 1),
    }
}
