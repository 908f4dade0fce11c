//! Reading a stored format, which arrives as JSON or as the Hash that it parses to.

use amidakuji_core::{Data, Field, read_json, unfence};
use magnus::{RString, Value};

use super::{input, text};
use crate::runtime::background::compute;
use crate::runtime::failure::Result;

/// What `read` makes of the document's data.
pub fn read<T: Send>(
    document: Value,
    read: impl Fn(&Data) -> amidakuji_core::Result<T> + Sync,
) -> Result<T> {
    if RString::from_value(document).is_some() {
        let json = text::string(Field::FILE_TEXT, document)?;
        return compute(|| read(&read_json(&unfence(&json)?)?));
    }
    let data = input::data(document)?;
    compute(|| read(&data))
}
