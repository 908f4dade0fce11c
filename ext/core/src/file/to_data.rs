//! A typed struct as plain data.

use serde::Serialize;

use super::json::read_json;
use crate::error::Result;
use crate::support::data::Data;
use crate::support::writer::LimitedWriter;

/// It goes through JSON's text, which keeps the keys in the order that a fingerprint has them in.
pub fn to_data(value: &(impl Serialize + ?Sized)) -> Result<Data<'static>> {
    let mut json = Vec::new();
    LimitedWriter::extending(&mut json).append_json(value)?;
    read_json(&String::from_utf8_lossy(&json))?.into_owned()
}

/// The same, less each key that is at its default.
pub fn keys_in_use<T: Serialize + Default>(value: &T) -> Result<Data<'static>> {
    let defaults = to_data(&T::default())?;
    Ok(to_data(value)?.without(|key, value| defaults.get(key) == Some(value)))
}
