//! What ECMA-376 allows an .xlsx workbook, and the usual programs never write.

use amidakuji_core::*;

use crate::common::zip_files::{parts_of, zipped};

/// The second font, and the second style, strike out.
const STRIKING: &str = r#"<fonts><font/><font><strike/></font></fonts>
    <cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs>"#;

/// No part has its usual name, and the styles are outside the workbook's folder.
fn parts(styles: &str, cells: &[String]) -> Vec<(String, Vec<u8>)> {
    let link = |id: &str, kind: &str, target: &str| {
        format!(r#"<Relationship Id="{id}" Type="urn:relationships/{kind}" Target="{target}"/>"#)
    };
    let links = |links: &[String]| format!("<Relationships>{}</Relationships>", links.concat());
    let rows = cells.iter().map(|cell| format!("<row>{cell}</row>")).collect::<String>();
    let parts = [
        ("_rels/.rels", links(&[link("a", "officeDocument", "/book/main.xml")])),
        (
            "book/main.xml",
            r#"<workbook><sheets><sheet name="S" id="b"/></sheets></workbook>"#.into(),
        ),
        (
            "book/_rels/main.xml.rels",
            links(&[link("b", "worksheet", "./grid.xml"), link("a", "styles", "../looks/all.xml")]),
        ),
        ("book/grid.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
        ("looks/all.xml", format!("<styleSheet>{styles}</styleSheet>")),
    ];
    parts.map(|(name, xml)| (name.to_owned(), xml.into_bytes())).into()
}

fn rich(style: usize, runs: &str) -> String {
    format!(r#"<c t="inlineStr" s="{style}"><is>{runs}</is></c>"#)
}

fn text(style: usize, text: &str) -> String {
    rich(style, &format!("<t>{text}</t>"))
}

fn roster(parts: Vec<(String, Vec<u8>)>, options: RosterOptions) -> Result<Roster> {
    Roster::from_file(&zipped(parts), &options)
}

fn names(parts: Vec<(String, Vec<u8>)>) -> String {
    roster(parts, RosterOptions::default()).unwrap().names().join("|")
}

fn jon_struck_out() -> Vec<String> {
    vec![text(0, "Ida"), text(1, "Jon"), text(0, "Kai")]
}

#[test]
fn parts_are_found_by_their_relationships() {
    let mut parts = parts(STRIKING, &jon_struck_out());
    parts.insert(0, ("book/styles.xml".into(), b"<styleSheet/>".into()));
    assert_eq!(names(parts), "Ida|Kai");
}

#[test]
fn of_alternate_content_only_the_fallback_counts() {
    let either = |choice: &str, fallback: &str| {
        format!(
            r#"<mc:AlternateContent><mc:Choice Requires="own">{choice}</mc:Choice>
            <mc:Fallback>{fallback}</mc:Fallback></mc:AlternateContent>"#
        )
    };
    for first in ["<font/>", r#"<xf fontId="0"/>"#] {
        let styles = STRIKING.replacen(first, &either(first, first), 1);
        assert_eq!(names(parts(&styles, &jon_struck_out())), "Ida|Kai", "{first}");
    }
    let cells = [text(0, "Ida"), rich(0, &either("<t>Jo</t>", "<t>Jon</t>"))];
    assert_eq!(names(parts("", &cells)), "Ida|Jon");
}

#[test]
fn a_part_may_be_utf_16() {
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        let wide = |(name, xml): (String, Vec<u8>)| {
            let xml = format!("\u{feff}{}", String::from_utf8(xml).unwrap());
            (name, xml.encode_utf16().flat_map(bytes_of).collect())
        };
        let parts = parts(STRIKING, &[text(0, "森🌲"), text(1, "Jon"), text(0, "Kai")]);
        assert_eq!(names(parts.into_iter().map(wide).collect()), "森🌲|Kai");
    }
}

#[test]
fn an_escape_is_a_unit_of_utf_16() {
    let cells = ["Ida _xD83D__xDE00_", "_x005F_x0041_", "a_x_xb_x0041_"].map(|own| text(0, own));
    assert_eq!(names(parts("", &cells)), "Ida 😀|_x0041_|a_x_xbA");
}

#[test]
fn a_run_with_no_font_has_that_of_its_cell() {
    let runs = "<r><t>Jon</t></r><r><rPr><b/></rPr><t> Kai</t></r>";
    let cells = [
        text(0, "Name") + &text(0, "With"),
        text(0, "Ida") + &rich(1, runs),
        text(0, "Lou") + &rich(0, runs),
    ];
    let roster = roster(parts(STRIKING, &cells), RosterOptions::default()).unwrap();
    assert_eq!(roster.column("With").unwrap(), ["Kai", "Jon Kai"]);
}

#[test]
fn a_name_that_is_struck_out_in_part_is_in_doubt() {
    let cells =
        [text(0, "Ida"), rich(0, "<r><rPr><strike/></rPr><t>Jon</t></r><r><t> Kai</t></r>")];
    let read =
        |answer| roster(parts("", &cells), RosterOptions { answer, ..RosterOptions::default() });
    assert!(read(None).is_err_and(|error| error.is_doubt()));
    assert_eq!(read(Some(Answer::AsTyped)).unwrap().names(), ["Ida", "Jon Kai"]);
    assert_eq!(read(Some(Answer::Tidy)).unwrap().names(), ["Ida", "Kai"]);
}

#[test]
fn a_single_row_may_be_the_heading_of_an_empty_table() {
    let row = |cells: [&str; 3]| parts("", &[cells.map(|own| text(0, own)).concat()]);
    let headings = roster(row(["Badge", "Legal name", "Joined"]), RosterOptions::default());
    assert!(headings.is_err_and(|error| error.is_doubt()));
    assert_eq!(names(row(["Ida", "Jon", "Kai"])), "Ida|Jon|Kai");
}

#[test]
fn a_name_that_is_written_twice_under_a_merged_heading_is_one() {
    let merge = r#"<mergeCell ref="A1:B1"/>"#;
    let cells = [text(0, "Name") + merge, text(0, "Ida"), text(0, "Jon").repeat(2)];
    assert_eq!(names(parts("", &cells)), "Ida|Jon");
}

#[test]
fn a_format_never_loses_its_number() {
    for (code, shown) in [
        ("&quot;No.&quot;General", "No.1|No.2.5|-No.3"),
        ("General&quot;組&quot;", "1組|2.5組|-3組"),
        ("\\#General;[Red]\\(General\\)", "#1|#2.5|(3)"),
        ("&quot;General &quot;0.0", "General 1.0|General 2.5|-General 3.0"),
        ("[=1]&quot;男&quot;;General", "男|2.5|-3"),
        ("&quot;Class&quot;", "1|2.5|-3"),
        ("&quot;a]General", "1|2.5|-3"),
    ] {
        let styles = format!(
            r#"<numFmts><numFmt numFmtId="200" formatCode="{code}"/></numFmts>
            <cellXfs><xf numFmtId="200"/></cellXfs>"#
        );
        let cells = ["1", "2.5", "-3"].map(|number| format!("<c><v>{number}</v></c>"));
        assert_eq!(names(parts(&styles, &cells)), shown, "{code}");
    }
}

#[test]
fn a_far_column_takes_no_memory_for_those_before_it() {
    let row = |row| text(0, "Ida") + &format!(r#"<c r="XFD{row}"><v>1</v></c>"#);
    let options = RosterOptions { columns: vec!["1".into()], ..RosterOptions::default() };
    let roster = roster(parts("", &Vec::from_iter((1..=500).map(row))), options).unwrap();
    assert_eq!(roster.column("16384").unwrap(), ["1"; 500]);
    assert!(roster.bytes() < 100_000, "{}", roster.bytes());
}

#[test]
fn a_written_cell_has_at_most_32_767_units() {
    let table = format!("Name,Note\nIda,{}\nJon,", "😀".repeat(20_000));
    let people = Roster::read(&table, &RosterOptions::default()).unwrap();
    let request = Flags { names: Some(table), ..Flags::default() };
    let spec = request.spec(&mut Vec::new()).unwrap();
    let draw = Draw::new(spec.into(), Seed::new("1").unwrap()).unwrap();
    let options = TableOptions {
        format: TableFormat::Xlsx,
        by_prize: false,
        language: Language::English,
        kept: Some(KeptColumns::new(&draw, &people, &[]).unwrap()),
        disclose: false,
        viewpoint: Viewpoint::Pupils,
    };
    let parts = parts_of(&results_as_table(&draw, &options).unwrap());
    let all: Vec<u8> = parts.into_iter().flat_map(|(_, bytes)| bytes).collect();
    assert_eq!(String::from_utf8(all).unwrap().matches('😀').count(), 32_767 / 2);
}
