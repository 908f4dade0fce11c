//! Reading the keywords that describe a draw. `Amidakuji.draw` explains them.

use std::sync::Arc;

use amidakuji_core::{
    Draw, Field, Labels, Person, Sampling, Spec, Teams, Terms, check_entries, choose, from_data,
};
use magnus::value::ReprValue;
use magnus::{Error, Integer, Object, RArray, RHash, RObject, Ruby, Symbol, Value};

use super::args::{self, optional};
use super::describe::{describe, wrong_type};
use super::{input, text};
use crate::api::NativeDraw;
use crate::runtime::background::compute;
use crate::runtime::failure::{Failure, Result};

pub fn draw_spec(keywords: RHash) -> Result<Arc<Spec>> {
    if keywords.get(Ruby::get_with(keywords).sym_new("names")).is_none() {
        return Err(wrong_keyword("missing keyword: :names".into(), keywords));
    }
    let (pairs, mut options) =
        (input::keys_and_values(keywords)?, Terms { sampling: Sampling::Auto, ..Terms::default() });
    for at in (0..pairs.len() as isize).step_by(2) {
        read_keyword(&mut options, pairs.entry(at)?, pairs.entry(at + 1)?, keywords)?;
    }
    compute(|| Spec::new(&options).map(Arc::new))
}

fn read_keyword(options: &mut Terms, key: Value, value: Value, all: RHash) -> Result<()> {
    let Some(Ok(name)) = Symbol::from_value(key).map(|symbol| symbol.name()) else {
        return Err(wrong_keyword(format!("unknown keyword: {}", describe(key)), all));
    };
    match &*name {
        "names" => options.names = text::entries("names", value)?.into(),
        "prizes" => options.prizes = optional_entries("prizes", value)?,
        "teams" => options.teams = optional(value, teams)?,
        "exchange" => options.exchange = args::flag("exchange", value)?,
        "blank" => options.blank = text::string(Field::draw("blank"), value)?,
        "title" => options.title = text::optional_string("title", value)?,
        "apart" => options.apart = args::list(Field::draw("apart"), value, people)?,
        "avoid" => options.avoid = args::list(Field::draw("avoid"), value, people)?,
        "circle" => options.circle = args::flag("circle", value)?,
        "balance" => options.balance = optional_entries("balance", value)?,
        "reserves" => options.reserves = args::integer("reserves", value)?,
        "together" => options.together = args::list(Field::draw("together"), value, people)?,
        "weights" => options.weights = optional_list("weights", value, args::any_integer)?,
        "notes" => options.notes = optional_list("notes", value, note)?,
        "after" => add_rounds(options, value)?,
        "once" => options.once = args::flag("once", value)?,
        "sampling" => {
            options.sampling = choose("sampling", &text::word("sampling", value)?, &Sampling::ALL)?
        }
        _ => return Err(wrong_keyword(format!("unknown keyword: :{name}"), all)),
    }
    Ok(())
}

fn optional_list<T>(
    name: &'static str,
    value: Value,
    read: fn(Field, Value) -> Result<T>,
) -> Result<Option<Arc<Vec<T>>>> {
    optional(value, |list| {
        check_entries(name, args::array(Field::draw(name), list)?.len() as i128)?;
        args::list(Field::draw(name), list, read).map(Arc::new)
    })
}

fn note(field: Field, value: Value) -> Result<String> {
    Ok(optional(value, |note| text::string(field, note))?.unwrap_or_default())
}

fn people(field: Field, value: Value) -> Result<Vec<Person>> {
    args::list(field, value, person)
}

pub fn person(field: Field, value: Value) -> Result<Person> {
    match Integer::from_value(value) {
        Some(_) => args::any_integer(field, value).map(Person::Position),
        None => text::string(field, value).map(Person::Name),
    }
}

/// Nothing, one round, or an Array of them.
fn add_rounds(options: &mut Terms, rounds: Value) -> Result<()> {
    let field = Field::draw("after");
    match RArray::from_value(rounds) {
        Some(_) => args::each(field, rounds, |field, round| add_round(options, field, round)),
        None if rounds.is_nil() => Ok(()),
        None => add_round(options, field, rounds),
    }
}

/// A Draw, or a Hash as `Draw#spec` gives it.
fn add_round(options: &mut Terms, field: Field, round: Value) -> Result<()> {
    if RHash::from_value(round).is_some() {
        options.after.push(from_data("after", &input::data(round)?)?);
        return Ok(());
    }
    let (draw, before) = (held_draw(field, round)?, options.after.clone());
    compute(|| {
        options.after.clone_from(&before);
        options.add_round(&draw)
    })
}

/// The core's draw inside an `Amidakuji::Draw`.
pub fn held_draw(field: Field, value: Value) -> Result<Arc<Draw>> {
    let native = RObject::from_value(value).map(|object| object.ivar_get("@native"));
    let native: Option<&NativeDraw> = native.and_then(|found| found.ok());
    native.map(|NativeDraw(draw)| draw.share()).ok_or_else(|| wrong_type(field, value, "a Draw"))
}

fn wrong_keyword(message: String, keywords: RHash) -> Failure {
    Error::new(Ruby::get_with(keywords).exception_arg_error(), message).into()
}

pub fn optional_entries(name: &'static str, value: Value) -> Result<Option<Arc<Labels>>> {
    optional(value, |list| text::entries(name, list).map(Arc::new))
}

pub fn teams(value: Value) -> Result<Teams> {
    match RArray::from_value(value) {
        Some(_) => Ok(Teams::Names(text::entries("teams", value)?.into())),
        None => args::integer("teams", value).map(Teams::Count),
    }
}
