//! The digests that fingerprints and seeds are. A text that holds a newline says how many, so different
//! contents never give the same lines.

use std::fmt::Display;

use sha2::{Digest, Sha256};

use super::seed::hex;
use crate::support::data::Data;

/// SHA-256 of some lines, each with a newline after it.
pub struct LineDigest(Sha256);

impl LineDigest {
    pub fn new(first_line: &str) -> Self {
        LineDigest(Sha256::new()).line(first_line)
    }

    pub fn line(self, text: &str) -> Self {
        LineDigest(self.0.chain_update(text).chain_update("\n"))
    }

    pub fn lines<'a>(self, texts: impl IntoIterator<Item = &'a str>) -> Self {
        texts.into_iter().fold(self, LineDigest::line)
    }

    /// Each key, and then its value.
    pub fn entries(self, entries: &[(impl AsRef<str>, Data)]) -> Self {
        entries.iter().fold(self, |digest, (key, value)| digest.line(key.as_ref()).value(value))
    }

    /// Every value says what kind it is, and every list how long.
    fn value(self, value: &Data) -> Self {
        match value {
            Data::Null => self.line("null"),
            Data::Boolean(value) => self.shown(value),
            Data::Integer(number) => self.shown(number),
            Data::Float(number) => self.shown(number),
            Data::Text(text) if text.contains('\n') => {
                self.shown(format_args!("lines {}", text.split('\n').count())).line(text)
            }
            Data::Text(text) => LineDigest(self.0.chain_update("text ")).line(text),
            Data::Foreign(description) => self.line(description),
            Data::List(items) => items
                .iter()
                .fold(self.shown(format_args!("list {}", items.len())), LineDigest::value),
            Data::Map(entries) => {
                self.shown(format_args!("map {}", entries.len())).entries(entries)
            }
        }
    }

    fn shown(self, value: impl Display) -> Self {
        self.line(&value.to_string())
    }

    pub fn hex(self) -> String {
        hex(self.0)
    }
}
