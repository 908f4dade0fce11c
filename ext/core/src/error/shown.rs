//! How messages show the values at fault.

use std::fmt::{self, Display};

/// A number as the caller gave it, not yet checked. Larger ones arrive as `MIN` or `MAX`.
pub type Int = i128;

pub fn number(value: &Int) -> String {
    match *value {
        Int::MIN => "a negative number of over 38 digits".into(),
        Int::MAX => "a number of over 38 digits".into(),
        number => number.to_string(),
    }
}

pub fn with_commas(number: &u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(&(number / 1000)), number % 1000),
    }
}

/// "a, b or c", where `last` is "or". A long list ends with how many were left out.
pub fn listed(items: &[impl Display], last: &str) -> String {
    const MOST: usize = 12;
    let mut shown: Vec<String> = items.iter().take(MOST).map(ToString::to_string).collect();
    if items.len() > MOST {
        shown.push(format!("{} more", items.len() - MOST));
    }
    match shown.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => shown.concat(),
    }
}

/// A user's text in a message: short, and with nothing in it that a terminal would obey.
#[derive(Clone, Debug, PartialEq)]
pub struct Quoted {
    start: String,
    is_cut: bool,
}

impl Quoted {
    pub fn new(text: &str) -> Self {
        let start: String = text.chars().take(40).collect();
        Quoted { is_cut: start.len() < text.len(), start }
    }
}

impl Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // The wide space parts most Japanese names, and would make them unreadable as an escape.
        let escaped = format!("{:?}", self.start).replace("\\u{3000}", "\u{3000}");
        write!(f, "{escaped}{}", if self.is_cut { "..." } else { "" })
    }
}
