//! Lists as they are pasted from a chat or a mail, each with the reading that its author meant.

use amidakuji_core::*;

use crate::common::lists::*;

fn list() -> RosterOptions {
    RosterOptions::default()
}

#[test]
fn bullets_numbers_and_a_title_are_no_part_of_a_name() {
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
        "1. Ida, 2. Jon, 5. 王芳",
        "①Ida ②Jon ④王芳",
        "11. Ida\n12. Jon\n13. 王芳",
        "Who is in?\nIda\nJon\n王芳",
        "【参加者】\nIda\nJon\n王芳",
        "Names: Ida, Jon, 王芳",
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
        "Hertha|Schalke|1. FC Köln|1. FC Union",
        "1.º A|1.º B|2.º A",
        "1.A|2.B|3.C",
        "Gift|Price|Mercy",
        "○○商事|○○工業",
        "Lee, Ann|King, Martin, Jr.",
        "Tea or coffee?|Cats or dogs?",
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
fn what_is_not_certain_has_two_readings() {
    for (text, as_typed, tidy) in [
        ("1. Ida\n2. Jon\nKai", "1. Ida|2. Jon|Kai", "Ida|Jon"),
        ("Ida\n2. Jon\n3. Kai", "Ida|2. Jon|3. Kai", "Jon|Kai"),
        ("- Ida\n- Jon\nSales\n- Kai", "- Ida|- Jon|Sales|- Kai", "Ida|Jon|Kai"),
        ("1. Ida\n2. Jon\n2. Kai\n3. Lou", "1. Ida|2. Jon|2. Kai|3. Lou", "Ida|Jon|Kai|Lou"),
        ("1. Mai\n8. Mai", "1. Mai|8. Mai", "Mai|Mai"),
        ("Ida\nFriends:\nJon", "Ida|Friends:|Jon", "Ida|Jon"),
        ("Firsts\nReserves\nYouth", "Firsts|Reserves|Youth", "Firsts"),
        ("Ida\nJon\n合計 2名", "Ida|Jon|合計 2名", "Ida|Jon"),
        ("Our choir\nName\nIda", "Our choir|Name|Ida", "Ida"),
        ("Team\nReds\nBlues", "Team|Reds|Blues", "Reds|Blues"),
        ("Lunch: Ida, Jon", "Lunch: Ida|Jon", "Ida|Jon"),
        ("Ida, Jon,\nKai、Lou", "Ida, Jon,|Kai、Lou", "Ida|Jon|Kai|Lou"),
        ("1,Ida\n2,Jon", "1,Ida|2,Jon", "Ida|Jon"),
        ("Ida\n~Jon~ Kai", "Ida|~Jon~ Kai", "Ida|Kai"),
        ("Ida, Jon and Kai", "Ida|Jon and Kai", "Ida|Jon|Kai"),
        ("Ida, Jon, and Kai", "Ida|Jon|and Kai", "Ida|Jon|Kai"),
        ("Ida & Jon, Kai & Lou", "Ida & Jon|Kai & Lou", "Ida|Jon|Kai|Lou"),
        ("민수, 지영과 하늘", "민수|지영과 하늘", "민수|지영|하늘"),
        ("青木と池田と上野", "青木と池田と上野", "青木|池田|上野"),
        ("王芳，李明和张伟", "王芳|李明和张伟", "王芳|李明|张伟"),
    ] {
        assert_eq!(readings(text, list()), [as_typed, tidy], "{text}");
    }
}

#[test]
fn a_question_has_both_readings_and_every_line_that_one_answer_settles() {
    let text = "Ida\nSales:\nJon\nKai\nLou\nMo\nNat\n~Oz~ Pia";
    let question = refusal(text, list());
    let lines = [
        r#"As typed (8): "Ida", "Sales:", "Jon", ..., "Nat", "~Oz~ Pia""#,
        r#"Tidy (7): "Ida", "Jon", "Kai", ..., "Nat", "Pia""#,
        r#"- line 2: "Sales:" is left out"#,
        r#"- line 8: "~Oz~ Pia" becomes "Pia""#,
    ];
    assert!(question.lines().skip(1).eq(lines), "{question}");
    assert!(notices(text, tidy(list())).lines().skip(1).eq(lines[2..].iter().copied()));
}

#[test]
fn quotes_settle_a_doubt() {
    assert_eq!(entries(r#""Re: Zero", Ida, "Jon and Kai""#, list()), "Re: Zero|Ida|Jon and Kai");
    assert_eq!(entries(r#""Jam (4)", "Poster 50×2""#, of_prizes(list())), "Jam (4)|Poster 50×2");
}

#[test]
fn whoever_is_struck_out_is_named_and_not_drawn() {
    let text = "Ida\n~Jon~\n~~Kai~~\nL\u{336}o\u{336}u\u{336}\nMo";
    assert_eq!(entries(text, list()), "Ida|Mo");
    assert!(notices(text, list()).starts_with(r#"Left out, as struck out: "Jon", "Kai""#));
}

#[test]
fn recipients_and_mentions_are_people() {
    let mail = r#""Ek, Ida" <i@example.org>; Jon Fry <j@example.org>, k@example.org"#;
    assert_eq!(entries(mail, list()), "Ek, Ida|Jon Fry|k@example.org");
    assert_eq!(entries("@Ida Ek @jon @kai", list()), "@Ida Ek|@jon|@kai");
}

#[test]
fn prizes_take_counts_as_a_chat_has_them() {
    let counted = "Cap x2\n3x Tea\nお茶x2\n$5×4\nPS5×2\n5,000×2";
    assert_eq!(entries(counted, of_prizes(list())), "Cap*2|Tea*3|お茶*2|$5*4|PS5*2|5,000*2");
    let readings = |text| readings(text, of_prizes(list()));
    assert_eq!(readings("Jam (4),飴（12個）"), ["Jam (4)|飴（12個）", "Jam*4|飴*12"]);
    assert_eq!(readings("Voucher 50×2"), ["Voucher 50×2", "Voucher 50*2"]);
}

#[test]
fn numbers_that_tell_prizes_apart_or_give_a_size_stay() {
    for plain in [
        "Poster 24 x 36|4x4 tour|Calendar (2027)|Xbox360|Print 13×18",
        "1. Platz|2. Platz|Trostpreis",
        "Lane (1)|Lane (2)",
        "Lens x2|Lens x4",
        "【大吉】|凶",
    ] {
        for separator in ["\n", ","] {
            assert_eq!(entries(&plain.replace('|', separator), of_prizes(list())), plain);
        }
    }
}

#[test]
fn as_typed_takes_each_line_as_it_is() {
    assert_eq!(entries("Quiz\n1. Ida\n2. ~Jon~", as_typed(list())), "Quiz|1. Ida|2. ~Jon~");
    assert_eq!(entries("Ida, Jon and Kai", as_typed(list())), "Ida|Jon and Kai");
    assert_eq!(entries("Cap x2\nTea*2", as_typed(of_prizes(list()))), "Cap x2|Tea*2");
}
