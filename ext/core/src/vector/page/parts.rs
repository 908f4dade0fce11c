//! What the page of a draw shares with the pages of a room.

use super::data::write_words;
use crate::error::Result;
use crate::support::language::Language;
use crate::support::picture::{Picture, Size};
use crate::support::writer::LimitedWriter;

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = concat!(
    include_str!("language.js"),
    include_str!("saving.js"),
    include_str!("search.js"),
    include_str!("stage.js"),
    include_str!("chart.js"),
    include_str!("game.js"),
    include_str!("page.js")
);

#[derive(Clone, Copy)]
pub enum PagePart {
    Style,
    /// With the table of words. Only a room needs those whose key begins with `room`.
    Script {
        is_for_room: bool,
    },
    /// What stands in `noscript`, in that language or else in each.
    NeedsScripts(Option<Language>),
}

impl PagePart {
    /// Each by its name.
    pub const OF_A_ROOM: [(&'static str, PagePart); 3] = [
        ("style", PagePart::Style),
        ("script", PagePart::Script { is_for_room: true }),
        ("noscript", PagePart::NeedsScripts(None)),
    ];
}

impl Picture for PagePart {
    fn estimate(&self) -> Size {
        Size::AtLeast(0)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        match *self {
            PagePart::Style => out.append(STYLE),
            PagePart::Script { is_for_room } => {
                out.append("\"use strict\";\n")?;
                write_words(out, |key| is_for_room || !key.starts_with("room"))?;
                out.append(SCRIPT)
            }
            PagePart::NeedsScripts(chosen) => {
                let is_wanted = |(_, one): &(&str, Language)| chosen.is_none_or(|own| own == *one);
                for (code, language) in Language::ALL.into_iter().filter(is_wanted) {
                    write!(out, r#"<p lang="{code}">{}</p>"#, language.word("needsScripts"))?;
                }
                Ok(())
            }
        }
    }
}
