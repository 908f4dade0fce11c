//! A number as Excel shows it. Dates and times are shown in one way, since many of their formats
//! follow the reader's own country.

use std::collections::HashMap;

use ssfmt::{DateSystem, FormatOptions, NumberFormat, format_code_from_id};

use super::sheet::Value;
use crate::error::Result;

const GENERAL: &str = "General";
const DAY: i64 = 24 * 60 * 60;
/// Excel's own limit.
const LONGEST_CODE: usize = 255;

/// What a cell's style says of its value.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub format: u64,
    pub is_struck: bool,
}

#[derive(Default)]
pub struct NumberFormats {
    /// By their numbers. One that is not understood is none.
    known: HashMap<u64, Option<Parsed>>,
    options: FormatOptions,
}

/// ssfmt loses the number of `"No."General`, so that word is given to it as digits.
struct Parsed {
    for_whole_numbers: NumberFormat,
    for_fractions: NumberFormat,
}

impl Parsed {
    fn new(code: &str) -> Option<Self> {
        if code.eq_ignore_ascii_case(GENERAL) || code.chars().count() > LONGEST_CODE {
            return None;
        }
        let parse = |digits| NumberFormat::parse(&with_general_as(digits, code)?).ok();
        let parsed =
            Parsed { for_whole_numbers: parse("0")?, for_fractions: parse("0.##########")? };
        // `"Yes";;"No"` means to show different numbers alike. A format of one section does not.
        let shown = |number| parsed.of(number).try_format(number, &FormatOptions::default()).ok();
        let tells_apart = shown(1_234_567_891_234.0) != shown(987_654_321_987.0);
        (parsed.of(1.0).is_date_format() || code.contains(';') || tells_apart).then_some(parsed)
    }

    fn of(&self, number: f64) -> &NumberFormat {
        if number.fract() == 0.0 { &self.for_whole_numbers } else { &self.for_fractions }
    }
}

/// Where it is the keyword, and not in quotes or brackets, or after an escape. Those must be closed.
fn with_general_as(digits: &str, code: &str) -> Option<String> {
    let (mut replaced, mut rest) = (String::new(), code);
    while let Some(first) = rest.chars().next() {
        if rest.get(..GENERAL.len()).is_some_and(|word| word.eq_ignore_ascii_case(GENERAL)) {
            replaced.push_str(digits);
            rest = &rest[GENERAL.len()..];
            continue;
        }
        let length = match first {
            '"' => rest[1..].find('"')? + 2,
            '[' => rest.find(']')? + 1,
            '\\' | '_' | '*' => rest.chars().take(2).map(char::len_utf8).sum(),
            _ => first.len_utf8(),
        };
        replaced.push_str(&rest[..length]);
        rest = &rest[length..];
    }
    Some(replaced)
}

impl NumberFormats {
    pub fn define(&mut self, id: u64, code: &str) -> Result<()> {
        self.known.try_reserve(1)?;
        self.known.insert(id, Parsed::new(code));
        Ok(())
    }

    pub fn count_days_from_1904(&mut self) {
        self.options.date_system = DateSystem::Date1904;
    }

    pub fn value(&mut self, number: f64, id: u64) -> Result<Value> {
        if !self.known.contains_key(&id) {
            self.define(id, built_in(id))?;
        }
        let (is_a_date, is_ordinary) = ((0.0..2_958_466.0).contains(&number), number.abs() < 1e15);
        let shown = match self.known[&id].as_ref().map(|parsed| parsed.of(number)) {
            Some(format) if format.is_date_format() && is_a_date => {
                return Ok(Value::text(&self.moment(number, format)));
            }
            // ssfmt drops the sign where a condition chooses the section.
            Some(format) if format.has_condition() && number < 0.0 => None,
            Some(format) if !format.is_date_format() && !format.is_text_format() && is_ordinary => {
                format.try_format(number, &self.options).ok()
            }
            _ => None,
        };
        let mut value = Value::text(&shown.unwrap_or_else(|| plain(number)));
        value.facts.number = Some(number);
        Ok(value)
    }

    fn moment(&self, days: f64, format: &NumberFormat) -> String {
        let seconds = (days * DAY as f64).round() as i64;
        if seconds < DAY
            || format.sections().iter().any(|section| section.metadata.has_elapsed_time)
        {
            return clock(seconds);
        }
        let iso = NumberFormat::parse("yyyy-mm-dd")
            .map(|iso| iso.format((seconds / DAY) as f64, &self.options));
        match (iso.unwrap_or_default(), seconds % DAY) {
            (date, 0) => date,
            (date, time) => format!("{date} {}", clock(time)),
        }
    }
}

/// A file does not spell these out. Those from 27 are the dates of East Asian versions.
fn built_in(id: u64) -> &'static str {
    match id {
        27..=36 | 50..=58 => "yyyy-mm-dd",
        _ => u32::try_from(id).ok().and_then(format_code_from_id).unwrap_or(GENERAL),
    }
}

/// A spreadsheet shows 15 digits, so 0.1 + 0.2 is 0.3.
pub fn plain(number: f64) -> String {
    match number.fract() == 0.0 && number.abs() < 1e15 {
        true => (number as i64).to_string(),
        false => format!("{number:.14e}").parse::<f64>().unwrap_or(number).to_string(),
    }
}

/// `09:30`, or `09:30:15`.
fn clock(seconds: i64) -> String {
    let minutes = format!("{:02}:{:02}", seconds / 3600, seconds / 60 % 60);
    if seconds % 60 == 0 { minutes } else { format!("{minutes}:{:02}", seconds % 60) }
}

/// From `2015-04-02T09:30:00.000`.
pub fn iso_date(moment: &str) -> String {
    let Some((date, time)) = moment.split_once('T') else { return moment.into() };
    match time.get(..8).unwrap_or(time) {
        "00:00:00" => date.into(),
        time => format!("{date} {}", time.strip_suffix(":00").unwrap_or(time)),
    }
}

/// From `PT09H30M00S`.
pub fn iso_duration(span: &str) -> Option<String> {
    let (hours, rest) = span.strip_prefix("PT")?.split_once('H')?;
    let (minutes, seconds) = rest.strip_suffix('S')?.split_once('M')?;
    let [hours, minutes, seconds] = [hours, minutes, seconds].map(|part| part.parse::<f64>().ok());
    Some(clock((hours? * 3600.0 + minutes? * 60.0 + seconds?).round() as i64))
}
