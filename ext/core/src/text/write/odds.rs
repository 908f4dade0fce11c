//! The odds as a table of percentages, shaded on a terminal.

use crate::error::Result;
use crate::odds::Odds;
use crate::support::language::Language;
use crate::support::picture::{Picture, Size};
use crate::support::writer::LimitedWriter;
use crate::text::layout::display_width;

/// Backgrounds from the terminal's 256 colours, for each of [`Odds::shade`]'s values.
const SHADES: [u8; 7] = [75, 117, 195, 231, 223, 215, 208];

pub struct OddsTable<'a> {
    pub odds: &'a Odds,
    pub color: bool,
    pub language: Language,
}

impl Picture for OddsTable<'_> {
    fn estimate(&self) -> Size {
        Size::AtLeast(self.odds.width.pow(2) as u64 * 7)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        let cell = self.odds.percent(1.0).len() + 1;
        let heading = self.language.word("oddsGoals");
        write!(out, "{heading}{}", " ".repeat(5usize.saturating_sub(display_width(heading))))?;
        (1..=self.odds.width).try_for_each(|goal| write!(out, "{goal:cell$}"))?;
        for (start, chances) in (1..).zip(self.odds.rows()) {
            write!(out, "\n{start:4} ")?;
            for &chance in chances {
                let text = self.odds.percent(chance);
                if self.color {
                    let shade = SHADES[self.odds.shade(chance)];
                    write!(out, "\x1b[38;5;16;48;5;{shade}m{text:>cell$}\x1b[0m")?;
                } else {
                    write!(out, "{text:>cell$}")?;
                }
            }
        }
        out.append("\n")
    }
}
