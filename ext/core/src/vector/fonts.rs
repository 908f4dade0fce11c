//! Finding the letters of a picture that no font has.

use std::collections::BTreeSet;

use crate::support::folding::is_default_ignorable;

/// `covered` is what fontconfig prints for `charset`, such as `20-7e a0 3041-3096`.
pub fn missing_letters(picture: &str, covered: &str) -> Vec<char> {
    let is_drawn = |&c: &char| !c.is_ascii() && !c.is_whitespace() && !is_default_ignorable(c);
    let mut missing: BTreeSet<u32> = picture.chars().filter(is_drawn).map(u32::from).collect();
    for range in covered.split_ascii_whitespace() {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        if let (Ok(first), Ok(last)) =
            (u32::from_str_radix(first, 16), u32::from_str_radix(last, 16))
        {
            while let Some(&letter) = missing.range(first..=last.max(first)).next() {
                missing.remove(&letter);
            }
        }
    }
    missing.into_iter().filter_map(char::from_u32).collect()
}

#[test]
fn only_visible_letters_outside_every_range_are_missing() {
    assert_eq!(missing_letters("<text>Zoë\u{200d} あ กข</text>", "20-7e eb 3041-3096 e02"), ['ก']);
}
