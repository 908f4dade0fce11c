//! Sheets of slips to cut and fold. A slip has three parts: the name, a blank, and the result,
//! which is folded over the blank.

use super::lettering::{FONT_SIZE, LEADING, shortened, wrap};
use super::markup::{FAINT_INK, TextRow};
use super::paper::{NEXT_SHEET, PRINTABLE, write_sheet};
use crate::draw::outcome::Outcome;
use crate::draw::outcome::slip::news_key;
use crate::draw::venue::stakes::StakesKind;
use crate::error::Result;
use crate::support::language::Language;
use crate::support::picture::{Picture, Size};
use crate::support::writer::LimitedWriter;

/// Ten fit on a sheet, unless notes make them taller.
const LEAST_HEIGHT: i64 = PRINTABLE.height / 10;
const PART: i64 = PRINTABLE.width / 3;
const ROOM: i64 = PART - 24;
const NOTE_SIZE: i64 = 11;
const NOTE_LEADING: i64 = 13;
const MOST_NOTE_ROWS: usize = ((PRINTABLE.height - LEAST_HEIGHT) / NOTE_LEADING) as usize;

pub struct SlipSheets<'a> {
    pub outcome: &'a Outcome,
    /// Whose slips they are, by position.
    pub people: &'a [usize],
    /// Where they are sent again, those whose result is new.
    pub changed: Option<&'a [usize]>,
    pub language: Language,
}

impl SlipSheets<'_> {
    fn write_slip(
        &self,
        out: &mut LimitedWriter,
        (top, height): (i64, i64),
        person: usize,
    ) -> Result<()> {
        let (language, outcome) = (self.language, self.outcome);
        writeln!(
            out,
            r#"<g fill="none" stroke="{FAINT_INK}"><rect y="{top}" width="{}" height="{height}"/><path d="M{} {top}v{height}" stroke-dasharray="4 4"/></g>"#,
            3 * PART,
            2 * PART,
        )?;
        let introduction =
            if outcome.kind == StakesKind::Exchange { "youGiveTo" } else { "yourResult" };
        let (name, prize) = outcome.told_apart(person)?;
        let prize = if outcome.is_loss_without_words(&prize) {
            language.word("noPrize").into()
        } else {
            outcome.result_in(language, &prize)
        };
        write_part(out, (0, top), &outcome.heading(language).unwrap_or_default(), &name)?;
        let news = self.changed.map_or("", |all| language.word(news_key(all.contains(&person))));
        write_part(out, (PART, top), language.word("foldHere"), news)?;
        write_part(out, (2 * PART, top), language.word(introduction), &prize)?;
        let (note, x) = (outcome.note_for(person), 2 * PART + PART / 2);
        for (y, row) in (top + LEAST_HEIGHT..).step_by(NOTE_LEADING as usize).zip(note_rows(note)) {
            writeln!(
                out,
                r#"<text x="{x}" y="{y}" font-size="{NOTE_SIZE}">{}</text>"#,
                TextRow { text: &row, of: note }
            )?;
        }
        Ok(())
    }
}

/// A note with more lines than a sheet holds runs on.
fn note_rows(note: &str) -> Vec<String> {
    let wrapped = |text: &str| -> Vec<String> {
        text.lines()
            .flat_map(|line| wrap(line, ROOM * FONT_SIZE / NOTE_SIZE))
            .map(String::from)
            .collect()
    };
    Some(wrapped(note))
        .filter(|rows| rows.len() <= MOST_NOTE_ROWS)
        .unwrap_or_else(|| wrapped(&note.replace('\n', " ")))
}

/// A small caption, and a text under it, in the middle of one part of a slip.
fn write_part(
    out: &mut LimitedWriter,
    (left, top): (i64, i64),
    caption: &str,
    text: &str,
) -> Result<()> {
    let (x, text) = (left + PART / 2, shortened(text, 3 * ROOM));
    let rows = wrap(&text, ROOM);
    let y = top + (LEAST_HEIGHT - rows.len() as i64 * LEADING) / 2 + 4;
    let caption = shortened(caption, ROOM * 5 / 4);
    writeln!(
        out,
        r#"<text x="{x}" y="{y}" font-size="12" fill="{FAINT_INK}">{}</text>"#,
        TextRow::whole(&caption)
    )?;
    for (y, row) in (y + LEADING..).step_by(LEADING as usize).zip(rows) {
        writeln!(out, r#"<text x="{x}" y="{y}">{}</text>"#, TextRow { text: row, of: &text })?;
    }
    Ok(())
}

impl Picture for SlipSheets<'_> {
    fn estimate(&self) -> Size {
        Size::AtLeast(self.people.len() as u64 * 400)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        // All are equally tall, so that a folded one does not tell whose note it has.
        let everyone = 0..self.outcome.names().count();
        let most_rows = everyone.map(|person| note_rows(self.outcome.note_for(person)).len()).max();
        let height = LEAST_HEIGHT + most_rows.unwrap_or(0) as i64 * NOTE_LEADING;
        for (number, sheet) in
            self.people.chunks((PRINTABLE.height / height).max(1) as usize).enumerate()
        {
            out.append(if number > 0 { NEXT_SHEET } else { "" })?;
            write_sheet(out, self.language, |out| {
                (0..).zip(sheet).try_for_each(|(slip, &person)| {
                    self.write_slip(out, (slip * height, height), person)
                })
            })?;
        }
        Ok(())
    }
}
