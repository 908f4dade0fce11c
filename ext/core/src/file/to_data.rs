//! A typed struct as plain data: a serde `Serializer` for what the stored formats hold.

use std::fmt::Display;

use serde::ser::{
    self, Impossible, Serialize, SerializeSeq, SerializeStruct, SerializeTuple, Serializer,
};

use crate::error::{Error, Result};
use crate::support::cancel::CancelCheck;
use crate::support::data::Data;
use crate::support::memory::{try_push, try_to_owned};

type Written = Result<Data<'static>>;

pub fn to_data(value: &(impl Serialize + ?Sized)) -> Written {
    value.serialize(Writer)
}

impl ser::Error for Error {
    fn custom<T: Display>(cause: T) -> Self {
        unreachable!("a stored format cannot be written: {cause}")
    }
}

struct Writer;

macro_rules! integers {
    ($($method:ident($type:ty)),+) => {$(
        fn $method(self, number: $type) -> Written {
            Ok(Data::Integer(number.into()))
        }
    )+};
}

macro_rules! in_no_format {
    ($($method:ident($($argument:ty),*) -> $result:ty;)+) => {$(
        fn $method(self, $(_: $argument),*) -> Result<$result> {
            Err(ser::Error::custom(stringify!($method)))
        }
    )+};
}

type Name = &'static str;

impl Serializer for Writer {
    type Ok = Data<'static>;
    type Error = Error;
    type SerializeSeq = ListWriter;
    type SerializeTuple = ListWriter;
    type SerializeStruct = Data<'static>;
    type SerializeTupleStruct = Impossible<Self::Ok, Error>;
    type SerializeTupleVariant = Impossible<Self::Ok, Error>;
    type SerializeMap = Impossible<Self::Ok, Error>;
    type SerializeStructVariant = Impossible<Self::Ok, Error>;

    integers!(serialize_i8(i8), serialize_i16(i16), serialize_i32(i32), serialize_i64(i64));
    integers!(serialize_u8(u8), serialize_u16(u16), serialize_u32(u32), serialize_u64(u64));
    integers!(serialize_i128(i128));

    fn serialize_bool(self, value: bool) -> Written {
        Ok(Data::Boolean(value))
    }

    fn serialize_str(self, text: &str) -> Written {
        Ok(Data::Text(try_to_owned(text)?.into()))
    }

    fn serialize_none(self) -> Written {
        Ok(Data::Null)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        to_data(value)
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Written {
        Ok(Data::text(variant))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Written {
        to_data(value)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        variant: Name,
        value: &T,
    ) -> Written {
        Data::map([(variant, to_data(value)?)])
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<ListWriter> {
        Ok(ListWriter { items: Vec::new(), cancel: CancelCheck::new() })
    }

    fn serialize_tuple(self, len: usize) -> Result<ListWriter> {
        self.serialize_seq(Some(len))
    }

    fn serialize_struct(self, _: Name, _: usize) -> Written {
        Ok(Data::Map(Vec::new()))
    }

    in_no_format! {
        serialize_f32(f32) -> Self::Ok;
        serialize_f64(f64) -> Self::Ok;
        serialize_char(char) -> Self::Ok;
        serialize_bytes(&[u8]) -> Self::Ok;
        serialize_unit() -> Self::Ok;
        serialize_unit_struct(Name) -> Self::Ok;
        serialize_tuple_struct(Name, usize) -> Self::SerializeTupleStruct;
        serialize_tuple_variant(Name, u32, Name, usize) -> Self::SerializeTupleVariant;
        serialize_map(Option<usize>) -> Self::SerializeMap;
        serialize_struct_variant(Name, u32, Name, usize) -> Self::SerializeStructVariant;
    }
}

struct ListWriter {
    items: Vec<Data<'static>>,
    cancel: CancelCheck,
}

macro_rules! writes_a_list {
    ($($kind:ident),+) => {$(
        impl $kind for ListWriter {
            type Ok = Data<'static>;
            type Error = Error;

            fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<()> {
                self.cancel.after(8)?;
                try_push(&mut self.items, to_data(item)?)
            }

            fn end(self) -> Written {
                Ok(Data::List(self.items))
            }
        }
    )+};
}

writes_a_list!(SerializeSeq, SerializeTuple);

impl SerializeStruct for Data<'static> {
    type Ok = Self;
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: Name, value: &T) -> Result<()> {
        *self = std::mem::replace(self, Data::Null).with(key, to_data(value)?);
        Ok(())
    }

    fn end(self) -> Written {
        Ok(self)
    }
}
