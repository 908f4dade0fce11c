//! Numbers as people write them: with a counter, in full width, or with the commas of a price.

use super::separators::{COMMAS, THOUSANDS, TIMES};
use crate::error::Int;
use crate::support::folding::spelling;
use crate::support::limits::LABEL_CHARS;

/// The words that Japanese and Korean put after a count. A longer one comes before its beginning.
const COUNTERS: [&str; 11] = ["名様", "名", "人", "個", "本", "枚", "点", "組", "つ", "명", "개"];
pub const CURRENCIES: [char; 8] = ['$', '¥', '￥', '€', '£', '₩', '₹', '＄'];

/// A count such as `3`, `3.0`, `３` or `3名`.
pub fn whole_number(text: &str) -> Option<Int> {
    let text = text.trim();
    let text = text.strip_suffix(".0").unwrap_or(text);
    let digits = COUNTERS.iter().find_map(|counter| text.strip_suffix(counter)).unwrap_or(text);
    let mut number: Int = digit(digits.chars().next()?).map(|_| 0)?;
    for c in digits.trim_end().chars() {
        number = number.saturating_mul(10).saturating_add(digit(c)?.into());
    }
    Some(number)
}

/// The same, or `1,200` or `3口`, since a cell's commas part no entries.
pub fn count_in_cell(cell: &str) -> Option<Int> {
    let cell = cell.trim_end_matches(['口', '장', '张']);
    let mut groups = cell.split(THOUSANDS);
    let is_grouped = groups.next().is_some_and(|first| first.chars().count() <= 3)
        && groups.all(|group| group_of_three(group).is_some());
    whole_number(cell).or_else(|| whole_number(&cell.replace(THOUSANDS, "")).filter(|_| is_grouped))
}

/// Whether the comma between `before`, which begins an entry, and `after` parts the thousands of
/// one number. It does in `5,000`, `$2,500` and `1,500円`, but not in `100,200,300`, `Room 101,102`
/// or `001,002`.
pub fn is_thousands_comma(before: &str, after: &str) -> bool {
    if before.len() > 4 * LABEL_CHARS {
        return false;
    }
    let text_before = before.trim_end_matches(is_digit);
    let digits_before = &before[text_before.len()..];
    let Some((group, text_after)) = group_of_three(after) else { return false };
    if !(1..=3).contains(&digits_before.chars().count()) || text_before.ends_with(TIMES) {
        return false;
    }
    let before_number = before.trim_end_matches(|c| is_digit(c) || THOUSANDS.contains(&c));
    if has_leading_zero(&before[before_number.len()..]) {
        return false;
    }
    if has_leading_zero(group) || before_number.ends_with(CURRENCIES) {
        return true;
    }
    // The entry could only have come this far through an earlier comma of the same number.
    if text_before.ends_with(THOUSANDS) {
        return !ends_entry(text_after) && digits_before != "000";
    }
    let is_short = digits_before.chars().count() < 3;
    match text_after.strip_prefix(THOUSANDS).and_then(group_of_three) {
        Some((next_group, _)) if has_leading_zero(next_group) => is_short,
        Some(_) if text_before.trim().is_empty() => false,
        _ => is_short && !(text_before.trim().is_empty() && ends_entry(text_after)),
    }
}

/// The three digits with which `text` opens, if there are just three, and what follows them.
fn group_of_three(text: &str) -> Option<(&str, &str)> {
    let digits = text.chars().take(4).take_while(|&c| is_digit(c));
    let bytes = digits.clone().map(char::len_utf8).sum();
    (digits.count() == 3).then(|| text.split_at(bytes))
}

fn has_leading_zero(digits: &str) -> bool {
    digits.starts_with(['0', '０'])
}

fn ends_entry(text: &str) -> bool {
    text.trim_start().chars().next().is_none_or(|c| COMMAS.contains(&c))
}

pub fn is_digit(c: char) -> bool {
    digit(c).is_some()
}

fn digit(c: char) -> Option<u32> {
    match c {
        '０'..='９' => Some(c as u32 - '０' as u32),
        _ => c.to_digit(10),
    }
}

/// `7.5`, `７．５`, `7,5` or `1,500`. With `has_decimal_commas`, the last of these is one and a half.
pub fn decimal_number(text: &str, has_decimal_commas: bool) -> Option<f64> {
    let text = spelling(text.get(..text.len().min(200))?).replace('−', "-");
    let has_thousands =
        text.split_once(',').is_some_and(|(before, after)| is_thousands_comma(before, after));
    let text = text.replace(',', if has_thousands && !has_decimal_commas { "" } else { "." });
    text.parse().ok().filter(|number: &f64| number.is_finite())
}
