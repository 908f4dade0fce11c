//! Plain data, as JSON has it.

use std::borrow::Cow;

use crate::error::{Int, Quoted, Result};
use crate::support::memory::{try_collect, try_push};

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
        let Data::Map(entries) = self else { return None };
        entries.iter().find(|(key, _)| key == wanted).map(|(_, value)| value)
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

    pub fn texts(texts: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        try_collect(texts.into_iter().map(Data::text)).map(Data::List)
    }

    pub fn list(items: impl IntoIterator<Item = Result<Data<'a>>>) -> Result<Self> {
        let mut list = Vec::new();
        items.into_iter().try_for_each(|item| try_push(&mut list, item?))?;
        Ok(Data::List(list))
    }

    pub fn map(entries: impl IntoIterator<Item = (&'a str, Data<'a>)>) -> Result<Self> {
        try_collect(entries.into_iter().map(|(key, value)| (key.into(), value))).map(Data::Map)
    }
}
