//! Reading the keywords that describe a draw. `Amidakuji.draw` explains them.

use std::sync::Arc;

use super::shapes::{categories, plan, rating, restrictions, teams};
use amidakuji_core::{
    Asked, Draw, Field, Labels, Person, Sampling, Spec, Terms, check_entries, choose, from_data,
};
use magnus::value::ReprValue;
use magnus::{Error, Integer, RArray, RHash, Ruby, Symbol, Value};

use super::args::{self, optional};
use super::describe::describe;
use super::{input, text};
use crate::api::NativeDraw;
use crate::runtime::background::compute;
use crate::runtime::failure::{Failure, Result};

pub fn draw_spec(keywords: RHash) -> Result<Arc<Spec>> {
    let pairs = input::keys_and_values(keywords)?;
    let (mut asked, mut given) = (Asked::default(), Vec::new());
    asked.terms.sampling = Sampling::Auto;
    for at in (0..pairs.len() as isize).step_by(2) {
        given.push(read_keyword(&mut asked, pairs.entry(at)?, pairs.entry(at + 1)?, keywords)?);
    }
    let last = last_round(args::option(keywords, "after")?)?;
    if last.is_none() && !given.iter().any(|key| key == "names") {
        return Err(wrong_keyword("missing keyword: :names".into(), keywords));
    }
    compute(|| asked.spec(last.as_deref(), &given).map(Arc::new))
}

/// Returns its name.
fn read_keyword(asked: &mut Asked, key: Value, value: Value, all: RHash) -> Result<String> {
    let Some(Ok(name)) = Symbol::from_value(key).map(|symbol| symbol.name()) else {
        return Err(wrong_keyword(format!("unknown keyword: {}", describe(key)), all));
    };
    let terms = &mut asked.terms;
    match &*name {
        "names" => terms.names = text::entries("names", value)?.into(),
        "prizes" => terms.prizes = optional_entries("prizes", value)?,
        "teams" => terms.teams = optional(value, teams)?,
        "exchange" => terms.exchange = args::flag("exchange", value)?,
        "blank" => terms.blank = text::string(Field::draw("blank"), value)?,
        "title" => terms.title = text::optional_string("title", value)?,
        "apart" => terms.apart = args::list(Field::draw("apart"), value, people)?,
        "avoid" => terms.avoid = args::list(Field::draw("avoid"), value, people)?,
        "circle" => terms.circle = args::flag("circle", value)?,
        "balance" => terms.balance = optional(value, categories)?.flatten(),
        "reserves" => terms.reserves = args::integer("reserves", value)?,
        "together" => terms.together = args::list(Field::draw("together"), value, people)?,
        "weights" => terms.weights = optional_list("weights", value, args::any_integer)?,
        "notes" => terms.notes = optional_list("notes", value, note)?,
        "after" => add_rounds(terms, value)?,
        "absent" => terms.absent = people(Field::draw("absent"), value)?,
        "team_size" => asked.team_size = optional(value, |size| args::integer("team_size", size))?,
        "seats" => terms.seats = optional(value, plan)?,
        "only" => asked.restrictions.extend(restrictions("only", value)?),
        "never" => asked.restrictions.extend(restrictions("never", value)?),
        "ratings" => terms.ratings = optional_list("ratings", value, rating)?,
        "rating_gap" => {
            terms.rating_gap = optional(value, |gap| rating(Field::draw("rating_gap"), gap))?
        }
        "once" => terms.once = args::flag("once", value)?,
        "private" => terms.is_private |= args::flag("private", value)?,
        "sampling" => {
            terms.sampling = choose("sampling", &text::word("sampling", value)?, &Sampling::ALL)?
        }
        _ => return Err(wrong_keyword(format!("unknown keyword: :{name}"), all)),
    }
    Ok(name.into())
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

pub fn note(field: Field, value: Value) -> Result<String> {
    Ok(optional(value, |note| text::string(field, note))?.unwrap_or_default())
}

pub fn people(field: Field, value: Value) -> Result<Vec<Person>> {
    args::list(field, value, person)
}

pub fn person(field: Field, value: Value) -> Result<Person> {
    match Integer::from_value(value) {
        Some(_) => args::any_integer(field, value).map(Person::Position),
        None => text::string(field, value).map(Person::Name),
    }
}

/// Nothing, one round, or an Array of them.
fn add_rounds(terms: &mut Terms, rounds: Value) -> Result<()> {
    let field = Field::draw("after");
    match RArray::from_value(rounds) {
        Some(_) => args::each(field, rounds, |field, round| add_round(terms, field, round)),
        None if rounds.is_nil() => Ok(()),
        None => add_round(terms, field, rounds),
    }
}

/// The last of them, if that is a Draw.
fn last_round(rounds: Value) -> Result<Option<Arc<Draw>>> {
    let last = RArray::from_value(rounds).map_or(Ok(rounds), |all| all.entry(-1))?;
    let is_a_draw = !last.is_nil() && RHash::from_value(last).is_none();
    is_a_draw.then(|| held_draw(Field::draw("after"), last)).transpose()
}

/// A Draw, or a Hash as `Draw#spec` gives it.
fn add_round(terms: &mut Terms, field: Field, round: Value) -> Result<()> {
    if RHash::from_value(round).is_some() {
        terms.after.push(from_data("after", &input::data(round)?)?);
        return Ok(());
    }
    let (draw, before) = (held_draw(field, round)?, terms.after.clone());
    compute(|| {
        terms.after.clone_from(&before);
        terms.add_round(&draw)
    })
}

/// The core's draw inside an `Amidakuji::Draw`.
pub fn held_draw(field: Field, value: Value) -> Result<Arc<Draw>> {
    args::native_of(field, value, "a Draw").map(|NativeDraw(draw): &NativeDraw| draw.share())
}

fn wrong_keyword(message: String, keywords: RHash) -> Failure {
    Error::new(Ruby::get_with(keywords).exception_arg_error(), message).into()
}

pub fn optional_entries(name: &'static str, value: Value) -> Result<Option<Arc<Labels>>> {
    optional(value, |list| text::entries(name, list).map(Arc::new))
}
