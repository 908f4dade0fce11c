//! Reading Ruby arguments. Nothing is coerced, so no method of a caller's object ever runs.

use std::fmt::Display;

use amidakuji_core::{Board, Error as CoreError, Int, Labels, Line, Quoted};
use magnus::value::{Qfalse, Qtrue, ReprValue};
use magnus::{Fixnum, Float, Integer, RArray, RString, Ruby, Symbol, Value};

use crate::failure::{Failure, Result};
use crate::text::Text;

/// The kind of error that a wrong value is.
pub type Kind = fn(String) -> CoreError;

#[inline(always)]
pub fn integer(name: impl Display, value: Value) -> Result<Int> {
    Fixnum::from_value(value).map_or_else(|| big_integer(&name, value), |small| Ok(small.to_i128()))
}

#[cold]
fn big_integer(name: &dyn Display, value: Value) -> Result<Int> {
    let big = Integer::from_value(value).ok_or_else(|| wrong_type(name, value, "an Integer"))?;
    let negative = big < Ruby::get_with(value).integer_from_i64(0);
    Ok(big.to_i128().unwrap_or(if negative { Int::MIN } else { Int::MAX }))
}

#[inline(always)]
pub fn line(board: &Board, name: &str, value: Value) -> Result<Line> {
    Ok(board.line(name, integer(name, value)?)?)
}

pub fn flag(name: &str, value: Value) -> Result<bool> {
    let known = Qtrue::from_value(value).is_some() || Qfalse::from_value(value).is_some();
    known.then(|| value.to_bool()).ok_or_else(|| wrong_type(&name, value, "true or false"))
}

pub fn symbol(name: &str, value: Value) -> Result<String> {
    let symbol = Symbol::from_value(value).ok_or_else(|| wrong_type(&name, value, "a Symbol"))?;
    Ok(symbol.name().unwrap_or_default().into_owned())
}

pub fn optional<T>(value: Value, read: impl FnOnce(Value) -> Result<T>) -> Result<Option<T>> {
    (!value.is_nil()).then(|| read(value)).transpose()
}

#[inline(always)]
pub fn array(name: &str, value: Value) -> Result<RArray> {
    RArray::from_value(value).ok_or_else(|| wrong_type(&name, value, "an Array"))
}

/// Visits each element. The array may change whenever Ruby has its turn, so none of it is held.
pub fn each(
    ruby: &Ruby,
    list: RArray,
    mut visit: impl FnMut(usize, Value) -> Result<()>,
) -> Result<()> {
    for position in (0..).take_while(|&position| position < list.len()) {
        visit(position, list.entry(position as isize)?)?;
        if position % 1024 == 1023 {
            ruby.thread_check_ints()?;
        }
    }
    Ok(())
}

pub fn labels(ruby: &Ruby, name: &str, value: Value, kind: Kind) -> Result<Labels> {
    let mut labels = Labels::default();
    each(ruby, array(name, value)?, |position, label| {
        let text = Text::new(ruby, format_args!("{name}[{position}]"), label, kind)?;
        Ok(labels.push(name, text.as_str(format_args!("{name}[{position}]"), kind)?, kind)?)
    })?;
    Ok(labels)
}

#[cold]
pub fn wrong_type(name: &dyn Display, value: Value, wanted: &str) -> Failure {
    Failure::Type(format!("{name} is {}, but it must be {wanted}", describe(value, 1)))
}

/// Like `inspect`, which could raise, or change the array that is being read.
pub fn describe(value: Value, depth: u32) -> String {
    if let Some(small) = Fixnum::from_value(value) {
        small.to_i64().to_string()
    } else if let Some(float) = Float::from_value(value) {
        format!("{:?}", float.to_f64())
    } else if let Some(string) = RString::from_value(value) {
        // SAFETY: The bytes are copied before anything else runs.
        let bytes = unsafe { string.as_slice() };
        Quoted(&String::from_utf8_lossy(&bytes[..bytes.len().min(200)])).to_string()
    } else if let Some(list) = RArray::from_value(value).filter(|list| depth > 0 && list.len() <= 6)
    {
        let items = (0..list.len()).flat_map(|position| list.entry(position as isize));
        format!("[{}]", items.map(|item| describe(item, 0)).collect::<Vec<_>>().join(", "))
    } else if value.is_nil() {
        "nil".into()
    } else if Qtrue::from_value(value).is_some() || Qfalse::from_value(value).is_some() {
        value.to_bool().to_string()
    } else {
        // SAFETY: The name is copied before anything else runs.
        format!("of class {}", unsafe { value.classname() })
    }
}
