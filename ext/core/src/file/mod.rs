//! The text of a file: what kind it is, and the way between JSON, plain data and typed structs.

pub mod fence;
pub mod from_data;
pub mod json;
pub mod json_writer;
mod labels;
pub mod syntax;
pub mod to_data;
pub mod yaml_writer;
