//! `Native::DrawSpec`: the checked description of a draw.

use amidakuji_core::{Data, DrawOptions, DrawSpec, Field};
use magnus::typed_data::Obj;
use magnus::{Error, Object, RHash, RModule, Ruby, Value, function};

use crate::convert::args::{self, option, optional};
use crate::convert::{output, text};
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
            Self::wrap(ruby, compute(options.steps_to_check(), || DrawSpec::new(options))?)
        })
    }
}

fn read_options(options: RHash) -> Result<DrawOptions> {
    let get = |name| option(options, name);
    Ok(DrawOptions {
        names: text::entries("names", get("names")?)?,
        prizes: optional(get("prizes")?, |prizes| text::entries("prizes", prizes))?,
        teams: optional(get("teams")?, |teams| args::integer("teams", teams))?,
        exchange: args::flag("exchange", get("exchange")?)?,
        blank: text::string(Field::draw("blank"), get("blank")?)?,
    })
}

/// Every option, in a Hash with Strings for keys.
pub fn options_of(ruby: &Ruby, spec: &DrawSpec) -> Result<Value> {
    output::data(ruby, &Data::map(spec.options()?)?)
}
