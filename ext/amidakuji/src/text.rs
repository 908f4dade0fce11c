//! Borrowing a caller's String.

use std::fmt::Display;

use magnus::encoding::EncodingCapable;
use magnus::rb_sys::{AsRawValue, FromRawValue, protect};
use magnus::{RString, Ruby, Value};

use crate::failure::{Failure, Result};
use crate::input::{Kind, wrong_type};
use crate::work::work;

/// A frozen UTF-8 view of a caller's String, which other threads can neither change nor free.
pub struct Text(RString);

impl Text {
    pub fn new(ruby: &Ruby, name: impl Display, value: Value, kind: Kind) -> Result<Self> {
        let string =
            RString::from_value(value).ok_or_else(|| wrong_type(&name, value, "a String"))?;
        let as_it_is =
            string.is_utf8_compatible_encoding() || string.enc_get() == ruby.ascii8bit_encindex();
        let frozen = protect(|| {
            // SAFETY: `value` is a String, and `protect` catches what these raise.
            unsafe {
                let utf8 = rb_sys::rb_enc_from_encoding(rb_sys::rb_utf8_encoding());
                let raw = value.as_raw();
                let nil = rb_sys::Qnil.into();
                rb_sys::rb_str_new_frozen(if as_it_is {
                    raw
                } else {
                    rb_sys::rb_str_encode(raw, utf8, 0, nil)
                })
            }
        });
        let frozen =
            frozen.map_err(|error| match error.is_kind_of(ruby.exception_encoding_error()) {
                true => kind(format!("{name} is not valid in its encoding, or has no UTF-8 form"))
                    .into(),
                false => Failure::Ruby(error),
            })?;
        // SAFETY: Ruby has just returned this object.
        let frozen = RString::from_value(unsafe { Value::from_raw(frozen) });
        frozen.map(Text).ok_or_else(|| wrong_type(&name, value, "a String"))
    }

    pub fn bytes(&self) -> &[u8] {
        // SAFETY: The string is frozen, and `drop` keeps it on the stack, where the GC pins it.
        unsafe { self.0.as_slice() }
    }

    pub fn as_str(&self, name: impl Display, kind: Kind) -> Result<&str> {
        let bytes = self.bytes();
        work(bytes.len() / 4, || Ok(str::from_utf8(bytes)))?.map_err(|error| {
            kind(format!("{name} is not valid UTF-8 at byte {}", error.valid_up_to())).into()
        })
    }
}

impl Drop for Text {
    fn drop(&mut self) {
        std::hint::black_box(&self.0);
    }
}

/// Runs `read` on a caller's String, in the background if it is long.
pub fn with_str<T: Send>(
    ruby: &Ruby,
    name: &str,
    value: Value,
    kind: Kind,
    read: impl FnOnce(&str) -> amidakuji_core::Result<T> + Send,
) -> Result<T> {
    let text = Text::new(ruby, name, value, kind)?;
    let text = text.as_str(name, kind)?;
    work(text.len() * 4, || read(text))
}
