//! Plain data, as JSON has it.

use std::borrow::Cow;

use crate::error::{Error, Field, FileError, Int, Quoted, Result};
use crate::support::cancel::CancelCheck;
use crate::support::memory::try_push;
use crate::support::sorting::Sorting;

#[derive(Clone, Debug, PartialEq)]
pub enum Data<'a> {
    Null,
    Boolean(bool),
    Integer(Int),
    Float(f64),
    Text(Cow<'a, str>),
    List(Vec<Data<'a>>),
    Map(Vec<(Cow<'a, str>, Data<'a>)>),
    /// What a caller's language has and JSON has not, as a message would describe it.
    Foreign(Box<str>),
}

impl<'a> Data<'a> {
    pub fn text(text: &'a str) -> Self {
        Data::Text(text.into())
    }

    /// The value of that key, if this is a map that has it.
    pub fn get(&self, wanted: &str) -> Option<&Self> {
        self.entries().iter().find(|(key, _)| key == wanted).map(|(_, value)| value)
    }

    /// What is no map has none.
    pub fn entries(&self) -> &[(Cow<'a, str>, Self)] {
        if let Data::Map(entries) = self { entries } else { &[] }
    }

    /// The map, followed by the entries of `other`.
    pub fn joined(mut self, other: Self) -> Self {
        if let (Data::Map(entries), Data::Map(more)) = (&mut self, other) {
            entries.extend(more);
        }
        self
    }

    /// The map less some of its entries.
    pub fn without(mut self, is_dropped: impl Fn(&str, &Self) -> bool) -> Self {
        if let Data::Map(entries) = &mut self {
            entries.retain(|(key, value)| !is_dropped(key, value));
        }
        self
    }

    pub fn into_owned(self) -> Result<Data<'static>> {
        let owned = |text: Cow<str>| Cow::Owned(text.into_owned());
        Ok(match self {
            Data::Null => Data::Null,
            Data::Boolean(value) => Data::Boolean(value),
            Data::Integer(number) => Data::Integer(number),
            Data::Float(number) => Data::Float(number),
            Data::Foreign(description) => Data::Foreign(description),
            Data::Text(text) => Data::Text(owned(text)),
            Data::List(items) => Data::list(items.into_iter().map(Data::into_owned))?,
            Data::Map(entries) => {
                let entry = |(key, value): (_, Data)| Ok((owned(key), value.into_owned()?));
                Data::Map(entries.into_iter().map(entry).collect::<Result<_>>()?)
            }
        })
    }

    pub fn sorted_by_key(mut self) -> Self {
        if let Data::Map(entries) = &mut self {
            entries.put_in_order_by(|(one, _), (other, _)| one.cmp(other));
        }
        self
    }

    /// The map with its entries in the order of `keys`.
    pub fn in_order_of(mut self, keys: &[&str]) -> Self {
        if let Data::Map(entries) = &mut self {
            entries.put_in_order_of(|(own, _)| keys.iter().position(|key| key == own));
        }
        self
    }

    /// Whether the two are equal, in whatever order their keys stand.
    pub fn is_same(&self, other: &Data) -> bool {
        match (self, other) {
            (Data::List(items), Data::List(others)) => {
                items.len() == others.len()
                    && items.iter().zip(others).all(|(one, other)| one.is_same(other))
            }
            (Data::Map(entries), Data::Map(others)) => {
                let is_here = |(key, value): &(Cow<str>, Data)| {
                    self.get(key).is_some_and(|own| own.is_same(value))
                };
                entries.len() == others.len() && others.iter().all(is_here)
            }
            _ => self == other,
        }
    }

    /// The map with one more entry.
    pub fn with(mut self, key: &'static str, value: Self) -> Self {
        if let Data::Map(entries) = &mut self {
            entries.push((key.into(), value));
        }
        self
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Data::Text(text) = self { Some(text) } else { None }
    }

    pub fn as_integer(&self, field: Field) -> Result<Int> {
        if let Data::Integer(number) = self {
            Ok(*number)
        } else {
            Err(self.wrong_type(field, "an Integer"))
        }
    }

    pub fn as_list(&self, field: Field) -> Result<&[Self]> {
        if let Data::List(items) = self {
            Ok(items)
        } else {
            Err(self.wrong_type(field, "an Array"))
        }
    }

    #[cold]
    pub fn wrong_type(&self, field: Field, wanted: &str) -> Error {
        FileError::WrongType { field, found: self.described(), wanted: wanted.into() }.into()
    }

    /// As a message shows a value of the wrong type.
    pub fn described(&self) -> String {
        let Data::List(items) = self else { return self.described_briefly() };
        if items.len() > 6 {
            return self.described_briefly();
        }
        format!("[{}]", items.iter().map(Data::described_briefly).collect::<Vec<_>>().join(", "))
    }

    fn described_briefly(&self) -> String {
        match self {
            Data::Null => "nil".into(),
            Data::Boolean(value) => value.to_string(),
            Data::Integer(number) => number.to_string(),
            Data::Float(number) => format!("{number:?}"),
            Data::Text(text) => Quoted::new(text).to_string(),
            Data::List(_) => "a list".into(),
            Data::Map(_) => "a map".into(),
            Data::Foreign(description) => description.to_string(),
        }
    }

    pub fn texts(texts: impl IntoIterator<Item = &'a str>) -> Self {
        Data::List(texts.into_iter().map(Data::text).collect())
    }

    /// It may be as long as a board has rungs.
    pub fn list(items: impl IntoIterator<Item = Result<Data<'a>>>) -> Result<Self> {
        let (mut list, mut cancel) = (Vec::new(), CancelCheck::new());
        for item in items {
            cancel.after(8)?;
            try_push(&mut list, item?)?;
        }
        Ok(Data::List(list))
    }

    pub fn map(entries: impl IntoIterator<Item = (&'a str, Data<'a>)>) -> Self {
        Data::Map(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }
}
