//! The marks that a chat puts on an entry: a bullet or a number before it, or a line through it.

use super::counts::is_digit;
use crate::support::folding::is_default_ignorable;

const BULLETS: [char; 16] =
    ['•', '・', '･', '·', '●', '○', '◯', '■', '□', '◆', '◇', '▪', '◦', '‣', '☐', '☑'];
/// These are bullets only before a space.
const DASHES: [char; 6] = ['-', '*', '+', '–', '—', '－'];
const AFTER_NUMBER: [char; 5] = ['.', ')', '、', '．', '）'];
const COMBINING_STROKE: char = '\u{336}';

/// What follows the bullet or the number with which `line` opens. `50 Cent` and `1.5 kg` have none.
pub fn after_marker(line: &str) -> Option<&str> {
    let is_circled = |c| matches!(c, '①'..='⑳' | '㉑'..='㉟' | '㊱'..='㊿' | '🔟');
    let dashed = || {
        line.strip_prefix(DASHES).filter(|rest| rest.chars().next().is_none_or(char::is_whitespace))
    };
    let rest = line
        .strip_prefix(|c| BULLETS.contains(&c) || is_circled(c))
        .or_else(dashed)
        .or_else(|| after_number(line))?;
    let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || is_default_ignorable(c));
    Some(["[ ] ", "[x] "].iter().find_map(|tick| rest.strip_prefix(tick)).unwrap_or(rest))
}

fn after_number(line: &str) -> Option<&str> {
    let from_digits = line.strip_prefix(['(', '（']).unwrap_or(line);
    let rest = from_digits.trim_start_matches(is_digit);
    let digits = from_digits[..from_digits.len() - rest.len()].chars().count();
    let keycap = || rest.trim_start_matches('\u{fe0f}').strip_prefix('\u{20e3}');
    let rest = rest.strip_prefix(AFTER_NUMBER).or_else(keycap)?;
    ((1..=4).contains(&digits) && !rest.starts_with(is_digit)).then_some(rest)
}

pub enum Stroke<'a> {
    None,
    /// With the text that is struck out.
    Whole(&'a str),
    /// As in `~Bo~ Ed`, where Ed may be a stand-in or a remark.
    Part,
}

/// `~Bo~` and `~~Bo~~` are struck out. `~Bo` is how WhatsApp shows someone who is no contact.
pub fn stroke_of(entry: &str) -> Stroke<'_> {
    if entry.contains(COMBINING_STROKE) {
        return Stroke::Whole(entry);
    }
    let inside =
        entry.strip_prefix('~').and_then(|rest| rest.trim_start_matches('~').split_once('~'));
    match inside.map(|(inside, after)| (inside, after.trim_start_matches('~'))) {
        Some((inside, "")) => Stroke::Whole(inside),
        Some(_) => Stroke::Part,
        None => Stroke::None,
    }
}

/// `Waiting list:` and `【参加者】` stand over a list.
pub fn is_title(line: &str) -> bool {
    line.ends_with([':', '：']) || line.starts_with('【') && line.ends_with('】')
}
