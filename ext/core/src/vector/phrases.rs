//! Every word that pictures and pages say, in each language. The Japanese and the Korean are
//! model-written.

use std::borrow::Cow;
use std::sync::Arc;

use crate::board::Board;
use crate::board::labels::Labels;
use crate::draw::finished::Draw;
use crate::error::{Field, Result};
use crate::support::language::Language;

impl Language {
    pub fn word(self, key: &'static str) -> &'static str {
        WORDS.iter().find(|(known, _)| *known == key).map_or(key, |(_, words)| words[self as usize])
    }

    /// A prize as a picture shows it. Only the numbered teams and the reserves are the draw's own words.
    pub fn prize_in<'a>(self, draw: &Draw, prize: &'a str) -> Cow<'a, str> {
        match draw.numbered_kind(prize) {
            Some((key, number)) if self != Language::English => {
                self.sentence(key, &[number]).into()
            }
            _ => prize.into(),
        }
    }

    /// A board of the draw, with its prizes as [`Self::prize_in`] gives them.
    pub fn board_in(self, draw: &Draw, board: Arc<Board>) -> Result<Arc<Board>> {
        let is_reworded = self != Language::English && draw.numbered_word().is_some();
        let Some(prizes) = board.bottom_labels().filter(|_| is_reworded) else { return Ok(board) };
        let prizes = Labels::new(
            Field::draw("labels"),
            prizes.iter().map(|prize| self.prize_in(draw, prize)),
        )?;
        board.with_bottom_labels(prizes).map(Arc::new)
    }

    /// The sentence of that key, with `values` in place of `{0}`, `{1}` and so on.
    pub fn sentence(self, key: &'static str, values: &[&str]) -> String {
        let mut parts = self.word(key).split(['{', '}']);
        let mut sentence = String::from(parts.next().unwrap_or_default());
        while let Some(position) = parts.next() {
            sentence.extend(
                position.parse().ok().and_then(|position: usize| values.get(position).copied()),
            );
            sentence.extend(parts.next());
        }
        sentence
    }
}

#[rustfmt::skip]
pub const WORDS: &[(&str, [&str; 3])] = &[
    ("amidakuji", ["Amidakuji", "あみだくじ", "사다리 타기"]),
    ("board", ["Board", "あみだ", "사다리"]),
    ("size", ["Lines: {0}. Rungs: {1}.", "縦線：{0}本。横線：{1}本。", "세로줄: {0}. 가로줄: {1}."]),
    ("coveredSize", ["Lines: {0}. Rungs: covered.", "縦線：{0}本。横線は隠されています。", "세로줄: {0}. 가로줄은 가려져 있습니다."]),
    ("goesTo", ["{0} goes to {1}.", "{0}は{1}。", "{0}: {1}."]),
    ("nobody", ["Nobody", "該当者なし", "없음"]),
    ("noPrize", ["No prize", "はずれ", "꽝"]),
    ("results", ["Results", "結果", "결과"]),
    ("leftOver", ["Left over", "残り", "남은 것"]),
    ("Team", ["Team {0}", "チーム{0}", "{0}팀"]),
    ("Reserve", ["Reserve {0}", "補欠{0}", "예비 {0}"]),
    ("seed", ["Seed", "シード", "시드"]),
    ("fingerprint", ["Fingerprint", "フィンガープリント", "지문"]),
    ("words", ["Words", "合言葉", "단어"]),

    ("hint", ["Choose a name to follow its path.", "名前を選ぶと、線をたどります。", "이름을 고르면 사다리를 탑니다."]),
    ("findName", ["Find a name", "名前をさがす", "이름 찾기"]),
    ("noSuchName", ["No such name", "見つかりません", "그런 이름이 없습니다"]),
    ("moreNames", ["and {0} more: type more of the name", "ほか{0}人。続きを入力してください", "외 {0}명. 이름을 더 입력하세요"]),
    ("allShown", ["All results are shown.", "すべての結果を表示しました。", "모든 결과가 표시되었습니다."]),
    ("coverAgain", ["Cover again", "もう一度隠す", "다시 가리기"]),
    ("nextPrize", ["Draw: {0}", "抽選：{0}", "추첨: {0}"]),
    ("revealAll", ["Reveal all", "すべて表示", "전체 결과 보기"]),
    ("savePng", ["Save as PNG", "PNGで保存", "PNG로 저장"]),
    ("saveRecord", ["Save the record", "記録を保存", "기록 저장"]),
    ("howToCheck", [
        "This page is no proof. To check the draw, save the record, and open it in a copy of verify.html that you trust, or with amidakuji verify.",
        "このページ自体は証明になりません。確かめるには、記録を保存し、信頼できる verify.html で開くか、amidakuji verify を実行してください。",
        "이 페이지 자체는 증거가 아닙니다. 확인하려면 기록을 저장한 뒤, 믿을 수 있는 verify.html에서 열거나 amidakuji verify를 실행하세요.",
    ]),
    ("needsScripts", [
        "This page needs JavaScript. Open it in a browser.",
        "このページには JavaScript が必要です。ブラウザで開いてください。",
        "이 페이지에는 JavaScript가 필요합니다. 브라우저에서 열어 주세요.",
    ]),

    ("slipHint", ["This page is for you alone. Tap your name.", "あなただけのページです。名前をタップしてください。", "본인만 보는 페이지입니다. 이름을 누르세요."]),
    ("youGiveTo", ["You give to", "贈る相手", "선물할 사람"]),
    ("yourResult", ["Your result", "あなたの結果", "나의 결과"]),
    ("foldHere", ["Fold the end over this part", "右端をここに折り重ねる", "오른쪽 끝을 여기로 접으세요"]),
];
