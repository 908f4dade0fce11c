//! `Native::Wording`

use amidakuji_core::word;
use magnus::{Error, Module, Object, RModule, Ruby, Value, function};

use crate::convert::format::language;
use crate::convert::{input, output};
use crate::runtime::failure::{Result, guard};

pub fn define(native: RModule) -> std::result::Result<(), Error> {
    native.define_module("Wording")?.define_singleton_method("say", function!(say, 2))
}

/// `message` is a Hash of a code and its values.
fn say(ruby: &Ruby, message: Value, lang: Value) -> Result<Value> {
    guard(|| {
        output::string(ruby, &word(&input::data(message)?, language(lang)?.unwrap_or_default()))
    })
}
