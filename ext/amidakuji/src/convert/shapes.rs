//! Reading the keywords that take more than one shape.

use std::sync::Arc;

use amidakuji_core::{Field, Labels, Period, Person, Rating, Restriction, Rule, Teams, plan_rows};
use magnus::value::ReprValue;
use magnus::{Float, RArray, RHash, Ruby, Symbol, Value};

use super::describe::{describe, wrong_type};
use super::keywords::person;
use super::{args, input, text};
use crate::runtime::background::compute;
use crate::runtime::failure::Result;

/// A number, the names, or each name and its size.
pub fn teams(value: Value) -> Result<Teams> {
    let sized = |field, name, size| {
        let size = args::any_integer(field, size)?.clamp(i64::MIN.into(), i64::MAX.into());
        Ok((text::string(field, name)?, size as i64))
    };
    if RHash::from_value(value).is_some() || holds_arrays(value)? {
        return pairs(Field::draw("teams"), value, sized).map(Teams::Sized);
    }
    match RArray::from_value(value) {
        Some(_) => Ok(Teams::Names(text::entries("teams", value)?.into())),
        None => args::integer("teams", value).map(Teams::Count),
    }
}

/// One list, or several.
pub fn categories(value: Value) -> Result<Vec<Arc<Labels>>> {
    let one = |_, list| text::entries("balance", list).map(Arc::new);
    let field = Field::draw("balance");
    if holds_arrays(value)? { args::list(field, value, one) } else { Ok(vec![one(field, value)?]) }
}

/// A size or a picture, or the rows of one.
pub fn plan(value: Value) -> Result<Arc<Labels>> {
    let picture = args::one_or_list(Field::draw("seats"), value, text::string)?.join("\n");
    compute(|| plan_rows(&picture))
}

/// Each person, and one result or several.
pub fn restrictions(rule: Rule, value: Value) -> Result<Vec<Restriction>> {
    let restriction = |field, who, what| {
        let (people, results) =
            (vec![result(field, who)?], args::one_or_list(field, what, result)?);
        Ok(Restriction { rule, people, results, stakes: None })
    };
    Ok(args::optional(value, |all| pairs(Field::draw(rule.key()), all, restriction))?
        .unwrap_or_default())
}

/// Each person or nil, and one period or several.
pub fn holidays(value: Value) -> Result<Vec<(Option<Person>, Period)>> {
    let period = |field, days| Ok(Period::typed("away", &text::string(field, days)?)?);
    let of_one = |field, who, periods| {
        let person = args::optional(who, |who| result(field, who))?;
        let periods = args::one_or_list(field, periods, period)?;
        Ok(Vec::from_iter(periods.into_iter().map(|days| (person.clone(), days))))
    };
    Ok(pairs(Field::draw("away"), value, of_one)?.concat())
}

/// A person, a place or a prize, which may be a Symbol.
pub fn result(field: Field, value: Value) -> Result<Person> {
    match Symbol::from_value(value) {
        Some(_) => input::key_name(value).map(Person::Name),
        None => person(field, value),
    }
}

pub fn rating(field: Field, value: Value) -> Result<Option<Rating>> {
    if value.is_nil() {
        return Ok(None);
    }
    if !value.is_kind_of(Ruby::get_with(value).class_numeric()) {
        return Err(wrong_type(field, value, "a number"));
    }
    let number: Float = value.funcall("to_f", ())?;
    Ok(Some(Rating::checked(field, number.to_f64(), &describe(value))?))
}

fn holds_arrays(value: Value) -> Result<bool> {
    let first = RArray::from_value(value).map(|list| list.entry::<Value>(0)).transpose()?;
    Ok(first.and_then(RArray::from_value).is_some())
}

/// Those of a Hash, or of an Array of pairs.
fn pairs<T>(
    field: Field,
    value: Value,
    read: impl Fn(Field, Value, Value) -> Result<T>,
) -> Result<Vec<T>> {
    let Some(hash) = RHash::from_value(value) else {
        return args::list(field, value, |field, pair| match RArray::from_value(pair) {
            Some(both) if both.len() == 2 => read(field, both.entry(0)?, both.entry(1)?),
            _ => Err(wrong_type(field, pair, "a pair")),
        });
    };
    let (all, mut items) = (input::keys_and_values(hash)?, Vec::new());
    for at in (0..all.len() as isize).step_by(2) {
        items.push(read(field, all.entry(at)?, all.entry(at + 1)?)?);
    }
    Ok(items)
}
