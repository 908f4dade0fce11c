//! How messages show the values at fault.

use std::fmt::{self, Display};

/// A number as the caller gave it, not yet checked. Larger ones arrive as `MIN` or `MAX`.
pub type Int = i128;

/// A user's text in a message: short, and with nothing in it that a terminal would obey.
#[derive(Clone, Debug, PartialEq)]
pub struct Quoted {
    start: String,
    is_cut: bool,
}

impl Quoted {
    pub fn new(text: &str) -> Self {
        Quoted::up_to(40, text)
    }

    /// For a label that has to be compared with another.
    pub fn whole(text: &str) -> Self {
        Quoted::up_to(200, text)
    }

    fn up_to(characters: usize, text: &str) -> Self {
        let start: String = text.chars().take(characters).collect();
        Quoted { is_cut: start.len() < text.len(), start }
    }

    /// Texts that look alike, each with the code points that the first does not share with it.
    pub fn told_apart(texts: &[&str]) -> Vec<String> {
        let shown = |(position, text): (usize, &&str)| {
            let own =
                text.chars().filter(|&c| position > 0 && !c.is_ascii() && !texts[0].contains(c));
            let points: Vec<String> =
                own.take(3).map(|c| format!("U+{:04X}", u32::from(c))).collect();
            match points.is_empty() {
                true => Quoted::whole(text).to_string(),
                false => format!("{} ({})", Quoted::whole(text), points.join(" ")),
            }
        };
        texts.iter().enumerate().map(shown).collect()
    }
}

impl Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // The wide space parts most Japanese names, and would make them unreadable as an escape.
        let escaped = format!("{:?}", self.start).replace("\\u{3000}", "\u{3000}");
        write!(f, "{escaped}{}", if self.is_cut { "..." } else { "" })
    }
}
