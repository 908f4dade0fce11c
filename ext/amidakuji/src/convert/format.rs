//! Reading the options of a picture.

use amidakuji_core::{Format, Language, Paths, TextOptions, VectorOptions, Viewpoint, choose};
use magnus::value::ReprValue;
use magnus::{RHash, Symbol, Value};

use super::args::{self, option, optional};
use super::text;
use crate::runtime::failure::Result;

/// The format that `options` name, for a board of `width` lines.
pub fn format(options: RHash, width: u32) -> Result<Format> {
    let name = args::symbol("format", option(options, "format")?)?;
    let text = text_options(options, width)?;
    let vector = VectorOptions { paths: text.paths, hide: text.hide, language: text.language };
    Ok(choose("format", &name, &Format::all(text, vector))?)
}

pub fn text_options(options: RHash, width: u32) -> Result<TextOptions> {
    let flag = |name| args::flag(name, option(options, name)?);
    let count = |name| optional(option(options, name)?, |value| args::count(name, value));
    Ok(TextOptions {
        paths: paths(option(options, "start")?, width)?,
        hide: flag("hide")?,
        language: language(option(options, "lang")?)?,
        color: flag("color")?,
        columns: count("columns")?,
        marks: count("marks")?,
    })
}

pub fn language(value: Value) -> Result<Option<Language>> {
    optional(value, |value| Ok(Language::of_locale(&text::word("lang", value)?)?))
}

pub fn viewpoint(options: RHash) -> Result<Viewpoint> {
    let read = |value| Ok(choose("view", &text::word("view", value)?, &Viewpoint::ALL)?);
    Ok(optional(option(options, "view")?, read)?.unwrap_or_default())
}

fn paths(start: Value, width: u32) -> Result<Paths> {
    let name = Symbol::from_value(start).and_then(|symbol| symbol.name().ok());
    Ok(match start {
        _ if start.is_nil() => Paths::None,
        _ if name.as_deref() == Some("all") => Paths::All,
        _ => Paths::From(args::line("start", start, width)?),
    })
}
