//! The changes in a record of version 2.

use serde::{Deserialize, Serialize};

use crate::draw::changes::Change;
use crate::draw::terms::Person;
use crate::error::{Field, Result};
use crate::file::from_data::from_data;
use crate::file::to_data::to_data;
use crate::support::data::Data;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredChange {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    without: Option<Person>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    with: Option<String>,
}

/// A list in which each is `{"without": person}` or `{"with": name}`.
pub fn read_changes(data: &Data) -> Result<Vec<Change>> {
    let field = Field::draw("changes");
    let change = |(position, data): (usize, &Data)| match from_data("a change", data)? {
        StoredChange { without: Some(person), with: None } => Ok(Change::Without(person)),
        StoredChange { without: None, with: Some(name) } => Ok(Change::With(name)),
        _ => Err(data.wrong_type(field.at(position), "one change")),
    };
    data.as_list(field)?.iter().enumerate().map(change).collect()
}

pub fn write_changes(changes: &[Change]) -> Result<Data<'static>> {
    Data::list(changes.iter().cloned().map(|change| match change {
        Change::Without(person) => to_data(&StoredChange { without: Some(person), with: None }),
        Change::With(name) => to_data(&StoredChange { without: None, with: Some(name) }),
    }))
}
