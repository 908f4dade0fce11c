//! Tables whose people take more than one cell or row, or name each other.

use amidakuji_core::*;

use crate::common::lists::*;

fn links(text: &str) -> Result<Vec<Vec<usize>>> {
    Roster::read(text, &column("1"))?.links("2")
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
    assert!(refusal(unlabelled, table()).contains("may hold furigana"));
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
