//! Sheets of slips to cut and fold. A slip has three parts: the name, a blank, and the result,
//! which is folded over the blank.

use super::lettering::{LEADING, shortened, wrap};
use super::markup::{FAINT_INK, TextRow};
use super::paper::{NEXT_SHEET, PRINTABLE, write_sheet};
use crate::draw::finished::Draw;
use crate::error::Result;
use crate::support::language::Language;
use crate::support::picture::{Picture, Size};
use crate::support::writer::LimitedWriter;

const SLIPS_A_SHEET: usize = 10;
const HEIGHT: i64 = PRINTABLE.height / SLIPS_A_SHEET as i64;
const PART: i64 = PRINTABLE.width / 3;
const ROOM: i64 = PART - 24;

pub struct SlipSheets<'a> {
    pub draw: &'a Draw,
    pub language: Language,
}

impl SlipSheets<'_> {
    fn write_slip(
        &self,
        out: &mut LimitedWriter,
        top: i64,
        (name, prize): (&str, &str),
    ) -> Result<()> {
        let (language, draw) = (self.language, self.draw);
        writeln!(
            out,
            r#"<g fill="none" stroke="{FAINT_INK}"><rect y="{top}" width="{}" height="{HEIGHT}"/><path d="M{} {top}v{HEIGHT}" stroke-dasharray="4 4"/></g>"#,
            3 * PART,
            2 * PART,
        )?;
        let introduction =
            if draw.spec().stakes.is_exchange() { "youGiveTo" } else { "yourResult" };
        let prize =
            if draw.is_loss_without_words(prize) { language.word("noPrize") } else { prize };
        write_part(out, (0, top), draw.spec().title().unwrap_or_default(), name)?;
        write_part(out, (PART, top), language.word("foldHere"), "")?;
        write_part(out, (2 * PART, top), language.word(introduction), prize)
    }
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
    let y = top + (HEIGHT - rows.len() as i64 * LEADING) / 2 + 4;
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
        Size::AtLeast(self.draw.results().len() as u64 * 400)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        let mut results = self.draw.results();
        while results.len() > 0 {
            write_sheet(out, self.language, |out| {
                let tops = (0..SLIPS_A_SHEET as i64).map(|slip| slip * HEIGHT);
                tops.zip(results.by_ref())
                    .try_for_each(|(top, result)| self.write_slip(out, top, result))
            })?;
            out.append(if results.len() > 0 { NEXT_SHEET } else { "" })?;
        }
        Ok(())
    }
}
