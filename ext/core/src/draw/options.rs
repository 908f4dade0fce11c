//! A draw as the caller describes it, not yet checked.
//!
//! Each field is a keyword in Ruby, and a key in the newest stored formats, which leave out
//! whatever is at its default. So a default never changes, and a new field needs no new version.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize};

use crate::board::labels::Labels;
use crate::error::Int;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DrawOptions {
    pub names: Arc<Labels>,
    /// With none of `prizes`, `teams` and `exchange`, people draw for an order.
    pub prizes: Option<Arc<Labels>>,
    pub teams: Option<Teams>,
    pub exchange: bool,
    /// What those who win no prize get.
    pub blank: String,
    pub title: Option<String>,
    /// Groups of names, no two of whom share a team or draw each other.
    pub apart: Vec<Labels>,
    /// Each is a name, and a prize that they must not get.
    pub avoid: Vec<Labels>,
    /// An exchange forms one loop.
    pub circle: bool,
    /// A category for each name, which is spread evenly over the teams.
    pub balance: Option<Arc<Labels>>,
    /// How many of the first blanks are reserves.
    pub reserves: Int,
}

impl Default for DrawOptions {
    fn default() -> Self {
        DrawOptions {
            names: Arc::default(),
            prizes: None,
            teams: None,
            exchange: false,
            blank: "-".into(),
            title: None,
            apart: Vec::new(),
            avoid: Vec::new(),
            circle: false,
            balance: None,
            reserves: 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "an Integer or an Array of names")]
pub enum Teams {
    Count(#[serde(deserialize_with = "small_integer")] Int),
    Names(Arc<Labels>),
}

/// Serde reads no 128-bit number inside an untagged enum.
fn small_integer<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Int, D::Error> {
    i64::deserialize(deserializer).map(Int::from)
}
