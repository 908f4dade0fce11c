//! Names that a reader would take for the same, by the confusables of Unicode (UTS #39).

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use super::cancel::CancelCheck;
use super::folding::{is_default_ignorable, spelling};
use crate::error::Result;
use crate::support::sorting::Sorting;

#[derive(Debug, Default, PartialEq)]
pub struct LookAlikes<'a> {
    /// Each name that stands more than once, letter for letter.
    pub repeated: Vec<&'a str>,
    /// Each group of names that differ, and look the same.
    pub disguised: Vec<Vec<&'a str>>,
}

/// Two names look alike if they have the same shapes, as `Bill` and `BiII` do, or the same letters
/// in any case, as `Ann` and `ANN` do. One test for both would confuse `Ian` with `Lan`.
pub fn look_alikes<'a>(names: &[&'a str]) -> Result<LookAlikes<'a>> {
    let ascii: Vec<String> = ('\0'..='\x7f').map(|c| prototype(c).collect()).collect();
    let shapes = |name: &str| {
        if !name.is_ascii() {
            return visible(name).flat_map(prototype).collect();
        }
        let letters = name.split_whitespace().flat_map(str::bytes);
        letters.flat_map(|c| ascii[c as usize].chars()).collect()
    };
    let mut first_alike: Vec<_> = (0..names.len()).collect();
    link_equals(&mut first_alike, names, shapes)?;
    link_equals(&mut first_alike, names, letters)?;

    let mut groups: HashMap<usize, Vec<&str>> = HashMap::new();
    for (position, &name) in names.iter().enumerate() {
        let first = first_of(&first_alike, position);
        first_alike[position] = first;
        if first != position {
            groups.entry(first).or_insert_with(|| vec![names[first]]).push(name);
        }
    }
    let mut found = LookAlikes::default();
    for mut group in (0..names.len()).filter_map(|first| groups.remove(&first)) {
        group.put_in_order();
        let spellings = group.chunk_by(|one, other| one == other);
        found.repeated.extend(spellings.filter(|same| same.len() > 1).map(|same| same[0]));
        group.dedup();
        if group.len() > 1 {
            found.disguised.push(group);
        }
    }
    Ok(found)
}

/// What stands for every character that looks like `c`.
pub fn prototype(c: char) -> impl Iterator<Item = char> {
    skeleton(c.encode_utf8(&mut [0; 4])).collect::<smallvec::SmallVec<[char; 4]>>().into_iter()
}

/// Without spaces and whatever else cannot be seen, and with each mark apart from its letter.
fn visible(name: &str) -> impl Iterator<Item = char> {
    let is_seen = |&c: &char| !c.is_whitespace() && !is_default_ignorable(c) && c != '\u{2800}';
    name.nfkd().filter(is_seen)
}

/// Folded, with each letter of another script as the one that it looks like.
fn letters(name: &str) -> String {
    if name.is_ascii() {
        return spelling(name);
    }
    let respelled = |text: &str| {
        let letter =
            |c: char| prototype(c).filter(move |_| !c.is_ascii()).chain(c.is_ascii().then_some(c));
        spelling(&visible(text).flat_map(letter).collect::<String>())
    };
    respelled(&respelled(name))
}

fn link_equals(
    first_alike: &mut [usize],
    names: &[&str],
    key: impl Fn(&str) -> String,
) -> Result<()> {
    let (mut seen, mut cancel) = (HashMap::new(), CancelCheck::new());
    for (position, name) in names.iter().enumerate() {
        cancel.after(32)?;
        let earlier = *seen.entry(key(name)).or_insert(position);
        let [one, other] = [earlier, position].map(|at| first_of(first_alike, at));
        first_alike[one.max(other)] = one.min(other);
    }
    Ok(())
}

fn first_of(first_alike: &[usize], mut position: usize) -> usize {
    while first_alike[position] != position {
        position = first_alike[position];
    }
    position
}
