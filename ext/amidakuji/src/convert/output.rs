//! Making Ruby results. Ruby allocates under `protect`, or a `NoMemoryError` would jump over the
//! Rust values that are waiting to be dropped.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::mem::MaybeUninit;

use amidakuji_core::{Data, Language, LimitedWriter, Message, Picture, fill_with_spaces};
use magnus::rb_sys::{AsRawValue, FromRawValue, protect};
use magnus::value::ReprValue;
use magnus::{IntoValue, Ruby, Value};

use super::args::BATCH;
use crate::runtime::background::compute;
use crate::runtime::failure::Result;

/// `make` must own nothing that needs dropping, and must not panic.
#[inline]
fn allocate(make: impl FnOnce() -> rb_sys::VALUE) -> Result<Value> {
    // SAFETY: Every caller's `make` returns an object that Ruby has just given it.
    Ok(unsafe { Value::from_raw(protect(make)?) })
}

pub fn string(ruby: &Ruby, text: &str) -> Result<Value> {
    allocate(|| ruby.str_new(text).as_raw())
}

pub fn frozen_string(ruby: &Ruby, text: &str) -> Result<Value> {
    string(ruby, text).map(frozen)
}

pub fn frozen(value: Value) -> Value {
    value.freeze();
    value
}

/// An Array of about `len` elements. `convert` must own nothing that needs dropping.
pub fn array<T: Copy, V: IntoValue>(
    ruby: &Ruby,
    len: usize,
    mut items: impl Iterator<Item = T>,
    convert: impl Fn(T) -> V,
) -> Result<Value> {
    let array = allocate(|| ruby.ary_new_capa(len).as_raw())?;
    let mut batch = Vec::with_capacity(len.min(BATCH));
    loop {
        batch.clear();
        batch.extend(items.by_ref().take(BATCH));
        allocate(|| {
            for &item in &batch {
                let element = convert(item).into_value_with(ruby);
                // SAFETY: `array` is an Array, and `allocate` catches what this raises.
                unsafe { rb_sys::rb_ary_push(array.as_raw(), element.as_raw()) };
            }
            array.as_raw()
        })?;
        if batch.len() < BATCH {
            return Ok(array);
        }
        ruby.thread_check_ints()?;
    }
}

/// A frozen Array of frozen Strings.
pub fn labels<'a>(ruby: &Ruby, labels: impl ExactSizeIterator<Item = &'a str>) -> Result<Value> {
    array(ruby, labels.len(), labels, |label| frozen(ruby.str_new(label).as_value())).map(frozen)
}

/// A frozen Array of frozen pairs of frozen Strings.
pub fn label_pairs<'a>(
    ruby: &Ruby,
    pairs: impl ExactSizeIterator<Item = (&'a str, &'a str)>,
) -> Result<Value> {
    let label = |text| frozen(ruby.str_new(text).as_value());
    let pair = |(first, second)| frozen((label(first), label(second)).into_value_with(ruby));
    array(ruby, pairs.len(), pairs, pair).map(frozen)
}

/// Hashes, Arrays, Strings and numbers, from what `make` gives.
pub fn computed<'a>(
    ruby: &Ruby,
    make: impl Fn() -> amidakuji_core::Result<Data<'a>> + Sync,
) -> Result<Value> {
    data(ruby, &compute(&make)?)
}

/// Hashes, Arrays, Strings and numbers.
pub fn data(ruby: &Ruby, data: &Data) -> Result<Value> {
    convert_data(ruby, data, &mut 0)
}

fn convert_data(ruby: &Ruby, data: &Data, converted: &mut usize) -> Result<Value> {
    *converted += 1;
    if converted.is_multiple_of(BATCH) {
        ruby.thread_check_ints()?;
    }
    match data {
        Data::Null => Ok(ruby.qnil().as_value()),
        Data::Boolean(value) => Ok(value.into_value_with(ruby)),
        Data::Integer(number) => allocate(|| ruby.integer_from_i128(*number).as_raw()),
        Data::Float(number) => allocate(|| ruby.float_from_f64(*number).as_raw()),
        Data::Text(text) => string(ruby, text),
        Data::Foreign(description) => string(ruby, description),
        Data::List(items) => {
            let array = allocate(|| ruby.ary_new_capa(items.len()).as_raw())?;
            for item in items {
                let item = convert_data(ruby, item, converted)?;
                // SAFETY: `array` is an Array, and `allocate` catches what this raises.
                allocate(|| unsafe { rb_sys::rb_ary_push(array.as_raw(), item.as_raw()) })?;
            }
            Ok(array)
        }
        Data::Map(entries) => {
            convert_map(ruby, entries.iter().map(|(key, value)| (&**key, value)), converted)
        }
    }
}

