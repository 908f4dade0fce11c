//! The readers never panic, and a picture that is accepted survives being drawn and read again.

#![no_main]

use amidakuji_core::{Content, Format, Paths, Reading, Roster, Scene, TextOptions, read_json};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = (read_json(text), Roster::of_list(text, Content::Prizes, None));
    let Ok(Reading { board, .. }) = Reading::of(text) else { return };
    let plain = TextOptions::default();
    let marked = TextOptions { paths: Paths::From(board.line("start", 1).unwrap()), ..plain };
    for format in [Format::Ascii(plain), Format::Ascii(marked), Format::Unicode(marked)] {
        let picture = format.picture(Scene::of_board(&board, None)).unwrap().to_text().unwrap();
        let read = Reading::of(&picture).unwrap_or_else(|error| panic!("{error}\n{picture}")).board;
        assert!(read.width() == board.width() && read.rungs().eq(board.rungs()), "\n{picture}");
    }
    Format::Html(Default::default())
        .picture(Scene::of_board(&board, None))
        .unwrap()
        .to_text()
        .unwrap();
});
