//! Flags and files, as a draw and a summary.

use amidakuji_core::*;

use crate::common::*;

fn file(name: &str, text: &str) -> File {
    File { name: name.into(), bytes: text.into() }
}

/// The options or the refusal, and the summary.
fn ask(flags: &str, files: Files) -> (std::result::Result<Terms, String>, String) {
    let request = Flags {
        files,
        ..from_data("flags", &read_json(&format!("{{{flags}}}")).unwrap()).unwrap()
    };
    let mut summary = Vec::new();
    let spec = request
        .spec(&mut summary)
        .map(|spec| spec.terms().clone())
        .map_err(|error| error.to_string());
    (spec, summary.iter().map(|line| format!("{line}\n")).collect())
}

fn typed(flags: &str) -> std::result::Result<Terms, String> {
    ask(flags, Files::default()).0
}

fn with_table(flags: &str, table: &str) -> (std::result::Result<Terms, String>, String) {
    ask(flags, Files { names: Some(file("list.csv", table)), ..Files::default() })
}

#[test]
fn numbers_keep_their_zeros() {
    assert!(typed(r#""numbers": "008-010""#).unwrap().names.iter().eq(["008", "009", "010"]));
    assert!(typed(r#""numbers": "９〜１０""#).unwrap().names.iter().eq(["9", "10"]));
    assert!(typed(r#""numbers": "5-1""#).unwrap_err().contains("must be ranges"));
    assert!(
        typed(r#""numbers": "A08-A10, A20,B1-2""#)
            .unwrap()
            .names
            .iter()
            .eq(["A08", "A09", "A10", "A20", "B1", "B2"])
    );
    assert!(typed(r#""numbers": "1-5,5-9""#).unwrap_err().contains("twice"));
    assert!(typed(r#""numbers": "1-1000001""#).unwrap_err().contains("limit"));
}

#[test]
fn a_team_size_gives_the_fewest_teams() {
    let teams = |size| {
        typed(&format!(r#""numbers": "1-35", "team_size": {size}"#)).map(|options| options.teams)
    };
    assert_eq!([5, 4, 99].map(teams), [7, 9, 1].map(|count| Ok(Some(Teams::Count(count)))));
    assert!(teams(0).unwrap_err().contains("at least 1"));
}

#[test]
fn never_and_only_become_pairs_to_avoid() {
    let avoid = |rule: &str| {
        typed(&format!(r#""names": "Ann,Bo,Cy", "prizes": "S1,S2,S3", {rule}"#))
            .map(|options| options.avoid)
    };
    assert_eq!(
        avoid(r#""never": ["ann,Bo=s1"]"#).unwrap(),
        [["Ann", "S1"], ["Bo", "S1"]].map(|pair| pair.map(Person::from))
    );
    assert_eq!(
        avoid(r#""only": ["Ann=S1", "Ann=S3"]"#).unwrap(),
        [["Ann", "S2"].map(Person::from)]
    );
    assert!(
        avoid(r#""only": ["Ann=S4"]"#)
            .unwrap_err()
            .contains(r#""S4", but what can be drawn is "S1""#)
    );
    assert!(avoid(r#""never": ["Anne=S1"]"#).unwrap_err().contains("not among the names"));
    assert!(avoid(r#""never": ["Ann"]"#).unwrap_err().contains("NAME=RESULT"));
}

#[test]
fn columns_tell_namesakes_apart() {
    let (options, summary) = with_table(
        r#""exchange": true, "apart_column": ["Home"]"#,
        "Name,Home\nJo,N\nJo,S\nBo,N\nCy,S",
    );
    assert_eq!(
        options.unwrap().apart,
        [[Person::Position(0), "Bo".into()], [Person::Position(1), "Cy".into()]]
    );
    assert!(summary.ends_with("Apart: 2 groups by Home, of 2 people\n"));
}

#[test]
fn a_cell_that_is_no_number_of_tickets_is_refused_with_its_row() {
    let weights =
        |cell: &str| with_table(r#""weight_column": "T""#, &format!("Name,T\nAnn,3\nBo,{cell}")).0;
    assert_eq!(*weights("0").unwrap().weights.unwrap(), [3, 0]);
    for cell in ["", "-1", "1.5", "many"] {
        assert!(
            weights(cell)
                .unwrap_err()
                .starts_with(&format!("list.csv: line 3 has {cell:?} for the tickets of \"Bo\""))
        );
    }
}

#[test]
fn a_wish_keeps_its_lines() {
    let options = with_table(
        r#""exchange": true, "note_column": "Wish""#,
        "Name,Wish\nAnn,\"tea\nor cake\"\nBo,",
    )
    .0;
    assert_eq!(*options.unwrap().notes.unwrap(), ["tea\nor cake", ""]);
}

#[test]
fn the_summary_says_who_is_new_and_who_is_gone() {
    let last = file("last.json", &record_of(&draw(r#""teams": 2"#, 1)));
    let (_, summary) = ask(
        r#""names": "a,B,C,D,E,Zed", "teams": "2""#,
        Files { after: vec![Past::File(last)], ..Files::default() },
    );
    assert!(summary.ends_with("Earlier rounds: 1\nNew in this round: \"Zed\"\nIn the last round, and not in this one: \"F\"\n"));
}

#[test]
fn avoid_with_teams_points_to_after() {
    let last = file("last.csv", "name,prize\nA,Team 1\nZed,Team 2");
    let (options, summary) = ask(
        r#""names": "A,B", "teams": "2""#,
        Files { avoid: vec![Past::File(last)], ..Files::default() },
    );
    assert_eq!(options.unwrap().avoid.len(), 1);
    assert!(summary.contains("use --after") && summary.contains(r#""Zed", not found"#));
}

#[test]
fn a_total_holds_no_tickets() {
    let weights = |rows: &str| with_table(r#""weight_column": "T""#, &format!("Name,T\n{rows}")).0;
    for total in ["Total", "Tickets sold in total", "合計", "합계", "总计"] {
        assert_eq!(
            *weights(&format!("Ann,2\nBo,3\nCy,4\n{total},9")).unwrap().weights.unwrap(),
            [2, 3, 4],
            "{total}"
        );
    }
    let unlabelled = weights("A,1\nB,2\nC,3\nD,1\nE,2\nF,3\nEveryone,12").unwrap_err();
    assert!(
        unlabelled.contains(r#"line 8: "Everyone, 12" is left out"#)
            && unlabelled.contains("--tidy")
    );
}

#[test]
fn a_second_purchase_adds_its_tickets() {
    let (terms, _) =
        with_table(r#""weight_column": "T", "unique": true"#, "Name,T\nAnn,\"1,200\"\nBo,1\nann,5");
    assert_eq!(*terms.unwrap().weights.unwrap(), [1205, 1]);
}

#[test]
fn an_amount_beyond_the_group_is_taken_for_no_count_unless_it_is_named() {
    let asked = |more: &str| {
        typed(&format!(r#""names": "A,B,C", "prizes": "Prize,Amount\nGift card,40"{more}"#))
    };
    assert!(asked("").unwrap_err().contains("--count-column"));
    assert_eq!(asked(r#", "count_column": "Amount""#).unwrap().prizes.unwrap().count(), 40);
}

#[test]
fn a_rule_that_keeps_nobody_apart_is_refused() {
    let (terms, _) =
        with_table(r#""exchange": true, "apart_column": ["Home"]"#, "Name,Home\nAnn,N\nBo,S\nCy,E");
    assert!(terms.unwrap_err().contains("keeps nobody apart"));
}

#[test]
fn a_bad_note_is_refused_with_its_row_and_its_person() {
    let (terms, _) =
        with_table(r#""exchange": true, "note_column": "Wish""#, "Name,Wish\nAnn,tea\nBo,a\u{7}b");
    assert!(terms.unwrap_err().starts_with(r#"list.csv: line 3, with "Bo", has the control"#));
}

#[test]
fn a_tick_stands_for_what_follows_the_column_or_else_for_its_heading() {
    let only = |column: &str, table: &str| {
        with_table(&format!(r#""seats": "1x4", "only_column": ["{column}"]"#), table)
            .0
            .map(|terms| terms.only)
    };
    let in_front =
        typed(r#""names": "Ida,Jon", "seats": "1x4", "only": ["Jon=front"]"#).unwrap().only;
    assert_eq!(only("Front", "Name,Front\nIda,N\nJon,Y").unwrap(), in_front);
    assert_eq!(only("前列希望=前", "氏名,前列希望\nIda,\nJon,○").unwrap(), in_front);
    assert!(
        only("Glasses", "Name,Glasses\nIda,0\nJon,1")
            .unwrap_err()
            .contains("--only-column 'Glasses=front'")
    );
    for column in ["Glasses=front", "Glasses"] {
        let said = only(column, "Name,Glasses\nIda,maybe\nJon,soon").unwrap_err();
        assert!(said.contains("maybe") && said.contains("soon"), "{said}");
    }
}

#[test]
fn a_tick_may_bar_a_prize() {
    let ticked = with_table(
        r#""prizes": "Wine,Tea", "never_column": ["Minor=Wine"]"#,
        "Name,Minor\nIda,yes\nJon,no",
    );
    let named = typed(r#""names": "Ida,Jon", "prizes": "Wine,Tea", "never": ["Ida=Wine"]"#);
    assert_eq!(ticked.0.unwrap().avoid, named.unwrap().avoid);
}

#[test]
fn a_plan_of_ones_and_zeros_has_no_tables() {
    let rows = |flags: &str| {
        let terms = typed(&format!(r#""names": "Ida,Jon", {flags}"#))?;
        Ok::<_, String>(Vec::from_iter(terms.seats.unwrap().iter()).join("|"))
    };
    assert_eq!(rows(r#""seats": "0,1,1\n1,1,0""#).unwrap(), ".oo|oo.");
    assert_eq!(rows(r#""seats": "1x 11\n1x 11""#).unwrap(), "o. oo|o. oo");
    assert_eq!(rows(r#""seats": "00 11", "as_typed": true"#).unwrap(), "00 11");
    assert_eq!(rows(r#""seats": "00 11 22""#).unwrap(), "00 11 22");
    assert!(rows(r#""seats": "11\n11""#).unwrap_err().contains("two ways"));
    assert_eq!(rows(r#""seats": "11\n11", "tidy": true"#).unwrap(), "oo|oo");
}

#[test]
fn the_summary_writes_a_count_as_it_is_typed() {
    let (_, summary) =
        ask(r#""numbers": "1-9", "prizes": "Mug x2,Pen,\"Tea*3\"""#, Files::default());
    assert!(summary.contains(r#"Prizes: Mug*2, Pen, "Tea*3""#), "{summary}");
}
