//! What a screen needs of the core: previews, choices, next rounds and links.

use amidakuji_core::*;

use crate::common::labels;

fn request(json: &str) -> Flags {
    from_data("a request", &read_json(json).unwrap()).unwrap()
}

fn held(request: &Flags) -> Draw {
    Draw::new(request.spec(&mut Vec::new()).unwrap().into(), Seed::new("1").unwrap()).unwrap()
}

#[test]
fn what_is_chosen_is_what_would_be_typed_for_those_who_are_here() {
    let chosen = r#"{"names": "Ann,Bo,Ann,Cy,Di", "teams": "Red,Blue", "chosen": {"absent": ["Ann #1", "Zoe"],
        "apart": [["Ann #1", "Ann #2", "Cy"]], "together": [["Bo", "Cy"]], "only": [{"people": ["Di"], "results": ["Red"]}]}}"#;
    let typed = r#"{"names": "Bo,Ann,Cy,Di", "teams": "Red,Blue", "apart": ["Ann,Cy"], "together": ["Bo,Cy"], "only": ["Di=Red"]}"#;
    assert!(held(&request(chosen)) == held(&request(typed)));
}

#[test]
fn an_absent_row_has_no_chance() {
    let table = r#"{"names": "Name,Tickets\nAnn,5\nBo,0\nCy,2", "weight_column": "Tickets", "chosen": {"absent": ["Ann"]}}"#;
    assert!(held(&request(table)).results().eq([("Bo", "2"), ("Cy", "1")]));
}

#[test]
fn a_rule_about_someone_who_is_no_longer_listed_is_refused() {
    let stale =
        request(r#"{"names": "Ann,Bo,Cy", "teams": "2", "chosen": {"apart": [["Ann", "Zoe"]]}}"#);
    assert!(stale.spec(&mut Vec::new()).unwrap_err().to_string().contains("Zoe"));
}

#[test]
fn a_preview_points_at_the_rows_that_it_warns_of() {
    let preview = request(r#"{"names": "Ann\nBo\nAnn\nCy\nСy"}"#).preview(Content::Names).unwrap();
    assert_eq!(preview.entries[..3], ["Ann #1", "Bo", "Ann #2"]);
    assert_eq!(
        preview.notices.into_iter().map(|(_, rows)| rows).collect::<Vec<_>>(),
        [[0, 2], [3, 4]]
    );
}

#[test]
fn an_outlook_tells_of_the_past_and_leaves_the_lists_to_their_previews() {
    let last = held(&request(r#"{"names": "Ann,Bo,Cy", "prizes": "Tea"}"#));
    let mut next = request(r#"{"names": "Ann,Bo,Di,Di", "prizes": "Tea*2,Jam"}"#);
    next.files.after.push(Past::Held(last.into()));
    let Outlook { awards, lines, .. } = next.outlook();
    assert_eq!(awards, ["Tea", "Jam"]);
    assert!(matches!(
        lines[..],
        [Summary::RoundsRead { rounds: 1 }, Summary::Newcomers { .. }, Summary::Absent { .. }]
    ));
    assert_eq!(next.previewed_rounds().unwrap().first().terms().after.len(), 1);
}

#[test]
fn a_table_that_is_refused_still_offers_its_columns() {
    let preview =
        request(r#"{"names": "First\tLast\nAnn\tLee\nBo\tLee"}"#).preview(Content::Names).unwrap();
    let columns =
        preview.outline.columns.iter().map(|column| (column.key.as_str(), column.values.len()));
    assert!(preview.refusal.is_some() && columns.eq([("First", 2), ("Last", 1)]));
}

#[test]
fn the_list_for_a_next_round_gives_the_same_people_and_their_rules() {
    for (names, stakes) in [
        (
            r#""\"Lee, Ann\"\nName\nBo\nBo", "as_typed": true"#,
            r#""prizes": "x", "once": true, "chosen": {"tickets": [["Bo #2", 3]]}"#,
        ),
        (
            r#""a,b,a,d""#,
            r#""teams": "Red,Blue", "title": "t", "apart": ["a#2,b"], "together": ["b,d"]"#,
        ),
    ] {
        let first = held(&request(&format!(r#"{{"names": {names}, {stakes}}}"#)));
        let mut listed = first.listed().unwrap();
        let mut next =
            request(&format!(r#"{{"listed": {{"names": {listed:?}}}, "keeps_tickets": true}}"#));
        next.files.after.push(Past::Held(first.clone().into()));
        let (before, now) =
            (first.spec().terms(), next.previewed_rounds().unwrap().first().terms().clone());
        assert_eq!(
            Terms { after: Vec::new(), method: 1, sampling: before.sampling, ..now },
            *before
        );

        listed.reverse();
        next.listed.names = Some(labels(&listed).unwrap().into());
        let kept = next.outlook().kept;
        assert!(kept[0].values == [("Bo #2".into(), 3.0)] || kept[0].groups == [["a #2", "b"]]);
    }
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused() {
    let link = write_link(LinkKind::Cards, r#""0100110""#).unwrap();
    assert_eq!(read_link(&format!("{link}).")).unwrap(), (LinkKind::Cards, r#""0100110""#.into()));
    for end in 0..link.len() {
        for cut in [link[..end].to_owned(), format!("{}x", &link[..end.saturating_sub(1)])] {
            assert!(read_link(&cut).unwrap_err().to_string().contains("not whole"), "{cut}");
        }
    }
    assert!(
        read_link(&link.replace("cards1", "cards2")).unwrap_err().to_string().contains("newer")
    );
}

#[test]
fn links_of_one_length_each_hold_what_they_were_given() {
    let jsons = [1, 30, 300].map(|count| format!("{:?}", Vec::from_iter(0..count)));
    let links = write_links_of_one_length(LinkKind::Slip, &jsons).unwrap();
    for (link, json) in links.iter().zip(jsons) {
        assert_eq!((link.len(), read_link(link).unwrap().1), (links[0].len(), json));
    }
}

#[test]
fn a_link_that_unpacks_too_far_is_refused() {
    use base64::Engine;
    let mut bomb = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::best());
    std::io::Write::write_all(&mut bomb, &vec![b' '; 5_000_000]).unwrap();
    let link = format!(
        "draw1.{}x",
        base64::prelude::BASE64_URL_SAFE_NO_PAD.encode(bomb.finish().unwrap())
    );
    assert!(read_link(&link).unwrap_err().to_string().contains("4,000,000 bytes"));
}

#[test]
fn told_results_have_the_results_and_no_seed() {
    let draw = held(&request(r#"{"names": "Ann,Bo,Cy", "prizes": "cake"}"#))
        .changed(&[Change::Without("Bo".into())])
        .unwrap();
    let told = ToldResults::of(draw.outcome()).and_then(ToldResults::into_outcome).unwrap();
    let view = View::of_outcome(&told, Language::English).unwrap();
    let page =
        MainOfPage(Html::new(view.scene(), VectorOptions::default()).unwrap()).to_text().unwrap();
    let winner = draw.results().find(|&(_, prize)| prize == "cake").unwrap().0;
    assert!(
        page.contains(&format!(r#"["{winner}","cake",false]"#))
            && !page.contains("Bo\"")
            && !page.contains("Seed")
    );
}

#[test]
fn a_rung_that_is_tapped_twice_is_gone_again() {
    let board = Reading::of("| |-|\n|-| |\n").unwrap().board;
    let without = board.toggle_rung(2, 1).unwrap();
    assert!(without.rungs().eq([[1, 2]]) && without.toggle_rung(2, 1).unwrap() == board);
}
