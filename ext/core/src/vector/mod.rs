//! Pictures in SVG, for a screen or for paper, and the page that plays them.

mod board;
mod captions;
mod chart;
pub mod chart_sheets;
pub mod editor;
pub mod fonts;
mod geometry;
pub mod grid;
mod grid_layout;
pub mod heat_map;
mod label;
mod lettering;
pub mod lobby;
pub mod markup;
pub mod page;
pub mod paper;
pub mod qr_code;
mod results;
pub mod scene;
pub mod slips;
pub mod svg;
