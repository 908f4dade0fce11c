//! Workbooks that other programs made, and damaged or hostile copies of them.

use amidakuji_core::*;

use crate::common::lists::of_prizes;
use crate::common::zip_files::{parts_of, zipped};

const KINDS: [&str; 3] = ["xlsx", "xls", "ods"];

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../test/fixtures/workbooks/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn read(bytes: &[u8]) -> Result<Roster> {
    Roster::from_file(bytes, &RosterOptions::default())
}

fn refusal(bytes: &[u8]) -> String {
    read(bytes).err().unwrap().to_string()
}

fn office() -> impl Iterator<Item = Roster> {
    KINDS.iter().map(|kind| read(&fixture(&format!("office.{kind}"))).unwrap())
}

fn shown(sheet: &str) -> [Roster; 3] {
    let options = RosterOptions { sheet: Some(sheet.into()), ..RosterOptions::default() };
    KINDS.map(|kind| Roster::from_file(&fixture(&format!("shown.{kind}")), &options).unwrap())
}

/// The workbook with the first `from` in that part replaced.
fn edited(name: &str, part: &str, from: &str, to: &str) -> Vec<u8> {
    zipped(parts_of(&fixture(name)).into_iter().map(|(name, mut bytes)| {
        if name.ends_with(part) {
            let text = String::from_utf8(bytes).unwrap();
            assert!(text.contains(from), "{text}");
            bytes = text.replacen(from, to, 1).into();
        }
        (name, bytes)
    }))
}

#[test]
fn the_first_visible_sheet_with_cells_is_read_without_its_hidden_rows() {
    for roster in office() {
        assert_eq!(roster.names(), ["Ann", "Bo", "Cy", "山田　花", "Eve"]);
        let sheets =
            roster.sheets.iter().map(|sheet| (sheet.name.as_str(), sheet.is_hidden, sheet.is_read));
        assert!(sheets.eq([
            ("Last year", true, false),
            ("Cover", false, false),
            ("Staff", false, true),
            ("Prizes", false, false)
        ]));
        let title = Notice::NotEntries { texts: vec![Quoted::new("Winter party")] };
        assert_eq!(roster.notices().unwrap(), [title, Notice::HiddenRows { lines: vec![9] }]);
    }
}

#[test]
fn a_cell_reads_as_a_person_sees_it() {
    for roster in office() {
        assert_eq!(
            ["Ticket", "Code", "Since", "Coming"].map(|column| roster.column(column).unwrap()[0]),
            ["101", "000003", "2015-04-02", "TRUE"]
        );
        assert_eq!(roster.column("Home").unwrap(), ["North", "North", "", "", ""]);
    }
}

