//! The moves of a room, and its file.

use std::sync::Arc;

use amidakuji_core::*;
use proptest::prelude::*;

use crate::common::*;

fn terms(lines: Int) -> RoomOptions {
    RoomOptions { lines, rungs: 2, secret: "a secret".into(), ..RoomOptions::default() }
}

/// Five lines, with Ann on the second and Bo on the fourth.
fn room() -> Room {
    let mut room = Room::new(&terms(5)).unwrap();
    room.join(" Bo ", 4).and_then(|()| room.join("Ann", 2)).unwrap();
    room
}

fn drawn(mut room: Room) -> Draw {
    room.unfold().unwrap();
    Draw::of_room(Arc::new(room)).unwrap().unwrap()
}

fn code(result: Result<()>) -> String {
    result.unwrap_err().to_data().get("code").unwrap().as_text().unwrap().into()
}

#[test]
fn a_line_holds_one_player_with_a_name() {
    let mut room = room();
    let refused =
        [("Cy", 2), ("Cy", 6), ("\u{200b}", 1)].map(|(name, line)| code(room.join(name, line)));
    assert_eq!(refused, ["line_taken", "no_such_line", "empty_text"]);
    assert!(drawn(room).names().iter().eq(["Ann", "Bo"]));
}

#[test]
fn rungs_neither_touch_nor_outnumber_a_players_share() {
    let mut room = room();
    room.add_rung(2, 2, 1).and_then(|()| room.add_rung(2, 4, 1)).unwrap();
    let refused = [(4, 2, 1), (4, 1, 1), (2, 1, 2), (1, 1, 2), (4, 1, 6)]
        .map(|(player, line, row)| code(room.add_rung(player, line, row)));
    assert_eq!(
        refused,
        ["rung_taken", "rung_touches", "no_rungs_left", "no_player", "rung_past_rows"]
    );
    assert_eq!(room.free_places().count(), 4 * 4);
}

#[test]
fn a_player_who_is_removed_takes_their_rungs_along() {
    let mut changed = room();
    changed
        .join("Cy", 1)
        .and_then(|()| changed.add_rung(1, 1, 1))
        .and_then(|()| changed.remove(1))
        .unwrap();
    assert_eq!(write_room(&changed).unwrap(), write_room(&room()).unwrap());
}

#[test]
fn unfolding_needs_enough_players_and_ends_the_moves() {
    let mut teams = Room::new(&RoomOptions { teams: Some(Teams::Count(2)), ..terms(4) }).unwrap();
    teams.join("Ann", 1).unwrap();
    assert_eq!(code(teams.unfold()), "too_few_players");
    assert!(Draw::of_room(Arc::new(teams.clone())).unwrap().is_none());
    teams.join("Bo", 2).and_then(|()| teams.unfold()).unwrap();
    assert_eq!(
        [teams.join("Cy", 3), teams.add_rung(1, 1, 1), teams.remove(1)].map(code),
        ["unfolded"; 3]
    );
}

#[test]
fn every_move_changes_the_seed_and_their_order_does_not() {
    let seed_after = |rungs: &[(Int, Int)]| {
        let mut room = room();
        rungs.iter().for_each(|&(player, row)| room.add_rung(player, 1, row).unwrap());
        drawn(room).seed().to_owned()
    };
    assert_eq!(seed_after(&[(2, 1), (2, 2)]), seed_after(&[(2, 2), (2, 1)]));
    assert_ne!(seed_after(&[(2, 1)]), seed_after(&[(4, 1)]));
    assert_ne!(seed_after(&[(2, 1)]), seed_after(&[]));
}

#[test]
fn the_fingerprint_covers_every_term() {
    let others = [
        terms(6),
        RoomOptions { rungs: 3, ..terms(5) },
        RoomOptions { title: Some("T".into()), ..terms(5) },
        RoomOptions { secret: "another".into(), ..terms(5) },
        RoomOptions { teams: Some(Teams::Count(2)), ..terms(5) },
        RoomOptions { prizes: Some(labels(&["x"]).unwrap().into()), ..terms(5) },
    ];
    assert!(
        others.iter().all(|other| Room::new(other).unwrap().fingerprint() != room().fingerprint())
    );
}

#[test]
fn what_anyone_may_know_has_no_secret() {
    let room = room();
    let state = public_state(&room, None).unwrap();
    assert_eq!((state.get("secret"), state.get("rows")), (None, Some(&Data::Integer(5))));
}

#[test]
fn a_file_cannot_hold_a_forbidden_move() {
    let json = JsonFile(&write_room(&room()).unwrap()).to_text().unwrap();
    let read =
        |from, to| code(read_room(&read_json(&json.replacen(from, to, 1)).unwrap()).map(drop));
    assert_eq!(read(r#""line":4"#, r#""line":2"#), "line_taken");
    assert_eq!(read(r#""rungs":[]"#, r#""rungs":[[1,1],[2,1]]"#), "rung_touches");
    assert_eq!(read(r#""rungs":[]"#, r#""rungs":[],"luck":1"#), "unknown_key");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_full_room_has_a_place_for_every_rung_and_its_paths_lead_to_the_results(lines in 2..12i128, picks in any::<[usize; 24]>()) {
        let mut room = Room::new(&terms(lines))?;
        for (line, picks) in (1..=lines).zip(picks.chunks(2)) {
            room.join(&format!("P{line}"), line)?;
            for pick in picks {
                let free: Vec<_> = room.free_places().collect();
                room.add_rung(line, free[pick % free.len()].line.into(), free[pick % free.len()].row.into())?;
            }
        }
        let (above_fold, held) = (room.board()?, drawn(read_room(&write_room(&room)?)?));
        let board = held.board()?;
        prop_assert!(board.rungs().take(2 * lines as usize).eq(above_fold.rungs()));
        prop_assert_eq!(Vec::from_iter(goals(board, 1)?.iter().map(u32::to_string)), prizes_of(&held));
    }
}

#[test]
fn second_thoughts_leave_no_trace_in_the_draw() {
    let options =
        RoomOptions { lines: 4, rungs: 2, secret: "secret".into(), ..RoomOptions::default() };
    let (mut direct, mut corrected) = (Room::new(&options).unwrap(), Room::new(&options).unwrap());
    for (room, name) in [(&mut direct, "Ann"), (&mut corrected, "Amm")] {
        room.join(name, 1).unwrap();
        room.join("Bo", 2).unwrap();
        room.add_rung(1, 1, 1).unwrap();
    }
    corrected.add_rung(1, 2, 2).unwrap();
    assert_eq!(
        corrected.remove_rung(2, 2, 2).unwrap_err().to_string(),
        "the rung [2, 2] is not this player's"
    );
    corrected.remove_rung(1, 2, 2).unwrap();
    assert!(corrected.rename(1, " ").is_err());
    corrected.rename(1, " Ann ").unwrap();
    assert_eq!(write_room(&corrected).unwrap(), write_room(&direct).unwrap());
}

#[test]
fn a_room_that_is_read_back_is_still_folded() {
    let options =
        RoomOptions { lines: 2, rungs: 1, secret: "secret".into(), ..RoomOptions::default() };
    let mut room = Room::new(&options).unwrap();
    room.join("Ann", 1).unwrap();
    assert!(!read_room(&write_room(&room).unwrap()).unwrap().is_unfolded());
}
