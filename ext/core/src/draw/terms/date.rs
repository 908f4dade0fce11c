//! The day of a round. It has no time, and no time zone.

use std::fmt::{self, Display};

use chrono::{Datelike, Days, Month, Months, NaiveDate};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::error::{DrawError, Quoted, Result};
use crate::support::folding::fold;
use crate::support::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(NaiveDate);

impl Date {
    /// With the year first, as in `2027-01-04` or `2027年1月4日`, or with the month's English name.
    /// `04/01/2027` is in April in one country and in January in the next, so nothing like it is read.
    pub fn typed(name: &'static str, text: &str) -> Result<Self> {
        let folded: String = fold(text).collect();
        let is_between = |c: char| c.is_whitespace() || "-−‐/.,年月日년월일".contains(c);
        let parts = Vec::from_iter(folded.split(is_between).filter(|part| !part.is_empty()));
        let digits = |part: &str, lengths: [usize; 2]| {
            let is_fit =
                lengths.contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit());
            part.parse::<u32>().ok().filter(|_| is_fit)
        };
        let (year, small) = (|part| digits(part, [4, 4]), |part| digits(part, [1, 2]));
        let named = |part: &str| part.parse::<Month>().ok().map(|month| month.number_from_month());
        let numbers = match *parts {
            [first, month, day] if year(first).is_some() => {
                [year(first), small(month).or(named(month)), small(day)]
            }
            [day, month, last] if named(month).is_some() => [year(last), named(month), small(day)],
            [month, day, last] if named(month).is_some() => [year(last), named(month), small(day)],
            _ => [None; 3],
        };
        let found = Quoted::new(text);
        let [Some(year), Some(month), Some(day)] = numbers else {
            return Err(DrawError::UnclearDate { name, found }.into());
        };
        Date::of(NaiveDate::from_ymd_opt(year as i32, month, day))
            .ok_or(DrawError::NoSuchDate { name, found }.into())
    }

    /// Every year has four digits.
    fn of(date: Option<NaiveDate>) -> Option<Self> {
        date.filter(|date| (1000..=9998).contains(&date.year())).map(Date)
    }

    pub fn day(self) -> u32 {
        self.0.day()
    }

    pub fn is_weekend(self) -> bool {
        self.0.weekday().number_from_monday() > 5
    }

    pub fn days_later(self, days: u32) -> Option<Self> {
        Date::of(self.0.checked_add_days(Days::new(days.into())))
    }

    /// On that `day` of the month, or on its last if it is too short.
    pub fn months_later(self, months: u32, day: u32) -> Option<Self> {
        let month = self.0.checked_add_months(Months::new(months))?;
        Date::of(month.with_day(day.min(month.num_days_in_month().into())))
    }

    /// `4 Jan 2027`
    pub fn in_language(self, language: Language) -> String {
        let month =
            language.word("months").split(' ').nth(self.0.month0() as usize).unwrap_or_default();
        language.sentence("date", &[&self.0.year().to_string(), month, &self.day().to_string()])
    }

    /// `Mon 4 Jan 2027`
    pub fn with_weekday(self, language: Language) -> String {
        let weekday =
            language.word("weekdays").split(' ').nth(self.0.weekday() as usize).unwrap_or_default();
        language.sentence("dayAndDate", &[weekday, &self.in_language(language)])
    }

    /// `20270104` and `20270105`: the day, and the one with which it ends.
    pub fn as_span(self) -> [String; 2] {
        [self.0, self.0.succ_opt().unwrap_or(self.0)].map(|date| date.to_string().replace('-', ""))
    }
}

/// `2027-01-04`
impl Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A file has one way to write it.
impl<'de> Deserialize<'de> for Date {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let date = Date::typed("date", &text).ok().filter(|date| date.to_string() == text);
        date.ok_or_else(|| de::Error::custom("a date"))
    }
}

/// Both ends count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Period(pub Date, pub Date);

impl Period {
    /// `2027-08-02..2027-08-15`, or one day. Three dots leave the last day out in Ruby, so they are not read.
    pub fn typed(name: &'static str, text: &str) -> Result<Self> {
        let ends = text.split_once("..").or(text.split_once(['~', '〜', '～']));
        let (first, last) = ends.filter(|(_, last)| !last.starts_with('.')).unwrap_or((text, text));
        Period(Date::typed(name, first)?, Date::typed(name, last)?).checked()
    }

    pub fn checked(self) -> Result<Self> {
        let Period(first, last) = self;
        if last < first {
            return Err(DrawError::EndsBeforeStart {
                first: first.to_string(),
                last: last.to_string(),
            }
            .into());
        }
        Ok(self)
    }

    pub fn has(self, date: Date) -> bool {
        (self.0..=self.1).contains(&date)
    }
}
