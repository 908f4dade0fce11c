//! Plain data as a typed struct. It is a serde `Deserializer` whose errors are this crate's own, so
//! they name the key and the position, in any language.

use std::borrow::Cow;
use std::fmt::Display;

use serde::de::value::{
    BorrowedStrDeserializer, MapAccessDeserializer, MapDeserializer, SeqDeserializer,
};
use serde::de::{self, Deserialize, Deserializer, IntoDeserializer, Visitor};

use crate::board::labels::check_label;
use crate::error::{Error, Field, FileError, Int, Quoted, Result};
use crate::support::cancel::CancelCheck;
use crate::support::data::Data;
use crate::support::limits::check_entries;

/// A newtype of this name is a list of labels, which are checked as they are read.
pub const LABELS: &str = "Labels";

/// `name` is what a message calls the whole of `data`.
pub fn from_data<'a, T: Deserialize<'a>>(name: &'static str, data: &'a Data) -> Result<T> {
    from_data_except(name, data, &[])
}

/// The same, as if a map did not have the keys `skipped`.
pub fn from_data_except<'a, T: Deserialize<'a>>(
    name: &'static str,
    data: &'a Data,
    skipped: &'static [&'static str],
) -> Result<T> {
    let reader = Reader { data, field: Field::draw(name), skipped };
    T::deserialize(reader).map_err(|fault| reader.located(fault))
}

/// Serde reports a fault without its place, which the nearest [`Reader`] then adds.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
enum Fault {
    Wanted(String),
    UnknownKey(String),
    Located(Error),
}

impl de::Error for Fault {
    fn custom<T: Display>(wanted: T) -> Self {
        Fault::Wanted(wanted.to_string())
    }

    fn invalid_type(_: de::Unexpected, wanted: &dyn de::Expected) -> Self {
        Self::custom(wanted)
    }

    fn invalid_length(_: usize, wanted: &dyn de::Expected) -> Self {
        Self::custom(wanted)
    }

    fn unknown_variant(_: &str, known: &'static [&'static str]) -> Self {
        Self::custom(known.join(" or "))
    }

    fn unknown_field(key: &str, _: &'static [&'static str]) -> Self {
        Fault::UnknownKey(key.into())
    }

    fn missing_field(key: &'static str) -> Self {
        Fault::Located(FileError::MissingKey { key }.into())
    }

    fn duplicate_field(key: &'static str) -> Self {
        Fault::Located(FileError::RepeatedKey { key: Quoted::new(key) }.into())
    }
}

type Read<T> = std::result::Result<T, Fault>;

#[derive(Clone, Copy)]
struct Reader<'a> {
    data: &'a Data<'a>,
    field: Field,
    skipped: &'static [&'static str],
}

impl<'a> Reader<'a> {
    fn located(self, fault: Fault) -> Error {
        match fault {
            Fault::Wanted(wanted) => self.data.wrong_type(self.field, &wanted),
            Fault::UnknownKey(key) => {
                FileError::UnknownKey { key: Quoted::new(&key), kind: self.field.name }.into()
            }
            Fault::Located(error) => error,
        }
    }

    fn here<T>(self, read: Read<T>) -> Read<T> {
        read.map_err(|fault| Fault::Located(self.located(fault)))
    }

    /// Visits the data, if it is of the kind that is `wanted`.
    fn expect<V: Visitor<'a>>(self, is_right: bool, wanted: &str, visitor: V) -> Read<V::Value> {
        if is_right {
            self.deserialize_any(visitor)
        } else {
            self.here(Err(Fault::Wanted(wanted.into())))
        }
    }

    fn visit_map<V: Visitor<'a>>(
        self,
        known: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        let Data::Map(entries) = self.data else { return Err(Fault::Wanted("a map".into())) };
        let entries = entries.iter().filter(|(key, _)| !self.skipped.contains(&&**key));
        let entry = |(key, data): &'a (Cow<str>, Data)| {
            let name = known.iter().find(|name| *name == key).unwrap_or(&self.field.name);
            (&**key, Reader { data, field: Field::draw(name), skipped: &[] })
        };
        visitor.visit_map(MapDeserializer::new(entries.map(entry)))
    }

    fn check_labels(self) -> Result<()> {
        let labels = self.data.as_list(self.field)?;
        check_entries(self.field.name, labels.len() as Int)?;
        let mut cancel = CancelCheck::new();
        for (position, label) in labels.iter().enumerate() {
            cancel.after(8)?;
            let field = self.field.at(position);
            check_label(
                field,
                label.as_text().ok_or_else(|| label.wrong_type(field, "a String"))?,
            )?;
        }
        Ok(())
    }
}

macro_rules! expecting {
    ($($($method:ident),+ => $kind:pat, $wanted:literal;)+) => {$($(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
            self.expect(matches!(self.data, $kind), $wanted, visitor)
        }
    )+)+};
}

impl<'a> Deserializer<'a> for Reader<'a> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        self.here(match self.data {
            Data::Null => visitor.visit_unit(),
            Data::Boolean(value) => visitor.visit_bool(*value),
            Data::Integer(number) => match i64::try_from(*number) {
                Ok(small) => visitor.visit_i64(small),
                Err(_) => visitor.visit_i128(*number),
            },
            Data::Float(number) => visitor.visit_f64(*number),
            Data::Text(text) => visitor.visit_borrowed_str(text),
            Data::List(items) => {
                let item = |(at, data)| Reader { data, field: self.field.at(at), skipped: &[] };
                SeqDeserializer::new(items.iter().enumerate().map(item)).deserialize_any(visitor)
            }
            Data::Map(_) => self.visit_map(&[], visitor),
            Data::Foreign(_) => Err(Fault::Wanted("plain data".into())),
        })
    }

    expecting! {
        deserialize_bool => Data::Boolean(_), "true or false";
        deserialize_i64, deserialize_i128, deserialize_u32 => Data::Integer(_), "an Integer";
        deserialize_f64 => Data::Integer(_) | Data::Float(_), "a number";
        deserialize_str, deserialize_string => Data::Text(_), "a String";
        deserialize_seq => Data::List(_), "an Array";
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        self.here(if *self.data == Data::Null {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        })
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Read<V::Value> {
        if name == LABELS {
            self.check_labels().map_err(Fault::Located)?;
        }
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        self.here(self.visit_map(known, visitor))
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        if let [(name, data)] = self.data.entries() {
            let entry = MapDeserializer::new([(&**name, Reader { data, ..self })].into_iter());
            return self.here(visitor.visit_enum(MapAccessDeserializer::new(entry)));
        }
        let name = self.data.as_text().unwrap_or_default();
        self.here(visitor.visit_enum(BorrowedStrDeserializer::new(name)))
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        i8 i16 i32 u8 u16 u64 f32 char bytes byte_buf unit unit_struct tuple tuple_struct map identifier
    }
}

impl<'a> IntoDeserializer<'a, Fault> for Reader<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
