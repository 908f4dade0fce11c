//! When a series has its rounds, and who is away when.

use serde::{Deserialize, Serialize};

use crate::draw::terms::date::{Date, Period};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Schedule {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub every: Option<Every>,
    /// That of the month on which monthly rounds fall, though a short month may lack it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub holidays: Vec<Holiday>,
    /// What tells its events from those of another series, in one calendar.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// It rises whenever a round that was held may have changed, so that a calendar takes the newer event.
    pub edition: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Holiday {
    /// A member. With none, it is everyone's.
    pub person: Option<usize>,
    pub days: Period,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Every {
    Day,
    /// Monday to Friday.
    Weekday,
    Week,
    #[serde(rename = "2weeks")]
    TwoWeeks,
    Month,
}

impl Every {
    pub const ALL: [(&'static str, Every); 5] = [
        ("day", Every::Day),
        ("weekday", Every::Weekday),
        ("week", Every::Week),
        ("2weeks", Every::TwoWeeks),
        ("month", Every::Month),
    ];
}

impl Schedule {
    /// One step after that date, if it has a step.
    pub fn after(&self, date: Date) -> Option<Date> {
        match self.every? {
            Every::Day => date.days_later(1),
            Every::Weekday => {
                (1..=3).filter_map(|days| date.days_later(days)).find(|day| !day.is_weekend())
            }
            Every::Week => date.days_later(7),
            Every::TwoWeeks => date.days_later(14),
            Every::Month => date.months_later(1, self.day.unwrap_or(date.day())),
        }
    }

    pub fn is_away(&self, member: usize, date: Date) -> bool {
        self.holidays.iter().any(|Holiday { person, days }| {
            days.has(date) && person.is_none_or(|own| own == member)
        })
    }
}
