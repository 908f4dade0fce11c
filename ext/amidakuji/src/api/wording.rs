//! `Native::Wording`

use amidakuji_core::{Language, word};
use magnus::{Error, Module, Object, RModule, Ruby, Value, function};

use crate::convert::args::optional;
use crate::convert::{input, output, text};
use crate::runtime::failure::{Result, guard};

pub fn define(native: RModule) -> std::result::Result<(), Error> {
    let module = native.define_module("Wording")?;
    module.define_singleton_method("say", function!(say, 2))?;
    module.define_singleton_method("language", function!(language, 1))
}

/// `message` is a Hash of a code and its values. It is in English for a locale that has no wording.
fn say(ruby: &Ruby, message: Value, locale: Value) -> Result<Value> {
    guard(|| {
        let language = known_language(locale)?.unwrap_or_default();
        output::string(ruby, &word(&input::data(message)?, language))
    })
}

/// The code of a locale's language, or nil if there is no wording for it.
fn language(ruby: &Ruby, locale: Value) -> Result<Option<Value>> {
    guard(|| known_language(locale)?.map(|known| output::string(ruby, known.code())).transpose())
}

fn known_language(locale: Value) -> Result<Option<Language>> {
    let locale = optional(locale, |value| text::word("lang", value))?;
    Ok(locale.and_then(|locale| Language::of_locale(&locale).ok()))
}
