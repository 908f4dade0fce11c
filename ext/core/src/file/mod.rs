//! The text of a file: what kind it is, and the data in its JSON.

pub mod data;
pub mod fence;
pub mod json;
pub mod syntax;

/// Roughly the work of reading `text` as JSON, a list or a table.
pub fn steps_to_read(text: &str) -> usize {
    text.len() * 2
}
