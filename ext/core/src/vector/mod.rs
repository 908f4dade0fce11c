//! Pictures in SVG, and the page that plays them.

mod geometry;
pub mod html;
mod lettering;
pub mod options;
pub mod svg;
