//! Reading the keywords that describe a draw. `Amidakuji.draw` explains them.

use std::sync::Arc;

use amidakuji_core::{DrawOptions, DrawSpec, Field, Labels, Teams};
use magnus::{Error, RArray, RHash, Ruby, Symbol, Value};

use super::args::{self, optional};
use super::describe::describe;
use super::{input, text};
use crate::runtime::background::compute;
use crate::runtime::failure::{Failure, Result};

pub fn draw_spec(keywords: RHash) -> Result<Arc<DrawSpec>> {
    if keywords.get(Ruby::get_with(keywords).sym_new("names")).is_none() {
        return Err(wrong_keyword("missing keyword: :names".into(), keywords));
    }
    let (pairs, mut options) = (input::keys_and_values(keywords)?, DrawOptions::default());
    for at in (0..pairs.len() as isize).step_by(2) {
        read_keyword(&mut options, pairs.entry(at)?, pairs.entry(at + 1)?, keywords)?;
    }
    compute(|| DrawSpec::new(&options).map(Arc::new))
}

fn read_keyword(options: &mut DrawOptions, key: Value, value: Value, all: RHash) -> Result<()> {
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
        "apart" => options.apart = args::list(Field::draw("apart"), value, text::labels)?,
        "avoid" => options.avoid = args::list(Field::draw("avoid"), value, text::labels)?,
        "circle" => options.circle = args::flag("circle", value)?,
        "balance" => options.balance = optional_entries("balance", value)?,
        "reserves" => options.reserves = args::integer("reserves", value)?,
        _ => return Err(wrong_keyword(format!("unknown keyword: :{name}"), all)),
    }
    Ok(())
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
