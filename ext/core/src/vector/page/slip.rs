//! The page of one person in a secret draw. It opens with no script, as in a phone's preview of an
//! attachment, and all that tells of the result is under the one fold.

use std::sync::Arc;

use super::HEAD;
use super::data::{JsonText, write_words};
use crate::board::trace::Paths;
use crate::draw::finished::Draw;
use crate::draw::outcome::Outcome;
use crate::draw::outcome::slip::{Slip, news_key};
use crate::draw::venue::stakes::StakesKind;
use crate::error::Result;
use crate::support::cancel::CancelCheck;
use crate::support::language::Language;
use crate::support::picture::{Picture, Size};
use crate::support::writer::{Escaped, LimitedWriter};
use crate::vector::board::RungElements;
use crate::vector::geometry::{Geometry, Medium, Rows};
use crate::vector::label::End;
use crate::vector::markup;

const WORDS: [&str; 9] = [
    "amidakuji",
    "slipHint",
    "youGiveTo",
    "yourResult",
    "noPrize",
    "Team",
    "Reserve",
    "isNew",
    "isUnchanged",
];

/// More than the line takes, in any language, that says whether a slip is new.
const ROOM_FOR_NEWS: usize = 512;
/// The exact size of the largest slip would hint at the name on it.
const SIZE_STEP: usize = 4096;

pub struct SlipPage<'a> {
    pub slip: Slip<'a>,
    pub outcome: &'a Outcome,
    /// For a slip that is sent again.
    pub is_new: Option<bool>,
    /// A page with none follows the browser, if it runs scripts.
    pub language: Option<Language>,
    /// The [`common_size`](Self::common_size) of the draw's slips.
    pub size: usize,
}

impl SlipPage<'_> {
    /// The bytes to which each person's own part is filled up. Otherwise the size of a file would
    /// show the organiser who has drawn the person with the long wish.
    pub fn common_size(draw: &Draw, language: Option<Language>) -> Result<usize> {
        let (outcome, mut largest) = (draw.outcome(), 0);
        let mut cancel = CancelCheck::new();
        for person in 0..draw.names().count() {
            let page = SlipPage {
                slip: Slip::new(draw, person)?,
                outcome,
                is_new: None,
                language,
                size: 0,
            };
            let mut counter = LimitedWriter::counting();
            page.write_own_part(&mut counter)?;
            cancel.after(counter.written())?;
            largest = largest.max(counter.written());
        }
        Ok((largest + ROOM_FOR_NEWS).next_multiple_of(SIZE_STEP))
    }

    fn write_own_part(&self, out: &mut LimitedWriter) -> Result<()> {
        writeln!(out, r#"<summary dir="auto">{}</summary>"#, Escaped(&self.slip.name))?;
        self.write_result(out)?;
        self.write_path(out)
    }

    fn worded(&self, key: &'static str) -> String {
        format!(r#"<span data-word="{key}">{}</span>"#, self.language.unwrap_or_default().word(key))
    }

    fn write_result(&self, out: &mut LimitedWriter) -> Result<()> {
        let (Slip { prize, note, .. }, outcome) = (&self.slip, self.outcome);
        let introduction =
            if outcome.kind == StakesKind::Exchange { "youGiveTo" } else { "yourResult" };
        let prize = match outcome.is_loss_without_words(prize) {
            true => self.worded("noPrize"),
            false => {
                Escaped(&outcome.result_in(self.language.unwrap_or_default(), prize)).to_string()
            }
        };
        writeln!(out, r#"<p class="hint">{}</p>"#, self.worded(introduction))?;
        writeln!(out, r#"<p id="result" dir="auto">{prize}</p>"#)?;
        if let Some(is_new) = self.is_new {
            writeln!(out, r#"<p id="news">{}</p>"#, self.worded(news_key(is_new)))?;
        }
        if !note.is_empty() {
            writeln!(out, r#"<p id="note" dir="auto">{}</p>"#, Escaped(note))?;
        }
        Ok(())
    }

    fn write_path(&self, out: &mut LimitedWriter) -> Result<()> {
        let Some((board, start)) = &self.slip.board else { return Ok(()) };
        let board =
            &*self.outcome.board_in(self.language.unwrap_or_default(), Arc::clone(board))?;
        let geometry = Geometry::new(board, Medium::Slip, Rows::Plain)?;
        markup::open(out, r#" class="amidakuji" aria-hidden="true""#, geometry.size)?;
        markup::sheet(out, geometry.size)?;
        geometry.write_ladder(out, RungElements::None)?;
        geometry.write_paths(out, Paths::From(*start), "")?;
        for (end, line) in [(End::Top, *start), (End::Bottom, board.solve(*start)?)] {
            geometry.write_button(out, end, line.0)?;
        }
        out.append("</svg>\n")
    }
}

impl Picture for SlipPage<'_> {
    fn estimate(&self) -> Size {
        Size::AtLeast(0)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        let language = self.language.unwrap_or_default();
        let title = self.outcome.heading(language);
        let title = title.as_deref();
        let follows_browser = if self.language.is_none() { " data-follows-browser" } else { "" };
        writeln!(
            out,
            "<!DOCTYPE html>\n<html lang=\"{}\"{follows_browser}>\n<head>\n{HEAD}",
            language.code()
        )?;
        writeln!(out, "<title>{}</title>", Escaped(title.unwrap_or(language.word("amidakuji"))))?;
        writeln!(out, "<style>\n{}</style>\n</head>\n<body>", include_str!("slip.css"))?;
        let heading =
            title.map_or_else(|| self.worded("amidakuji"), |title| Escaped(title).to_string());
        writeln!(
            out,
            r#"<main><h1 dir="auto">{heading}</h1><p class="hint">{}</p>"#,
            self.worded("slipHint")
        )?;
        out.append("<details>")?;
        let end = out.written() + self.size;
        self.write_own_part(out)?;
        out.append(" ".repeat(end.saturating_sub(out.written())))?;
        out.append("</details></main>\n<script>\n")?;
        write_words(out, |key| WORDS.contains(&key))?;
        out.append(include_str!("language.js"))?;
        writeln!(
            out,
            "translate(document, {});",
            JsonText(self.outcome.own_word.0.unwrap_or_default())
        )?;
        out.append("</script>\n</body>\n</html>\n")
    }
}
