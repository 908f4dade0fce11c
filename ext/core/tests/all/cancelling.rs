//! Long work looks for a request to cancel from its start to its end, and obeys the first one.

use std::cell::Cell;
use std::rc::Rc;

use amidakuji_core::*;

use crate::common::{Plan, numbered, options, parse, picture, spec};

/// Runs `job`, and cancels it at its `nth` look. Returns how often it looked, and how it ended.
fn run<T>(nth: usize, job: &impl Fn() -> Result<T>) -> (usize, Option<Error>) {
    let looks = Rc::new(Cell::new(0));
    let counter = Rc::clone(&looks);
    let is_cancelled = move || counter.replace(counter.get() + 1) + 1 == nth;
    let error = cancellable(is_cancelled, job).err();
    (looks.get(), error)
}

/// `passes` is how many times `job` has to go through something of a million steps. A look is due
/// every 65,536, so a pass that never looked would leave the total short.
#[track_caller]
fn assert_cancellable<T>(passes: usize, job: impl Fn() -> Result<T>) {
    let (looks, error) = run(0, &job);
    assert_eq!(error, None);
    assert!(looks >= passes * 15, "{looks} looks are too few for {passes} passes");
    for nth in [1, looks / 2, looks] {
        assert_eq!(run(nth, &job), (nth, Some(Error::Cancelled)));
    }
}

const MILLION: usize = 1_000_000;

fn seed() -> Seed {
    Seed::new("a seed").unwrap()
}

#[test]
fn only_short_work_is_quick_and_later_work_is_not_cut_short() {
    assert!(if_quick(|| Board::fair(8, &seed())).is_ok());
    assert_eq!(if_quick(|| Board::fair(100, &seed())), Err(Error::Cancelled));
    assert!(Board::fair(100, &seed()).is_ok());
}

#[test]
fn building_boards() {
    let rungs = (1..=MILLION as u32).rev().map(|row| [1, row * 9]).collect();
    let plan = Plan { width: 2, height: 9_000_000, rungs };
    assert_cancellable(1, || plan.build());
    assert_cancellable(8, || Board::traditional(9, MILLION as Int, &seed()));
    assert_cancellable(1, || Board::fair(100, &seed()));
    let reversed: Vec<Int> = (1..=1420).rev().collect();
    assert_cancellable(1, || Board::for_destinations(&reversed));
}

#[test]
fn following_paths() {
    let tall = Board::traditional(9, 130_000, &seed()).unwrap();
    let line = tall.line("start", 1).unwrap();
    assert_cancellable(1, || tall.solve(line));
    assert_cancellable(1, || tall.start_for(line));
    assert_cancellable(1, || tall.destinations(1));
    let wide = Board::bare(MILLION as Int, 0).unwrap();
    assert_cancellable(4, || wide.destinations(2));
}

#[test]
fn writing_and_reading_pictures() {
    let (wide, tall) =
        (Board::bare(1000, 16_000).unwrap(), Board::traditional(9, 200_000, &seed()).unwrap());
    for (name, format) in Format::all(Default::default(), Default::default()) {
        let board = if matches!(name, "ascii" | "unicode") { &wide } else { &tall };
        assert_cancellable(1, || format.picture(Scene::of_board(board, None))?.to_text());
    }
    assert_cancellable(1, || crate::challenge_picture::drawn(&wide, None));
    let board = Board::traditional(9, 60_000, &seed()).unwrap();
    let text = picture(&board, Format::Ascii(Default::default())).unwrap();
    assert_cancellable(3, || parse(&text));
}

#[test]
fn reading_files() {
    let numbers = format!("[{}1]", "1,".repeat(MILLION / 8));
    assert_cancellable(1, || read_json(&numbers).map(drop));
    let list = "1234567\n".repeat(MILLION / 8);
    assert_cancellable(2, || Roster::of_list(&list, Content::Names, None).map(drop));
    assert_cancellable(2, || Roster::of_list(&list, Content::Prizes, None).map(drop));
    let table = RosterOptions { is_table: true, ..RosterOptions::default() };
    assert_cancellable(3, || Roster::read(&list, &table));
    let yaml = format!("width: 1\n{list}");
    assert_cancellable(1, || Syntax::of(&yaml));
}

#[test]
fn draws_cards_and_odds() {
    let spec = spec(MILLION / 8, Terms::default());
    assert_cancellable(2, || Draw::new(spec.clone(), seed()));
    let circle =
        crate::common::spec(1000, Terms { exchange: true, circle: true, ..Terms::default() });
    assert_cancellable(1, || Draw::new(circle.clone(), seed()));
    // So few people are soon set up, and all the work is in the tries that fail.
    let families: Vec<Vec<_>> = (0..4).map(|nth| (nth * 15..nth * 15 + 15).collect()).collect();
    let tight = options(&format!(
        r#""names": {}, "exchange": true, "sampling": "exact", "apart": {families:?}"#,
        numbered(60)
    ));
    assert_cancellable(1, || Draw::new(Spec::new(&tight)?.into(), seed()));
    let row = "1".repeat(MILLION + 1);
    assert_cancellable(1, || Cards::new(row.as_bytes())?.solution());
    assert_cancellable(1, || Cards::new(row.as_bytes())?.safe_moves());
    assert_cancellable(1, || Odds::new(64, 32));
}
