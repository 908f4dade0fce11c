//! Who is who among people of one name, when their table is read again.

use amidakuji_core::*;

use crate::common::rounds::*;
use crate::common::*;

const RAFFLE: &str = r#""prizes": "bike", "once": true"#;
const ROWS: [&str; 3] = [
    "John Smith,a@example.org,Sales,7",
    "John Smith,b@example.org,Legal,8",
    "Ann,c@example.org,Sales,9",
];

/// Those rows, with the name and the column at that position.
fn table(rows: &[usize], column: usize) -> String {
    let lines = ["Name,Mail,Floor,Badge"].into_iter().chain(rows.iter().map(|&row| ROWS[row]));
    let cut = |line: &str| {
        let cells = Vec::from_iter(line.split(','));
        format!("{},{}\n", cells[0], cells[column])
    };
    lines.map(cut).collect()
}

fn winner(draw: &Draw) -> usize {
    draw.results().position(|(_, prize)| prize == "bike").unwrap()
}

#[test]
fn each_guest_wins_once_however_the_file_is_sorted() {
    let with_ids = format!(r#"{RAFFLE}, "id_column": "Badge""#);
    for (flags, column) in [(RAFFLE, 1), (RAFFLE, 2), (&with_ids, 3)] {
        for (seed, orders) in
            (0..).zip(permutations(3).windows(2).chain([&[vec![2, 1, 0], vec![0, 1, 2]][..]]))
        {
            let first = series(&[(flags, &table(&[0, 1, 2], column))], seed).draw;
            let second = round_after(&first, "", &table(&orders[0], column), seed);
            let third = round_after(&second, "", &table(&orders[1], column), seed);
            let mut winners =
                [winner(&first), orders[0][winner(&second)], orders[1][winner(&third)]];
            winners.sort_unstable();
            assert_eq!(winners, [0, 1, 2]);
        }
    }
}

#[test]
fn a_namesake_who_comes_late_may_win_and_the_winner_may_not() {
    let first = series(&[(RAFFLE, &table(&[0], 1))], 1).draw;
    for rows in [&[1, 0][..], &[0, 1]] {
        assert_eq!(rows[winner(&round_after(&first, "", &table(rows, 1), 1))], 1);
    }
}

#[test]
fn where_nothing_tells_them_apart_and_it_matters_that_is_refused() {
    let first = (r#""names": "John,John,Ann,Bo", "teams": "2""#, "");
    let draw = series(&[first], 1).draw;
    assert!(refusal_after(&draw, r#""names": "Bo,John,Ann,John""#, "").contains("--id-column"));
    assert!(refusal_after(&draw, r#""names": "Ann,John,Bo""#, "").contains("John #2"));
    assert_eq!(round_after(&draw, first.0, "", 1).names().count(), 4);
    let told = round_after(&draw, r#""names": "Ann,John #2,Bo""#, "", 1);
    assert!(told.names().iter().eq(["Ann", "John", "Bo"]));
    assert_eq!(told.spec().terms().namesakes.0, [(1, 2)]);
}

#[test]
fn an_id_follows_a_new_name_but_running_numbers_are_refused() {
    let first = r#""teams": "2", "id_column": "No", "apart": ["Ann Lee,Bo"]"#;
    let draw = series(&[(first, "No,Name\n1,Ann Lee\n2,Bo\n3,Cy")], 1).draw;
    let married = round_after(&draw, "", "No,Name\n3,Cy\n1,Ann Day\n2,Bo", 1);
    assert_eq!(married.spec().terms().apart, [["Ann Day".into(), "Bo".into()]]);
    assert_eq!(&married.spec().terms().after[0].names[0], "Ann Day");
    assert!(refusal_after(&draw, "", "No,Name\n1,Bo\n2,Cy\n3,Ann Lee").contains("running numbers"));
    assert!(refusal_after(&draw, "", "No,Name\n1,Ann Lee\n2,Bo\n2,Cy").contains("the same id"));
}

#[test]
fn kept_columns_follow_the_winner_into_a_sorted_file() {
    for seed in 0..10 {
        let draw = series(&[(RAFFLE, &table(&[0, 1, 2], 1))], seed).draw;
        let options = RosterOptions { is_table: true, ..RosterOptions::default() };
        let sorted = Roster::read(&table(&[2, 1, 0], 1), &options).unwrap();
        let options = TableOptions {
            format: TableFormat::Csv,
            by_prize: false,
            language: Language::English,
            kept: Some(KeptColumns::new(&draw, &sorted, &[]).unwrap()),
            disclose: false,
            viewpoint: Viewpoint::Pupils,
        };
        let csv = String::from_utf8(results_as_table(&draw, &options).unwrap()).unwrap();
        let address = ROWS[winner(&draw)].split(',').nth(1).unwrap();
        assert!(csv.contains(&format!("{address},bike")), "{csv}");
    }
}

#[test]
fn unique_never_merges_two_addresses_unasked() {
    let count = |flags: &str, rows: &[usize]| {
        let held = try_round(None, &format!(r#""unique": true{flags}"#), &table(rows, 1), 1);
        held.map(|held| held.draw.names().count())
    };
    assert!(count("", &[0, 1, 2]).unwrap_err().is_doubt());
    assert_eq!(count("", &[0, 0, 2]).unwrap(), 2);
    assert_eq!(count(r#", "id_column": "Mail""#, &[0, 1, 0, 2]).unwrap(), 3);
}

#[test]
fn a_verifier_says_which_namesake_is_in() {
    let first = series(&[(RAFFLE, &table(&[0], 1))], 1).draw;
    let record = record_of(&round_after(&first, "", &table(&[1, 0], 1), 1));
    let checked = verify(&read_json(&record).unwrap(), &Witnessed::default(), false).unwrap();
    let told = records::said(&checked.terms);
    assert!(told.contains("John Smith #2, John Smith #1"), "{told}");
}
