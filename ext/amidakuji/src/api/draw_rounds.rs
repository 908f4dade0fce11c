//! The methods of `Native::Draw` for rounds and changes.

use amidakuji_core::{Change, Field, remarks, write_changes};
use magnus::typed_data::Obj;
use magnus::{Error, Module, RClass, Ruby, StaticSymbol, Value, method};

use super::draw::NativeDraw;
use crate::convert::format::language;
use crate::convert::keywords::{held_draw, person};
use crate::convert::{output, text};
use crate::runtime::background::compute;
use crate::runtime::failure::{Result, guard};

pub fn define(class: RClass) -> std::result::Result<(), Error> {
    class.define_method("names", method!(names, 0))?;
    class.define_method("sampling", method!(sampling, 0))?;
    class.define_method("ruled?", method!(is_ruled, 0))?;
    class.define_method("receivers", method!(receivers, 0))?;
    class.define_method("repeated", method!(repeated, 0))?;
    class.define_method("remarks", method!(remarks_of, 2))?;
    class.define_method("changes", method!(changes, 0))?;
    class.define_method("without", method!(without, 1))?;
    class.define_method("with", method!(with, 1))?;
    class.define_method("changed_since", method!(changed_since, 1))
}

fn names(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> Result<Value> {
    guard(|| output::labels(ruby, draw.names().iter()))
}

fn sampling(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> StaticSymbol {
    ruby.sym_new(draw.spec().options().sampling.name())
}

fn is_ruled(NativeDraw(draw): &NativeDraw) -> bool {
    draw.spec().restricts_chance()
}

fn receivers(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> Result<Option<Value>> {
    guard(|| {
        draw.receivers()
            .map(|all| output::array(ruby, all.len(), all.iter().copied(), |one| one))
            .transpose()
    })
}

fn repeated(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> Result<Value> {
    guard(|| output::label_pairs(ruby, compute(|| draw.repeated())?.into_iter()))
}

fn remarks_of(
    ruby: &Ruby,
    NativeDraw(draw): &NativeDraw,
    is_secret: bool,
    lang: Value,
) -> Result<Value> {
    guard(|| {
        output::messages(
            ruby,
            &compute(|| remarks(draw, is_secret))?,
            language(lang)?.unwrap_or_default(),
        )
    })
}

fn changes(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> Result<Value> {
    guard(|| output::data(ruby, &write_changes(draw.changes())?))
}

fn without(ruby: &Ruby, NativeDraw(draw): &NativeDraw, leaver: Value) -> Result<Obj<NativeDraw>> {
    guard(|| {
        let change = [Change::Without(person(Field::draw("person"), leaver)?)];
        NativeDraw::wrap(ruby, compute(|| draw.changed(&change))?)
    })
}

fn with(ruby: &Ruby, NativeDraw(draw): &NativeDraw, name: Value) -> Result<Obj<NativeDraw>> {
    guard(|| {
        let change = [Change::With(text::string(Field::draw("name"), name)?)];
        NativeDraw::wrap(ruby, compute(|| draw.changed(&change))?)
    })
}

fn changed_since(ruby: &Ruby, NativeDraw(draw): &NativeDraw, earlier: Value) -> Result<Value> {
    guard(|| {
        let earlier = held_draw(Field::draw("earlier"), earlier)?;
        let people = compute(|| draw.changed_since(&earlier))?;
        output::array(ruby, people.len(), people.into_iter(), |person| person)
    })
}
