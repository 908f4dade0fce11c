//! Finding the people whom a rule names, though they are typed with other capitals, widths or spaces.

use std::cell::OnceCell;

use serde::{Deserialize, Deserializer, Serialize};

use crate::board::labels::Labels;
use crate::error::{DrawError, Field, Int, Quoted, Result};
use crate::support::by_key::ByKey;
use crate::support::folding::spelling;
use crate::support::sorting::Sorting;

/// Someone whom a rule names. A position among the names, from 0, tells namesakes apart.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged, expecting = "a name or a position")]
pub enum Person {
    Name(String),
    Position(#[serde(deserialize_with = "small_integer")] Int),
}

impl Person {
    pub fn name(&self) -> Option<&str> {
        match self {
            Person::Name(name) => Some(name),
            Person::Position(_) => None,
        }
    }

    /// One that is less than 0 is past the end of any list.
    pub fn position(&self) -> Option<usize> {
        match *self {
            Person::Name(_) => None,
            Person::Position(position) => Some(usize::try_from(position).unwrap_or(usize::MAX)),
        }
    }

    pub fn at(position: usize) -> Self {
        Person::Position(position as Int)
    }
}

impl From<&str> for Person {
    fn from(name: &str) -> Self {
        Person::Name(name.into())
    }
}

/// What the organiser or their program knows someone by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a String or an Integer")]
pub enum Id {
    Number(i64),
    Text(String),
}

impl Id {
    /// A table has 7 as text, and people type an address with other capitals.
    pub fn key(&self) -> String {
        match self {
            Id::Number(number) => number.to_string(),
            Id::Text(address) if address.contains('@') => address.to_lowercase(),
            Id::Text(text) => text.clone(),
        }
    }
}

/// Serde reads no 128-bit number inside an untagged enum.
pub(super) fn small_integer<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> std::result::Result<Int, D::Error> {
    i64::deserialize(deserializer).map(Int::from)
}

pub struct Spellings<'a> {
    list: &'a Labels,
    exact: ByKey<&'a str>,
    /// Most rules spell everyone as the list does, and never need it.
    loose: OnceCell<ByKey<String>>,
}

impl<'a> Spellings<'a> {
    pub fn new(list: &'a Labels) -> Result<Self> {
        Ok(Spellings { list, exact: ByKey::new(list.iter())?, loose: OnceCell::new() })
    }

    fn loose(&self) -> Result<&ByKey<String>> {
        if let Some(loose) = self.loose.get() {
            return Ok(loose);
        }
        let loose = ByKey::new(self.list.iter().map(spelling))?;
        Ok(self.loose.get_or_init(|| loose))
    }

    /// The entries that are just `name`, or else those that are spelled like it.
    pub fn positions_of(&self, name: &str) -> Result<&[usize]> {
        Ok(match self.exact.of_text(name) {
            [] => self.loose()?.of(&spelling(name)),
            exact => exact,
        })
    }

    /// The text of those entries, each once.
    pub fn as_listed(&self, name: &'a str) -> Result<Vec<&'a str>> {
        if let [first, ..] = self.exact.of(&name) {
            return Ok(vec![&self.list[*first]]);
        }
        let mut texts: Vec<_> =
            self.positions_of(name)?.iter().map(|&entry| &self.list[entry]).collect();
        texts.put_in_order();
        texts.dedup();
        Ok(texts)
    }

    /// `Ann#2` is the second Ann.
    pub fn numbered_namesake(&self, text: &str) -> Result<Option<usize>> {
        let Some((name, number)) = text.rsplit_once('#') else { return Ok(None) };
        let nth = number.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let namesakes = self.positions_of(name.trim_end())?;
        Ok(nth.and_then(|nth| namesakes.get(nth).copied()))
    }

    /// All who have that name, or the one whom it numbers.
    pub fn all_called(&self, text: &str) -> Result<Vec<usize>> {
        Ok(match self.positions_of(text)? {
            [] => self.numbered_namesake(text)?.into_iter().collect(),
            all => all.to_vec(),
        })
    }

    /// The position of the one person who is meant.
    pub fn find(&self, rule: &'static str, person: &Person) -> Result<usize> {
        let name = match person {
            Person::Position(position) => {
                return checked_position(rule, *position, self.list.count());
            }
            Person::Name(name) => name,
        };
        match self.positions_of(name)? {
            [position] => Ok(*position),
            [] => self
                .numbered_namesake(name)?
                .ok_or_else(|| DrawError::UnknownName { rule, name: Quoted::new(name) }.into()),
            several => Err(DrawError::AmbiguousName {
                rule,
                name: Quoted::new(name),
                count: several.len(),
            }
            .into()),
        }
    }

    /// As a file has them: by name, unless they have a namesake.
    pub fn stored(&self, position: usize) -> Person {
        match self.exact.of(&&self.list[position]) {
            [_] => self.list[position].into(),
            _ => Person::Position(position as Int),
        }
    }
}

pub fn checked_position(rule: &'static str, position: Int, people: usize) -> Result<usize> {
    let found = usize::try_from(position).ok().filter(|&position| position < people);
    found.ok_or_else(|| DrawError::NoSuchPosition { rule, position, people }.into())
}

/// The positions of each group's people. `groups` becomes what a file holds, which is without any
/// group of one.
pub fn find_groups(
    rule: &'static str,
    groups: &mut Vec<Vec<Person>>,
    names: &Labels,
) -> Result<Vec<Vec<usize>>> {
    let (given, mut found) = (std::mem::take(groups), Vec::new());
    if given.is_empty() {
        return Ok(found);
    }
    let spellings = Spellings::new(names)?;
    for (position, group) in given.iter().enumerate() {
        let mut people = Vec::new();
        for person in group {
            people.push(spellings.find(rule, person)?);
        }
        people.sort_unstable();
        people.dedup();
        if people.len() > 1 {
            groups.push(people.iter().map(|&person| spellings.stored(person)).collect());
            found.push(people);
        } else if group.len() > 1 {
            return Err(DrawError::SmallGroup { field: Field::draw(rule).at(position) }.into());
        }
    }
    Ok(found)
}

/// Each name, or `Ann #2` for a namesake.
pub fn keys_of(names: &[&str]) -> Result<Vec<String>> {
    let mut keys: Vec<String> = names.iter().map(|&name| name.into()).collect();
    for namesakes in ByKey::new(names.iter())?.members.iter().filter(|equal| equal.len() > 1) {
        for (number, &person) in (1..).zip(namesakes) {
            keys[person] += &format!(" #{number}");
        }
    }
    Ok(keys)
}
