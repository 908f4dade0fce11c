//! Tables whose people take more than one cell or row, or name each other.

use amidakuji_core::*;

use crate::common::lists::*;

fn links(text: &str) -> Result<Vec<Vec<usize>>> {
    Roster::read(text, &column("1"))?.links("2", None)
}

#[test]
fn the_parts_of_a_name_are_joined() {
    for heading in [
        "Name,Surname",
        "First name,Last name",
        "姓,名",
        "성,이름",
        "Prénom,Nom",
        "Nombre,Apellido",
    ] {
        assert_eq!(entries(&format!("{heading}\nA,B\nC,D"), table()), "A B|C D", "{heading}");
    }
    assert_eq!(entries("Nombre\nAna\nLuis", table()), "Ana|Luis");
}

#[test]
fn a_row_of_furigana_is_nobody() {
    let text = "番号,ふりがな\n,氏名\n1,もりあおい\n,森葵\n2,はやしりく\n,林陸";
    assert_eq!(entries(text, table()), "森葵|林陸");
    let unlabelled = "氏名\nもり\n森\nはやし\n林\nたに\n谷\nはら\n原";
    assert_eq!(readings(unlabelled, table()), ["もり|森|はやし|林|たに|谷|はら|原", "森|林|谷|原"]);
}

#[test]
fn blocks_side_by_side_are_one_list_but_parents_are_no_block() {
    assert_eq!(entries("No,Name,No,Name\n1,Ida,3,Kai\n2,Jon,,", table()), "Ida|Jon|Kai");
    assert!(Roster::read("Name,Phone,Name,Phone\nIda,1,Mum,2\nJon,3,Dad,4", &table()).is_err());
}

#[test]
fn a_column_names_partners_only_if_all_its_cells_do() {
    let clubs =
        "Name,City\nPorto,Oporto\nBoavista,Oporto\nBraga,Minho\nAcadémico,Braga\nBenfica,Lisbon";
    assert_eq!(links(clubs).unwrap(), [[0, 1]]);
}

#[test]
fn a_first_name_names_a_partner_unless_two_have_it() {
    assert_eq!(links("Name,With\nIda Ek,Jon\nJon Fry,Ida\nKai Gu,").unwrap(), [[0, 1]]);
    let unclear =
        links("Name,With\nIda Ek,Jon\nJon Fry,Ida\nJon Gu,Kai\nKai Ho,Jon Gu").unwrap_err();
    assert!(unclear.to_string().contains(r#"on line 2 "Ida Ek" has "Jon""#), "{unclear}");
}

#[test]
fn an_empty_value_filters_by_whether_a_cell_is_filled() {
    let text = "Name,Arrived\nIda,18:02\nJon,\nKai,18:40";
    assert_eq!(entries(text, filtered(&["Arrived!="])), "Ida|Kai");
    assert_eq!(entries(text, filtered(&["Arrived="])), "Jon");
}

#[test]
fn a_later_page_has_its_title_and_its_heading_again() {
    let page = |title: &str, rows: &str| format!("Register,,\n{title},\nNo,Name,Class\n{rows}\n");
    let first = page("Teacher,Ms Elm", "1,Ida,a\n2,Jon,a");
    assert_eq!(
        entries(&(first.clone() + &page("Teacher,Ms Elm", "3,Kai,a")), table()),
        "Ida|Jon|Kai"
    );
    assert_eq!(
        readings(&(first + &page("Teacher,Mr Yew", "3,Kai,b")), table()),
        ["Ida|Jon|Mr Yew|Kai", "Ida|Jon|Kai"]
    );
}

#[test]
fn rows_under_a_second_heading_go_under_the_same_words() {
    let text = "No,Name,Class\n1,Ida,a\nClass,Name,Class,Name\nb,Jon,c,Kai";
    let roster = Roster::read(text, &tidy(table())).unwrap();
    assert_eq!(
        (roster.names(), roster.column("Class").unwrap()),
        (vec!["Ida", "Jon", "Kai"], vec!["a", "b", "c"])
    );
    assert!(
        refusal(text, table()).contains("line 3: \"Class, Name, Class, Name\" is a second heading")
    );
}

#[test]
fn a_forms_tick_boxes_are_no_second_heading() {
    assert_eq!(entries("Name,Mon,Tue\nIda,Mon,Tue\nJon,,Tue", table()), "Ida|Jon");
}

#[test]
fn the_names_may_be_in_any_column() {
    for heading in ["Table,Guest Name", "Table,Guest", "班,生徒氏名"] {
        assert_eq!(entries(&format!("{heading}\n1,Ida\n2,Jon"), table()), "Ida|Jon", "{heading}");
    }
    assert_eq!(entries("Side,Guest Name\nLeft,Ida\nRight,Jon", table()), "Ida|Jon");
    assert_eq!(entries("Gift,12\nMercy,13", column("1")), "Gift|Mercy");
}

#[test]
fn only_ticks_make_a_group_in_a_column_of_them() {
    for [yes, also, no] in [
        ["Y", "yes", "N"],
        ["TRUE", "TRUE", "FALSE"],
        ["1", "1", "0"],
        ["○", "〇", "×"],
        ["O", "O", "X"],
    ] {
        let text = format!("Name,Keeper\nIda,{yes}\nJon,{no}\nKai,{also}\nLou,{no}");
        assert_eq!(links(&text).unwrap(), [[0, 2]], "{text}");
    }
    for [one, other] in [["X", "Y"], ["N", "S"]] {
        let text = format!("Name,Side\nIda,{one}\nJon,{other}\nKai,{one}\nLou,{other}");
        assert_eq!(links(&text).unwrap(), [[0, 2], [1, 3]], "{text}");
    }
}

#[test]
fn labels_of_parties_may_be_equal_cells_or_names() {
    let text = "Name,Party\nIda,Ida & Jon\nJon,Ida & Jon\nKai,Kai & Lou\nLou,\nMo,Mo & Zoe\nNat,Mo & Zoe\nOz,Ida & Kai";
    let links = |answer| Roster::read(text, &table()).unwrap().links("Party", answer);
    assert!(links(None).unwrap_err().is_doubt());
    assert_eq!(links(Some(Answer::AsTyped)).unwrap(), [[0, 1], [4, 5]]);
    assert_eq!(links(Some(Answer::Tidy)).unwrap(), [[0, 1], [2, 3], [0, 6], [2, 6]]);
}

#[test]
fn every_bad_cell_of_a_column_is_named_at_once() {
    let text = "Name,Number\nIda,\nJon,3\nKai,many\nLou,";
    let roster = Roster::read(text, &table()).unwrap();
    let counted = RosterOptions { count_column: Some("Number".into()), ..of_prizes(table()) };
    let of_people = [roster.weights("Number").err(), roster.ratings("Number", &|_| false).err()];
    for said in of_people
        .map(|error| error.unwrap().to_string())
        .into_iter()
        .chain([refusal(text, counted)])
    {
        assert!(
            ["Ida", "Kai", "Lou"].iter().all(|name| said.contains(name)) && !said.contains("Jon"),
            "{said}"
        );
    }
}
