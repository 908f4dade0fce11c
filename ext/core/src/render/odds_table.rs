//! The odds as a table of percentages, shaded on a terminal.

use super::{Drawing, Out, Size};
use crate::error::Result;
use crate::odds::Odds;

/// Backgrounds from the terminal's 256 colours, for each of [`Odds::shade`]'s values.
const SHADES: [u8; 7] = [75, 117, 195, 231, 223, 215, 208];

pub struct OddsTable<'a> {
    pub odds: &'a Odds,
    pub color: bool,
}

impl Odds {
    /// From 0 for a goal that is next to impossible, through 3 for one within 10% of fair, to 6.
    pub(super) fn shade(&self, chance: f64) -> usize {
        let times_fair = chance * self.width as f64;
        [0.25, 0.6, 0.9, 1.1, 1.5, 2.5].iter().filter(|&&bound| times_fair > bound).count()
    }

    pub(super) fn percent(&self, chance: f64) -> String {
        let decimals = if self.width > 20 { 2 } else { 1 };
        format!("{:.decimals$}%", chance * 100.0)
    }
}

impl Drawing for OddsTable<'_> {
    fn estimate(&self) -> Size {
        Size::AtLeast(self.odds.width.pow(2) as u64 * 7)
    }

    fn write(&self, out: &mut Out) -> Result<()> {
        let cell = self.odds.percent(1.0).len() + 1;
        out.put("goal:")?;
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
        out.put("\n")
    }
}
