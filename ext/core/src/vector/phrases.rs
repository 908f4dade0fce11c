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
        let names = board.top_labels().map(Labels::try_clone).transpose()?;
        let mut copy = Board::bare(board.width.into(), board.height.into())?;
        board.rungs().try_for_each(|[line, row]| copy.rungs.append(line - 1, row - 1))?;
        copy.with_labels(names, Some(prizes)).map(Arc::new)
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

    ("roomNew", ["Make a room", "ルームを作る", "방 만들기"]),
    ("roomIntro", [
        "Everyone picks a line and adds rungs from their phone. Then you unfold the paper.",
        "みんながスマホで縦線を選び、横線を足します。そろったら紙を開きます。",
        "모두 휴대폰으로 세로줄을 고르고 가로줄을 긋습니다. 다 모이면 종이를 펼칩니다.",
    ]),
    ("roomTitle", ["Title", "タイトル", "제목"]),
    ("roomStakes", ["Draw for", "決めるもの", "정할 것"]),
    ("roomPrizes", ["Prizes", "景品", "경품"]),
    ("roomTeams", ["Teams", "チーム", "팀"]),
    ("roomOrder", ["An order", "順番", "순서"]),
    ("roomPrizeList", ["The prizes, one a line. mug*2 is two mugs", "景品（1行に1つ。「当たり×2」で2つ）", "경품 (한 줄에 하나. 당첨*2는 두 개)"]),
    ("roomTeamList", ["The number of teams, or their names with commas", "チームの数、または「、」で区切ったチーム名", "팀 수, 또는 쉼표로 나눈 팀 이름"]),
    ("roomLines", ["Lines: one for each who may come (2 to 300)", "縦線の数：来るかもしれない人数（2〜300）", "세로줄 수: 올 수 있는 인원 (2~300)"]),
    ("roomRungs", ["Rungs for each player", "1人が引ける横線の数", "한 사람이 긋는 가로줄 수"]),
    ("roomRefused", ["That was refused: {0}", "受け付けられませんでした：{0}", "처리되지 않았습니다: {0}"]),
    ("roomTooLong", ["That is too much text. Shorten the list.", "文字が多すぎます。一覧を短くしてください。", "글이 너무 깁니다. 목록을 줄여 주세요."]),
    ("roomOffline", ["No connection. Nothing is lost: try again in a moment.", "接続できません。内容は残っています。少し待ってからやり直してください。", "연결이 끊겼습니다. 내용은 남아 있으니 잠시 후 다시 해 보세요."]),
    ("roomGone", ["There is no such room. It may have expired.", "このルームは見つかりません。期限が切れた可能性があります。", "방을 찾을 수 없습니다. 기간이 지났을 수 있습니다."]),
    ("roomQrCode", ["QR code of the link", "リンクのQRコード", "링크의 QR 코드"]),
    ("roomOnlyHere", [
        "Phones cannot open this link. Serve with --host 0.0.0.0, and make the room at the address that is printed.",
        "このリンクはスマホから開けません。--host 0.0.0.0 で起動し、表示されたアドレスでルームを作ってください。",
        "휴대폰에서는 이 링크를 열 수 없습니다. --host 0.0.0.0으로 실행하고, 표시된 주소에서 방을 만드세요.",
    ]),
    ("roomCount", ["Players: {0} of {1}", "参加者：{0} / {1}", "참가자: {0} / {1}"]),
    ("roomYourName", ["Your name", "あなたの名前", "내 이름"]),
    ("roomTheirName", ["Someone with no phone", "スマホがない人の名前", "휴대폰이 없는 사람"]),
    ("roomPickLine", ["Type your name, then tap a free line.", "名前を入力して、空いている線をタップしてください。", "이름을 쓰고 빈 줄을 누르세요."]),
    ("roomHostHint", ["To seat someone, type their name and tap a free line.", "代わりに参加させるには、名前を入力して空いている線をタップします。", "대신 참가시키려면 이름을 쓰고 빈 줄을 누르세요."]),
    ("roomFull", ["Every line is taken. The results will appear here.", "すべての線が埋まりました。結果はここに表示されます。", "모든 줄이 찼습니다. 결과는 여기에 나옵니다."]),
    ("roomAddRungs", ["{0}: tap between two lines to add a rung ({1} left).", "{0}さん：線の間をタップして横線を引いてください（あと{1}本）。", "{0} 님: 줄 사이를 눌러 가로줄을 그으세요 ({1}개 남음)."]),
    ("roomWait", ["{0}, you are ready. Wait for the host to unfold.", "{0}さん、準備完了です。紙が開くのを待ちましょう。", "{0} 님, 준비되었습니다. 종이가 펼쳐질 때까지 기다리세요."]),
    ("roomAnywhere", ["Add a rung anywhere", "おまかせで引く", "아무 데나 긋기"]),
    ("roomFreeLine", ["Line {0}, free", "{0}番の線（空き）", "{0}번 줄 (비어 있음)"]),
    ("roomPlace", ["Rung from line {0}, row {1}", "{0}番の線の右、{1}段目", "{0}번 줄 오른쪽, {1}번째 칸"]),
    ("roomNameFirst", ["Type a name first.", "先に名前を入力してください。", "먼저 이름을 쓰세요."]),
    ("roomLineTaken", ["Someone was quicker. Choose another line.", "先に選ばれました。別の線を選んでください。", "다른 사람이 먼저 골랐습니다. 다른 줄을 고르세요."]),
    ("roomPlaceTaken", ["Someone was quicker. Choose another place.", "先に引かれました。別の場所を選んでください。", "다른 사람이 먼저 그었습니다. 다른 곳을 고르세요."]),
    ("roomRemoved", ["The host removed you. You can join again.", "主催者があなたを外しました。もう一度参加できます。", "진행자가 참가를 취소했습니다. 다시 참가할 수 있습니다."]),
    ("roomRemove", ["Remove {0}", "{0}さんを外す", "{0} 님 내보내기"]),
    ("roomRemoveSure", ["Remove {0} and their rungs?", "{0}さんとその横線を外しますか？", "{0} 님과 그 가로줄을 지울까요?"]),
    ("roomUnfold", ["Unfold", "紙を開く", "펼치기"]),
    ("roomUnfoldSure", [
        "Unfold now? Nobody can move afterwards. Players: {0}. Rungs not yet drawn: {1}.",
        "紙を開きますか？この後は誰も操作できません。参加者：{0}人。まだ引かれていない横線：{1}本。",
        "지금 펼칠까요? 이후에는 아무도 움직일 수 없습니다. 참가자: {0}명. 아직 긋지 않은 가로줄: {1}개.",
    ]),
    ("roomChecked", [
        "The record has the fingerprint that you saw on joining, and your moves.",
        "参加したときのフィンガープリントと、あなたの操作が記録にあります。",
        "참가할 때 본 지문과 내가 한 선택이 기록에 있습니다.",
    ]),
    ("roomNotInRecord", [
        "Warning: the record differs from the fingerprint that you saw on joining, or from your moves.",
        "警告：記録が、参加したときのフィンガープリントまたはあなたの操作と一致しません。",
        "경고: 기록이 참가할 때 본 지문이나 내가 한 선택과 다릅니다.",
    ]),
];
