//! `Native::List`

use amidakuji_core::{Answer, Content, Data, Entry, Field, Roster, Teams, typed_teams};
use magnus::{Error, Module, Object, RModule, Ruby, Value, function};

use crate::convert::{args, output, text};
use crate::runtime::background::compute;
use crate::runtime::failure::{Result, guard};

pub fn define(native: RModule) -> std::result::Result<(), Error> {
    let module = native.define_module("List")?;
    module.define_singleton_method("names", function!(names, 3))?;
    module.define_singleton_method("teams", function!(teams, 3))?;
    module.define_singleton_method("prizes", function!(prizes, 3))
}

fn names(ruby: &Ruby, text: Value, as_typed: Value, tidy: Value) -> Result<Value> {
    guard(|| {
        let (text, answer) = (text::string(Field::FILE_TEXT, text)?, answer(as_typed, tidy)?);
        let list = compute(|| Roster::of_list(&text, Content::Names, answer))?;
        output::strings(ruby, list.entries().iter().map(|entry| &*entry.name))
    })
}

/// Each `[prize, count]`.
fn prizes(ruby: &Ruby, text: Value, as_typed: Value, tidy: Value) -> Result<Value> {
    guard(|| {
        let (text, answer) = (text::string(Field::FILE_TEXT, text)?, answer(as_typed, tidy)?);
        counted(ruby, compute(|| Roster::of_list(&text, Content::Prizes, answer))?.entries())
    })
}

/// A number, the names, or each name and its size.
fn teams(ruby: &Ruby, text: Value, as_typed: Value, tidy: Value) -> Result<Value> {
    guard(|| {
        let (text, answer) = (text::string(Field::FILE_TEXT, text)?, answer(as_typed, tidy)?);
        match compute(|| typed_teams(&text, answer))? {
            Teams::Count(count) => output::data(ruby, &Data::Integer(count)),
            Teams::Names(names) => output::strings(ruby, names.iter()),
            Teams::Sized(all) => output::data(
                ruby,
                &Data::map(all.iter().map(|(name, size)| (&**name, Data::Integer((*size).into())))),
            ),
        }
    })
}

pub fn answer(as_typed: Value, tidy: Value) -> Result<Option<Answer>> {
    Ok(Answer::of_flags(args::flag("as_typed", as_typed)?, args::flag("tidy", tidy)?)?)
}

pub fn counted(ruby: &Ruby, prizes: &[Entry]) -> Result<Value> {
    output::array(ruby, prizes.len(), prizes.iter(), |prize| {
        (ruby.str_new(&prize.name), prize.count)
    })
}
