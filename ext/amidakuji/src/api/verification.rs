//! `Native::Verification`

use amidakuji_core::{Field, GivenWords, Witnessed, verify};
use magnus::typed_data::Obj;
use magnus::{Error, Module, Object, RModule, RString, Ruby, Value, function};

use super::draw::NativeDraw;
use crate::convert::args::{self, optional};
use crate::convert::format::language;
use crate::convert::{document, output, text};
use crate::runtime::failure::{Result, guard};

pub fn define(native: RModule) -> std::result::Result<(), Error> {
    native.define_module("Verification")?.define_singleton_method("of", function!(of, 5))
}

/// The draw, and then the differences, the doubts, what is checked, the terms, and what is not checked.
type Found = (Option<Obj<NativeDraw>>, Value, Value, Value, Value, Value);

fn of(
    ruby: &Ruby,
    record: Value,
    fingerprint: Value,
    words: Value,
    disclose: Value,
    lang: Value,
) -> Result<Found> {
    guard(|| {
        let fingerprint = text::optional_string("fingerprint", fingerprint)?;
        let witnessed = Witnessed { fingerprint, words: optional(words, given_words)? };
        let language = language(lang)?.unwrap_or_default();
        let disclose = args::flag("disclose", disclose)?;
        let found = document::read_pasted(record, &|data| verify(data, &witnessed, disclose))?;
        let worded = |findings: &[_]| output::messages(ruby, findings, language);
        Ok((
            found.draw.map(|draw| NativeDraw::wrap(ruby, draw)).transpose()?,
            worded(&found.differences)?,
            worded(&found.doubts)?,
            worded(&found.checked)?,
            worded(&found.terms)?,
            worded(&found.unchecked)?,
        ))
    })
}

fn given_words(words: Value) -> Result<GivenWords> {
    match RString::from_value(words) {
        Some(_) => text::string(Field::draw("words"), words).map(GivenWords::Typed),
        None => text::strings(Field::draw("words"), words).map(GivenWords::Listed),
    }
}
