//! Ruby values in and out. Nothing is coerced, so no method of a caller's object ever runs.

pub mod args;
pub mod describe;
pub mod document;
pub mod format;
pub mod input;
pub mod keywords;
pub mod output;
pub mod rungs;
pub mod shapes;
pub mod text;
