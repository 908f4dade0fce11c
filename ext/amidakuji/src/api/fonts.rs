//! `Native::Fonts`

use amidakuji_core::{Field, missing_letters};
use magnus::{Error, Module, Object, RModule, Ruby, Value, function};

use crate::convert::{output, text};
use crate::runtime::failure::{Result, guard};

pub fn define(native: RModule) -> std::result::Result<(), Error> {
    native.define_module("Fonts")?.define_singleton_method("missing", function!(missing, 2))
}

fn missing(ruby: &Ruby, picture: Value, covered: Value) -> Result<Value> {
    guard(|| {
        let (picture, covered) =
            (text::string(Field::FILE_TEXT, picture)?, text::string(Field::FILE_TEXT, covered)?);
        let letters = missing_letters(&picture, &covered);
        output::array(ruby, letters.len(), letters.into_iter(), |letter| letter)
    })
}
