//! `Native::Page`: the parts from which a room's pages are put together.

use amidakuji_core::{
    Field, Format, Html, LinkCode, MainOfPage, PagePart, VectorOptions, View, ViewOptions, choose,
};
use magnus::{Error, Module, Object, RModule, Value, function};

use super::draw::NativeDraw;
use crate::convert::{args, output, text};
use crate::runtime::background::compute;
use crate::runtime::failure::{Result, guard};

pub fn define(native: RModule) -> std::result::Result<(), Error> {
    let module = native.define_module("Page")?;
    module.define_singleton_method("part", function!(part, 1))?;
    module.define_singleton_method("main", function!(main_of_page, 1))?;
    module.define_singleton_method("qr_code", function!(qr_code, 1))
}

fn part(name: Value) -> Result<Value> {
    guard(|| output::picture(&choose("part", &args::symbol("part", name)?, &PagePart::OF_A_ROOM)?))
}

fn main_of_page(NativeDraw(draw): &NativeDraw) -> Result<Value> {
    guard(|| {
        let options = VectorOptions::default();
        let view = compute(|| View::of_draw(draw, Format::Html(options), ViewOptions::default()))?;
        let page = compute(|| Html::new(view.scene(), options))?;
        output::picture(&MainOfPage(page))
    })
}

fn qr_code(link: Value) -> Result<Value> {
    guard(|| output::picture(&LinkCode::new(&text::string(Field::draw("link"), link)?)?))
}