/// A Hash whose keys are Strings.
pub fn hash<'a>(
    ruby: &Ruby,
    entries: impl Iterator<Item = (&'a str, &'a Data<'a>)>,
) -> Result<Value> {
    convert_map(ruby, entries, &mut 0)
}

fn convert_map<'a>(
    ruby: &Ruby,
    entries: impl Iterator<Item = (&'a str, &'a Data<'a>)>,
    converted: &mut usize,
) -> Result<Value> {
    let hash = allocate(|| ruby.hash_new().as_raw())?;
    for (key, value) in entries {
        let (key, value) = (frozen_string(ruby, key)?, convert_data(ruby, value, converted)?);
        // SAFETY: `hash` is a Hash, and `allocate` catches what this raises.
        allocate(|| unsafe { rb_sys::rb_hash_aset(hash.as_raw(), key.as_raw(), value.as_raw()) })?;
    }
    Ok(hash)
}

/// A number for `Object#hash`, which fits a Fixnum.
pub fn hash_code(value: &(impl Hash + Sync)) -> Result<i64> {
    let code = compute(|| Ok(BuildHasherDefault::<DefaultHasher>::new().hash_one(value)))?;
    Ok(code as i64 >> 2)
}

pub fn picture(picture: &dyn Picture) -> Result<Value> {
    written(compute(|| picture.size())?, |out| picture.write(out))
}

/// A String of at most `size` bytes, which `write` puts straight into Ruby's memory.
pub fn written(
    size: usize,
    write: impl Fn(&mut LimitedWriter) -> amidakuji_core::Result<()> + Sync,
) -> Result<Value> {
    let fill = |room: &mut [MaybeUninit<u8>]| {
        let mut out = LimitedWriter::filling(room);
        write(&mut out).map(|()| out.written())
    };
    // SAFETY: The writer has initialised as many bytes as it says.
    unsafe { string_filled_by(size, fill) }
}

/// A String of `size` spaces, on which `draw` has drawn.
pub fn drawn_on_spaces(
    size: usize,
    draw: impl Fn(&mut [u8]) -> amidakuji_core::Result<()> + Sync,
) -> Result<Value> {
    let fill = |room: &mut [MaybeUninit<u8>]| {
        fill_with_spaces(room)?;
        // SAFETY: Every byte has just been initialised.
        draw(unsafe { std::slice::from_raw_parts_mut(room.as_mut_ptr().cast(), size) })?;
        Ok(size)
    };
    // SAFETY: As above.
    unsafe { string_filled_by(size, fill) }
}

/// # Safety
///
/// `fill` must return how many of the first bytes it has initialised.
unsafe fn string_filled_by(
    size: usize,
    fill: impl Fn(&mut [MaybeUninit<u8>]) -> amidakuji_core::Result<usize> + Sync,
) -> Result<Value> {
    // SAFETY: `allocate` catches a `NoMemoryError`.
    let string = allocate(|| unsafe { rb_sys::rb_str_buf_new(size as _) })?;
    // SAFETY: The string has room for `size` bytes, and no one else has it yet. It is used again
    // below, so it stays on the stack, where the GC pins it.
    let room: &mut [MaybeUninit<u8>] = unsafe {
        std::slice::from_raw_parts_mut(rb_sys::RSTRING_PTR(string.as_raw()).cast_mut().cast(), size)
    };
    let len = compute(|| fill(room))?;
    // SAFETY: The first `len` bytes are initialised, and neither call raises on a fresh string.
    unsafe {
        rb_sys::rb_str_set_len(string.as_raw(), len as _);
        rb_sys::rb_enc_set_index(string.as_raw(), rb_sys::rb_utf8_encindex());
    }
    Ok(string)
}

/// A frozen Array of the messages, each in words.
pub fn messages(ruby: &Ruby, messages: &[impl Message], language: Language) -> Result<Value> {
    let texts: Vec<String> = messages.iter().map(|message| message.in_language(language)).collect();
    labels(ruby, texts.iter().map(String::as_str))
}

/// An Array of Strings, for the caller to keep and change.
pub fn strings<'a>(ruby: &Ruby, texts: impl ExactSizeIterator<Item = &'a str>) -> Result<Value> {
    array(ruby, texts.len(), texts, |text| ruby.str_new(text))
}
