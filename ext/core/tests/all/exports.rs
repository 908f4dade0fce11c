//! The results as a table, with the columns of the names' own.

use amidakuji_core::*;

use crate::common::lists::table;
use crate::common::*;

const GUESTS: &str = "No,Name,Mail\n007,Ann,=1+1\n012,Bo,b@example.org\n045,Ann,a@example.org";
const ALL_WIN: &str = r#""names": ["Ann", "Bo", "Ann"], "prizes": ["tea", "tea", "tea"]"#;

fn written(draw: &Draw, format: TableFormat, list: &str, columns: &[&str]) -> Result<Vec<u8>> {
    let (roster, columns) =
        (Roster::read(list, &table())?, Vec::from_iter(columns.iter().map(|&one| one.into())));
    let kept = Some(KeptColumns::new(draw, &roster, &columns)?);
    let language = choose("lang", "ja", &Language::ALL)?;
    results_as_table(
        draw,
        &TableOptions {
            viewpoint: Viewpoint::Pupils,
            format,
            by_prize: false,
            language,
            kept,
            disclose: false,
        },
    )
}

fn csv(draw: &Draw, list: &str, columns: &[&str]) -> Result<String> {
    let bytes = written(draw, TableFormat::Csv, list, columns)?;
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "|").replace('\u{feff}', ""))
}

#[test]
fn columns_keep_the_order_of_the_table_and_no_cell_is_a_formula() {
    let expected = "No,Mail,景品|007,'=1+1,tea|012,b@example.org,tea|045,a@example.org,tea|";
    assert_eq!(csv(&draw(ALL_WIN, 1), GUESTS, &["Mail,No"]).unwrap(), expected);
}

#[test]
fn a_namesake_keeps_their_row_through_changes() {
    let changes = [Change::Without(Person::Position(0)), Change::With("Cy".into())];
    let order = draw(r#""names": ["Ann", "Bo", "Ann"]"#, 1).changed(&changes).unwrap();
    let table = csv(&order, GUESTS, &["No", "Name"]).unwrap();
    let rows = table.split_terminator('|').map(|row| row.rsplit_once(',').unwrap().0);
    assert!(rows.eq(["No,Name", "012,Bo", "045,Ann", ",Cy"]), "{table}");
}

#[test]
fn another_table_is_refused() {
    let refusal = |list| csv(&draw(ALL_WIN, 1), list, &[]).unwrap_err().to_string();
    assert!(refusal("Name,No\nAnn,1\nAnn,2").contains(r#"the draw has "Bo""#));
    assert!(refusal("Name,No\nAnn,1\nBo,2").contains(r#"the draw has "Ann""#));
}

#[test]
fn the_winners_of_every_round_have_their_own_rows_though_they_share_a_name() {
    let first = draw(
        r#""names": ["Ann", "Bo", "Ann"], "prizes": ["tea"], "avoid": [[0, "tea"], [1, "tea"]]"#,
        1,
    );
    let second = following(&first, r#""prizes": ["mug"], "once": true, "avoid": [[1, "mug"]]"#, 1);
    let winners = |list| -> Result<String> {
        let (roster, options) = (Roster::read(list, &table())?, HistoryOptions::default());
        let bytes =
            winners_as_table(&second, Some(&roster), &["No".into()], TableFormat::Csv, options)?;
        Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "|").replace('\u{feff}', ""))
    };
    assert_eq!(winners(GUESTS).unwrap(), "Round,No,Prize|Round 1,045,tea|Round 2,007,mug|");
    assert!(
        winners("Name,No\nBo,1\nCy,2").unwrap_err().to_string().contains(r#"the draw has "Ann""#)
    );
}

#[test]
fn a_private_draw_gives_no_table() {
    let refusal =
        written(&draw(ALL_WIN, 1).as_private(), TableFormat::Xlsx, GUESTS, &[]).unwrap_err();
    assert!(refusal.to_string().contains("private"));
}

#[test]
fn a_workbook_has_each_text_as_it_was_and_teams_in_the_language() {
    let list = "Name,Note\nAnn,=1+1\nBo,007\nCy,<b>&_x0041_";
    let teams = draw(r#""names": ["Ann", "Bo", "Cy"], "teams": 3"#, 1);
    let bytes = written(&teams, TableFormat::Xlsx, list, &[]).unwrap();
    let read = Roster::from_file(&bytes, &RosterOptions::default()).unwrap();
    assert_eq!(read.column("Note").unwrap(), ["=1+1", "007", "<b>&_x0041_"]);
    let mut names = read.column("チーム").unwrap();
    names.sort_unstable();
    assert_eq!(names, ["チーム1", "チーム2", "チーム3"]);
}

#[test]
fn namesakes_in_an_exchange_have_numbers() {
    let exchange = draw(r#""names": ["Ann", "Ann"], "exchange": true"#, 1);
    let results = exchange.outcome().all_told_apart().unwrap();
    assert_eq!(results, [("Ann #1".into(), "Ann #2".into()), ("Ann #2".into(), "Ann #1".into())]);
}
