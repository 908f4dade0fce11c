//! Reading the keywords that describe a draw. `Amidakuji.draw` explains them.

use std::sync::Arc;

use super::shapes::{categories, holidays, plan, rating, restrictions, teams};
use amidakuji_core::{
    Date, Draw, Dropped, Earlier, Every, Field, Id, Labels, Person, RatingBy, Request, Rounds,
    Rule, Sampling, check_entries, choose, from_data,
};
use magnus::value::ReprValue;
use magnus::{Error, Integer, RHash, RString, Ruby, Symbol, Value};

use super::args::{self, optional};
use super::describe::{describe, wrong_type};
use super::{input, text};
use crate::api::NativeDraw;
use crate::runtime::background::compute;
use crate::runtime::failure::{Failure, Result};

/// The keyword of one of these replaces what the series had of it.
const LASTING: [Rule; 7] = [
    Rule::Apart,
    Rule::Together,
    Rule::Only,
    Rule::Never,
    Rule::Balance,
    Rule::Ratings,
    Rule::Weights,
];

pub fn draw_rounds(keywords: RHash) -> Result<Rounds> {
    let (pairs, mut request) = (input::keys_and_values(keywords)?, Request::default());
    for at in (0..pairs.len() as isize).step_by(2) {
        read_keyword(&mut request, pairs.entry(at)?, pairs.entry(at + 1)?, keywords)?;
    }
    if request.people.is_none() && request.last().is_none() {
        return Err(wrong_keyword("missing keyword: :names".into(), keywords));
    }
    compute(|| request.rounds(&mut Vec::new()))
}

fn read_keyword(request: &mut Request, key: Value, value: Value, all: RHash) -> Result<()> {
    let Some(Ok(name)) = Symbol::from_value(key).map(|symbol| symbol.name()) else {
        return Err(wrong_keyword(format!("unknown keyword: {}", describe(key)), all));
    };
    request.dropped.extend(LASTING.into_iter().find(|rule| rule.key() == name).map(Dropped::Kind));
    let stakes = &mut request.stakes;
    match &*name {
        "names" => request.people = Some(text::entries("names", value)?.into()),
        "ids" => request.ids = optional_list("ids", value, id)?,
        "prizes" => stakes.get_or_insert_default().prizes = optional_entries("prizes", value)?,
        "duties" => stakes.get_or_insert_default().duties = optional_entries("duties", value)?,
        "teams" => stakes.get_or_insert_default().teams = optional(value, teams)?,
        "team_size" if value.is_nil() => {}
        "team_size" => {
            stakes.get_or_insert_default().team_size = Some(args::integer("team_size", value)?)
        }
        "exchange" => stakes.get_or_insert_default().exchange = args::flag("exchange", value)?,
        "seats" => stakes.get_or_insert_default().seats = optional(value, plan)?,
        "blank" => request.blank = Some(text::string(Field::draw("blank"), value)?),
        "title" => request.title = Some(text::optional_string("title", value)?.unwrap_or_default()),
        "apart" => request.apart = args::list(Field::draw("apart"), value, people)?,
        "together" => request.together = args::list(Field::draw("together"), value, people)?,
        "only" => request.restrictions.extend(restrictions(Rule::Only, value)?),
        "never" => request.restrictions.extend(restrictions(Rule::Never, value)?),
        "avoid" => request.avoid = args::list(Field::draw("avoid"), value, people)?,
        "circle" => request.circle = Some(args::flag("circle", value)?),
        "balance" => request.balance = optional(value, categories)?.unwrap_or_default(),
        "ratings" => request.all_ratings = optional_list("ratings", value, rating)?,
        "rating_gap" => request.rating_gap = Some(rating(Field::draw("rating_gap"), value)?),
        "rating_by" => {
            request.rating_by =
                Some(choose("rating_by", &text::word("rating_by", value)?, &RatingBy::ALL)?)
        }
        "reserves" => request.reserves = Some(args::integer("reserves", value)?),
        "weights" => {
            request.weights = optional_list("weights", value, args::any_integer)?.map(Arc::new)
        }
        "notes" => request.notes = optional_list("notes", value, note)?.map(Arc::new),
        "after" => request.after = args::one_or_list(Field::draw("after"), value, earlier)?,
        "namesakes" => request.namesakes = from_data("namesakes", &input::data(value)?)?,
        "absent" => request.absent = people(Field::draw("absent"), value)?,
        "date" => request.date = date("date", value)?,
        "from" => request.from = date("from", value)?,
        "every" => {
            request.every = Some(optional(value, |step| {
                Ok(choose("every", &text::word("every", step)?, &Every::ALL)?)
            })?)
        }
        "away" => {
            request.dropped.push(Dropped::Kind(Rule::Absent));
            request.away = optional(value, holidays)?.unwrap_or_default();
        }
        "rounds" => request.rounds = optional(value, |count| args::integer("rounds", count))?,
        "once" => request.once = Some(args::flag("once", value)?),
        "private" => request.is_private = args::flag("private", value)?,
        "sampling" => {
            request.sampling =
                Some(choose("sampling", &text::word("sampling", value)?, &Sampling::ALL)?)
        }
        _ => return Err(wrong_keyword(format!("unknown keyword: :{name}"), all)),
    }
    Ok(())
}

fn optional_list<T>(
    name: &'static str,
    value: Value,
    read: fn(Field, Value) -> Result<T>,
) -> Result<Option<Vec<T>>> {
    optional(value, |list| {
        check_entries(name, args::array(Field::draw(name), list)?.len() as i128)?;
        args::list(Field::draw(name), list, read)
    })
}

fn date(name: &'static str, value: Value) -> Result<Option<Date>> {
    optional(value, |date| match RString::from_value(date) {
        Some(_) => Ok(Date::typed(name, &text::string(Field::draw(name), date)?)?),
        None => Err(wrong_type(Field::draw(name), date, "a Date or a String")),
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

pub fn id(field: Field, value: Value) -> Result<Option<Id>> {
    optional(value, |id| {
        match (
            Integer::from_value(id).and_then(|number| number.to_i64().ok()),
            RString::from_value(id),
        ) {
            (Some(number), _) => Ok(Id::Number(number)),
            (_, Some(_)) => text::string(field, id).map(Id::Text),
            _ => Err(wrong_type(field, id, "a String, or an Integer of up to 64 bits")),
        }
    })
}

/// A Draw, or a Hash as `Draw#spec` gives it.
fn earlier(field: Field, round: Value) -> Result<Earlier> {
    match RHash::from_value(round) {
        Some(_) => Ok(Earlier::Round(from_data("after", &input::data(round)?)?)),
        None => held_draw(field, round).map(Earlier::Draw),
    }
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
