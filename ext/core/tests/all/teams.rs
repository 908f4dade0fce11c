//! Teams of even strength, of given sizes, and with several lists of categories.

use std::collections::{BTreeMap, HashSet};

use amidakuji_core::*;

use crate::common::*;

/// The people of each team, by its name.
fn teams_of(draw: &Draw) -> BTreeMap<String, Vec<usize>> {
    let mut teams = BTreeMap::<_, Vec<_>>::new();
    prizes_of(draw)
        .into_iter()
        .enumerate()
        .for_each(|(one, team)| teams.entry(team).or_default().push(one));
    teams
}

fn sizes_of(draw: &Draw) -> Vec<usize> {
    teams_of(draw).values().map(Vec::len).collect()
}

fn gap_of(draw: &Draw, ratings: &[f64]) -> f64 {
    let teams = teams_of(draw);
    let strength = |team: &Vec<usize>| {
        team.iter().map(|&one| ratings[one]).sum::<f64>() / team.len() as f64 * ratings.len() as f64
            / teams.len() as f64
    };
    teams.values().map(strength).fold(f64::MIN, f64::max)
        - teams.values().map(strength).fold(f64::MAX, f64::min)
}

fn rated(ratings: &[f64], keys: &str) -> String {
    format!(r#""names": {}, "ratings": {ratings:?}, {keys}"#, numbered(ratings.len()))
}

#[test]
fn ratings_keep_the_gap_with_the_other_rules_and_leave_it_a_draw() {
    let ratings = Vec::from_iter((0..23).map(|one| f64::from(1000 + one * one * 37 % 1001) + 0.5));
    let sexes = Vec::from_iter((0..23).map(|one| ["f", "m"][one % 2]));
    let keys = rated(
        &ratings,
        &format!(r#""teams": 3, "apart": [[0, 1, 2]], "together": [[3, 4]], "balance": {sexes:?}"#),
    );
    let mut seen = HashSet::new();
    for seed in 0..20 {
        let first = draw(&keys, seed);
        let held = if seed < 3 { following(&first, "", seed) } else { first };
        let (teams, gap) = (prizes_of(&held), gap_of(&held, &ratings));
        assert!(
            gap <= 100.0 && (held.rating_gap().unwrap().unwrap().to_f64() - gap).abs() < 0.002,
            "{gap}"
        );
        assert!(teams[3] == teams[4] && HashSet::<_>::from_iter(&teams[..3]).len() == 3);
        assert!(
            teams_of(&held)
                .values()
                .all(|team| team.iter().filter(|&one| one % 2 == 0).count() == 4)
        );
        assert!(seen.insert(teams));
    }
}

#[test]
fn where_the_gap_cannot_be_met_it_is_the_least_of_all_splits() {
    let ratings = [100.0, 1.0, 2.0, 4.0, 7.0, 11.0, 16.0, 22.0, 29.0];
    let gap = |order: Vec<usize>| {
        let totals =
            order.chunks(3).map(|team| team.iter().map(|&one| ratings[one] as i64).sum::<i64>());
        totals.clone().max().unwrap() - totals.min().unwrap()
    };
    let least = permutations(9).into_iter().map(gap).min().unwrap();
    assert_eq!(gap_of(&draw(&rated(&ratings, r#""teams": 3"#), 1), &ratings).round() as i64, least);
    assert_eq!(
        refusal(&rated(&ratings, r#""teams": 3, "rating_gap": 5"#)),
        format!("no teams were found with a gap of 5 or less: the best had {least}")
    );
}

#[test]
fn a_swap_may_not_widen_the_gap() {
    let first = draw(
        &rated(&[1.0, 1.0, 9.0, 9.0], r#""teams": 2, "avoid": [[0, "Team 1"], [3, "Team 2"]]"#),
        1,
    );
    let swap = |one, other| {
        first.changed(&[Change::Swap([Person::Position(one), Person::Position(other)])])
    };
    assert!(swap(1, 2).is_err());
    assert_eq!(first.changed(&[Change::With("Kim".into())]).unwrap().rating_gap(), Ok(None));
}

#[test]
fn given_sizes_fill_in_proportion_but_make_room_for_a_group() {
    let sizes = |people, more: &str| {
        sizes_of(&draw(
            &format!(
                r#""names": {}, "teams": [["Big", 8], ["Small", 4]], {more}"#,
                numbered(people)
            ),
            1,
        ))
    };
    assert_eq!(
        [12, 9, 6, 3, 2].map(|people| sizes(people, "")),
        [[8, 4], [6, 3], [4, 2], [2, 1], [1, 1]]
    );
    assert_eq!(sizes(6, r#""together": [[0, 1, 2, 3, 4]]"#), [5, 1]);
    assert_eq!(sizes(6, r#""avoid": [[0, "Big"], [1, "Big"], [2, "Big"]]"#), [3, 3]);
    assert_eq!(
        refusal(r#""teams": [["Big", 3], ["Small", 2]]"#),
        "there are 6 people, but the teams have only 5 places"
    );
}

#[test]
fn in_given_sizes_every_allowed_split_is_equally_likely() {
    let mut counts = BTreeMap::<_, usize>::new();
    for seed in 0..1600 {
        let held = draw(r#""teams": [["Big", 4], ["Small", 2]], "apart": [["A", "B"]]"#, seed);
        *counts.entry(teams_of(&held).remove("Small").unwrap()).or_default() += 1;
    }
    assert!(counts.keys().all(|small| small[0] < 2 && small[1] >= 2));
    assert_chances(&Vec::from_iter(counts.into_values()), &[1.0 / 8.0; 8]);
}

#[test]
fn given_sizes_get_their_shares_and_no_joiner_too_many() {
    let drivers = Vec::from_iter((0..16).map(|one| if one < 4 { "yes" } else { "no" }));
    let held = draw(
        &format!(
            r#""names": {}, "teams": [["Bus", 12], ["Car", 4]], "balance": {drivers:?}"#,
            numbered(16)
        ),
        1,
    );
    assert_eq!(prizes_of(&held)[..4].iter().filter(|team| *team == "Car").count(), 1);
    let (leaver, joiner) = (Change::Without("P9".into()), Change::With("Kim".into()));
    assert_eq!(sizes_of(&held.changed(&[leaver, joiner.clone()]).unwrap()), [12, 4]);
    assert!(held.changed(&[joiner]).is_err());
}

#[test]
fn being_in_the_larger_team_goes_round() {
    for (teams, most) in [("2", 3), (r#"[["Big", 5], ["Small", 4]]"#, 2)] {
        let (mut last, mut times) =
            (draw(&format!(r#""names": {}, "teams": {teams}"#, numbered(9)), 0), [0; 9]);
        for seed in 1..12 {
            teams_of(&last)
                .values()
                .filter(|team| team.len() == 5)
                .flatten()
                .for_each(|&one| times[one] += 1);
            assert!(times.iter().max().unwrap() - times.iter().min().unwrap() <= most, "{times:?}");
            last = following(&last, "", seed);
        }
    }
}

#[test]
fn a_size_leaves_nobody_alone() {
    let teams = [(2, 7), (2, 8), (3, 7), (3, 4), (2, 1), (1, 3)]
        .map(|(size, people)| Teams::of_size(size, people));
    assert_eq!(teams, [3, 4, 3, 2, 1, 3].map(|count| Ok(Teams::Count(count))));
}

#[test]
fn typed_teams_have_sizes_all_or_none() {
    assert_eq!(
        typed_teams("Big*4, 小×2", None),
        Ok(Teams::Sized(vec![("Big".into(), 4), ("小".into(), 2)]))
    );
    assert_eq!(
        typed_teams("Room 1, Room 2", None),
        Ok(Teams::Names(labels(&["Room 1", "Room 2"]).unwrap().into()))
    );
    assert!(
        typed_teams("Big*4, Small", None)
            .unwrap_err()
            .to_string()
            .contains(r#""Small" has no size"#)
    );
}

/// Two pots of three. The regions, which come first, cannot be dealt evenly.
#[test]
fn a_tournaments_draw_is_exactly_uniform() {
    let keys = r#""teams": 3, "balance": [["x", "x", "y", "x", "y", "z"], ["1", "1", "1", "2", "2", "2"]]"#;
    let mut counts = BTreeMap::<_, usize>::new();
    for seed in 0..2400 {
        *counts
            .entry(prizes_of(&draw(&format!(r#"{keys}, "sampling": "exact""#), seed)))
            .or_default() += 1;
    }
    // D must join C, and then E joins A or B. The groups have six orders.
    assert!(
        counts
            .keys()
            .all(|teams| teams[2] == teams[3] && teams[4] != teams[2] && teams[4] != teams[5])
    );
    assert_chances(&Vec::from_iter(counts.into_values()), &[1.0 / 12.0; 12]);
}

#[test]
fn the_older_sealed_format_cannot_hold_sizes_which_its_fingerprint_would_not_cover() {
    let sealed = seal(spec(6, options(r#""teams": 2"#)), "secret").unwrap();
    let file = JsonFile(&write_sealed(&sealed).unwrap()).to_text().unwrap();
    let edited = file.replace(r#""teams": 2"#, r#""teams": [["A", 4], ["B", 2]]"#);
    assert!(edited != file && read_sealed(&read_json(&edited).unwrap()).is_err());
}

#[test]
fn numbers_among_typed_teams_are_sizes_names_or_a_doubt() {
    let read = |text, answer| match typed_teams(text, answer) {
        Ok(Teams::Sized(all)) => {
            Vec::from_iter(all.iter().map(|(name, size)| format!("{name}*{size}"))).join("|")
        }
        Ok(Teams::Names(names)) => Vec::from_iter(names.iter()).join("|"),
        other => format!("doubt: {}", other.unwrap_err().is_doubt()),
    };
    for (text, meant) in [
        ("Bus x6, 4x Taxi", "Bus*6|Taxi*4"),
        ("4,4,2", "Team 1*4|Team 2*4|Team 3*2"),
        ("1,2,3", "1|2|3"),
        ("101,204", "101|204"),
        ("Court (1), Court (2)", "Court (1)|Court (2)"),
        ("Schalke 04, Mainz 05", "Schalke 04|Mainz 05"),
    ] {
        assert_eq!(read(text, None), meant);
    }
    for (text, as_typed, tidy) in [
        ("7,3", "7|3", "Team 1*7|Team 2*3"),
        ("Bus (6), Taxi (4)", "Bus (6)|Taxi (4)", "Bus*6|Taxi*4"),
        ("Bus: 6, Taxi 4", "Bus: 6|Taxi 4", "Bus*6|Taxi*4"),
    ] {
        let answers = [None, Some(Answer::AsTyped), Some(Answer::Tidy)];
        assert_eq!(answers.map(|answer| read(text, answer)), ["doubt: true", as_typed, tidy]);
    }
}
