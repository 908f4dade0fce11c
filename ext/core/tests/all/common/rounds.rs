//! Rounds of a series, asked for as the command line does. Each goes through its record.

use amidakuji_core::*;

use super::record_of;

pub struct Held {
    pub draw: Draw,
    pub summary: String,
}

/// `flags` are keys of JSON, and a `table` that is not empty is the file of the names.
pub fn try_round(last: Option<&Draw>, flags: &str, table: &str, seed: u32) -> Result<Held> {
    let file = |name: &str, text: &str| File { name: name.into(), bytes: text.into() };
    let files = Files {
        names: (!table.is_empty()).then(|| file("list.csv", table)),
        after: Vec::from_iter(last.map(|last| Past::File(file("last.json", &record_of(last))))),
        ..Files::default()
    };
    let flags = Flags { files, ..from_data("flags", &read_json(&format!("{{{flags}}}"))?)? };
    let mut summary = Vec::new();
    let draw = flags.rounds_and_people(&mut summary)?.0.hold(&seed.to_string())?;
    assert_eq!(draw.broken_rule()?, None);
    Ok(Held { draw, summary: summary.iter().map(|line| format!("{line}\n")).collect() })
}

/// The last of these rounds. Each is its flags and its table.
pub fn series(rounds: &[(&str, &str)], seed: u32) -> Held {
    let next = |last: Option<Held>, &(flags, table): &(&str, &str)| {
        Some(try_round(last.as_ref().map(|last| &last.draw), flags, table, seed).unwrap())
    };
    rounds.iter().fold(None, next).unwrap()
}

pub fn round_after(last: &Draw, flags: &str, table: &str, seed: u32) -> Draw {
    try_round(Some(last), flags, table, seed).unwrap().draw
}

pub fn refusal_after(last: &Draw, flags: &str, table: &str) -> String {
    try_round(Some(last), flags, table, 1).err().unwrap().to_string()
}

/// `flags` are those of `amend`, as in `with Kim; apart Kim,Ann`.
pub fn amend(draw: &Draw, flags: &str) -> Result<Draw> {
    let flags = flags.split("; ").map(|flag| flag.split_once(' ').unwrap());
    let flags = Vec::from_iter(flags.map(|(name, text)| (name.into(), text.into())));
    let changed = draw.amended(&flags, None, &mut Vec::new())?;
    assert!(read_record(&read_json(&record_of(&changed))?)? == changed);
    Ok(changed)
}
