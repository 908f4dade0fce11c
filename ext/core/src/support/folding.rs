//! Text as it looks, whatever way it was typed. What a sealed draw gives rests on this, so it must
//! never change for any character that Unicode has assigned.

use unicode_normalization::UnicodeNormalization;

/// Without invisible characters, in NFKC, and in lower case.
pub fn fold(text: &str) -> impl Iterator<Item = char> {
    let visible = text.chars().filter(|&c| !is_default_ignorable(c));
    // By way of upper case, `ß` meets `ss`, and `ς` meets `σ`.
    let cased = visible.nfkc().flat_map(char::to_lowercase).flat_map(char::to_uppercase);
    cased.flat_map(char::to_lowercase).nfkc()
}

/// What two spellings of one name or heading have in common: the folded text without its spaces.
pub fn spelling(text: &str) -> String {
    if text.is_ascii() {
        return text
            .chars()
            .filter(|c| !c.is_whitespace())
            .map(|c| c.to_ascii_lowercase())
            .collect();
    }
    fold(text).filter(|c| !c.is_whitespace()).collect()
}

/// What two entries of one person have in common. `Jo Anne` is not `Joanne`, but Chinese, Japanese
/// and Korean names are written with a space and without.
pub fn same_person(name: &str) -> String {
    let folded: String = fold(name).collect();
    let is_spaced = |c: char| c < '\u{1100}' || ('\u{1200}'..'\u{2e80}').contains(&c);
    let mut key = String::new();
    for word in folded.split_whitespace() {
        if key.ends_with(is_spaced) && word.starts_with(is_spaced) {
            key.push(' ');
        }
        key.push_str(word);
    }
    key
}

/// Unicode's `Default_Ignorable_Code_Point`, whose ranges already hold room for new ones.
pub fn is_default_ignorable(c: char) -> bool {
    matches!(
        u32::from(c),
        0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f
            | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x3164 | 0xfe00..=0xfe0f
            | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a
            | 0xe0000..=0xe0fff
    )
}
