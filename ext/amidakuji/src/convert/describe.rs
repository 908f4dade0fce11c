//! Saying what a wrong argument was.

use amidakuji_core::{Field, Quoted};
use magnus::value::{Qfalse, Qtrue, ReprValue};
use magnus::{Fixnum, Float, RArray, RString, Value};

use crate::runtime::failure::{Failure, WrongType};

#[cold]
pub fn wrong_type(field: Field, value: Value, wanted: &'static str) -> Failure {
    Failure::WrongType(Box::new(WrongType { field, found: describe(value), wanted }))
}

/// Like `inspect`, which could raise, or change the array that is being read.
pub fn describe(value: Value) -> String {
    let Some(list) = RArray::from_value(value).filter(|list| list.len() <= 6) else {
        return describe_one(value);
    };
    let items = (0..list.len()).flat_map(|position| list.entry(position as isize));
    format!("[{}]", items.map(describe_one).collect::<Vec<_>>().join(", "))
}

fn describe_one(value: Value) -> String {
    if let Some(small) = Fixnum::from_value(value) {
        small.to_i64().to_string()
    } else if let Some(float) = Float::from_value(value) {
        format!("{:?}", float.to_f64())
    } else if let Some(string) = RString::from_value(value) {
        // SAFETY: The bytes are copied before anything else runs.
        let bytes = unsafe { string.as_slice() };
        Quoted::new(&String::from_utf8_lossy(&bytes[..bytes.len().min(200)])).to_string()
    } else if value.is_nil() {
        "nil".into()
    } else if is_boolean(value) {
        value.to_bool().to_string()
    } else {
        // SAFETY: The name is copied before anything else runs.
        format!("of class {}", unsafe { value.classname() })
    }
}

pub fn is_boolean(value: Value) -> bool {
    Qtrue::from_value(value).is_some() || Qfalse::from_value(value).is_some()
}
