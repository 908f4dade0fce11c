//! Names and prizes, as people type them and as spreadsheets save them.

pub mod cells;
pub mod counts;
pub mod delimited;
pub mod filters;
mod from_table;
mod from_text;
mod heading_row;
mod headings;
pub mod links;
mod markdown;
mod marks;
mod one_line;
pub mod outline;
pub mod pasted;
mod people;
mod reshape;
pub mod roster;
pub mod selection;
pub mod separators;
pub mod table;
mod totals;
pub mod typed;
mod warnings;
pub mod workbook;
