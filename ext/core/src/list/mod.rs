//! Names and prizes, as people type them and as spreadsheets save them.

mod counts;
mod separators;
pub mod typed;
