//! The description of a draw, as each version stores it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::board::labels::Labels;
use crate::draw::options::{DrawOptions, Teams};
use crate::draw::spec::DrawSpec;
use crate::error::{Int, Result};
use crate::file::to_data::to_data;
use crate::support::data::Data;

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
    pub fn of(options: &DrawOptions) -> Self {
        let DrawOptions { names, prizes, teams, exchange, blank, .. } = options.clone();
        let teams = if let Some(Teams::Count(count)) = teams { Some(count) } else { None };
        FiveKeys { names, prizes, teams, exchange, blank }
    }

    pub fn into_options(self) -> DrawOptions {
        let FiveKeys { names, prizes, teams, exchange, blank } = self;
        let teams = teams.map(Teams::Count);
        DrawOptions { names, prizes, teams, exchange, blank, ..DrawOptions::default() }
    }
}

/// In sealed draws of version 2, whose fingerprint has them in this order, and in records of version 1.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ElevenKeys {
    names: Arc<Labels>,
    #[serde(deserialize_with = "Option::deserialize")]
    prizes: Option<Arc<Labels>>,
    #[serde(deserialize_with = "Option::deserialize")]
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
    pub fn of(options: &DrawOptions) -> Self {
        let DrawOptions {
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
        } = options.clone();
        ElevenKeys {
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
        }
    }

    pub fn into_options(self) -> DrawOptions {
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
        DrawOptions {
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
        }
    }
}

/// The keywords that give this spec again.
pub fn spec_keywords(spec: &DrawSpec) -> Result<Data<'static>> {
    to_data(&ElevenKeys::of(spec.options()))
}
