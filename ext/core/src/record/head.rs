//! The two keys with which a file says what it is.

use crate::error::{FileError, Int, Result};
use crate::support::data::Data;

pub const KEYS: &[&str] = &["format", "version"];

pub struct Kind {
    pub format: &'static str,
    /// As a message calls such files.
    plural: &'static str,
    pub newest: Int,
}

pub const RECORD: Kind = Kind { format: "amidakuji-record", plural: "records", newest: 2 };
pub const SEALED: Kind =
    Kind { format: "amidakuji-sealed-draw", plural: "sealed draws", newest: 3 };
pub const ROOM: Kind = Kind { format: "amidakuji-room", plural: "rooms", newest: 1 };

impl Kind {
    pub fn is_kind_of(&self, data: &Data) -> bool {
        data.get("format").and_then(Data::as_text) == Some(self.format)
    }

    pub fn version_of(&self, data: &Data) -> Result<Int> {
        let found = data.get("version").unwrap_or(&Data::Null);
        let is_newer = match *found {
            Data::Integer(version) if (1..=self.newest).contains(&version) => return Ok(version),
            Data::Integer(version) => version > self.newest,
            _ => false,
        };
        let (found, known) = (found.described(), (1..=self.newest).collect());
        Err(FileError::UnknownVersion { found, kind: self.plural, known, is_newer }.into())
    }

    pub fn head(&self, version: Int) -> Data<'static> {
        let format = Data::Map(Vec::new()).with("format", Data::text(self.format));
        format.with("version", Data::Integer(version))
    }
}
