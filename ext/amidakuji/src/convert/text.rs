//! Reading a caller's String.
//!
//! Its bytes are borrowed only while no Ruby code runs, and are copied for anything longer. Even a
//! frozen String can lose its buffer, when another thread interns it.

use amidakuji_core::{
    Error as CoreError, Field, Labels, Seed, TextFault, check_entries, if_quick, try_with_capacity,
};
use magnus::encoding::EncodingCapable;
use magnus::rb_sys::{AsRawValue, FromRawValue, protect};
use magnus::{RString, Ruby, Value};

use super::args::{array, each, list, optional, symbol};
use super::describe::wrong_type;
use crate::runtime::background::{compute, in_background};
use crate::runtime::failure::{Failure, Result};

/// A copy in UTF-8.
pub fn string(field: Field, value: Value) -> Result<String> {
    let bytes = borrow(in_utf8(field, value)?, copy)?;
    Ok(String::from_utf8(bytes).map_err(|error| not_utf8(field, error.utf8_error()))?)
}

/// A copy of a binary String, or of another in UTF-8.
pub fn bytes(field: Field, value: Value) -> Result<Vec<u8>> {
    borrow(in_utf8(field, value)?, copy)
}

/// As [`compute`], on the bytes. Only long work needs a copy of them.
pub fn with_bytes<T: Send>(
    field: Field,
    value: Value,
    job: impl Fn(&[u8]) -> amidakuji_core::Result<T> + Sync,
) -> Result<T> {
    let string = in_utf8(field, value)?;
    match borrow(string, |bytes| if_quick(|| job(bytes))) {
        Err(Failure::Core(CoreError::Cancelled)) => {
            let bytes = borrow(string, copy)?;
            in_background(|| job(&bytes))
        }
        result => result,
    }
}

/// A Symbol, or a String, since it often comes from a request or a file.
pub fn word(name: &'static str, value: Value) -> Result<String> {
    match RString::from_value(value) {
        Some(_) => string(Field::board(name), value),
        None => symbol(name, value),
    }
}

pub fn optional_string(name: &'static str, value: Value) -> Result<Option<String>> {
    optional(value, |text| string(Field::draw(name), text))
}

pub fn strings(field: Field, value: Value) -> Result<Vec<String>> {
    list(field, value, string)
}

pub fn labels(list: Field, value: Value) -> Result<Labels> {
    let mut labels = Labels::default();
    each(list, value, |field, label| {
        borrow(in_utf8(field, label)?, |bytes| {
            labels.push(list, str::from_utf8(bytes).map_err(|error| not_utf8(field, error))?)
        })
    })?;
    Ok(labels)
}

/// The names or the prizes of a draw. A list that is too long is not read.
pub fn entries(name: &'static str, value: Value) -> Result<Labels> {
    check_entries(name, array(Field::draw(name), value)?.len() as i128)?;
    labels(Field::draw(name), value)
}

pub fn seed(value: Value) -> Result<Seed> {
    let text = string(Field::draw("seed"), value)?;
    compute(|| Seed::new(&text))
}

/// `job` is work of the core, which cannot call Ruby.
fn borrow<T>(string: RString, job: impl FnOnce(&[u8]) -> amidakuji_core::Result<T>) -> Result<T> {
    // SAFETY: No Ruby code runs until `job` returns, so the bytes neither change nor move.
    Ok(job(unsafe { string.as_slice() })?)
}

fn copy(bytes: &[u8]) -> amidakuji_core::Result<Vec<u8>> {
    let mut copy = try_with_capacity(bytes.len())?;
    copy.extend_from_slice(bytes);
    Ok(copy)
}

fn not_utf8(field: Field, error: std::str::Utf8Error) -> CoreError {
    field.has(TextFault::NotUtf8 { byte: error.valid_up_to() }).into()
}

/// The String itself if its bytes are meant as UTF-8, or else its conversion.
fn in_utf8(field: Field, value: Value) -> Result<RString> {
    let ruby = Ruby::get_with(value);
    let string = RString::from_value(value).ok_or_else(|| wrong_type(field, value, "a String"))?;
    if string.is_utf8_compatible_encoding() || string.enc_get() == ruby.ascii8bit_encindex() {
        return Ok(string);
    }
    let converted = protect(|| {
        // SAFETY: `value` is a String, and `protect` catches what these raise.
        unsafe {
            let utf8 = rb_sys::rb_enc_from_encoding(rb_sys::rb_utf8_encoding());
            rb_sys::rb_str_encode(value.as_raw(), utf8, 0, rb_sys::Qnil.into())
        }
    });
    match converted {
        // SAFETY: Ruby has just returned this object.
        Ok(raw) => RString::from_value(unsafe { Value::from_raw(raw) })
            .ok_or_else(|| wrong_type(field, value, "a String")),
        Err(error) if error.is_kind_of(ruby.exception_encoding_error()) => {
            Err(Failure::Core(field.has(TextFault::NotConvertible).into()))
        }
        Err(error) => Err(error.into()),
    }
}
