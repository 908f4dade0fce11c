//! The description of a draw, as each version stores it.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize};

use super::private::marked_if;
use crate::board::labels::Labels;
use crate::draw::finished::Draw;
use crate::draw::terms::people::Person;
use crate::draw::terms::{Categories, Teams, Terms};
use crate::error::{Field, Int, Result};
use crate::file::to_data::to_data;
use crate::support::data::Data;

/// The keys of [`ElevenKeys`], in the order in which a fingerprint of version 2 has them.
pub(super) const ELEVEN_KEYS: [&str; 11] = [
    "names", "prizes", "teams", "exchange", "blank", "title", "apart", "avoid", "circle",
    "balance", "reserves",
];

/// In sealed draws of version 1. With `deserialize_with`, a key that may be null must still be there.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FiveKeys {
    pub names: Arc<Labels>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub prizes: Option<Arc<Labels>>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub teams: Option<Int>,
    pub exchange: bool,
    pub blank: String,
}

impl FiveKeys {
    pub fn of(terms: &Terms) -> Self {
        let Terms { names, prizes, teams, exchange, blank, .. } = terms.clone();
        let teams = if let Some(Teams::Count(count)) = teams { Some(count) } else { None };
        FiveKeys { names, prizes, teams, exchange, blank }
    }

    pub fn into_terms(self) -> Terms {
        let FiveKeys { names, prizes, teams, exchange, blank } = self;
        let teams = teams.map(Teams::Count);
        Terms { names, prizes, teams, exchange, blank, ..Terms::default() }
    }
}

/// In sealed draws of version 2, and in records of version 1.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ElevenKeys {
    names: Arc<Labels>,
    #[serde(deserialize_with = "Option::deserialize")]
    prizes: Option<Arc<Labels>>,
    #[serde(deserialize_with = "even_teams")]
    teams: Option<Teams>,
    exchange: bool,
    blank: String,
    #[serde(deserialize_with = "Option::deserialize")]
    title: Option<String>,
    apart: Vec<Labels>,
    avoid: Vec<Labels>,
    circle: bool,
    #[serde(deserialize_with = "Option::deserialize")]
    balance: Option<Arc<Labels>>,
    reserves: Int,
}

impl ElevenKeys {
    /// There are none for a draw that uses anything newer.
    pub fn of(terms: &Terms) -> Option<Self> {
        let Terms {
            names,
            prizes,
            teams,
            exchange,
            blank,
            title,
            apart,
            avoid,
            circle,
            balance,
            reserves,
            ..
        } = terms.clone();
        let (apart, avoid) = (by_name(&apart)?, by_name(&avoid)?);
        let teams = teams.filter(|teams| !matches!(teams, Teams::Sized(_)));
        let balance = balance.and_then(|all| all.lists().first().cloned());
        let keys = ElevenKeys {
            names,
            prizes,
            teams,
            exchange,
            blank,
            title,
            apart,
            avoid,
            circle,
            balance,
            reserves,
        };
        (Terms { is_private: terms.is_private, ..keys.clone().into_terms() } == *terms)
            .then_some(keys)
    }

    pub fn into_terms(self) -> Terms {
        let ElevenKeys {
            names,
            prizes,
            teams,
            exchange,
            blank,
            title,
            apart,
            avoid,
            circle,
            balance,
            reserves,
        } = self;
        let [apart, avoid] = [apart, avoid].map(|groups| {
            groups.iter().map(|group| group.iter().map(Person::from).collect()).collect()
        });
        Terms {
            names,
            prizes,
            teams,
            exchange,
            blank,
            title,
            apart,
            avoid,
            circle,
            balance: balance.map(Categories::One),
            reserves,
            ..Terms::default()
        }
    }
}

fn even_teams<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> std::result::Result<Option<Teams>, D::Error> {
    match Option::deserialize(deserializer)? {
        Some(Teams::Sized(_)) => Err(serde::de::Error::custom("an Integer or an Array of names")),
        teams => Ok(teams),
    }
}

fn by_name(groups: &[Vec<Person>]) -> Option<Vec<Labels>> {
    let labels = |group: &Vec<Person>| {
        let names = group.iter().map(Person::name);
        Labels::new(Field::draw("names"), names.collect::<Option<Vec<_>>>()?).ok()
    };
    groups.iter().map(labels).collect()
}

/// The keywords that give this draw again: the first eleven, and any newer one that it uses.
pub fn draw_keywords(draw: &Draw) -> Result<Data<'static>> {
    let defaults = to_data(&Terms::default())?;
    let keywords = to_data(draw.spec().terms())?.without(|key, value| {
        let is_unused = !ELEVEN_KEYS.contains(&key) && defaults.get(key) == Some(value);
        is_unused || key == "method" || key == "layout"
    });
    Ok(marked_if(draw.is_private(), keywords))
}
