//! Writing JSON with a line to each key, so that a list of rungs or names stays on one line.

use crate::error::Result;
use crate::support::data::Data;
use crate::support::picture::{Picture, Size};
use crate::support::writer::{LimitedWriter, Spaces};

pub struct JsonFile<'a>(pub &'a Data<'a>);

impl Picture for JsonFile<'_> {
    fn estimate(&self) -> Size {
        Size::AtLeast(0)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        write_in_lines(out, self.0, 0)?;
        out.append("\n")
    }
}

/// A map has a line for each key, and a list of maps one for each map.
fn write_in_lines(out: &mut LimitedWriter, data: &Data, indent: usize) -> Result<()> {
    let new_line = |out: &mut LimitedWriter, position: usize| {
        write!(out, "{}\n{}", if position > 0 { "," } else { "" }, Spaces(indent + 2))
    };
    match data {
        Data::Map(entries) => {
            out.append("{")?;
            for (position, (key, value)) in entries.iter().enumerate() {
                new_line(out, position)?;
                out.append_json(key)?;
                out.append(": ")?;
                write_in_lines(out, value, indent + 2)?;
            }
            write!(out, "\n{}}}", Spaces(indent))
        }
        Data::List(items) if matches!(items.first(), Some(Data::Map(_))) => {
            out.append("[")?;
            for (position, item) in items.iter().enumerate() {
                new_line(out, position)?;
                write_on_one_line(out, item)?;
            }
            write!(out, "\n{}]", Spaces(indent))
        }
        _ => write_on_one_line(out, data),
    }
}

pub(super) fn write_on_one_line(out: &mut LimitedWriter, data: &Data) -> Result<()> {
    match data {
        Data::Null => out.append("null"),
        Data::Boolean(value) => write!(out, "{value}"),
        Data::Integer(number) => write!(out, "{number}"),
        Data::Float(number) => write_float(out, *number),
        Data::Text(text) => out.append_json(text),
        Data::Foreign(description) => out.append_json(description),
        Data::List(items) => {
            out.append("[")?;
            for (position, item) in items.iter().enumerate() {
                out.append(if position > 0 { "," } else { "" })?;
                write_on_one_line(out, item)?;
            }
            out.append("]")
        }
        Data::Map(entries) => {
            out.append("{")?;
            for (position, (key, value)) in entries.iter().enumerate() {
                out.append(if position > 0 { "," } else { "" })?;
                out.append_json(key)?;
                out.append(":")?;
                write_on_one_line(out, value)?;
            }
            out.append("}")
        }
    }
}

/// As `9.0e-05`, since YAML reads `9e-5` as text.
fn write_float(out: &mut LimitedWriter, number: f64) -> Result<()> {
    let shortest = format!("{number:?}");
    let Some((digits, exponent)) = shortest.split_once('e') else { return out.append(shortest) };
    let point = if digits.contains('.') { "" } else { ".0" };
    write!(out, "{digits}{point}e{:+03}", exponent.parse::<i32>().unwrap_or_default())
}
