//! The changes in a record of version 2.

use serde::{Deserialize, Serialize};

use crate::draw::terms::change::{Change, Joiner};
use crate::draw::terms::people::Person;
use crate::error::{Field, Result};
use crate::file::from_data::from_data;
use crate::file::to_data::keys_in_use;
use crate::support::data::Data;

const KIND: &str = "a change";

/// Any but a joining.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredChange {
    without: Option<Person>,
    swap: Vec<Person>,
    #[serde(rename = "move")]
    mover: Option<Person>,
    to: Option<String>,
}

impl StoredChange {
    fn into_change(self) -> Option<Change> {
        match (self.without, self.swap.len(), self.mover, self.to) {
            (Some(person), 0, None, None) => Some(Change::Without(person)),
            (None, 0, Some(person), Some(to)) => Some(Change::Move(person, to)),
            (None, _, None, None) => self.swap.try_into().ok().map(Change::Swap),
            _ => None,
        }
    }
}

pub fn read_changes(data: &Data) -> Result<Vec<Change>> {
    let field = Field::draw("changes");
    let change = |(position, data): (usize, &Data)| {
        if data.get("with").is_some() {
            return Ok(Change::With(from_data::<Joiner>(KIND, data)?.into()));
        }
        let change = from_data::<StoredChange>(KIND, data)?.into_change();
        change.ok_or_else(|| data.wrong_type(field.at(position), "one change"))
    };
    data.as_list(field)?.iter().enumerate().map(change).collect()
}

pub fn write_changes(changes: &[Change]) -> Result<Data<'static>> {
    let none = StoredChange::default;
    Data::list(changes.iter().cloned().map(|change| match change {
        Change::With(joiner) => keys_in_use(&*joiner),
        Change::Without(person) => keys_in_use(&StoredChange { without: Some(person), ..none() }),
        Change::Swap(people) => keys_in_use(&StoredChange { swap: people.into(), ..none() }),
        Change::Move(person, to) => {
            keys_in_use(&StoredChange { mover: Some(person), to: Some(to), ..none() })
        }
    }))
}
