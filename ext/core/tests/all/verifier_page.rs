//! The page that verifies has its own copy of Unicode's confusables, since it shares no code.

use std::collections::BTreeMap;

use amidakuji_core::prototype;
use unicode_normalization::UnicodeNormalization;

const COLUMNS: usize = 120;
const CHARACTERS_AN_ENTRY: usize = 12;

/// `61=251,3b1` says that U+0251 and U+03B1 look like U+0061. What NFKD changes never gets this far.
fn entries() -> Vec<String> {
    let hex = |c: char| format!("{:x}", u32::from(c));
    let has_prototype = |&c: &char| c.nfkd().eq([c]) && !prototype(c).eq([c]);
    let mut look_alikes: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for c in ('\0'..=char::MAX).filter(has_prototype) {
        let shape: Vec<_> = prototype(c).map(hex).collect();
        if !shape.is_empty() {
            look_alikes.entry(shape.join("+")).or_default().push(hex(c));
        }
    }
    let mut entries = Vec::new();
    for (shape, all) in &look_alikes {
        entries.extend(
            all.chunks(CHARACTERS_AN_ENTRY).map(|some| format!("{shape}={}", some.join(","))),
        );
    }
    entries
}

fn wrapped(words: Vec<String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= COLUMNS => *line += &format!(" {word}"),
            _ => lines.push(word),
        }
    }
    lines.join("\n")
}

#[test]
fn it_has_the_confusables_that_the_core_has() {
    let list = wrapped(entries());
    let fresh = concat!(env!("CARGO_TARGET_TMPDIR"), "/confusables.txt");
    std::fs::write(fresh, &list).unwrap();
    let module = include_str!("../../../../verifier/confusables.js");
    assert!(module.contains(&format!("`\n{list}\n`")), "put {fresh} into verifier/confusables.js");
}
