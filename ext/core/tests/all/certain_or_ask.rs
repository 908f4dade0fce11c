//! The rule for every list: it is read as it stands, or it asks, and no line is lost without a word.
//! With `--nocapture`, these print how often it asks.

use amidakuji_core::*;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::common::lists::*;

const LISTS_OF_A_KIND: usize = 400;

/// Each has far more awkward entries than a list usually does.
const PLAIN: [(&str, Content, &str); 7] = [
    (
        "countries",
        Content::Names,
        "Peru|Chad|Japan|Kenya|New Zealand|Antigua and Barbuda|Bosnia & Herzegovina|Côte d'Ivoire|Guinea-Bissau|\
         St. Lucia|Türkiye|Österreich|España|日本|中华人民共和国|南アフリカ共和国|대한민국|남아프리카 공화국|Ελλάδα|مصر|Norway|Fiji",
    ),
    (
        "clubs",
        Content::Names,
        "Ajax|Porto|Celtic|1. FC Köln|1. FC Union|1. FSV Mainz 05|1860 München|Hannover 96|Brighton & Hove Albion|\
         Real Madrid|St. Pauli|All Blacks|Reserves|浦和レッズ|横浜F・マリノス|FC서울|Inter|Boca Juniors|Grêmio|Lyon",
    ),
    (
        "given names",
        Content::Names,
        "Gift|Price|Grace|Mercy|Will|May|Mark|Sum|No|An|Jo Ann|J. R.|Anne-Marie|O'Neil|Zoë|Ida|Jon|Kai|Noor|Tunde|\
         さとみ|まこと|和子|大和|及川|山田 花|合田|김사랑|이사랑 과장|민수|수와|王芳|李和平|Олег",
    ),
    (
        "classes",
        Content::Names,
        "1.º A|1.º B|2.º A|2.º B|3.ª C|1.A|1.B|2.A|3.C|4b|5a|1年1組|1年2組|2年1組|1학년 1반|2학년 3반|Year 7|Year 8|10-1|10-2|CM2",
    ),
    (
        "prizes",
        Content::Prizes,
        "Mug|Gift|Book token|1. Preis|2. Preis|3. Preis|Trostpreis|Photo 8×10|Poster 24 x 36|4x4 tour|\
         Calendar (2027)|Tea & biscuits|$20|-|?|【当たり】|はずれ|1等 旅行券|꽝|커피 쿠폰|Xbox|10% off",
    ),
    (
        "prizes with brackets",
        Content::Prizes,
        "Mug|Pen|Tea|Cap|Table (1)|Table (2)|Table (3)|クッキー（12枚）|Tote (large)|Diary (2027)",
    ),
    (
        "everyday names",
        Content::Names,
        "Ida|Jon|Kai|Lou|Mo|Nat|Oz|Pia|Quin|Rae|Sam|Tia|Uma|Vic|Wen|Xan|Yuki|Zed|Ana|Ben|Cleo|Dev|Eli|Fay|Gus|Hana|Ivo|Jade|\
         Kofi|Lars|Mina|Noor|Omar|Priya|Rui",
    ),
];

fn samples<T: std::fmt::Debug>(strategy: impl Strategy<Value = T>) -> Vec<T> {
    let mut runner = TestRunner::deterministic();
    (0..LISTS_OF_A_KIND).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

/// Two or more of the entries, in any order.
fn lists_of(all: &'static str) -> impl Strategy<Value = Vec<&'static str>> {
    let all = Vec::from_iter(all.split('|'));
    subsequence(all.clone(), 2..=all.len()).prop_shuffle()
}

#[test]
fn a_plain_list_is_read_as_typed_or_has_a_doubt() {
    for (kind, content, all) in PLAIN {
        let (mut doubts, mut read) = (0, 0);
        for list in samples(lists_of(all)) {
            for (separator, is_table) in [(", ", false), ("、", false), ("\n", false), ("\n", true)]
            {
                let (text, meant) = (list.join(separator), list.join("|"));
                let options = RosterOptions { content, is_table, ..RosterOptions::default() };
                if Roster::read(&text, &options).is_err_and(|error| error.is_doubt()) {
                    doubts += 1;
                    assert_eq!(entries(&text, as_typed(options)), meant);
                } else {
                    read += 1;
                    assert_eq!(entries(&text, options), meant);
                }
            }
        }
        println!("{kind}: {doubts} of {} lists ask", doubts + read);
        assert!(4 * read > doubts && (kind != "everyday names" || doubts == 0), "{kind}: {doubts}");
    }
}

#[test]
fn a_numbered_list_under_a_title_needs_no_answer() {
    let titles = select(vec!["", "Quiz, 8pm\n", "Who is in?\n", "【参加者】\n", "풋살 모임\n"]);
    for (title, list, step) in samples((titles, lists_of(PLAIN[2].2), 1..3usize)) {
        let lines =
            (1..).step_by(step).zip(&list).map(|(number, name)| format!("{number}. {name}\n"));
        assert_eq!(
            entries(&format!("{title}{}", String::from_iter(lines)), RosterOptions::default()),
            list.join("|")
        );
    }
}

/// The rows of a sheet. Each `#` becomes the row's own mark, by which it can be found again. Headings have none.
const ROWS: [&str; 16] = [
    "7,Ida#,a",
    "8,Jon#,b",
    "9,森#,a",
    "10,Kai#,",
    ",Lou#,",
    "11,,b#",
    "Page#,,",
    ",Friends#:,",
    ",~Mo#~,a",
    ",~Nat#~ Oz,a",
    "Total,x#,",
    ",Total#,15",
    "No,Name,Room",
    "Room,No,Name",
    "No,Name,Class",
    ",,",
];

#[test]
fn every_row_with_text_is_an_entry_a_heading_or_named_as_left_out() {
    let tops = select(vec![
        "No,Name,Class",
        "Roll#,,\nNo,Name,Class",
        "Roll#,,\nTutor,Elm#,\n,,\nNo,Name,Class",
    ]);
    for (top, rows) in samples((tops, prop::collection::vec(select(&ROWS[..]), 1..10))) {
        let mark = |line: usize| format!("q{}", char::from(b'a' + line as u8));
        let lines =
            top.lines().chain(rows).enumerate().map(|(line, row)| row.replace('#', &mark(line)));
        let lines = Vec::from_iter(lines);
        let text = lines.join("\n");
        for options in [as_typed(column("Name")), tidy(column("Name"))] {
            let roster = Roster::read(&text, &options).unwrap();
            let notices = roster.notices().unwrap();
            let cells_of_entries = ["1", "2", "3"].map(|column| roster.column(column).unwrap());
            let said = format!("{cells_of_entries:?} {notices:?}");
            for (line, _) in
                lines.iter().enumerate().filter(|&(line, row)| row.contains(&mark(line)))
            {
                let is_nameless = |notice: &Notice| matches!(notice, Notice::RowsWithoutName { lines } if lines.contains(&(line as u64 + 1)));
                assert!(
                    said.contains(&mark(line)) || notices.iter().any(is_nameless),
                    "line {line} of\n{text}\n{said}"
                );
            }
        }
    }
}
