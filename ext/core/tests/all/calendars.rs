//! The calendar of a series. `test/converted/calendar_test.rb` has another program read it.

use std::collections::BTreeMap;

use amidakuji_core::*;

use crate::common::rounds::{amend, round_after, series};
use crate::dates::year;

/// 2027-01-15, at 08:00 in Greenwich.
const NOW: i64 = 1_800_000_000;

fn ics(draw: &Draw, person: Option<&str>) -> Result<String> {
    let options = CalendarOptions {
        person: person.map(String::from),
        language: Language::English,
        disclose: false,
        now: NOW,
    };
    Ok(String::from_utf8(calendar(draw, &options)?).unwrap())
}

/// The properties of each event, by its UID.
fn events(draw: &Draw, person: Option<&str>) -> BTreeMap<String, BTreeMap<String, String>> {
    let text = ics(draw, person).unwrap().replace("\r\n ", "");
    let event = |text: &str| {
        let lines = text.lines().filter_map(|line| line.split_once(':'));
        let event =
            BTreeMap::from_iter(lines.map(|(name, value)| (name.to_owned(), value.to_owned())));
        (event["UID"].clone(), event)
    };
    text.split("BEGIN:VEVENT").skip(1).map(event).collect()
}

#[test]
fn each_duty_of_each_round_is_an_event_that_ends_the_day_after() {
    let flags =
        r#""names": "A,B,C", "duties": "x*2,y", "date": "2027-12-30", "every": "day", "rounds": 2"#;
    let all = events(&series(&[(flags, "")], 1).draw, None);
    let last =
        Vec::from_iter(all.values().filter(|event| event["DTSTART;VALUE=DATE"] == "20271231"));
    assert_eq!((all.len(), last.len()), (6, 3));
    assert_eq!(
        [&last[0]["DTEND;VALUE=DATE"], &last[0]["DTSTAMP"]],
        ["20280101", "20270115T080000Z"]
    );
}

#[test]
fn an_event_keeps_its_uid_and_gets_a_higher_sequence_whenever_it_may_have_changed() {
    let first = year();
    let left = amend(&first, "without Ben").unwrap();
    let moved =
        round_after(&left, r#""from": "2027-06-01", "names": "Ana,Eve", "title": "New""#, "", 2);
    let anew = round_after(&moved, r#""from": "2026-01-01""#, "", 3);
    let editions = [&first, &left, &moved, &anew].map(|draw| events(draw, None));
    let sequence =
        |edition: usize, uid: &String| editions[edition][uid]["SEQUENCE"].parse::<u32>().unwrap();
    assert_eq!(editions[0].len(), 52 * 5);
    for later in 1..editions.len() {
        assert!(editions[later].keys().eq(editions[0].keys()));
        assert!(editions[0].keys().all(|uid| sequence(later, uid) > sequence(later - 1, uid)));
    }
    let next_door =
        series(&[(r#""names": "Kim,Lee", "duties": "Bins", "date": "2027-01-04""#, "")], 1).draw;
    assert!(events(&next_door, None).keys().all(|uid| !editions[0].contains_key(uid)));
}

#[test]
fn one_persons_calendar_has_just_their_events() {
    let (draw, mut count) = (year(), 0);
    let all = events(&draw, None);
    for name in ["Ana", "Ben", "Chloe", "Dev"] {
        let own = events(&draw, Some(&name.to_lowercase()));
        assert!(own.iter().all(|(uid, event)| all[uid]["SUMMARY"] == event["SUMMARY"]
            && event["SUMMARY"].ends_with(name)));
        count += own.len();
    }
    assert_eq!(count, all.len());
    let namesakes =
        series(&[(r#""names": "Jo,Jo,Al", "teams": "2", "date": "2027-01-04""#, "")], 1).draw;
    assert!(ics(&namesakes, Some("Jo")).is_err() && ics(&namesakes, Some("Zoe")).is_err());
    assert_eq!((events(&namesakes, None).len(), events(&namesakes, Some("Jo#2")).len()), (3, 1));
}

#[test]
fn a_private_series_or_one_with_no_dates_has_none() {
    assert!(ics(&year().as_private(), None).unwrap_err().to_string().contains("private"));
    assert!(
        ics(&series(&[(r#""names": "A,B""#, "")], 1).draw, None)
            .unwrap_err()
            .to_string()
            .contains("dates")
    );
}
