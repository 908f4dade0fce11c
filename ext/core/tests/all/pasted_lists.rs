//! Lists as they are pasted from a chat or a mail, each with the reading that its author meant.

use amidakuji_core::*;

use crate::common::lists::*;

fn list() -> RosterOptions {
    RosterOptions::default()
}

#[test]
fn bullets_and_numbers_are_no_part_of_a_name() {
    for text in [
        "1. Ida\n2. Jon\n3. 王芳",
        "1) Ida\n2) Jon\n3) 王芳",
        "１．Ida\n２．Jon\n３．王芳",
        "1、Ida\n2、Jon\n3、王芳",
        "①Ida\n②Jon\n③王芳",
        "- Ida\n- Jon\n- 王芳",
        "・Ida\n・Jon\n・王芳",
        "•\tIda\n•\tJon\n•\t王芳",
        "1. Ida 2. Jon 3. 王芳",
    ] {
        assert_eq!(entries(text, list()), "Ida|Jon|王芳", "{text}");
    }
    let unique = RosterOptions { unique: true, ..list() };
    assert_eq!(entries("1. 李娜\n2. 张伟\n3. 李娜", unique), "李娜|张伟");
}

#[test]
fn ordinary_names_stay() {
    for names in [
        "2Pac|50 Cent|J. Cole",
        "1. FC Köln|1860 München|Mainz 05",
        "Simon and Garfunkel|Hall & Oates|Sam",
        "-|Ann|-",
        "さとうみな|山田和子|김수와",
        "3.5 Brothers|2.5 Men|Jay-Z",
    ] {
        assert_eq!(entries(&names.replace('|', "\n"), list()), names);
    }
    assert_eq!(entries("さとうみな、山田和子", list()), "さとうみな|山田和子");
}

#[test]
fn a_title_empty_numbers_and_a_waiting_list_are_left_out_and_named() {
    for (title, waiting) in [
        ("Quiz night, 8pm", "Waiting list:"),
        ("フットサル", "キャンセル待ち"),
        ("풋살 모임", "대기자"),
        ("周五羽毛球", "候补："),
    ] {
        let text = format!("{title}\n1. Ida\n2. Jon\n3. Kai\n4.\n5.\n{waiting}\n1. Lou");
        assert_eq!(entries(&text, list()), "Ida|Jon|Kai", "{text}");
        let said = notices(&text, list());
        assert!(said.contains(title) && said.contains(waiting), "{said}");
    }
}

#[test]
fn a_second_list_that_may_take_part_is_refused_with_its_line() {
    let said = refusal("- Ida\n- Jon\nFrom the other office\n- Kai\n- Lou", list());
    assert!(said.starts_with("line 3 has") && said.contains("--as-typed"), "{said}");
}

#[test]
fn a_sentence_has_its_last_two_apart() {
    for text in [
        "Ida, Jon and Kai",
        "Ida, Jon, and Kai",
        "Ida, Jon & Kai",
        "Ida and Jon and Kai",
        "Ida, Jon 그리고 Kai",
    ] {
        assert_eq!(entries(text, list()), "Ida|Jon|Kai", "{text}");
    }
    assert_eq!(entries("민수, 지영과 하늘", list()), "민수|지영|하늘");
    assert_eq!(entries("Ida, \"Jon and Kai\"", list()), "Ida|Jon and Kai");
    for unclear in ["Ida and Jon, Kai and Lou", "青木、池田と上野", "王芳，李明和张伟"]
    {
        assert!(refusal(unclear, list()).contains("one entry or two"), "{unclear}");
    }
}

#[test]
fn whoever_is_struck_out_is_named_and_not_drawn() {
    let text = "Ida\n~Jon~\n~~Kai~~\nL\u{336}o\u{336}u\u{336}\nMo";
    assert_eq!(entries(text, list()), "Ida|Mo");
    assert!(notices(text, list()).starts_with(r#"Left out, as struck out: "Jon", "Kai""#));
    assert!(refusal("Ida\n~Jon~ Kai\nLou", list()).contains("only in part"));
}

#[test]
fn recipients_and_mentions_are_people() {
    let mail = r#""Ek, Ida" <i@example.org>; Jon Fry <j@example.org>, k@example.org"#;
    assert_eq!(entries(mail, list()), "Ek, Ida|Jon Fry|k@example.org");
    assert_eq!(entries("@Ida Ek @jon @kai", list()), "@Ida Ek|@jon|@kai");
}

#[test]
fn prizes_take_counts_as_a_chat_has_them() {
    assert_eq!(
        entries("Cap x2\n3x Tea\nJam (4)\nお茶x2", of_prizes(list())),
        "Cap*2|Tea*3|Jam*4|お茶*2"
    );
    let plain = "Poster 24 x 36|4x4 tour|Calendar (2027)|Xbox360";
    assert_eq!(entries(&plain.replace('|', "\n"), of_prizes(list())), plain);
}

#[test]
fn as_typed_takes_each_line_as_it_is() {
    assert_eq!(entries("Quiz\n1. Ida\n2. ~Jon~", as_typed(list())), "Quiz|1. Ida|2. ~Jon~");
    assert_eq!(entries("Ida, Jon and Kai", as_typed(list())), "Ida|Jon and Kai");
    assert_eq!(entries("Cap x2\nTea*2", as_typed(of_prizes(list()))), "Cap x2|Tea*2");
}
