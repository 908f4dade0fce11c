//! The mark of a private draw: `"private": true` at the top of its record or its sealed file.

pub const KEY: &str = "private";

pub fn is_marked(data: &Data) -> Result<bool> {
    match data.get(KEY) {
        None => Ok(false),
        Some(&Data::Boolean(is_private)) => Ok(is_private),
        Some(other) => Err(other.wrong_type(Field::draw(KEY), "true or false")),
    }
}

pub fn marked_if(is_private: bool, data: Data) -> Data {
    match is_private {
        true => data.without(|key, _| key == KEY).with(KEY, Data::Boolean(true)),
        false => data,
    }
}

/// The JSON of a record or a sealed draw, with the mark.
pub fn with_mark(json: &str) -> Result<String> {
    JsonFile(&marked_if(true, read_json(&pasted_json(json)?)?)).to_text()
}

/// Records of slips were first stored with no mark, as `party.record.json`. One that was kept when
/// it was replaced is `party.record.1.json`.
pub fn is_name_of_private_record(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let stem = name.strip_suffix(".json").unwrap_or_default();
    stem.trim_end_matches(|c: char| c == '.' || c.is_ascii_digit()).ends_with(".record")
}

use crate::error::{Field, Result};
use crate::file::fence::pasted_json;
use crate::file::json::read_json;
use crate::file::json_writer::JsonFile;
use crate::support::data::Data;
use crate::support::picture::Picture;
