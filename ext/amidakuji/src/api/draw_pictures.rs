//! The methods of `Native::Draw` that give pictures and slips.

use amidakuji_core::{Draw, Field, Slip, SlipPage, SlipSheets, View, ViewOptions};
use magnus::value::ReprValue;
use magnus::{Error, Module, RClass, RHash, Ruby, Value, method};

use super::board;
use super::draw::NativeDraw;
use crate::convert::args::{self, option, optional};
use crate::convert::format::{format, language, viewpoint};
use crate::convert::output;
use crate::runtime::background::compute;
use crate::runtime::failure::{Result, guard};

pub fn define(class: RClass) -> std::result::Result<(), Error> {
    class.define_method("render", method!(render, 1))?;
    class.define_method("chosen", method!(chosen, 1))?;
    class.define_method("slip_size", method!(slip_size, 1))?;
    class.define_method("slip", method!(slip, 4))?;
    class.define_method("slip_sheets", method!(slip_sheets, 3))
}

fn render(NativeDraw(draw): &NativeDraw, options: RHash) -> Result<Value> {
    guard(|| {
        let format = format(options, draw.width() as u32)?;
        let is_card = args::flag("by_prize", option(options, "by_prize")?)?;
        let has_record = optional(option(options, "record")?, |value| args::flag("record", value))?;
        let disclose = args::flag("disclose", option(options, "disclose")?)?;
        let options = ViewOptions { is_card, has_record, disclose, viewpoint: viewpoint(options)? };
        let view = compute(|| View::of_draw(draw, format, options))?;
        board::render(view.scene(), format)
    })
}

fn chosen(ruby: &Ruby, NativeDraw(draw): &NativeDraw, only: Value) -> Result<Value> {
    guard(|| {
        let people = chosen_people(draw, only)?;
        output::array(ruby, people.len(), people.into_iter(), |person| person)
    })
}

/// The positions in `only`, or for nil everyone's.
fn chosen_people(draw: &Draw, only: Value) -> Result<Vec<usize>> {
    if only.is_nil() {
        return Ok((0..draw.names().count()).collect());
    }
    let person =
        |field, position| Ok(draw.outcome().person("only", args::any_integer(field, position)?)?);
    args::list(Field::draw("only"), only, person)
}

fn slip_size(NativeDraw(draw): &NativeDraw, lang: Value) -> Result<usize> {
    guard(|| {
        let language = language(lang)?;
        compute(|| SlipPage::common_size(draw, language))
    })
}

fn slip(
    NativeDraw(draw): &NativeDraw,
    position: Value,
    is_new: Option<bool>,
    lang: Value,
    size: usize,
) -> Result<Value> {
    guard(|| {
        let (person, language) =
            (draw.outcome().person("only", args::integer("only", position)?)?, language(lang)?);
        output::picture(&SlipPage {
            slip: compute(|| Slip::new(draw, person))?,
            outcome: draw.outcome(),
            is_new,
            language,
            size,
        })
    })
}

fn slip_sheets(
    NativeDraw(draw): &NativeDraw,
    only: Value,
    changed: Value,
    lang: Value,
) -> Result<Value> {
    guard(|| {
        let people = chosen_people(draw, only)?;
        let changed = optional(changed, |changed| chosen_people(draw, changed))?;
        output::picture(&SlipSheets {
            changed: changed.as_deref(),
            outcome: draw.outcome(),
            people: &people,
            language: language(lang)?.unwrap_or_default(),
        })
    })
}
