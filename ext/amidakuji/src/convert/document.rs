//! Reading a stored format, which arrives as JSON or as the Hash that it parses to.

use std::borrow::Cow;

use amidakuji_core::{Data, Field, pasted_json, read_json, unfence};
use magnus::{RString, Value};

use super::{input, text};
use crate::runtime::background::compute;
use crate::runtime::failure::Result;

type Read<'a, T> = &'a (dyn Fn(&Data) -> amidakuji_core::Result<T> + Sync);

/// What `read` makes of the document's data.
pub fn read<T: Send>(document: Value, read: Read<T>) -> Result<T> {
    read_after(unfence, document, read)
}

/// The same for a record or a sealed draw, which people send each other in a message.
pub fn read_pasted<T: Send>(document: Value, read: Read<T>) -> Result<T> {
    read_after(pasted_json, document, read)
}

fn read_after<T: Send>(
    unwrap: fn(&str) -> amidakuji_core::Result<Cow<str>>,
    document: Value,
    read: Read<T>,
) -> Result<T> {
    if RString::from_value(document).is_some() {
        let json = text::string(Field::FILE_TEXT, document)?;
        return compute(|| read(&read_json(&unwrap(&json)?)?));
    }
    let data = input::data(document)?;
    compute(|| read(&data))
}
