//! The methods of `Native::Draw` that give pictures and slips.

use amidakuji_core::{Draw, Field, Scene, Slip, SlipPage, SlipSheets, try_from_fn};
use magnus::value::ReprValue;
use magnus::{Error, Module, RClass, RHash, Ruby, Value, method};

use super::board;
use super::draw::NativeDraw;
use crate::convert::args::{self, option};
use crate::convert::format::{format, language};
use crate::convert::output;
use crate::runtime::background::compute;
use crate::runtime::failure::{Result, guard};

pub fn define(class: RClass) -> std::result::Result<(), Error> {
    class.define_method("render", method!(render, 1))?;
    class.define_method("chosen", method!(chosen, 1))?;
    class.define_method("slip", method!(slip, 2))?;
    class.define_method("slip_sheets", method!(slip_sheets, 2))
}

fn render(NativeDraw(draw): &NativeDraw, options: RHash) -> Result<Value> {
    guard(|| {
        let format = format(options, draw.width() as u32)?;
        let is_card = args::flag("by_prize", option(options, "by_prize")?)?;
        let has_record = args::flag("record", option(options, "record")?)?;
        let record = if has_record { compute(|| format.record_of(draw))? } else { None };
        let board = compute(|| format.board_of(draw, is_card))?;
        let scene = Scene::of_draw(draw, board.as_deref());
        board::render(Scene { is_card, record: record.as_deref(), ..scene }, format)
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
        return Ok(try_from_fn(draw.names().count(), |person| person)?);
    }
    let person = |field, position| Ok(draw.person("only", args::any_integer(field, position)?)?);
    args::list(Field::draw("only"), only, person)
}

fn slip(NativeDraw(draw): &NativeDraw, position: Value, lang: Value) -> Result<Value> {
    guard(|| {
        let (person, language) =
            (draw.person("only", args::integer("only", position)?)?, language(lang)?);
        output::picture(&SlipPage { slip: compute(|| Slip::new(draw, person))?, draw, language })
    })
}

fn slip_sheets(NativeDraw(draw): &NativeDraw, only: Value, lang: Value) -> Result<Value> {
    guard(|| {
        let people = chosen_people(draw, only)?;
        output::picture(&SlipSheets {
            draw,
            people: &people,
            language: language(lang)?.unwrap_or_default(),
        })
    })
}
