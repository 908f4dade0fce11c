//! An error or a notice as plain data: a map of its `code` and its values. A code is the variant's
//! name in snake case. Programs rely on it, so a released variant is never renamed.

use super::wording::word;
use crate::support::data::Data;
use crate::support::language::Language;

pub trait Message {
    fn to_data(&self) -> Data<'static>;

    fn in_language(&self, language: Language) -> String {
        word(&self.to_data(), language)
    }
}

/// Declares an enum whose variants are messages. Each needs its text in `wording/`.
macro_rules! messages {
    ($(#[$about:meta])* pub enum $name:ident {
        $($(#[$note:meta])* $variant:ident $({ $($field:ident: $type:ty),+ })?,)+
    }) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq)]
        pub enum $name {
            $($(#[$note])* $variant $({ $($field: $type),+ })?,)+
        }

        impl $name {
            /// The name of each variant, and those of its values.
            #[cfg(test)]
            pub(super) const SHAPES: &[(&str, &[&str])] =
                &[$((stringify!($variant), &[$($(stringify!($field)),+)?])),+];
        }

        impl $crate::error::Message for $name {
            fn to_data(&self) -> $crate::support::data::Data<'static> {
                match self {
                    $(Self::$variant $({ $($field),+ })? => $crate::error::message::of(
                        stringify!($variant),
                        vec![$($((stringify!($field), $crate::error::Message::to_data($field))),+)?],
                    ),)+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(&$crate::error::Message::in_language(self, Default::default()))
            }
        }

        impl std::error::Error for $name {}
    };
}
pub(super) use messages;

pub fn of(variant: &str, values: Vec<(&'static str, Data<'static>)>) -> Data<'static> {
    let entries = [("code", code_of(variant).to_data())].into_iter().chain(values);
    Data::Map(entries.map(|(name, value)| (name.into(), value)).collect())
}

/// `LineTaken` gives `line_taken`.
pub fn code_of(variant: &str) -> String {
    let mut code = String::new();
    for letter in variant.chars() {
        if letter.is_ascii_uppercase() && !code.is_empty() {
            code.push('_');
        }
        code.push(letter.to_ascii_lowercase());
    }
    code
}

/// The values that a message can hold.
macro_rules! values {
    ($($($type:ty),+ => |$value:ident| $data:expr;)+) => {$($(
        impl Message for $type {
            fn to_data(&self) -> Data<'static> {
                let $value = self;
                $data
            }
        }
    )+)+};
}

values! {
    u32, u64, usize => |number| Data::Integer(*number as i128);
    i128 => |number| Data::Integer(*number);
    Data<'static> => |message| message.clone();
    bool => |value| Data::Boolean(*value);
    &str, String, super::Quoted, super::Field => |text| Data::Text(text.to_string().into());
    char => |character| Data::Text(format!("U+{:04X}", u32::from(*character)).into());
}

impl<T: Message> Message for Vec<T> {
    fn to_data(&self) -> Data<'static> {
        Data::List(self.iter().map(Message::to_data).collect())
    }
}
