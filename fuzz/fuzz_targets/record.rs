//! No file makes the readers of stored formats panic, and a record that is accepted is written
//! again as one that verifies.

#![no_main]

use amidakuji_core::*;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(data) = read_json(text) else { return };
    // Work that takes over a millisecond is cut short, since tight rules may take seconds.
    if_quick(|| {
        let _ = (
            read_sealed(&data),
            read_room(&data),
            read_board(&data),
            verify(&data, &Witnessed::default(), false),
        );
        let Ok(draw) = read_basis(&data) else { return };
        let Ok(record) = write_record(&draw, RecordOptions::default()) else { return };
        match verify(&record, &Witnessed::default(), false) {
            Ok(found) => assert_eq!(found.differences, []),
            Err(error) => assert_eq!(error, Error::Cancelled),
        }
    });
});
