//! Lists and tables as people save them, each with the reading that its author meant.

use amidakuji_core::*;

use crate::common::lists::*;

fn links(text: &str) -> Vec<Vec<usize>> {
    Roster::read(text, &table()).unwrap().links("2", None).unwrap()
}

#[test]
fn common_headings_of_four_languages_are_nobody() {
    for heading in ["Student", "PARTICIPANTS:", "参加者", "生徒氏名", "참가자", "姓名", "學生"]
    {
        for options in [table(), RosterOptions::default()] {
            assert_eq!(entries(&format!("{heading}\nAnn\nBo"), options), "Ann|Bo", "{heading}");
        }
    }
    assert_eq!(entries("Email\na@b\nc@d", table()), "a@b|c@d");
}

#[test]
fn a_heading_for_people_chooses_the_column_unless_one_says_name() {
    assert_eq!(entries("ID,Student,Email\n1,Ann,a@b\n2,Bo,c@d", table()), "Ann|Bo");
    assert_eq!(entries("Guest,Name\nYes,Ann\nNo,Bo", table()), "Ann|Bo");
}

#[test]
fn a_role_in_the_first_row_does_not_make_it_a_heading() {
    assert_eq!(entries("Ann,student\nBo,teacher\nCy,student", column("1")), "Ann|Bo|Cy");
    assert_eq!(entries("guest,Ann\nhost,Bo\nguest,Cy", column("2")), "Ann|Bo|Cy");
}

#[test]
fn a_first_entry_unlike_many_others_is_in_doubt() {
    let names = Vec::from_iter(('A'..='I').map(|letter| format!("Jo {letter}"))).join("|");
    for first in ["Singer", "Class list", "Year 3", "参加者一覧"] {
        let all = format!("{first}|{names}");
        assert_eq!(readings(&all.replace('|', "\n"), table()), [&*all, &names]);
    }
    assert_eq!(entries("Ann\nBo\nCy Cedar\nDi", table()), "Ann|Bo|Cy Cedar|Di");
    assert_eq!(entries("50 Cent\nBo\nCy\nDi", table()), "50 Cent|Bo|Cy|Di");
}

#[test]
fn a_row_that_may_be_nobody_is_in_doubt() {
    let (heading, rows) = ("Name,ID,Section,Quiz", "Ann,1,A,7\nBo,2,A,9\nCy,3,B,8");
    for (text, as_typed) in [
        (format!("{heading}\nOut of,,,10\n{rows}"), "Out of|Ann|Bo|Cy"),
        (format!("{heading}\n{rows}\nMedian,,,8"), "Ann|Bo|Cy|Median"),
        (format!("{heading}\n{rows}\nTotal,,,"), "Ann|Bo|Cy|Total"),
        (format!("{heading}\n{rows}\n\nPrinted today"), "Ann|Bo|Cy|Printed today"),
        (format!("{heading}\nFirst years:\n{rows}"), "First years:|Ann|Bo|Cy"),
        (format!("Al,4,B,1\nDi,5,B,2\n{heading}\n{rows}"), "Al|Di|Ann|Bo|Cy"),
        (format!("Name,Subject\nMs Elm,Art\n\n{heading}\n{rows}"), "Name|Ms Elm|Ann|Bo|Cy"),
    ] {
        assert_eq!(readings(&text, table()), [as_typed, "Ann|Bo|Cy"], "{text}");
    }
    for last in ["Di,4,B,", "Di,,,", "Total,,,24", "Total,3 ,,"] {
        let expected = if last.starts_with("Di") { "Ann|Bo|Cy|Di" } else { "Ann|Bo|Cy" };
        assert_eq!(entries(&format!("{heading}\n{rows}\n{last}"), table()), expected);
    }
}

#[test]
fn the_number_of_a_row_is_no_sum() {
    assert_eq!(
        readings("No,Name\n1,Esso\n2,Eni\n3,Total", table()),
        ["Esso|Eni|Total", "Esso|Eni"]
    );
}

