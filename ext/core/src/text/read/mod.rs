//! Reading a picture as people type it. What could be read in two ways is refused, never guessed.

mod columns;
mod drawn_labels;
mod gaps;
mod label_words;
pub mod picture;
mod placement;
mod row;
mod typed_labels;
