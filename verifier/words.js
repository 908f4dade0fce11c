// The page's words, in English and in model-written Japanese and Korean.

/** @type {Record<string, string[]>} */
export const WORDS = {
  heading: ["Check an amidakuji draw", "あみだくじの検証", "사다리 타기 검증"],
  intro: [
    "This page holds the draw again, on your device, and sends nothing anywhere. Get it from someone other " +
      "than the organiser, or read its source.",
    "このページはお手元の端末でくじを引き直します。どこにも送信しません。主催者以外から入手するか、" +
      "ソースを確かめてください。",
    "이 페이지는 기기 안에서 추첨을 다시 하며 아무것도 보내지 않습니다. 주최자가 아닌 사람에게서 받거나 소스를 " +
      "확인하세요.",
  ],
  file: [
    "The record or the sealed file: choose it, drop it here, or paste it",
    "記録または封印したファイル（選ぶ・ドロップ・貼り付け）",
    "기록 또는 봉인한 파일(선택, 끌어놓기, 붙여넣기)",
  ],
  posted: [
    "The fingerprint that was posted before the draw",
    "くじの前に公開されたフィンガープリント",
    "추첨 전에 공개된 지문",
  ],
  typed: [
    "The words that people gave. Type them yourself",
    "みんなが出した合言葉（自分で入力してください）",
    "사람들이 낸 단어(직접 입력하세요)",
  ],
  check: ["Check", "検証する", "검증"],
  terms: ["What was drawn", "くじの内容", "추첨 내용"],
  results: ["Results", "結果", "결과"],
  wouldGive: ["What these words would give", "この合言葉の場合の結果", "이 단어일 때의 결과"],
  search: ["Look for a name", "名前をさがす", "이름 찾기"],
  noSuchName: ["No such name", "見つかりません", "그런 이름이 없습니다"],
  more: ["and {0} more", "ほか{0}件", "외 {0}건"],

  // The answers
  cannot: [
    "Neither yes nor no: this cannot be read",
    "判定できません：読み取れません",
    "판정할 수 없음: 읽을 수 없습니다",
  ],
  noDraw: [
    "No: this is not what a draw gave",
    "いいえ：くじの結果ではありません",
    "아니요: 추첨에서 나온 것이 아닙니다",
  ],
  changed: [
    "Changed after the draw: these results follow only with these changes",
    "くじの後に変更あり：この結果は次の変更を加えて初めて導かれます",
    "추첨 뒤에 바뀜: 이 결과는 다음 변경을 더해야만 나옵니다",
  ],
  disclose: [
    "This draw is private. Show everyone's result anyway",
    "非公開のくじです。それでも全員の結果を表示する",
    "비공개 추첨입니다. 그래도 모두의 결과 보기",
  ],
  withheld: ["Not shown", "非表示", "표시 안 함"],
  differs: ["No: something differs", "いいえ：一致しない点があります", "아니요: 다른 점이 있습니다"],
  notYet: ["Not yet: there is more to check", "未確認：まだ確かめることがあります", "아직: 더 확인할 것이 있습니다"],
  onlySealed: [
    "Nothing to check yet: these words would give the results below",
    "検証する結果がありません：この合言葉なら下の結果になります",
    "검증할 결과가 없습니다: 이 단어라면 아래 결과가 나옵니다",
  ],
  followPosted: [
    "Yes: these results follow from what was posted",
    "はい：この結果は公開された内容から導かれます",
    "예: 이 결과는 공개된 내용에서 나옵니다",
  ],
  followSeed: [
    "Yes: these results follow from the seed",
    "はい：この結果はシードから導かれます",
    "예: 이 결과는 시드에서 나옵니다",
  ],

  // Why a file cannot be read, or cannot be a draw
  emptyFile: [
    "Choose or paste a file first.",
    "先にファイルを選ぶか貼り付けてください。",
    "먼저 파일을 고르거나 붙여넣으세요.",
  ],
  isPage: [
    "This is a page or a picture, and it has no record. Ask the organiser for the record, which is a JSON file.",
    "これはページか画像で、記録は入っていません。主催者から記録（JSON ファイル）をもらってください。",
    "이것은 페이지나 그림이고 기록이 들어 있지 않습니다. 주최자에게 기록(JSON 파일)을 받으세요.",
  ],
  isPageWithRecord: [
    'This is a page. Open it, show all the results, and press "Save the record".',
    "これはページです。開いて結果をすべて表示し、「記録を保存」を押してください。",
    '이것은 페이지입니다. 열어서 결과를 모두 표시한 뒤 "기록 저장"을 누르세요.',
  ],
  isYaml: [
    "This is not JSON. Ask for the record as JSON, or check YAML with amidakuji verify.",
    "JSON ではありません。JSON の記録をもらうか、YAML は amidakuji verify で検証してください。",
    "JSON이 아닙니다. JSON 기록을 받거나 YAML은 amidakuji verify로 검증하세요.",
  ],
  notJson: [
    "This holds no record or sealed file, which are JSON, between braces.",
    "記録も封印したファイルも見つかりません。それらは波括弧で囲まれた JSON です。",
    "기록이나 봉인한 파일을 찾을 수 없습니다. 그것들은 중괄호로 둘러싸인 JSON입니다.",
  ],
  brokenJson: [
    "The file is cut short or damaged: copy all of it again.",
    "ファイルが途中で切れているか壊れています。全体をコピーし直してください。",
    "파일이 잘렸거나 손상되었습니다. 전체를 다시 복사하세요.",
  ],
  damaged: [
    "A part of the file is not what it should be.",
    "ファイルの一部が正しい形ではありません。",
    "파일의 일부가 올바른 형태가 아닙니다.",
  ],
  notRecord: [
    "This JSON is not a record or a sealed file.",
    "この JSON は記録でも封印したファイルでもありません。",
    "이 JSON은 기록도 봉인한 파일도 아닙니다.",
  ],
  isRoom: [
    "This is a room, and not the record of its draw. Save the record from the room's page.",
    "これはルームで、くじの記録ではありません。ルームのページから記録を保存してください。",
    "이것은 방이며 추첨 기록이 아닙니다. 방 페이지에서 기록을 저장하세요.",
  ],
  noSource: [
    "The file has results, but not the lists and rules that they follow from.",
    "結果はありますが、その元になる名簿とルールがありません。",
    "결과는 있지만 그 바탕이 되는 명단과 규칙이 없습니다.",
  ],
  severalSources: [
    "The record has {0}, but it must have exactly one: it was put together from two draws.",
    "記録に {0} がありますが、1つだけのはずです。2つのくじをつなぎ合わせたものです。",
    "기록에 {0}이(가) 있지만 하나만 있어야 합니다. 두 추첨을 이어 붙인 것입니다.",
  ],
  newer: [
    "The file has version {0}, which this page does not know. Get a newer page.",
    "ファイルのバージョン {0} にこのページは対応していません。新しいページを入手してください。",
    "파일 버전 {0}을(를) 이 페이지는 모릅니다. 새 페이지를 받으세요.",
  ],
  unknownKey: [
    'The file has the key "{0}", which this page does not know.',
    "このページが知らないキー「{0}」があります。",
    '이 페이지가 모르는 키 "{0}"이(가) 있습니다.',
  ],
  missingKey: ['The file lacks the key "{0}".', "キー「{0}」がありません。", '키 "{0}"이(가) 없습니다.'],
  repeatedKey: ["The file has the key {0} twice.", "キー {0} が2回あります。", "키 {0}이(가) 두 번 있습니다."],
  impossible: [
    'No draw can have been held from what the file has under "{0}".',
    "ファイルの「{0}」の内容では、くじを引けません。",
    '파일의 "{0}" 내용으로는 추첨할 수 없습니다.',
  ],
  tooTight: ["The rules give no result.", "このルールでは結果が出ません。", "이 규칙으로는 결과가 나오지 않습니다."],
  forbiddenMoves: [
    "The room's rules do not allow these moves.",
    "ルームのルールでは許されない操作があります。",
    "방의 규칙이 허용하지 않는 선택이 있습니다.",
  ],
  controlCharacter: [
    "The file has a control character, or something else where a text should be.",
    "制御文字があるか、文字列のはずの場所に別のものがあります。",
    "제어 문자가 있거나 문자열 자리에 다른 것이 있습니다.",
  ],
  unknownCharacter: [
    "A word has a character that this browser does not know.",
    "合言葉に、このブラウザが知らない文字があります。",
    "단어에 이 브라우저가 모르는 문자가 있습니다.",
  ],

  // What differs, and what is left to the reader
  otherFingerprint: [
    "The file's fingerprint is {0}, not the one that you pasted.",
    "ファイルのフィンガープリントは {0} で、貼り付けたものと違います。",
    "파일의 지문은 {0}이며 붙여넣은 것과 다릅니다.",
  ],
  hasNoFingerprint: [
    "The record has a plain seed, and so no fingerprint.",
    "この記録はシードだけのくじで、フィンガープリントはありません。",
    "이 기록은 시드만 있는 추첨이라 지문이 없습니다.",
  ],
  hasNoWords: ["The record has no words.", "この記録に合言葉はありません。", "이 기록에는 단어가 없습니다."],
  otherWords: [
    "The words differ. Only in the record: {0}. Only in what you typed: {1}.",
    "合言葉が違います。記録だけにあるもの：{0}。入力だけにあるもの：{1}。",
    "단어가 다릅니다. 기록에만 있는 것: {0}. 입력에만 있는 것: {1}.",
  ],
  unclearFingerprint: [
    "What you pasted does not hold exactly one whole fingerprint. Paste just the one that was posted: 64 " +
      "digits and letters from a to f.",
    "フィンガープリントを1つに特定できません。公開されたもの（数字と a〜f の64文字）だけを貼り付けてください。",
    "온전한 지문 하나를 찾을 수 없습니다. 공개된 것(숫자와 a~f로 된 64자)만 붙여넣으세요.",
  ],
  unclearWords: [
    "The record's words are: {0}. What you typed has them, and beyond them this:\n{1}\nIf anyone gave one of " +
      "those as their word, or as part of it, the draw does not hold. For a yes, type only the words, just as " +
      "people gave them.",
    "記録の合言葉は {0} です。入力にはそのほかに次のものがあります：\n{1}\nこのどれかを合言葉やその一部として" +
      "出した人がいれば、このくじは成り立ちません。確かめるには、合言葉だけを、出されたとおりに入力してください。",
    "기록의 단어는 {0}입니다. 입력에는 그 밖에 다음이 있습니다:\n{1}\n이 가운데 하나를 단어나 그 일부로 낸 사람이 " +
      "있다면 이 추첨은 성립하지 않습니다. 확인하려면 단어만 낸 그대로 입력하세요.",
  ],
  punctuationCounts: [
    "Punctuation counts as part of a word, as in: {0}",
    "記号も合言葉の一部になります：{0}",
    "문장 부호도 단어의 일부입니다: {0}",
  ],
  termsChanged: [
    "A name, a prize, a rule, the title or the secret was changed after the fingerprint was made.",
    "フィンガープリントを作った後に、名前・景品・ルール・タイトル・秘密のどれかが変えられています。",
    "지문을 만든 뒤에 이름, 경품, 규칙, 제목, 비밀 중 하나가 바뀌었습니다.",
  ],
  keyChanged: [
    'The record\'s "{0}" does not follow from the rest of it.',
    "記録の「{0}」が、ほかの内容と合いません。",
    '기록의 "{0}"이(가) 나머지 내용과 맞지 않습니다.',
  ],
  otherName: [
    "The results have {0} where the list of names has {1}.",
    "名簿の {1} の位置に、結果では {0} があります。",
    "명단의 {1} 자리에 결과에는 {0}이(가) 있습니다.",
  ],
  otherPrize: [
    "The record gives {0} {1}, but its lists, rules and seed give {2}.",
    "記録では {0} は {1} ですが、名簿・ルール・シードからは {2} になります。",
    "기록에서 {0}은(는) {1}이지만 명단, 규칙, 시드로는 {2}이(가) 나옵니다.",
  ],
  otherResults: [
    "The results are not those that the lists, rules and seed give. One of these was changed, and a plain seed " +
      "cannot tell which.",
    "結果が、名簿・ルール・シードから出るものと違います。どれかが変えられていますが、" +
      "シードだけではどれか分かりません。",
    "결과가 명단, 규칙, 시드에서 나오는 것과 다릅니다. 그중 하나가 바뀌었지만 시드만으로는 어느 것인지 알 수 " +
      "없습니다.",
  ],
  listsAsGiven: [
    "Below are the lists as this file has them. Compare them with what was agreed.",
    "下は、このファイルにある名簿です。合意した内容と見比べてください。",
    "아래는 이 파일에 있는 명단입니다. 합의한 내용과 비교하세요.",
  ],
  typeWordsFirst: [
    "Type the words that people gave, since the results depend on them.",
    "結果は合言葉で変わります。みんなが出した合言葉を入力してください。",
    "결과는 단어에 따라 달라집니다. 사람들이 낸 단어를 입력하세요.",
  ],
  pasteFingerprint: [
    "Paste the fingerprint that was posted, to check that nothing has changed since.",
    "公開されたフィンガープリントを貼り付けて、その後に変更がないか確かめてください。",
    "공개된 지문을 붙여넣어 그 뒤로 바뀐 것이 없는지 확인하세요.",
  ],
  typeWords: [
    "Type the words that people gave, to check that none was added or changed.",
    "みんなが出した合言葉を入力して、追加や変更がないか確かめてください。",
    "사람들이 낸 단어를 입력해 더해지거나 바뀐 것이 없는지 확인하세요.",
  ],
  sealedHasNoResults: [
    "A sealed file holds no results. Any other word gives others, so compare these with what was announced.",
    "封印したファイルに結果は入っていません。合言葉が1つでも違えば結果も変わるので、" +
      "発表された結果と見比べてください。",
    "봉인한 파일에는 결과가 없습니다. 단어가 하나만 달라도 결과가 달라지니 발표된 결과와 비교하세요.",
  ],
  noWords: [
    "With no words, the organiser could have known the result.",
    "合言葉がないので、主催者は結果を知りえました。",
    "단어가 없으므로 주최자가 결과를 미리 알 수 있었습니다.",
  ],
  versionOne: [
    "This file has version 1, the weaker kind: capitals, spaces and invisible characters in a word count, so " +
      "an organiser can steer by how they type it.",
    "このファイルは弱い形式のバージョン1です。合言葉の大文字・空白・見えない文字も区別されるため、" +
      "主催者は入力の仕方で結果を操作できます。",
    "이 파일은 더 약한 버전 1입니다. 단어의 대소문자, 공백, 보이지 않는 문자도 구분되어 주최자가 입력 방식으로 " +
      "결과를 조작할 수 있습니다.",
  ],
  plainSeed: [
    "A plain seed does not show that the organiser drew only once.",
    "シードだけでは、主催者が1回しか引いていないことは分かりません。",
    "시드만으로는 주최자가 한 번만 추첨했는지 알 수 없습니다.",
  ],
  ownMoves: [
    "Look for your name below, to see that your moves are as you made them.",
    "下で自分の名前をさがし、操作が自分のしたとおりか確かめてください。",
    "아래에서 내 이름을 찾아 내가 한 선택 그대로인지 확인하세요.",
  ],
  pastUnchecked: [
    "Compare the earlier rounds below with their own records.",
    "下の過去の回を、それぞれの記録と見比べてください。",
    "아래의 지난 회차를 각 기록과 비교하세요.",
  ],
  changesUnchecked: [
    "No fingerprint covers a change, and the organiser could see its effect first. Check that those people " +
      "really left, joined, or asked to swap or move.",
    "変更はフィンガープリントの対象外で、主催者は結果を先に見られました。" +
      "その人たちが本当に抜けたり加わったりしたか確かめてください。",
    "변경은 지문에 포함되지 않으며 주최자는 그 효과를 미리 볼 수 있었습니다. 그 사람들이 정말 빠지거나 " +
      "합류했는지 확인하세요.",
  ],
  doubtfulNames: [
    "Someone may be in the list twice: {0}",
    "同じ人が2回入っているかもしれません：{0}",
    "같은 사람이 두 번 들어 있을 수 있습니다: {0}",
  ],
  agreed: [
    "Look below to see that the lists and rules are those that were agreed.",
    "名簿とルールが合意どおりか、下で確かめてください。",
    "명단과 규칙이 합의한 대로인지 아래에서 확인하세요.",
  ],

  // The terms, and the changes
  title: ["Title", "タイトル", "제목"],
  people: ["People", "人数", "인원"],
  twice: ["Listed twice", "同じ名前", "같은 이름"],
  numbered: [
    "Told from namesakes in earlier rounds as",
    "過去の回の同名の人と区別する番号",
    "지난 회차의 동명이인과 구별하는 번호",
  ],
  alike: ["Look alike", "よく似た名前", "비슷해 보이는 이름"],
  prizes: ["Prizes", "景品", "경품"],
  duties: ["Duties", "当番", "당번"],
  date: ["Date", "日付", "날짜"],
  blank: ["With no prize", "はずれの表示", "꽝 표시"],
  reserves: ["Reserves", "補欠", "예비"],
  teams: ["Teams", "チーム", "팀"],
  exchange: ["Exchange", "プレゼント交換", "선물 교환"],
  yes: ["Yes", "はい", "예"],
  circle: ["In one circle", "1つの輪", "하나의 고리"],
  apart: ["Kept apart", "別々にする", "떨어뜨림"],
  together: ["Kept together", "一緒にする", "함께 둠"],
  avoid: ["Ruled out", "除外", "제외"],
  Team: ["Team {0}", "チーム{0}", "{0}팀"],
  Reserve: ["Reserve {0}", "補欠{0}", "예비 {0}"],
  seats: ["The plan", "座席の配置", "자리 배치"],
  front: ["Front", "前", "앞"],
  back: ["Back", "後ろ", "뒤"],
  row: ["Row {0}", "前から{0}列目", "앞에서 {0}번째 줄"],
  table: ["Table {0}", "{0}班", "{0}모둠"],
  only: ["Only these", "これのみ", "이것만"],
  never: ["Never these", "これ以外", "이것 제외"],
  ratings: ["Ratings", "評価", "점수"],
  gap: ["Gap in strength", "強さの差", "실력 차이"],
  evenBy: ["Made even", "そろえるもの", "고르게 맞춘 것"],
  mean: ["the means, times the mean size", "平均（に平均人数を掛けたもの）", "평균(에 평균 인원을 곱한 값)"],
  total: ["the totals", "合計", "합계"],
  gapPerHead: ["Gap in strength, per head", "強さの差（1人あたり）", "실력 차이(1인당)"],
  gapInTotal: ["Gap in strength, in total", "強さの差（合計）", "실력 차이(합계)"],
  layout: [
    "Seats or sizes that were used to meet the rules",
    "ルールを満たすために使った席・人数",
    "규칙을 지키려고 쓴 자리 또는 인원",
  ],
  balance: ["Spread evenly", "均等に分ける", "고르게 나눔"],
  tickets: ["Tickets", "口数", "응모권"],
  others: ["the other {0}", "ほかの{0}人", "나머지 {0}명"],
  method: ["Method", "方法", "방법"],
  searched: [
    "A search, which keeps every rule and treats equal people alike, but is not exactly uniform",
    "探索。ルールはすべて守り、条件が同じ人は同じに扱いますが、厳密な等確率ではありません",
    "탐색. 모든 규칙을 지키고 조건이 같은 사람을 똑같이 다루지만 정확히 균등하지는 않습니다",
  ],
  inTurn: [
    "Each result in turn went to one of the tickets of those whom the rules allow there",
    "各枠を順に、ルール上その枠を受け取れる人の口の中から引きました",
    "각 자리를 차례로, 규칙상 그 자리를 받을 수 있는 사람의 응모권 중에서 뽑았습니다",
  ],
  absent: ["Absent", "欠席", "결석"],
  away: [
    ". Absent, excused or gone with a prize: {0}",
    "。欠席・免除・当選後の辞退：{0}",
    ". 결석·면제·당첨 뒤 이탈: {0}",
  ],
  swapped: ["{0} & {1} swapped", "{0}と{1}が交換した", "{0}, {1} 맞바꿈"],
  moved: ["{0} moved", "{0} が移った", "{0} 이동"],
  placeStated: [
    "The record states the place of {0}, and who made room. That keeps the rules, but it cannot be checked that " +
      "chance chose it.",
    "{0} の場所と、そのために移った人は記録に書かれています。ルールは守られていますが、" +
      "偶然で決まったかどうかは検証できません。",
    "{0}의 자리와 그 때문에 옮긴 사람은 기록에 적혀 있습니다. 규칙은 지켜졌지만 우연으로 정해졌는지는 검증할 수 " +
      "없습니다.",
  ],
  brokeRule: [
    "The change for {0} breaks a rule, as earlier releases allowed: {1}",
    "{0} の変更はルール（{1}）に反しています。以前の版ではこれができました",
    "{0}의 변경은 규칙({1})에 어긋납니다. 이전 버전에서는 이것이 가능했습니다",
  ],
  uneven: [
    ", and the teams now have from {0} to {1} people",
    "。チームの人数は{0}人から{1}人になった",
    ", 이제 팀 인원은 {0}명에서 {1}명",
  ],
  rounds: ["Earlier rounds", "過去の回", "지난 회차"],
  left: ["{0} left", "{0} が抜けた", "{0} 빠짐"],
  joined: ["{0} joined", "{0} が加わった", "{0} 합류"],
  passedOn: [", and {0} went to {1}", "。{0} は {1} に渡った", ", {0}은(는) {1}에게 넘어감"],
  notPassedOn: [", and {0} is left over", "。{0} は残りになった", ", {0}은(는) 남음"],
  movedUp: [
    " place {0}, and those behind moved up",
    "。{0}番より後ろの人が繰り上がった",
    ", {0}번 뒤의 사람들이 앞당겨짐",
  ],
  newResults: [", and now {0}", "。{0} になった", ", 이제 {0}"],
  leftOver: ["Left over", "残り", "남은 것"],
  words: ["Words", "合言葉", "단어"],
  fingerprint: ["Fingerprint", "フィンガープリント", "지문"],
  seed: ["Seed", "シード", "시드"],
  tookLine: ["Took line {0}", "{0}番の線", "{0}번 줄"],
  rung: ["Rung {0}–{1}, row {2}", "横線 {0}–{1}、{2}段目", "가로줄 {0}–{1}, {2}번째 칸"],
};
