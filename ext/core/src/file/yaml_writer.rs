//! Writing YAML with a line to each key. Its values are written as JSON, which is also YAML, and
//! whose quotes keep a label such as `no`, `1:30` or `<<` as text.

use super::json_writer::write_on_one_line;
use crate::error::Result;
use crate::support::data::Data;
use crate::support::picture::{Picture, Size};
use crate::support::writer::{LimitedWriter, Spaces};

/// The keys are written bare, so they must be a format's own, and never a user's text.
pub struct YamlFile<'a>(pub &'a Data<'a>);

impl Picture for YamlFile<'_> {
    fn estimate(&self) -> Size {
        Size::AtLeast(0)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        write_entries(out, self.0, 0)
    }
}

/// The first key goes where the writer stands, which may be after a `- `.
fn write_entries(out: &mut LimitedWriter, map: &Data, indent: usize) -> Result<()> {
    for (position, (key, value)) in map.entries().iter().enumerate() {
        write!(out, "{}{key}:", Spaces(if position > 0 { indent } else { 0 }))?;
        match value {
            Data::Map(entries) if !entries.is_empty() => {
                write!(out, "\n{}", Spaces(indent + 2))?;
                write_entries(out, value, indent + 2)?;
            }
            Data::List(maps) if matches!(maps.first(), Some(Data::Map(_))) => {
                out.append("\n")?;
                for map in maps {
                    write!(out, "{}- ", Spaces(indent + 2))?;
                    write_entries(out, map, indent + 4)?;
                }
            }
            _ => {
                out.append(" ")?;
                write_on_one_line(out, value)?;
                out.append("\n")?;
            }
        }
    }
    Ok(())
}
