//! The reader never panics, and whatever it accepts survives being drawn and read again.

#![no_main]

use amidakuji_core::{Board, Style};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(board) = Board::parse(text) else { return };
    let marked = Style::path_from(board.line("start", 1).unwrap());
    for (format, style) in [("ascii", Style::default()), ("ascii", marked), ("unicode", marked)] {
        let picture = board.picture(format, style).unwrap().to_text().unwrap();
        let read = Board::parse(&picture).unwrap_or_else(|error| panic!("{error}\n{picture}"));
        assert!(read.width() == board.width() && read.rungs().eq(board.rungs()), "\n{picture}");
    }
    board.picture("html", Style::default()).unwrap().to_text().unwrap();
});
