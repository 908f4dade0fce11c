//! The methods of `Native::Draw` for rounds, changes and privacy.

use amidakuji_core::{Change, Data, Field, Id, Joiner, from_data, remarks, write_changes};
use magnus::typed_data::Obj;
use magnus::{Error, Module, RClass, RHash, Ruby, StaticSymbol, Value, method};

use super::draw::NativeDraw;
use super::list::answer;
use crate::convert::args::{one_or_list, option};
use crate::convert::format::language;
use crate::convert::keywords::{held_draw, id, note, people, person};
use crate::convert::shapes::{rating, result};
use crate::convert::{input, output, text};
use crate::runtime::background::compute;
use crate::runtime::failure::{Result, guard};

pub fn define(class: RClass) -> std::result::Result<(), Error> {
    class.define_method("names", method!(names, 0))?;
    class.define_method("ids", method!(ids, 0))?;
    class.define_method("sampling", method!(sampling, 0))?;
    class.define_method("ruled?", method!(is_ruled, 0))?;
    class.define_method("private_rules?", method!(has_private_rules, 0))?;
    class.define_method("receivers", method!(receivers, 0))?;
    class.define_method("repeated", method!(repeated, 0))?;
    class.define_method("remarks", method!(remarks_of, 2))?;
    class.define_method("changes", method!(changes, 0))?;
    class.define_method("changes_told", method!(changes_told, 2))?;
    class.define_method("private?", method!(is_private, 0))?;
    class.define_method("as_private", method!(as_private, 0))?;
    class.define_method("slips_to_resend", method!(slips_to_resend, 1))?;
    class.define_method("without", method!(without, 1))?;
    class.define_method("with", method!(with, 2))?;
    class.define_method("move", method!(move_to, 2))?;
    class.define_method("amended", method!(amended, 4))?;
    class.define_method("swap", method!(swap, 2))?;
    class.define_method("changed_since", method!(changed_since, 1))
}

fn names(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> Result<Value> {
    guard(|| output::labels(ruby, draw.names().iter()))
}

fn ids(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> Result<Value> {
    let data = |id: Option<Id>| match id {
        Some(Id::Number(number)) => Ok(Data::Integer(number.into())),
        Some(Id::Text(text)) => Ok(Data::Text(text.into())),
        None => Ok(Data::Null),
    };
    guard(|| {
        output::computed(ruby, || {
            draw.ids()?.map_or(Ok(Data::Null), |all| Data::list(all.into_iter().map(data)))
        })
    })
}

fn sampling(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> StaticSymbol {
    ruby.sym_new(draw.spec().terms().sampling.name())
}

fn is_ruled(NativeDraw(draw): &NativeDraw) -> bool {
    draw.spec().restricts_chance()
}

fn has_private_rules(NativeDraw(draw): &NativeDraw) -> bool {
    draw.has_private_rules()
}

fn receivers(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> Result<Option<Value>> {
    guard(|| {
        draw.outcome()
            .receivers()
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

fn with(
    ruby: &Ruby,
    NativeDraw(draw): &NativeDraw,
    name: Value,
    rules: RHash,
) -> Result<Obj<NativeDraw>> {
    guard(|| {
        let given = |name| option(rules, name);
        let results = |name| one_or_list(Field::draw(name), given(name)?, result);
        let category = |field, value| text::string(field, value).map(Some);
        let change = [Change::With(Box::new(Joiner {
            name: text::string(Field::draw("name"), name)?,
            apart: people(Field::draw("apart"), given("apart")?)?,
            together: people(Field::draw("together"), given("together")?)?,
            only: results("only")?,
            never: results("never")?,
            note: note(Field::draw("note"), given("note")?)?,
            rating: rating(Field::draw("rating"), given("rating")?)?,
            id: id(Field::draw("id"), given("id")?)?,
            category: one_or_list(Field::draw("category"), given("category")?, category)?,
            ..Joiner::default()
        }))];
        NativeDraw::wrap(ruby, compute(|| draw.changed(&change))?)
    })
}

fn move_to(
    ruby: &Ruby,
    NativeDraw(draw): &NativeDraw,
    mover: Value,
    to: Value,
) -> Result<Obj<NativeDraw>> {
    guard(|| {
        let to = text::string(Field::draw("to"), to)?;
        let change = [Change::Move(person(Field::draw("person"), mover)?, to)];
        NativeDraw::wrap(ruby, compute(|| draw.changed(&change))?)
    })
}

/// The draw after the changes of the command line, and the lines that warn of them.
fn amended(
    ruby: &Ruby,
    NativeDraw(draw): &NativeDraw,
    flags: Value,
    as_typed: Value,
    tidy: Value,
    lang: Value,
) -> Result<(Obj<NativeDraw>, Value)> {
    guard(|| {
        let flags: Vec<(String, String)> = from_data("the flags", &input::data(flags)?)?;
        let answer = answer(as_typed, tidy)?;
        let (draw, lines) = compute(|| {
            let mut lines = Vec::new();
            Ok((draw.amended(&flags, answer, &mut lines)?, lines))
        })?;
        let lines = output::messages(ruby, &lines, language(lang)?.unwrap_or_default())?;
        Ok((NativeDraw::wrap(ruby, draw)?, lines))
    })
}

fn swap(
    ruby: &Ruby,
    NativeDraw(draw): &NativeDraw,
    one: Value,
    other: Value,
) -> Result<Obj<NativeDraw>> {
    guard(|| {
        let field = Field::draw("person");
        let change = [Change::Swap([person(field, one)?, person(field, other)?])];
        NativeDraw::wrap(ruby, compute(|| draw.changed(&change))?)
    })
}

fn changed_since(ruby: &Ruby, NativeDraw(draw): &NativeDraw, earlier: Value) -> Result<Value> {
    guard(|| {
        let earlier = held_draw(Field::draw("earlier"), earlier)?;
        let people = draw.outcome().changed_since(earlier.outcome());
        output::array(ruby, people.len(), people.into_iter(), |person| person)
    })
}

fn slips_to_resend(ruby: &Ruby, NativeDraw(draw): &NativeDraw, earlier: Value) -> Result<Value> {
    guard(|| {
        let earlier = held_draw(Field::draw("since"), earlier)?;
        let people = compute(|| draw.slips_to_resend(&earlier))?;
        output::array(ruby, people.len(), people.into_iter(), |person| person)
    })
}

fn changes_told(
    ruby: &Ruby,
    NativeDraw(draw): &NativeDraw,
    hides_results: bool,
    lang: Value,
) -> Result<Value> {
    guard(|| {
        output::messages(
            ruby,
            &draw.changes_told(hides_results),
            language(lang)?.unwrap_or_default(),
        )
    })
}

fn is_private(NativeDraw(draw): &NativeDraw) -> bool {
    draw.is_private()
}

fn as_private(ruby: &Ruby, NativeDraw(draw): &NativeDraw) -> Result<Obj<NativeDraw>> {
    guard(|| NativeDraw::wrap(ruby, draw.as_private()))
}
