//! Making Ruby results. Ruby allocates under `protect`, or a `NoMemoryError` would jump over the
//! Rust values that are waiting to be dropped.

use std::mem::MaybeUninit;

use amidakuji_core::{Labels, Picture};
use magnus::rb_sys::{AsRawValue, FromRawValue, protect};
use magnus::value::ReprValue;
use magnus::{IntoValue, Ruby, Value};

use crate::failure::Result;
use crate::work::work;

/// Ruby gets a turn, for interrupts and other threads, after this many elements.
const BATCH: usize = 1024;

/// `make` must own nothing that needs dropping, and must not panic.
#[inline]
fn allocate(make: impl FnOnce() -> rb_sys::VALUE) -> Result<Value> {
    // SAFETY: Every caller's `make` returns an object that Ruby has just given it.
    Ok(unsafe { Value::from_raw(protect(make)?) })
}

pub fn string(ruby: &Ruby, text: &str) -> Result<Value> {
    allocate(|| ruby.str_new(text).as_raw())
}

/// An Array of about `len` elements, which `convert` makes.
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
                // SAFETY: `array` is an Array, and `allocate` catches what this raises.
                unsafe {
                    rb_sys::rb_ary_push(
                        array.as_raw(),
                        convert(item).into_value_with(ruby).as_raw(),
                    )
                };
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
pub fn labels(ruby: &Ruby, labels: &Labels) -> Result<Value> {
    let list = array(ruby, labels.count(), labels.iter(), |label| {
        let label = ruby.str_new(label);
        label.freeze();
        label
    })?;
    list.freeze();
    Ok(list)
}

#[inline]
pub fn picture(picture: &Picture) -> Result<Value> {
    let steps = picture.steps();
    let size = work(steps, || picture.size())?;
    written(size, steps, |sink| picture.write(sink).map(drop))
}

/// A String of at most `size` bytes, which `write` puts straight into Ruby's memory.
#[inline]
pub fn written(
    size: usize,
    steps: usize,
    write: impl FnOnce(&mut dyn FnMut(&[u8])) -> amidakuji_core::Result<()> + Send,
) -> Result<Value> {
    // SAFETY: `allocate` catches a `NoMemoryError`.
    let string = allocate(|| unsafe { rb_sys::rb_str_buf_new(size as _) })?;
    // SAFETY: The string has room for `size` bytes, and no one else has it yet. It is used again
    // below, so it stays on the stack, where the GC pins it.
    let room: &mut [MaybeUninit<u8>] = unsafe {
        std::slice::from_raw_parts_mut(rb_sys::RSTRING_PTR(string.as_raw()).cast_mut().cast(), size)
    };
    let mut len = 0;
    work(steps, || {
        write(&mut |piece| {
            let place = room[len..len + piece.len()].as_mut_ptr().cast();
            // SAFETY: `place` has just been checked to hold `piece`, which lies elsewhere.
            unsafe { piece.as_ptr().copy_to_nonoverlapping(place, piece.len()) };
            len += piece.len();
        })
    })?;
    // SAFETY: The first `len` bytes are written, and neither call raises on a fresh string.
    unsafe {
        rb_sys::rb_enc_set_index(string.as_raw(), rb_sys::rb_utf8_encindex());
        rb_sys::rb_str_set_len(string.as_raw(), len as _);
    }
    Ok(string)
}
