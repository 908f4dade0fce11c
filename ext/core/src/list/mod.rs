//! Names and prizes, as people type them and as spreadsheets save them.

mod cells;
mod counts;
mod headings;
pub mod roster;
mod selection;
mod separators;
mod table;
pub mod typed;
mod warnings;
