//! Reading numbers, flags, symbols and arrays.

use amidakuji_core::{Dimensions, Field, Int, Line, check_count, try_push};
use magnus::value::ReprValue;
use magnus::{Fixnum, Integer, Object, RArray, RHash, RObject, Ruby, Symbol, TryConvert, Value};

use super::describe::{is_boolean, wrong_type};
use crate::runtime::failure::Result;

/// Ruby gets a turn, for interrupts and other threads, after this many elements.
pub const BATCH: usize = 1024;

pub fn integer(name: &'static str, value: Value) -> Result<Int> {
    match Fixnum::from_value(value) {
        Some(small) => Ok(small.to_i128()),
        None => any_integer(Field::board(name), value),
    }
}

/// One that is too large for an `Int` becomes the largest, or the smallest.
pub fn any_integer(field: Field, value: Value) -> Result<Int> {
    if let Some(small) = Fixnum::from_value(value) {
        return Ok(small.to_i128());
    }
    let big = Integer::from_value(value).ok_or_else(|| wrong_type(field, value, "an Integer"))?;
    // Converting goes through decimal digits, which would take seconds for a huge one.
    let ruby = Ruby::get_with(value);
    Ok(match big {
        _ if big > ruby.integer_from_i128(Int::MAX) => Int::MAX,
        _ if big < ruby.integer_from_i128(Int::MIN) => Int::MIN,
        _ => big.to_i128()?,
    })
}

pub fn dimensions(width: Value, height: Value) -> Result<Dimensions> {
    Ok(Dimensions::new(integer("width", width)?, integer("height", height)?)?)
}

pub fn line(name: &'static str, value: Value, width: u32) -> Result<Line> {
    Ok(Line::new(name, integer(name, value)?, width)?)
}

pub fn count(name: &'static str, value: Value) -> Result<u64> {
    Ok(check_count(name, integer(name, value)?)?)
}

pub fn flag(name: &'static str, value: Value) -> Result<bool> {
    if !is_boolean(value) {
        return Err(wrong_type(Field::board(name), value, "true or false"));
    }
    Ok(value.to_bool())
}

pub fn symbol(name: &'static str, value: Value) -> Result<String> {
    let symbol = Symbol::from_value(value);
    let symbol = symbol.ok_or_else(|| wrong_type(Field::board(name), value, "a Symbol"))?;
    Ok(symbol.name().unwrap_or_default().into_owned())
}

pub fn optional<T>(value: Value, read: impl FnOnce(Value) -> Result<T>) -> Result<Option<T>> {
    (!value.is_nil()).then(|| read(value)).transpose()
}

/// One of the options that the gem's own Ruby has gathered in a Hash.
pub fn option(options: RHash, name: &str) -> Result<Value> {
    Ok(options.lookup(Ruby::get_with(options).sym_new(name))?)
}

pub fn array(field: Field, value: Value) -> Result<RArray> {
    RArray::from_value(value).ok_or_else(|| wrong_type(field, value, "an Array"))
}

/// Visits each element. The array may change whenever Ruby has its turn, so none of it is held.
pub fn each(
    field: Field,
    value: Value,
    mut visit: impl FnMut(Field, Value) -> Result<()>,
) -> Result<()> {
    let list = array(field, value)?;
    for position in (0..).take_while(|&position| position < list.len()) {
        visit(field.at(position), list.entry(position as isize)?)?;
        if position % BATCH == BATCH - 1 {
            Ruby::get_with(list).thread_check_ints()?;
        }
    }
    Ok(())
}

/// It may be as long as a board is wide.
pub fn list<T>(
    field: Field,
    value: Value,
    read: impl Fn(Field, Value) -> Result<T>,
) -> Result<Vec<T>> {
    let mut items = Vec::new();
    each(field, value, |field, item| Ok(try_push(&mut items, read(field, item)?)?))?;
    Ok(items)
}

/// As [`list`], where nil is an empty one, and any other value that is no Array stands alone.
pub fn one_or_list<T>(
    field: Field,
    value: Value,
    read: impl Fn(Field, Value) -> Result<T>,
) -> Result<Vec<T>> {
    match RArray::from_value(value) {
        Some(_) => list(field, value, read),
        None => Ok(Vec::from_iter(optional(value, |one| read(field, one))?)),
    }
}

/// The native object that one of the gem's Ruby objects holds.
pub fn native_of<T: TryConvert>(field: Field, value: Value, wanted: &'static str) -> Result<T> {
    let native = RObject::from_value(value).and_then(|object| object.ivar_get("@native").ok());
    native.ok_or_else(|| wrong_type(field, value, wanted))
}
