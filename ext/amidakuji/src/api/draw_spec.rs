//! `Native::DrawSpec`: the checked description of a draw.

use amidakuji_core::{DrawOptions, DrawSpec, Field, RuleOptions, StakeOptions, TeamOption};
use magnus::typed_data::Obj;
use magnus::{Error, Object, RArray, RHash, RModule, Ruby, function};

use crate::convert::args::{self, option, optional};
use crate::convert::text;
use crate::runtime::background::compute;
use crate::runtime::failure::{Result, guard};
use crate::runtime::held::{define_class, native_class};

native_class!(NativeDrawSpec(DrawSpec), "Amidakuji::Native::DrawSpec");

pub fn define(ruby: &Ruby, native: RModule) -> std::result::Result<(), Error> {
    let class = define_class::<NativeDrawSpec>(ruby, native, "DrawSpec")?;
    class.define_singleton_method("new", function!(NativeDrawSpec::new, 1))
}

impl NativeDrawSpec {
    fn new(ruby: &Ruby, options: RHash) -> Result<Obj<Self>> {
        guard(|| {
            let options = read_options(options)?;
            Self::wrap(ruby, compute(|| DrawSpec::new(&options))?)
        })
    }
}

fn read_options(options: RHash) -> Result<DrawOptions> {
    let get = |name| option(options, name);
    Ok(DrawOptions {
        names: text::entries("names", get("names")?)?,
        stakes: read_stakes(options)?,
        blank: text::string(Field::draw("blank"), get("blank")?)?,
        title: optional(get("title")?, |title| text::string(Field::draw("title"), title))?,
        rules: RuleOptions {
            apart: args::list(Field::draw("apart"), get("apart")?, text::labels)?,
            avoid: args::list(Field::draw("avoid"), get("avoid")?, text::labels)?,
            circle: args::flag("circle", get("circle")?)?,
            balance: optional(get("balance")?, |list| text::entries("balance", list))?,
            reserves: args::integer("reserves", get("reserves")?)?,
        },
    })
}

pub fn read_stakes(options: RHash) -> Result<StakeOptions> {
    let read_teams = |teams| match RArray::from_value(teams) {
        Some(_) => text::entries("teams", teams).map(TeamOption::Names),
        None => args::integer("teams", teams).map(TeamOption::Count),
    };
    Ok(StakeOptions {
        prizes: optional(option(options, "prizes")?, |prizes| text::entries("prizes", prizes))?,
        teams: optional(option(options, "teams")?, read_teams)?,
        exchange: args::flag("exchange", option(options, "exchange")?)?,
    })
}
