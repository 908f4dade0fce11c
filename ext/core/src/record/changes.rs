//! The changes in a record of version 2.

use serde::{Deserialize, Serialize};

use crate::draw::terms::people::Person;
use crate::draw::terms::{Change, Joiner};
use crate::error::{Field, Result};
use crate::file::from_data::from_data;
use crate::file::to_data::to_data;
use crate::support::data::Data;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredChange {
    #[serde(skip_serializing_if = "Option::is_none")]
    without: Option<Person>,
    #[serde(skip_serializing_if = "Option::is_none")]
    with: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    apart: Vec<Person>,
    #[serde(skip_serializing_if = "String::is_empty")]
    note: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    swap: Vec<Person>,
}

impl StoredChange {
    fn into_change(self) -> Option<Change> {
        let StoredChange { without, with, apart, note, swap } = self;
        let has_rules = !apart.is_empty() || !note.is_empty();
        match (without, with, swap.len()) {
            (None, Some(name), 0) => Some(Change::With(Joiner { name, apart, note })),
            (Some(person), None, 0) if !has_rules => Some(Change::Without(person)),
            (None, None, _) if !has_rules => swap.try_into().ok().map(Change::Swap),
            _ => None,
        }
    }

    fn of(change: Change) -> Self {
        let none = StoredChange::default();
        match change {
            Change::Without(person) => StoredChange { without: Some(person), ..none },
            Change::With(Joiner { name, apart, note }) => {
                StoredChange { with: Some(name), apart, note, ..none }
            }
            Change::Swap(people) => StoredChange { swap: people.into(), ..none },
        }
    }
}

/// A list in which each is `{"without": person}`, `{"with": name}` or `{"swap": [person, person]}`.
pub fn read_changes(data: &Data) -> Result<Vec<Change>> {
    let field = Field::draw("changes");
    let change = |(position, data): (usize, &Data)| {
        from_data::<StoredChange>("a change", data)?
            .into_change()
            .ok_or_else(|| data.wrong_type(field.at(position), "one change"))
    };
    data.as_list(field)?.iter().enumerate().map(change).collect()
}

pub fn write_changes(changes: &[Change]) -> Result<Data<'static>> {
    Data::list(changes.iter().map(|change| to_data(&StoredChange::of(change.clone()))))
}
