//! Draws of each kind and source, to store and to verify.

use std::sync::Arc;

use amidakuji_core::*;

use super::options;

pub const KINDS: [&str; 9] = [
    r#""title": "T""#,
    r#""prizes": ["x", "y"], "reserves": 1, "avoid": [["A", "x"]]"#,
    r#""teams": ["r", "g"], "apart": [["A", "B"]], "balance": ["1", "2", "1", "2", "1", "2"]"#,
    r#""exchange": true, "circle": true"#,
    r#""prizes": ["x"], "weights": [1, 2, 3, 0, 5, 6]"#,
    r#""teams": 3, "together": [["A", "F"]], "sampling": "search""#,
    r#""exchange": true, "notes": ["a\nb", "", "", "", "", "\"c\""]"#,
    r#""names": ["Jo", "Jo", "B", "C"], "teams": 2, "apart": [[0, 1]]"#,
    r#""exchange": true, "after": [{"names": ["A", "B"], "receivers": [1, 0]}]"#,
];

pub fn sealed(keys: &str) -> Arc<SealedDraw> {
    Arc::new(seal(Arc::new(Spec::new(&options(keys)).unwrap()), "a secret").unwrap())
}

pub fn revealed(keys: &str, word: &str) -> Draw {
    Draw::reveal(sealed(keys), &[word.into()]).unwrap()
}

pub fn of_room() -> Draw {
    let mut room = Room::new(&RoomOptions {
        lines: 3,
        rungs: 1,
        secret: "s".into(),
        ..RoomOptions::default()
    })
    .unwrap();
    room.join("A", 1).and_then(|()| room.join("B", 3)).and_then(|()| room.unfold()).unwrap();
    Draw::of_room(Arc::new(room)).unwrap().unwrap()
}

pub fn data_of(draw: &Draw) -> Data<'_> {
    write_record(draw, RecordOptions { board: true, by_prize: true }).unwrap()
}

pub fn witness_of(draw: &Draw) -> Witnessed {
    let words =
        draw.words().map(|words| GivenWords::Listed(words.iter().map(String::from).collect()));
    Witnessed { fingerprint: draw.fingerprint().map(String::from), words }
}

pub fn said(findings: &[Finding]) -> String {
    findings.iter().map(|finding| format!("{finding}\n")).collect()
}
