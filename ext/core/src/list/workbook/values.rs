//! A cell's value as a person would write it.

use std::borrow::Cow;

use calamine::{Data, ExcelDateTime, Range};

use super::Sheet;
use super::sheet::{SheetBuilder, Survey};
use crate::error::Result;

/// For the kinds that the library gives as a rectangle.
pub fn sheet_of(range: &Range<Data>, survey: Survey) -> Result<Sheet> {
    let (top, left) = range.start().unwrap_or_default();
    let mut marked = survey.marks.keys().copied().collect::<Vec<_>>().into_iter().peekable();
    let mut builder = SheetBuilder::new(survey);
    for (row, column, value) in range.used_cells() {
        let place = (u64::from(top) + row as u64, u64::from(left) + column as u64);
        // A formula with no value is no cell to the library.
        while let Some(earlier) = marked.next_if(|&marked| marked < place) {
            builder.add(earlier, "")?;
        }
        marked.next_if_eq(&place);
        if let Data::Error(_) = value {
            builder.mark_error(place);
        }
        builder.add(place, &text_of(value))?;
    }
    marked.try_for_each(|place| builder.add(place, ""))?;
    builder.finish()
}

pub fn text_of(value: &Data) -> Cow<'_, str> {
    match value {
        Data::Empty => "".into(),
        Data::String(text) if text.contains('\r') => {
            text.replace("\r\n", "\n").replace('\r', "\n").into()
        }
        Data::String(text) => text.into(),
        Data::Int(number) => number.to_string().into(),
        // A spreadsheet shows 15 digits, so 0.1 + 0.2 is 0.3.
        Data::Float(number) => {
            format!("{number:.14e}").parse::<f64>().unwrap_or(*number).to_string().into()
        }
        Data::Bool(value) => (if *value { "TRUE" } else { "FALSE" }).into(),
        Data::Error(error) => error.to_string().into(),
        Data::DateTime(moment) => date_or_time(moment).into(),
        Data::DateTimeIso(moment) => iso_date(moment).into(),
        Data::DurationIso(span) => {
            iso_duration(span).map_or(span.into(), |seconds| clock(seconds).into())
        }
    }
}

fn date_or_time(moment: &ExcelDateTime) -> String {
    const DAY: i64 = 24 * 60 * 60;
    let seconds = (moment.as_f64() * DAY as f64).round() as i64;
    if moment.is_duration() || seconds < DAY {
        return clock(seconds);
    }
    let (year, month, day, ..) = moment.to_ymd_hms_milli();
    match seconds % DAY {
        0 => format!("{year:04}-{month:02}-{day:02}"),
        time => format!("{year:04}-{month:02}-{day:02} {}", clock(time)),
    }
}

/// `09:30`, or `09:30:15`.
fn clock(seconds: i64) -> String {
    let (sign, seconds) = (if seconds < 0 { "-" } else { "" }, seconds.unsigned_abs());
    let minutes = format!("{sign}{:02}:{:02}", seconds / 3600, seconds / 60 % 60);
    if seconds % 60 == 0 { minutes } else { format!("{minutes}:{:02}", seconds % 60) }
}

/// From `2015-04-02T09:30:00.000`.
fn iso_date(moment: &str) -> String {
    let Some((date, time)) = moment.split_once('T') else { return moment.into() };
    match time.get(..8).unwrap_or(time) {
        "00:00:00" => date.into(),
        time => format!("{date} {}", time.strip_suffix(":00").unwrap_or(time)),
    }
}

/// The seconds of `PT09H30M00S`.
fn iso_duration(span: &str) -> Option<i64> {
    let (hours, rest) = span.strip_prefix("PT")?.split_once('H')?;
    let (minutes, seconds) = rest.strip_suffix('S')?.split_once('M')?;
    let [hours, minutes, seconds] = [hours, minutes, seconds].map(|part| part.parse::<f64>().ok());
    Some((hours? * 3600.0 + minutes? * 60.0 + seconds?).round() as i64)
}
