//! No text makes the reader of tables panic, and every other column has one cell for each name.

#![no_main]

use amidakuji_core::*;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let table = RosterOptions { is_table: true, ..RosterOptions::default() };
    let filters = Vec::from_iter(Filter::typed(text.lines().next().unwrap_or_default()));
    for options in [
        RosterOptions::default(),
        RosterOptions { content: Content::Prizes, ..table.clone() },
        RosterOptions { columns: vec!["1".into()], unique: true, ..table.clone() },
        RosterOptions { answer: Some(Answer::Tidy), ..RosterOptions::default() },
        RosterOptions { answer: Some(Answer::Tidy), ..table.clone() },
        RosterOptions { filters, ..table },
    ] {
        let Ok(roster) = Roster::read(text, &options) else { continue };
        roster.notices().unwrap();
        if let Ok(cells) = roster.notes("2") {
            assert_eq!(cells.len(), roster.entries().len());
            assert!(
                roster
                    .links("2", None)
                    .unwrap_or_default()
                    .iter()
                    .flatten()
                    .all(|&person| person < cells.len())
            );
        }
    }
    let _ = past_results(text);
});
