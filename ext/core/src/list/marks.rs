//! The marks that a chat puts on an entry: a bullet or a number before it, or a line through it.

use super::counts::{is_digit, whole_number};
use crate::error::Int;
use crate::support::folding::is_default_ignorable;

const BULLETS: [char; 16] =
    ['•', '・', '･', '·', '●', '○', '◯', '■', '□', '◆', '◇', '▪', '◦', '‣', '☐', '☑'];
/// These are bullets only before a space.
const DASHES: [char; 6] = ['-', '*', '+', '–', '—', '－'];
const AFTER_NUMBER: [char; 5] = ['.', ')', '、', '．', '）'];
const COMBINING_STROKE: char = '\u{336}';

#[derive(Clone, Copy, PartialEq)]
pub enum Marker {
    Bullet,
    Number(Int),
}

impl Marker {
    /// Bullets follow bullets, and numbers rise.
    pub fn follows(self, earlier: Marker) -> bool {
        match (earlier, self) {
            (Marker::Number(earlier), Marker::Number(number)) => number > earlier,
            _ => self == earlier,
        }
    }

    pub fn opens_a_list(self) -> bool {
        matches!(self, Marker::Bullet | Marker::Number(0 | 1))
    }
}

/// The bullet or the number with which `line` opens, and what follows it.
pub fn marker_of(line: &str) -> Option<(Marker, &str)> {
    let (marker, rest) = match after_bullet(line) {
        Some(rest) => (Marker::Bullet, rest),
        None => in_a_circle(line)
            .or_else(|| in_digits(line))
            .map(|(number, rest)| (Marker::Number(number), rest))?,
    };
    let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || is_default_ignorable(c));
    Some((marker, ["[ ] ", "[x] "].iter().find_map(|tick| rest.strip_prefix(tick)).unwrap_or(rest)))
}

/// `-10%` and `○○商事` have none.
fn after_bullet(line: &str) -> Option<&str> {
    let mut letters = line.chars();
    let (first, rest) = (letters.next()?, letters.as_str());
    let is_bullet = BULLETS.contains(&first) && !rest.starts_with(first);
    let is_dash = DASHES.contains(&first) && letters.next().is_none_or(char::is_whitespace);
    (is_bullet || is_dash).then_some(rest)
}

fn in_a_circle(line: &str) -> Option<(Int, &str)> {
    let mut letters = line.chars();
    let first = letters.next().filter(|first| !first.is_ascii())?;
    let number = match first {
        '🔟' => 10,
        _ => 1 + ('①'..='⑳').chain('㉑'..='㉟').chain('㊱'..='㊿').position(|own| own == first)?,
    };
    Some((number as Int, letters.as_str()))
}

/// `50 Cent` and `1.5 kg` have none, and neither have the classes `1.º A` and `1.A`.
fn in_digits(line: &str) -> Option<(Int, &str)> {
    let from_digits = line.strip_prefix(['(', '（']).unwrap_or(line);
    let rest = from_digits.trim_start_matches(is_digit);
    let number = whole_number(&from_digits[..from_digits.len() - rest.len()])?;
    let keycap = || rest.trim_start_matches('\u{fe0f}').strip_prefix('\u{20e3}');
    let rest = rest.strip_prefix(AFTER_NUMBER).or_else(keycap)?;
    let goes_on =
        rest.starts_with(is_digit) || rest.starts_with(['º', 'ª', '°']) || rest.len() == 1;
    (!goes_on).then_some((number, rest))
}

pub enum Stroke<'a> {
    None,
    /// With the text that is struck out.
    Whole(&'a str),
    /// With the rest. In `~Bo~ Ed`, Ed may be a stand-in or a remark.
    Part(String),
}

/// `~Bo~` and `~~Bo~~` are struck out. `~Bo` is how WhatsApp shows someone who is no contact.
pub fn stroke_of(entry: &str) -> Stroke<'_> {
    let (struck, rest) = if entry.contains(COMBINING_STROKE) {
        let kept = entry.split_whitespace().filter(|word| !word.contains(COMBINING_STROKE));
        (entry, kept.collect::<Vec<_>>().join(" "))
    } else if let Some((before, struck, after)) = between_tildes(entry) {
        (struck, [before.trim(), after.trim()].join(" "))
    } else {
        return Stroke::None;
    };
    match rest.trim() {
        "" => Stroke::Whole(struck),
        rest => Stroke::Part(rest.into()),
    }
}

/// The first must open a word, which it does not in `9~10~11`.
fn between_tildes(entry: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = entry.split_once('~')?;
    let (struck, after) = rest.trim_start_matches('~').split_once('~')?;
    let opens_a_word = before.is_empty() || before.ends_with(' ') && !struck.starts_with(' ');
    opens_a_word.then_some((before, struck, after.trim_start_matches('~')))
}
