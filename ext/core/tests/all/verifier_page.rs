//! The page that verifies has its own copy of Unicode's confusables, since it shares no code.

use std::collections::BTreeMap;

use amidakuji_core::prototype;
use unicode_normalization::UnicodeNormalization;

/// `61=251,3b1` says that U+0251 and U+03B1 look like U+0061. What NFKD changes never gets this far.
fn table() -> String {
    let hex = |c: char| format!("{:x}", u32::from(c));
    let mut sources: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for c in ('\0'..=char::MAX)
        .filter(|&c| c.nfkd().eq([c]) && !prototype(c).eq([c]) && prototype(c).count() > 0)
    {
        sources
            .entry(prototype(c).map(hex).collect::<Vec<_>>().join("+"))
            .or_default()
            .push(hex(c));
    }
    sources
        .iter()
        .map(|(shape, like)| format!("{shape}={}", like.join(",")))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn it_has_the_confusables_that_the_core_has() {
    let (page, table) = (include_str!("../../../../docs/verify.html"), table());
    let fresh = concat!(env!("CARGO_TARGET_TMPDIR"), "/confusables.txt");
    std::fs::write(fresh, &table).unwrap();
    assert!(page.contains(&format!(">{table}<")), "put {fresh} into the page");
}