#[test]
fn a_filter_that_drops_the_row_ends_its_doubt() {
    assert_eq!(entries("Name,In\nAnn,y\nBo,y\nTotal,", filtered(&["In=y"])), "Ann|Bo");
}

#[test]
fn only_a_heading_that_means_a_count_or_no_heading_makes_one() {
    for (text, meant) in [
        ("Prize,Value\nBook,20\nMug,8", "Book|Mug"),
        ("Prize,Value,Amount\nBook,20,2\nMug,8,1", "Book*2|Mug"),
        ("Prize,Value,Number\nBook,20,2\nMug,8,1", "Book*2|Mug"),
        ("Prize,Amount,Qty\nVoucher,50,2", "Voucher*2"),
        ("Number,Prize\n1,Book\n2,Mug", "Book|Mug"),
        ("Prize,\nBook,2\nMug,1", "Book*2|Mug"),
        ("Book,2\nMug,1", "Book*2|Mug"),
    ] {
        assert_eq!(entries(text, of_prizes(table())), meant, "{text}");
    }
}

#[test]
fn the_columns_of_prizes_can_be_chosen_and_those_left_out_are_named() {
    let text = "Tier,Prize,Stock\n1st,Trip,1\n2nd,Book,3";
    let chosen = RosterOptions { count_column: Some("stock".into()), ..column("Tier,Prize") };
    assert_eq!(entries(text, of_prizes(chosen)), "1st Trip|2nd Book*3");
    assert!(
        notices(text, of_prizes(table()))
            .starts_with(r#"the column "Tier" and "Stock" is left out"#)
    );
}

#[test]
fn stray_quotes_swallow_nobody() {
    for text in [
        "Name,Note\nAnn,\"tall\nBo,left\nCy,\"short\nDi,right",
        "Name,Note\nAnn,\"tall\nBo,left\nCy,6'2\"\nDi,right",
        "Name;Note\n\"Ann;tall\nBo;left\nCy\";short",
        "Name\n\"Ann\nBo\nCy\"\nDi",
    ] {
        assert!(refusal(text, table()).starts_with("line 2 opens a quote"), "{text}");
    }
    assert_eq!(readings("Name\n\"Ann\nBo\"\nCy", table()), ["Ann Bo|Cy", "Ann|Bo|Cy"]);
}

#[test]
fn a_comment_may_run_over_lines() {
    assert_eq!(entries("Name,Note\nAnn,\"late\nsorry, all\"\nBo,", table()), "Ann|Bo");
}

#[test]
fn a_cell_that_names_a_partner_links_the_two_and_a_placeholder_nobody() {
    let text = "Name,Partner\nAnn,bo\nBo,Ann\nCy,Di\nDi,\nEd,none\nFay,none\nGil,-\nHal,-\nIda,なし\nJo,なし";
    assert_eq!(links(text), [[0, 1], [2, 3]]);
    assert_eq!(links("Name,Not\nAnn,\"Bo, Cy\"\nBo,N/A\nCy,N/A"), [[0, 1], [0, 2]]);
}

#[test]
fn a_household_may_be_called_after_one_of_its_people() {
    assert_eq!(links("Name,Home\nAnn,Ann\nBo,Ann\nCy,Ann\nDi,Di"), [[0, 1, 2]]);
}

#[test]
fn a_partner_who_is_not_in_the_list_is_refused() {
    let roster = Roster::read("Name,Partner\nAnn,Bo\nBo,Ann\nCy,Dy\nDi,", &table()).unwrap();
    assert!(
        roster
            .links("Partner", None)
            .unwrap_err()
            .to_string()
            .contains(r#"on line 4 "Cy" has "Dy""#)
    );
}

#[test]
fn unique_merges_only_one_persons_spellings_and_says_whom() {
    let unique = || RosterOptions { unique: true, ..RosterOptions::default() };
    let text = "Jo Anne\nJoanne\njo  anne\n山田　花\n山田花\n김 민수\n김민수";
    assert_eq!(entries(text, unique()), "Jo Anne|Joanne|山田　花|김 민수");
    assert!(
        notices(text, unique())
            .starts_with(r#"each of "Jo Anne", "山田　花" and "김 민수" stood more"#)
    );
}

#[test]
fn a_count_among_the_names_stays_a_name_and_warns() {
    assert_eq!(
        Roster::read("Ann*3,Bo", &RosterOptions::default()).unwrap().names(),
        ["Ann*3", "Bo"]
    );
    assert!(notices("Ann*3,Bo", RosterOptions::default()).starts_with(r#""Ann*3" is one name"#));
}

#[test]
fn a_name_in_disguise_warns() {
    for disguise in ["ANN", "Ａｎｎ", "A\u{200b}nn", "\u{410}nn"] {
        let said = notices(&format!("Ann,Bo,{disguise}"), RosterOptions::default());
        assert!(said.contains("\"Ann\"") || said.contains("\"ANN\""), "{disguise}: {said}");
    }
    assert_eq!(notices("Ian,Lan,Anne,Ann", RosterOptions::default()), "");
}

#[test]
fn markdown_is_a_table_whatever_its_heading() {
    assert_eq!(
        entries("| Name | Desk |\n|---|--:|\n| Ann | 1 |\n| B\\|o | 2 |", RosterOptions::default()),
        "Ann|B|o"
    );
    assert_eq!(
        entries("Our choir\n\nSinger | Part\n:-- | --\nAnn | alto\nBo | bass", column("1")),
        "Ann|Bo"
    );
}

#[test]
fn a_first_line_may_name_any_separator() {
    assert_eq!(
        entries("sep=|\nName|Note\nLee, Ann|x\nBo|y", RosterOptions::default()),
        "Lee, Ann|Bo"
    );
}

#[test]
fn a_title_that_begins_with_name_is_not_the_heading() {
    assert_eq!(
        entries("Name,Xmas party\nDate,20 Dec\n\nEmail,Name\na@b,Ann\nc@d,Bo", table()),
        "Ann|Bo"
    );
    assert_eq!(entries("Name,Xmas party\nName,Size\nAnn,38\nBo,40", column("Name")), "Ann|Bo");
}

#[test]
fn a_filter_finds_a_heading_that_has_its_own_signs() {
    let text = "Name,Coming!,1=yes\nAnn,y,1\nBo,n,0\nCy,y,0";
    assert_eq!(entries(text, filtered(&["Coming!=y"])), "Ann|Cy");
    assert_eq!(entries(text, filtered(&["Coming!!=y"])), "Bo");
    assert_eq!(entries(text, filtered(&["1=yes=0"])), "Bo|Cy");
}

#[test]
fn several_values_of_one_column_keep_any_and_a_slip_is_pointed_out() {
    let text = "Name,Class,In\nAnn,A,y\nBo,B,y\nCy,C,y\nDi,A,n";
    assert_eq!(entries(text, filtered(&["Class=A", "In=y", "class=C"])), "Ann|Cy");
    assert_eq!(entries(text, filtered(&["Class!=A", "Class!=C"])), "Bo");
    assert_eq!(notices(text, filtered(&["Class=A", "Class=E"])), "no row has \"Class=E\"\n");
}

#[test]
fn a_single_line_splits_at_commas_and_several_lines_do_not() {
    assert_eq!(entries("Ann, Bo、佐藤", RosterOptions::default()), "Ann|Bo|佐藤");
    assert_eq!(entries("Lee, Ann\nOak, Bo", RosterOptions::default()), "Lee, Ann|Oak, Bo");
}

#[test]
fn typed_prizes_keep_their_prices_and_take_counts() {
    let typed = "$2,500 bursary,win*2,当たり×3名,\"Poster 24×36\"";
    assert_eq!(
        entries(typed, of_prizes(RosterOptions::default())),
        "$2,500 bursary|win*2|当たり*3|Poster 24×36"
    );
}
