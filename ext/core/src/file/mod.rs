//! The text of a file: what kind it is, and the data in its JSON.

pub mod fence;
pub mod json;
pub mod syntax;
