//! What tells a member from a namesake when a list is read again.

use serde::{Deserialize, Serialize};

use crate::support::folding::spelling;

/// For each member, short digests of the cells of their row that tell them from a namesake: that of
/// their e-mail address after an `@`, or else those of some other cells. A file has them as one text,
/// with a comma between members.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Marks(pub Vec<String>);

/// The hex digits of one cell in a mark. With so few, an address cannot be worked out from them.
const CELL_DIGITS: usize = 6;

impl From<String> for Marks {
    fn from(text: String) -> Self {
        Marks(text.split(',').filter(|_| !text.is_empty()).map(String::from).collect())
    }
}

impl From<Marks> for String {
    fn from(marks: Marks) -> Self {
        marks.0.join(",")
    }
}

/// The same for every spelling of the text. It keeps a value from being read, but not from being guessed.
pub fn digest(text: &str) -> String {
    let mut crc = flate2::Crc::new();
    crc.update(spelling(text).as_bytes());
    format!("{:08x}", crc.sum())
}

pub fn cell_digest(text: &str) -> String {
    let mut digits = digest(text);
    digits.truncate(CELL_DIGITS);
    digits
}

pub fn is_of_address(mark: &str) -> bool {
    mark.starts_with('@')
}

pub fn digests_in(mark: &str) -> impl ExactSizeIterator<Item = &[u8]> + Clone {
    mark.trim_start_matches('@').as_bytes().chunks(CELL_DIGITS)
}
