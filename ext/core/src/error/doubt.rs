//! The lines of a question about a list that can be read in two ways.

use super::message::messages;
use super::shown::Quoted;

messages! {
    /// What the tidy reading does with a line that is in doubt.
    pub enum Tidying {
        LineLeftOut { line: u64, text: Quoted },
        UnmarkedLeftOut { line: u64, text: Quoted },
        RestLeftOut { line: u64, text: Quoted },
        LineBecomes { line: u64, text: Quoted, entries: Vec<String> },
        LineBeginsTable { line: u64, text: Quoted },
        SamePerson { line: u64, text: Quoted, first: u64 },
        MoreLines { count: usize },
    }
}

messages! {
    /// How many entries a reading gives, and the first and the last few.
    pub enum Gist {
        ReadAsTyped { count: usize, entries: Vec<String> },
        ReadTidily { count: usize, entries: Vec<String> },
    }
}
