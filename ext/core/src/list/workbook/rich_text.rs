//! A text of an .xlsx workbook. It is made of runs, each in a font of its own or in that of its cell.

use super::archive::Step;
use super::sheet::{Runs, Value};
use crate::error::Result;
use crate::support::memory::try_push;

/// Many cells may share one, and each has its own font.
pub struct RichText {
    in_plain_cell: Value,
    /// There is none where all of it would be struck out.
    in_struck_cell: Option<Box<Value>>,
}

impl RichText {
    pub fn in_cell(&self, is_struck: bool) -> Value {
        match &self.in_struck_cell {
            Some(value) if is_struck => Value::clone(value),
            _ => self.in_plain_cell.clone().struck_if(is_struck),
        }
    }
}

/// Reads the `t` elements of a text, and leaves out its furigana.
#[derive(Default)]
pub struct RichTextReader {
    /// Each with whether its own font strikes it out, if it has one.
    runs: Vec<(String, Option<bool>)>,
    own_font_strikes: Option<bool>,
    is_in_text: bool,
    is_in_furigana: bool,
}

impl RichTextReader {
    pub fn visit(&mut self, step: &Step) -> Result<()> {
        match *step {
            Step::Open("rPr", _) => self.own_font_strikes = Some(false),
            Step::Open("strike", strike) => {
                self.own_font_strikes = Some(strike.flag("val") != Some(false))
            }
            Step::Close("r") => self.own_font_strikes = None,
            Step::Open("rPh", _) | Step::Close("rPh") => self.is_in_furigana ^= true,
            Step::Open("t", _) | Step::Close("t") => self.is_in_text ^= true,
            Step::Text(text) if self.is_in_text && !self.is_in_furigana => {
                try_push(&mut self.runs, (unescaped(text), self.own_font_strikes))?
            }
            _ => {}
        }
        Ok(())
    }

    /// The text so far. The next one begins afresh.
    pub fn take(&mut self) -> Result<RichText> {
        let runs = std::mem::take(self).runs;
        let in_cell = |cell_strikes: bool| {
            let mut joined = Runs::default();
            for (text, own_font_strikes) in &runs {
                joined.add(text, own_font_strikes.unwrap_or(cell_strikes))?;
            }
            Result::Ok(joined.into_value())
        };
        let has_own_fonts = runs.iter().any(|(_, strikes)| strikes.is_some());
        let in_struck_cell = if has_own_fonts { Some(Box::new(in_cell(true)?)) } else { None };
        Ok(RichText { in_plain_cell: in_cell(false)?, in_struck_cell })
    }
}

/// Excel writes a unit of UTF-16 that XML cannot hold as `_x000D_`. An emoji may be two of those.
pub fn unescaped(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(start) = rest.find("_x") {
        plain.push_str(&rest[..start]);
        rest = &rest[start..];
        let mut units = Vec::new();
        while let Some((unit, after)) = escaped_unit(rest) {
            units.push(unit);
            rest = after;
        }
        plain.push_str(&String::from_utf16_lossy(&units));
        if units.is_empty() {
            plain.push('_');
            rest = &rest[1..];
        }
    }
    plain + rest
}

/// The one with which `text` opens, and what follows it.
fn escaped_unit(text: &str) -> Option<(u16, &str)> {
    let (digits, rest) = text.strip_prefix("_x")?.split_at_checked(4)?;
    let unit = u16::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
    Some((unit, rest.strip_prefix('_')?))
}
