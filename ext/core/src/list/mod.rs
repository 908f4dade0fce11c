//! Names and prizes, as people type them and as spreadsheets save them.
//!
//! `from_file.rs` is the way in. A plain list goes through `pasted.rs`, and a table through `from_table.rs`.
//! Both keep to the rule in `doubt.rs`.

mod account;
mod asides;
pub mod bad_cells;
pub mod cells;
pub mod counted;
pub mod counts;
pub mod delimited;
pub mod doubt;
pub mod filters;
mod from_file;
mod from_table;
mod from_text;
mod furigana;
mod heading_row;
pub mod headings;
pub mod links;
mod markdown;
mod marked;
mod marks;
mod one_line;
pub mod outline;
mod pasted;
mod people;
mod recipients;
mod reshape;
pub mod roster;
mod row_texts;
pub mod selection;
pub mod separators;
pub mod table;
mod table_top;
pub mod teams;
pub mod ticks;
mod titles;
pub mod typed;
mod unique;
mod warnings;
pub mod workbook;
mod wrapped;
