//! A row that is not cards, or a move that is not allowed.

use super::message::messages;
use super::shown::{Int, Quoted};

messages! {
    pub enum CardError {
        NotACard { found: Quoted, index: usize },
        FaceDown { index: usize },
        EmptyPlace { index: usize },
        PastTheRow { index: Int, places: usize },
    }
}
