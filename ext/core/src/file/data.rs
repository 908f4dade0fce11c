//! Plain data, as JSON has it.

use std::borrow::Cow;

use crate::error::{Int, Result};
use crate::support::memory::{try_collect, try_push};

#[derive(Debug, PartialEq)]
pub enum Data<'a> {
    Null,
    Boolean(bool),
    Integer(Int),
    Float(f64),
    Text(Cow<'a, str>),
    List(Vec<Data<'a>>),
    Map(Vec<(Cow<'a, str>, Data<'a>)>),
}

impl<'a> Data<'a> {
    pub fn text(text: &'a str) -> Self {
        Data::Text(text.into())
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
