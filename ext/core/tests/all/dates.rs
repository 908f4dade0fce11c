//! Dates, holidays, and rounds that are held again.

use amidakuji_core::*;

use crate::common::rounds::{amend, refusal_after, round_after, series, try_round};

const HOUSE: &str =
    r#""names": "Ana,Ben,Chloe,Dev", "duties": "Kitchen,Bathroom,Bins,Hoover,Shopping""#;

fn rota(flags: &str) -> Draw {
    series(&[(&format!("{HOUSE}, {flags}"), "")], 1).draw
}

pub fn year() -> Draw {
    rota(r#""date": "2027-01-04", "every": "week", "rounds": 52"#)
}

fn dates(draw: &Draw) -> Vec<String> {
    draw.history().unwrap().rounds.iter().map(|round| round.date.unwrap().to_string()).collect()
}

/// The dates of the rounds in which that person was.
fn dates_of(draw: &Draw, name: &str) -> Vec<String> {
    let History { people, rounds, .. } = draw.history().unwrap();
    let person = people.iter().position(|own| own == name).unwrap();
    let theirs = rounds.iter().filter(|round| round.results_of(person).is_some());
    theirs.map(|round| round.date.unwrap().to_string()).collect()
}

fn missed_by(draw: &Draw, name: &str) -> Vec<String> {
    let theirs = dates_of(draw, name);
    dates(draw).into_iter().filter(|date| !theirs.contains(date)).collect()
}

#[test]
fn a_date_is_read_only_where_it_has_one_meaning() {
    let read = |text| {
        Date::typed("date", text).map(|date| date.to_string()).map_err(|error| error.to_string())
    };
    for text in [
        "2027-01-04",
        " 2027/1/4",
        "2027.01.04",
        "２０２７－１－４",
        "2027年1月4日",
        "2027년 1월 4일",
        "2027. 1. 4.",
        "4 Jan 2027",
        "January 4, 2027",
    ] {
        assert_eq!(read(text).as_deref(), Ok("2027-01-04"), "{text}");
    }
    for text in [
        "04/01/2027",
        "13/01/2027",
        "27-01-04",
        "4 Jan 27",
        "2027-01",
        "20270104",
        "2027-01-04T10:00",
        "+2027-1-4",
        "Monday",
        "",
    ] {
        assert!(read(text).unwrap_err().contains("write the year first"), "{text}");
    }
    for text in ["2027-02-29", "2027-13-01", "2027-04-31", "0027-01-04", "2100-02-29"] {
        assert!(read(text).unwrap_err().contains("no such day"), "{text}");
    }
    assert!(read("2028-02-29").is_ok() && read("2000-02-29").is_ok());
    assert!(Period::typed("away", "2027-08-15..2027-08-02").is_err());
    assert!(Period::typed("away", "2027-08-02...2027-08-15").is_err());
}

#[test]
fn each_step_gives_the_days_of_a_calendar() {
    let cases = [
        ("day", ["2027-12-30", "2027-12-31", "2028-01-01", "2028-01-02"]),
        ("weekday", ["2027-01-07", "2027-01-08", "2027-01-11", "2027-01-12"]),
        ("week", ["2028-02-15", "2028-02-22", "2028-02-29", "2028-03-07"]),
        ("2weeks", ["2027-01-04", "2027-01-18", "2027-02-01", "2027-02-15"]),
        ("month", ["2027-01-31", "2027-02-28", "2027-03-31", "2027-04-30"]),
    ];
    for (every, expected) in cases {
        let flags = format!(r#""date": "{}", "every": "{every}""#, expected[0]);
        let at_once = rota(&format!(r#"{flags}, "rounds": 4"#));
        let in_turn = (1..4).fold(rota(&flags), |last, seed| round_after(&last, "", "", seed));
        let again = round_after(
            &at_once,
            &format!(r#""from": "{}", "every": "{every}""#, expected[1]),
            "",
            2,
        );
        assert_eq!([dates(&at_once), dates(&in_turn), dates(&again)], [expected; 3]);
        assert_eq!(
            dates(&round_after(&again, "", "", 3)),
            dates(&round_after(&at_once, "", "", 3))
        );
    }
    assert_eq!(
        dates(&rota(r#""date": "2027-01-04", "every": "week", "months": 3"#)).last().unwrap(),
        "2027-03-29"
    );
}

#[test]
fn pictures_have_the_date_in_their_language() {
    let draw = rota(r#""date": "2027-01-04", "title": "Flat""#);
    let expected = ["Flat · 4 Jan 2027", "Flat · 2027年1月4日", "Flat · 2027년 1월 4일"];
    for ((_, language), expected) in Language::ALL.into_iter().zip(expected) {
        let format =
            Format::Svg(VectorOptions { language: Some(language), ..VectorOptions::default() });
        let view = View::of_draw(&draw, format, ViewOptions::default()).unwrap();
        assert!(format.picture(view.scene()).unwrap().to_text().unwrap().contains(expected));
    }
}

#[test]
fn a_holiday_lasts_and_a_day_on_which_all_are_away_has_no_round() {
    let away =
        r#""away": ["Ben=2027-01-11..2027-01-18", "2027-02-01", "Ana,Ben,Chloe,Dev=2027-02-08"]"#;
    let first = rota(&format!(r#""date": "2027-01-04", "every": "week", {away}"#));
    let draw = round_after(&round_after(&first, "", "", 1), r#""rounds": 3"#, "", 2);
    assert_eq!(
        dates(&draw),
        ["2027-01-04", "2027-01-11", "2027-01-18", "2027-01-25", "2027-02-15"]
    );
    assert_eq!(missed_by(&draw, "Ben"), ["2027-01-11", "2027-01-18"]);
    for round in draw.history().unwrap().rounds {
        assert_eq!(round.results.iter().flatten().flatten().count(), 5);
    }
    let forgotten = round_after(&first, r#""forget": ["Ben"]"#, "", 1);
    assert!(missed_by(&forgotten, "Ben").is_empty());
}

#[test]
fn seats_and_teams_have_dates_and_holidays_too() {
    for stakes in [r#""seats": "3x2""#, r#""team_size": 2"#, r#""exchange": true"#] {
        let flags = format!(
            r#""names": "A,B,C,D,E", {stakes}, "date": "2027-04-01", "every": "month", "rounds": 3, "away": ["C=2027-05-01"]"#
        );
        assert_eq!(missed_by(&series(&[(&flags, "")], 1).draw, "C"), ["2027-05-01"]);
    }
}

#[test]
fn holding_the_rest_again_keeps_the_earlier_rounds_and_the_shares() {
    let before = year();
    for (seed, names) in (0..).zip(["Ana,Ben,Chloe", "Ana,Ben,Chloe,Eve", "Ana,Ben,Chloe,Dev,Eve"])
    {
        let after =
            round_after(&before, &format!(r#""from": "2027-06-01", "names": "{names}""#), "", seed);
        assert_eq!(after.spec().terms().after[..22], before.spec().terms().after[..22]);
        assert_eq!(dates(&after), dates(&before));
        assert_eq!(dates_of(&after, "Dev").len(), if names.contains("Dev") { 52 } else { 22 });
        // Each person's share of a duty is one over the number who were there, in each of their rounds.
        let rounds = after.history().unwrap().rounds;
        for (person, duty) in
            (0..names.split(',').count()).flat_map(|one| ["Bins", "Hoover"].map(|duty| (one, duty)))
        {
            let owed = rounds.iter().filter_map(|round| {
                let had = round.results_of(person)?.iter().filter(|own| *own == duty).count();
                Some(1.0 / round.results.iter().flatten().count() as f64 - had as f64)
            });
            assert!(owed.sum::<f64>().abs() < 1.2);
        }
    }
}

#[test]
fn a_holiday_in_march_does_not_undo_a_move_in_june_or_an_absence() {
    let moved =
        round_after(&year(), r#""from": "2027-06-01", "names": "Ana,Ben,Chloe,Eve""#, "", 2);
    let absent = round_after(&moved, r#""from": "2027-12-20", "absent": "Ana""#, "", 3);
    let holiday = round_after(
        &absent,
        r#""from": "2027-03-01", "away": ["Dev=2027-03-01..2027-03-07"]"#,
        "",
        4,
    );
    for name in ["Ana", "Eve"] {
        assert_eq!(dates_of(&holiday, name), dates_of(&absent, name));
    }
    assert_eq!(missed_by(&holiday, "Ana"), ["2027-12-20", "2027-12-27"]);
    assert_eq!(dates_of(&holiday, "Dev").len(), 21);
    let called_off = round_after(&holiday, r#""from": "2027-01-01", "forget": ["Dev"]"#, "", 5);
    assert_eq!(dates_of(&called_off, "Dev"), dates_of(&moved, "Dev"));
}

#[test]
fn the_rest_may_have_another_length_or_step_and_may_follow_a_change() {
    let short = round_after(
        &amend(&year(), "without Ben").unwrap(),
        r#""from": "2027-01-12", "every": "2weeks", "rounds": 2"#,
        "",
        1,
    );
    assert_eq!(dates(&short), ["2027-01-04", "2027-01-11", "2027-01-18", "2027-02-01"]);
    assert!(missed_by(&short, "Ben").is_empty());
}

#[test]
fn what_would_do_nothing_or_something_else_is_refused() {
    let year = year();
    let cases = [
        (r#""away": ["Ben=2027-08-02..2027-08-15"]"#, "add --from 2027-08-02"),
        (r#""date": "2027-06-07""#, "give their first date as --from"),
        (r#""from": "2028-01-01""#, "the last is on 2027-12-27"),
        (r#""away": ["Bo=2028-01-03"]"#, r#""Bo""#),
        (
            r#""from": "2027-08-01", "never": ["Ana=Bins"], "away": ["Ben,Chloe,Dev=2027-08-09"]"#,
            "on 2027-08-09: ",
        ),
    ];
    for (flags, expected) in cases {
        assert!(refusal_after(&year, flags, "").contains(expected), "{flags}");
    }
    for flags in [
        r#""every": "week""#,
        r#""away": ["Ben=2027-01-04"]"#,
        r#""date": "2027-01-04", "rounds": 2"#,
    ] {
        assert!(try_round(None, &format!("{HOUSE}, {flags}"), "", 1).is_err(), "{flags}");
    }
    assert!(
        refusal_after(&rota(r#""rounds": 2"#), r#""from": "2027-01-04""#, "")
            .contains("no earlier rounds with dates")
    );
}
