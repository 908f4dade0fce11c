//! The text picture. Reading and writing it share one layout and one table of characters.

mod glyph;
pub mod layout;
pub mod read;
pub mod write;
