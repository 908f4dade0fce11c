//! The languages of messages, pictures and pages.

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

    pub fn code(self) -> &'static str {
        Self::ALL[self as usize].0
    }
}
