//! The headings, and the other words of a table, that are known without being asked for.

use super::cells::Row;
use super::counts::is_digit;
use super::roster::Content;
use crate::support::folding::spelling;

#[derive(Clone, Copy, PartialEq)]
pub enum KnownWord {
    Names,
    Prizes,
    Counts,
    /// These five head a column too, but could also be a value in one, such as a role.
    People,
    Things,
    Amounts,
    Values,
    OtherColumn,
    /// A family name or a given name.
    NamePart,
    /// How a name is pronounced.
    Furigana,
    /// What a sum under the last row is called.
    Total,
    /// What a row is called that is no person, and no sum either.
    Nobody,
    /// What stands in a cell that is meant to be empty.
    Placeholder,
}

/// Each in the form that [`spelling`] gives.
const WORDS: [(KnownWord, &str); 13] = [
    (
        KnownWord::Names,
        "name names fullname nom nombre nome naam navn namn 氏名 名前 お名前 이름 성명 姓名",
    ),
    (KnownWord::Prizes, "prize prizes duties chore chores 景品 賞品 경품 奖品 獎品"),
    (KnownWord::Counts, "qty quantity count 数量 個数 本数 수량 數量 个数 개수"),
    (
        KnownWord::People,
        "student students studentname pupil pupils participant participants participantname \
         attendee attendees attendeename member members membername guest guests guestname player \
         players playername employee employees employeename staff person people entrant entrants \
         displayname nickname yourname 参加者 参加者名 生徒 生徒名 生徒氏名 児童 児童名 児童氏名 学生 学生名 \
         社員 社員名 メンバー 応募者 出席者 表示名 ニックネーム なまえ 名簿 참가자 참여자 참석자 학생 학생명 학생이름 \
         직원 회원 성함 닉네임 명단 名字 学生姓名 學生 學生姓名 参与者 參與者 參加者 员工 員工 成员 成員 名单 名單 昵称 暱稱",
    ),
    (
        KnownWord::Things,
        "item items gift gifts award awards duty task tasks job jobs 品名 商品 商品名 景品名 当番 家事 \
         상품 상품명 당번 집안일 奖项 獎項 礼品 禮品",
    ),
    (
        KnownWord::Amounts,
        "amount number howmany copies units winners 数 人数 枚数 当選数 当選者数 인원 份数 名额 名額",
    ),
    (KnownWord::Values, "value price"),
    (
        KnownWord::OtherColumn,
        "email e-mail mail emailaddress id no no. # first last \
         username class grade section group team department role phone address \
         status note notes comment timestamp date 番号 出席番号 学籍番号 社員番号 \
         クラス 組 学年 性別 部署 所属 メール メールアドレス 備考 タイムスタンプ 번호 학번 반 학년 성별 부서 소속 \
         이메일 비고 연락처 序号 序號 学号 學號 编号 編號 班级 班級 性别 部门 部門 邮箱 电子邮件 電子郵件 备注 備註",
    ),
    (
        KnownWord::NamePart,
        "firstname lastname givenname familyname surname forename prénom vorname nachname \
         apellido apellidos cognome sobrenome achternaam 姓 名 苗字 성 姓氏",
    ),
    (KnownWord::Furigana, "ふりがな フリガナ よみ よみがな 読み 読み仮名 かな カナ"),
    (
        KnownWord::Total,
        "total totals grandtotal subtotal summe gesamt 合計 総計 小計 합계 총계 合计 总计 總計",
    ),
    (
        KnownWord::Nobody,
        "pointspossible average mean median sum example teststudent student,test 平均 満点 配点 例 記入例 평균 예시 示例",
    ),
    (
        KnownWord::Placeholder,
        "none n/a na no nobody null nil single tbd なし 無し 無 ナシ 該当なし 없음 无 没有 沒有 ー",
    ),
];

impl KnownWord {
    pub fn of(cell: &str) -> Option<Self> {
        let word = as_word(cell);
        WORDS.iter().map(|&(kind, _)| kind).find(|kind| kind.has(&word))
    }

    /// As [`of`](Self::of), but quick enough to ask of every row. Most names are ruled out by their first letter.
    pub fn is(self, cell: &str) -> bool {
        let may_open =
            |c: char| c.is_ascii_alphabetic() || c == '【' || WORDS[self as usize].1.contains(c);
        cell.len() <= 20 && cell.starts_with(may_open) && self.has(&as_word(cell))
    }

    /// Whether it is a usual heading for that kind of list.
    pub fn heads(self, content: Content) -> bool {
        match content {
            Content::Names => {
                matches!(self, KnownWord::Names | KnownWord::People | KnownWord::NamePart)
            }
            Content::Prizes => matches!(self, KnownWord::Prizes | KnownWord::Names),
        }
    }

    /// Among people, `Gift` and `Price` are names.
    pub fn may_head(self, content: Content) -> bool {
        match content {
            Content::Names => {
                !matches!(self, KnownWord::Things | KnownWord::Values) && self.is_heading()
            }
            Content::Prizes => {
                self.heads(content) || matches!(self, KnownWord::Things | KnownWord::Counts)
            }
        }
    }

