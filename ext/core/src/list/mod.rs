//! Names and prizes, as people type them and as spreadsheets save them.

mod cells;
pub mod counts;
mod delimited;
pub mod filters;
mod from_table;
mod heading_row;
mod headings;
mod markdown;
pub mod outline;
pub mod people;
pub mod roster;
mod selection;
pub mod separators;
mod table;
pub mod typed;
mod warnings;
pub mod workbook;
