//! Ruby values in and out. Nothing is coerced, so no method of a caller's object ever runs.

pub mod args;
pub mod describe;
pub mod format;
pub mod input;
pub mod output;
pub mod rungs;
pub mod text;
