//! `Native::Odds`

use crate::convert::format::language;
use amidakuji_core::{Odds, OddsFormat, choose};
use magnus::{Error, Module, Object, RModule, Ruby, Value, function};

use crate::convert::args::{self, integer};
use crate::convert::output;
use crate::runtime::background::compute;
use crate::runtime::failure::{Result, guard};

pub fn define(native: RModule) -> std::result::Result<(), Error> {
    let module = native.define_module("Odds")?;
    module.define_singleton_method("rows", function!(rows, 2))?;
    module.define_singleton_method("rungs_to_be_fair", function!(rungs_to_be_fair, 1))?;
    module.define_singleton_method("formats", function!(formats, 0))?;
    module.define_singleton_method("render", function!(render, 5))
}

fn rows(ruby: &Ruby, width: Value, rungs: Value) -> Result<Value> {
    guard(|| {
        let odds = odds(width, rungs)?;
        output::array(ruby, 0, odds.rows(), |row| ruby.ary_from_iter(row.iter().copied()))
    })
}

fn rungs_to_be_fair(width: Value) -> Result<Option<u64>> {
    guard(|| {
        let width = integer("width", width)?;
        compute(|| Odds::rungs_to_be_fair(width))
    })
}

fn formats(ruby: &Ruby) -> Result<Value> {
    output::labels(ruby, OddsFormat::all(false).iter().map(|&(name, _)| name))
}

fn render(width: Value, rungs: Value, format: Value, color: Value, lang: Value) -> Result<Value> {
    guard(|| {
        let (name, color) = (args::symbol("format", format)?, args::flag("color", color)?);
        let format = choose("format", &name, &OddsFormat::all(color))?;
        output::picture(&*format.picture(&odds(width, rungs)?, language(lang)?.unwrap_or_default()))
    })
}

fn odds(width: Value, rungs: Value) -> Result<Odds> {
    let (width, rungs) = (integer("width", width)?, integer("rungs", rungs)?);
    compute(|| Odds::new(width, rungs))
}
