//! The languages of messages, pictures and pages.

use super::choice::choose;
use crate::error::Result;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Language {
    #[default]
    English,
    Japanese,
    Korean,
}

impl Language {
    pub const ALL: [(&'static str, Language); 3] =
        [("en", Language::English), ("ja", Language::Japanese), ("ko", Language::Korean)];

    /// That of `ja`, `ja-JP` or `ja_JP.UTF-8`.
    pub fn of_locale(locale: &str) -> Result<Self> {
        let code = locale.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or(locale);
        choose("lang", &code.to_ascii_lowercase(), &Self::ALL)
    }

    pub fn code(self) -> &'static str {
        Self::ALL[self as usize].0
    }
}
