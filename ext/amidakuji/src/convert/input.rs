//! Reading Hashes, Arrays, Strings and numbers as plain data.

use amidakuji_core::{Data, Field};
use magnus::r_hash::ForEach;
use magnus::value::ReprValue;
use magnus::{Float, Integer, RArray, RHash, RString, Ruby, Symbol, Value};

use super::args::{self, any_integer};
use super::describe::{describe, is_boolean};
use super::text;
use crate::runtime::failure::Result;

const FIELD: Field = Field::FILE_TEXT;
/// No format goes deeper, and an Array may hold itself.
const MOST_DEPTH: usize = 8;

/// A key may be a Symbol.
pub fn data(value: Value) -> Result<Data<'static>> {
    at_depth(value, 0)
}

fn at_depth(value: Value, depth: usize) -> Result<Data<'static>> {
    let may_nest = depth < MOST_DEPTH;
    Ok(if RString::from_value(value).is_some() {
        Data::Text(text::string(FIELD, value)?.into())
    } else if Integer::from_value(value).is_some() {
        Data::Integer(any_integer(FIELD, value)?)
    } else if may_nest && RArray::from_value(value).is_some() {
        Data::List(args::list(FIELD, value, |_, item| at_depth(item, depth + 1))?)
    } else if let Some(hash) = RHash::from_value(value).filter(|_| may_nest) {
        map(hash, depth + 1)?
    } else if let Some(number) = Float::from_value(value) {
        Data::Float(number.to_f64())
    } else if is_boolean(value) {
        Data::Boolean(value.to_bool())
    } else if value.is_nil() {
        Data::Null
    } else {
        Data::Foreign(describe(value).into())
    })
}

fn map(hash: RHash, depth: usize) -> Result<Data<'static>> {
    let (pairs, mut entries) = (keys_and_values(hash)?, Vec::new());
    for at in (0..pairs.len() as isize).step_by(2) {
        let key = key_name(pairs.entry(at)?)?;
        entries.push((key.into(), at_depth(pairs.entry(at + 1)?, depth)?));
    }
    Ok(Data::Map(entries))
}

/// Each key and then its value, in an Array of our own, since the Hash may change in Ruby's turn.
pub fn keys_and_values(hash: RHash) -> Result<RArray> {
    let pairs = Ruby::get_with(hash).ary_new();
    hash.foreach(|key: Value, value: Value| pairs.cat(&[key, value]).map(|()| ForEach::Continue))?;
    Ok(pairs)
}

pub fn key_name(key: Value) -> Result<String> {
    match (RString::from_value(key), Symbol::from_value(key)) {
        (Some(_), _) => text::string(FIELD, key),
        (_, Some(_)) => args::symbol("key", key),
        _ => Ok(describe(key)),
    }
}