    fn has(self, word: &str) -> bool {
        let words = WORDS[self as usize].1;
        // Most cells are ruled out by the first test, which is much the quicker.
        !word.is_empty() && words.contains(word) && words.split(' ').any(|known| known == word)
    }

    /// Whether it is a heading wherever it stands.
    pub fn is_sure_heading(self) -> bool {
        matches!(self, KnownWord::Names | KnownWord::Prizes | KnownWord::Counts)
    }

    fn is_heading(self) -> bool {
        !matches!(self, KnownWord::Total | KnownWord::Nobody | KnownWord::Placeholder)
    }
}

/// Without the colon of `Name:` or the brackets of `【参加者】`.
fn as_word(cell: &str) -> String {
    if cell.len() > 40 {
        return String::new();
    }
    let mut word = spelling(cell.trim_start_matches('【').trim_end_matches('】'));
    word.truncate(word.trim_end_matches(':').len());
    word
}

/// A word that is a heading above a list. One as short as `No` or `반` could be a name.
pub fn is_heading(cell: &str) -> bool {
    let is_short = cell.chars().count() <= if cell.is_ascii() { 2 } else { 1 };
    !is_short && KnownWord::of(cell).is_some_and(KnownWord::is_heading)
}

/// `Total`, `Total: 35` or `小計 12名`, and nothing else.
pub fn is_total(cell: &str) -> bool {
    let word = cell.split(is_digit).next().unwrap_or_default();
    !word.is_empty() && KnownWord::Total.is(word.trim_end())
}

/// `-`, `none` and the like.
pub fn is_placeholder(cell: &str) -> bool {
    let is_sign = |c: char| "-‐‑‒–—―−－_./／?？".contains(c) || c.is_whitespace();
    cell.chars().all(is_sign) || KnownWord::Placeholder.has(&as_word(cell))
}

/// How much of a row is made of headings.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum HeadingSigns {
    None,
    /// One word that could be a value, as in `Ann,student` and `Table,Guest`.
    Word,
    /// Its first cell, several, or one such as `Guest Name` that is no value.
    Some,
    /// Every one of several cells, or a word that is a heading wherever it stands.
    Sure,
}

pub fn heading_signs(row: Row) -> HeadingSigns {
    let (mut cells, mut known, mut has_heading) = (0, 0, false);
    for (_, cell) in row.filled() {
        let word = KnownWord::of(cell);
        if word.is_some_and(KnownWord::is_sure_heading) {
            return HeadingSigns::Sure;
        }
        let is_of_names =
            || ["name", "名", "명", "이름"].iter().any(|end| as_word(cell).ends_with(end));
        has_heading |= is_heading(cell) && (cells == 0 || is_of_names());
        cells += 1;
        known += usize::from(word.is_some_and(KnownWord::is_heading));
    }
    match known {
        2.. if known == cells => HeadingSigns::Sure,
        _ if has_heading || known > 1 && 2 * known >= cells => HeadingSigns::Some,
        0 => HeadingSigns::None,
        _ => HeadingSigns::Word,
    }
}

/// Whether any of its words could head such a list. `Gift,12` among people has none.
pub fn may_head(row: Row, content: Content) -> bool {
    content == Content::Prizes
        || row
            .filled()
            .any(|(_, cell)| KnownWord::of(cell).is_some_and(|word| word.may_head(content)))
}

/// Whether `cell` has a heading in it, as `Class list` and `参加者一覧` do.
pub fn mentions_heading(cell: &str) -> bool {
    const LISTS: [&str; 5] = ["list", "roster", "一覧", "リスト", "목록"];
    let people =
        [KnownWord::Names, KnownWord::People].map(|kind| WORDS[kind as usize].1.split(' '));
    mentions(cell, people.into_iter().flatten().chain(LISTS))
}

/// As `Total tickets sold` and `販売合計` do.
pub fn mentions_total(cell: &str) -> bool {
    mentions(cell, WORDS[KnownWord::Total as usize].1.split(' '))
}

/// An English word must stand alone.
pub fn mentions<'a>(cell: &str, mut words: impl Iterator<Item = &'a str>) -> bool {
    let letters = cell.chars().take(60).flat_map(char::to_lowercase);
    let lower: String = letters.map(|c| if c.is_alphanumeric() { c } else { ' ' }).collect();
    let padded = format!(" {lower} ");
    words.any(|word| {
        if word.is_ascii() { padded.contains(&format!(" {word} ")) } else { lower.contains(word) }
    })
}

pub fn mentions_tickets(heading: &str) -> bool {
    const WORDS: [&str; 12] = [
        "ticket",
        "entries",
        "chances",
        "weight",
        "口数",
        "枚数",
        "チケット",
        "抽選券",
        "応募数",
        "응모권",
        "추첨권",
        "티켓",
    ];
    WORDS.iter().any(|word| heading.to_lowercase().contains(word))
}
