//! How strong people and teams are. All of it is in whole thousandths, so every machine agrees.

use std::fmt;
use std::fmt::Display;

use crate::error::{DrawError, Field, Quoted};
use crate::support::limits::RATING;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub(crate) i64);

impl Rating {
    /// `found` is how a message shows the number.
    pub fn checked(field: Field, number: f64, found: &str) -> crate::error::Result<Self> {
        let refusal =
            || DrawError::BadRating { field, found: Quoted::new(found), limit: RATING }.into();
        Rating::exactly(number).ok_or_else(refusal)
    }

    /// Unless it is too large, or has more than three decimals.
    fn exactly(number: f64) -> Option<Self> {
        Rating::nearest(number).filter(|rating| (rating.to_f64() - number).abs() < 1e-9)
    }

    pub fn nearest(number: f64) -> Option<Self> {
        (number.abs() <= RATING as f64).then(|| Rating((number * 1000.0).round() as i64))
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / 1000.0
    }
}

impl Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_f64().fmt(f)
    }
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 1000 {
            0 => serializer.serialize_i64(self.0 / 1000),
            _ => serializer.serialize_f64(self.to_f64()),
        }
    }
}

impl<'de> Deserialize<'de> for Rating {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let wanted = || D::Error::custom("a rating with up to three decimals");
        Rating::exactly(f64::deserialize(deserializer)?).ok_or_else(wanted)
    }
}

/// What is made even where teams differ in size.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RatingBy {
    Mean,
    Total,
}

impl RatingBy {
    pub const ALL: [(&'static str, RatingBy); 2] =
        [("mean", RatingBy::Mean), ("total", RatingBy::Total)];
}

/// Everyone's rating, and the gap that the teams are to keep.
#[derive(Clone, Debug)]
pub struct Ratings {
    /// For the mean, they are counted from the lowest.
    pub values: Vec<i64>,
    pub asked_gap: Option<Rating>,
    pub by: RatingBy,
}

impl Ratings {
    pub fn new(values: Vec<i64>, asked_gap: Option<Rating>, by: RatingBy) -> Self {
        let lowest = values.iter().copied().min().filter(|_| by == RatingBy::Mean).unwrap_or(0);
        Ratings { values: values.into_iter().map(|value| value - lowest).collect(), asked_gap, by }
    }

    /// Those of just these people, unless one of them has none.
    pub fn of(&self, people: impl Iterator<Item = usize>) -> Option<Self> {
        let values: Option<Vec<_>> = people.map(|one| self.values.get(one).copied()).collect();
        Some(Ratings::new(values?, self.asked_gap, self.by))
    }

    /// From the lowest to the highest.
    pub fn range(&self) -> i64 {
        self.values.iter().max().unwrap_or(&0) - self.values.iter().min().unwrap_or(&0)
    }

    pub fn wanted_gap(&self) -> i64 {
        self.asked_gap.map_or(self.range() / 10, |gap| gap.0)
    }

    /// A team's total, or its mean times the mean size of so many `teams`. With equal sizes, those are the same.
    pub fn strength(&self, total: i64, size: i64, teams: usize) -> i64 {
        match self.by {
            RatingBy::Mean => total * self.values.len() as i64 / (size * teams as i64).max(1),
            RatingBy::Total => total,
        }
    }

    /// Between the strongest and the weakest of the teams, each of which is a list of people.
    pub fn gap(&self, teams: &[Vec<usize>]) -> Rating {
        let strengths = teams.iter().map(|team| {
            let total = team.iter().map(|&person| self.values[person]).sum();
            self.strength(total, team.len() as i64, teams.len())
        });
        Rating(strengths.clone().max().unwrap_or(0) - strengths.min().unwrap_or(0))
    }
}