#[test]
fn an_error_is_refused_with_its_address_only_where_it_is_used() {
    for roster in office() {
        assert!(
            roster
                .column("Sum")
                .unwrap_err()
                .to_string()
                .starts_with(r##"the cell H8 has the error "#DIV/0!""##)
        );
    }
    let without = RosterOptions {
        filters: vec![Filter::typed("Ticket!=105").unwrap()],
        ..RosterOptions::default()
    };
    let newer = edited("office.xlsx", "sheet3.xml", "#DIV/0!", "#SPILL!");
    assert_eq!(Roster::from_file(&newer, &without).unwrap().column("Sum").unwrap(), ["0.3"; 4]);
    assert!(read(&newer).unwrap().column("Sum").unwrap_err().to_string().contains("#SPILL!"));
}

#[test]
fn a_formula_with_no_saved_value_is_refused() {
    let unsaved = edited("office.xlsx", "sheet3.xml", "<v>0.30000000000000004</v>", "<v/>");
    let refusal = read(&unsaved).unwrap().column("Sum").unwrap_err().to_string();
    assert!(refusal.starts_with("the cell H4 has a formula with no saved value"));
}

#[test]
fn furigana_are_no_part_of_a_name() {
    let with_reading = edited(
        "office.xlsx",
        "sharedStrings.xml",
        "<t>山田　花</t>",
        r#"<t>山田　花</t><rPh sb="0" eb="2"><t>ヤマダ</t></rPh>"#,
    );
    assert_eq!(read(&with_reading).unwrap().names()[3], "山田　花");
}

#[test]
fn a_sheet_is_chosen_by_name_or_by_number() {
    for kind in KINDS {
        let sheet = |wanted: &str, content| {
            let options =
                RosterOptions { sheet: Some(wanted.into()), content, ..RosterOptions::default() };
            Roster::from_file(&fixture(&format!("office.{kind}")), &options)
        };
        assert_eq!(sheet("last YEAR", Content::Names).unwrap().names(), ["Zed", "Yves"]);
        assert_eq!(
            sheet("4", Content::Prizes).unwrap().entries()[0],
            Entry { name: "Mug".into(), count: 2 }
        );
        assert!(
            sheet("5", Content::Names)
                .err()
                .unwrap()
                .to_string()
                .ends_with(r#""Staff" and "Prizes""#)
        );
    }
}

#[test]
fn what_is_no_workbook_that_can_be_read_says_why() {
    assert!(refusal(&fixture("password.xlsx")).contains("password"));
    assert!(
        refusal(&edited(
            "office.ods",
            "manifest.xml",
            "</manifest:manifest>",
            "<manifest:encryption-data/></manifest:manifest>"
        ))
        .contains("password")
    );
    assert!(refusal(&zipped([("Index/Document.iwa".into(), vec![0])])).contains("Numbers"));
    assert!(refusal(&zipped([("word/document.xml".into(), vec![0])])).contains("a document"));
    assert!(refusal(b"\xef\xbb\xbf <HTML><body><table><TR><td>\x8d\xb2").contains("web page"));
    assert!(
        refusal(&edited("office.ods", "content.xml", "</office:document-content>", ""))
            .contains("damaged")
    );
}

#[test]
fn a_stray_far_cell_costs_nothing() {
    for kind in KINDS {
        assert_eq!(read(&fixture(&format!("far-cell.{kind}"))).unwrap().names(), ["Ann", "Bo"]);
    }
}

#[test]
fn a_number_reads_in_its_format_and_counts_by_its_value() {
    for roster in shown("Formats") {
        assert_eq!(roster.names(), ["007", "A-001", "B-001"]);
        assert_eq!(roster.column("Paid").unwrap(), ["¥5,000", "10%", "2.50"]);
        assert_eq!(roster.weights("Tickets").unwrap(), [1200, 2, 3]);
    }
}

#[test]
fn who_is_struck_out_hidden_or_a_formula_of_nothing_is_nobody() {
    for roster in shown("Left out") {
        assert_eq!(roster.names(), ["Ida", "Kai"]);
        assert!(
            roster
                .notices()
                .unwrap()
                .contains(&Notice::StruckOut { names: vec![Quoted::new("Jon")] })
        );
    }
}

#[test]
fn a_heading_over_two_columns_takes_both_and_a_shape_is_no_text_of_its_cell() {
    for roster in shown("Merged") {
        assert_eq!(roster.names(), ["森 葵", "林 陸"]);
    }
}

#[test]
fn a_chart_sheet_has_no_cells() {
    let mut bytes = fixture("office.xls");
    // A sheet's record has its type, then the length of its name, a flag, and the name.
    let name = bytes.windows(7).position(|seven| seven == b"\x05\0Staff");
    let wide = || bytes.windows(6).position(|six| six == b"\x05\x01S\0t\0");
    let kind = name.or_else(wide).unwrap() - 1;
    bytes[kind] = 2;
    let sheets = Roster::from_file(&bytes, &of_prizes(RosterOptions::default())).unwrap().sheets;
    assert_eq!(sheets.iter().find(|sheet| sheet.is_read).unwrap().name, "Prizes");
}

#[test]
fn an_ods_may_be_indented() {
    let indented =
        edited("office.ods", "content.xml", "<text:p>Bo</text:p>", "\n  <text:p>Bo</text:p>\n ");
    assert_eq!(read(&indented).unwrap().names()[1], "Bo");
}

#[test]
fn what_unpacks_or_claims_too_much_is_refused() {
    let padding = format!("{}<sheetData>", " ".repeat(40_000_000));
    let repeated = r#"<table:table-row table:number-rows-repeated="999999"><table:table-cell table:number-columns-repeated="9999" office:value-type="float" office:value="1"/></table:table-row></table:table>"#;
    let fewer = repeated.replace(r#"columns-repeated="9999""#, r#"columns-repeated="2""#);
    for (bytes, cause) in [
        (edited("office.ods", "content.xml", "</table:table>", &fewer), "unpacks to more than"),
        (edited("office.xlsx", "sheet1.xml", "<sheetData>", &padding), "unpacks to more than"),
        (edited("office.ods", "content.xml", "</table:table>", repeated), "10,000,000 cells"),
    ] {
        let first = RosterOptions { sheet: Some("1".into()), ..RosterOptions::default() };
        let refusal = Roster::from_file(&bytes, &first).err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused_and_no_damage_aborts() {
    for whole in KINDS.map(|kind| fixture(&format!("office.{kind}"))) {
        assert!(refusal(&whole[..whole.len() / 2]).contains("damaged"));
        let mut refused = 0;
        for at in (4..whole.len()).step_by(13) {
            let mut bytes = whole.clone();
            bytes[at] ^= 0xff;
            refused += usize::from(read(&bytes).is_err());
        }
        assert!(refused > 10);
    }
}

#[test]
fn reading_can_be_cancelled() {
    let long = edited(
        "office.ods",
        "content.xml",
        "<office:body>",
        &format!("{}<office:body>", "<a/>".repeat(100_000)),
    );
    assert!(read(&long).is_ok());
    assert_eq!(if_quick(|| read(&long)).err(), Some(Error::Cancelled));
}
