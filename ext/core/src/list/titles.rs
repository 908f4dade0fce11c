//! The lines of a single column that are no entries: titles, headings, totals and waiting lists.

use super::doubt::Certainty::{self, Certain, InDoubt};
use super::headings::{KnownWord, is_heading, is_total, mentions, mentions_heading};
use super::roster::Content;

/// A heading may stand under a title of so many lines.
const TITLE_LINES: usize = 3;
/// Among fewer entries, one often differs from all the others by chance.
const ENOUGH_TO_COMPARE: usize = 8;

/// The lines at the top that are no entries.
#[derive(Clone, Copy)]
pub struct Top {
    pub lines: usize,
    /// Whether the last of them is the column's heading.
    pub has_heading: bool,
    pub certainty: Certainty,
}

impl Top {
    pub fn heading(lines: usize, certainty: Certainty) -> Self {
        Top { lines, has_heading: true, certainty }
    }

    fn title(certainty: Certainty) -> Self {
        Top { lines: 1, has_heading: false, certainty }
    }
}

/// A usual heading for that kind of list, or a known one over numbers or addresses. `Gift` over `$20` is not.
pub fn opens_with_heading(texts: &[&str], content: Content) -> bool {
    let [first, others @ ..] = texts else { return false };
    let is_over_data = !others.is_empty() && others.iter().all(|text| is_data(text));
    // `Guest` may be someone who gave no name.
    let is_usual = |word: KnownWord| {
        word.heads(content) && (word.is_sure_heading() || !others.contains(first))
    };
    is_heading(first)
        && KnownWord::of(first)
            .is_some_and(|word| is_usual(word) || is_over_data && word != KnownWord::Things)
}

/// `Who is in?` is a title, unless it opens a list of questions.
pub fn title_at_top(texts: &[&str]) -> Option<Top> {
    let [first, second, ..] = texts else { return None };
    let is_question = |text: &str| text.ends_with(['?', '？']);
    let is_title = ends_like_a_title(first) && !(is_question(first) && is_question(second));
    is_title.then_some(Top::title(Certain))
}

/// `texts` are the first lines of the list.
pub fn top_of(texts: &[&str], content: Content) -> Option<Top> {
    let [first, others @ ..] = texts else { return None };
    if opens_with_heading(texts, content) {
        return Some(Top::heading(1, Certain));
    }
    if let Some(title) = title_at_top(texts) {
        return Some(if opens_with_heading(others, content) {
            Top::heading(2, Certain)
        } else {
            title
        });
    }
    if others.is_empty() {
        return None;
    }
    let is_usual = |text: &&str| {
        is_heading(text) && KnownWord::of(text).is_some_and(|word| word.heads(content))
    };
    if let Some(position) = others.iter().take(TITLE_LINES.min(others.len() - 1)).position(is_usual)
        && others[position] != *first
    {
        return Some(Top::heading(position + 2, InDoubt));
    }
    if is_heading(first)
        && KnownWord::of(first).is_some_and(|word| word.may_head(content))
        && !others.contains(first)
    {
        return Some(Top::heading(1, InDoubt));
    }
    (content == Content::Names && stands_out(first, others)).then_some(Top::title(InDoubt))
}

/// As `Class list` does among any names, `Year 3` among many, and `Singer` among many full ones.
fn stands_out(first: &str, others: &[&str]) -> bool {
    let differs_in = |has: fn(&str) -> bool| others.iter().all(|other| has(other) != has(first));
    let has_space = |text: &str| text.contains(char::is_whitespace);
    mentions_heading(first) && differs_in(mentions_heading)
        || others.len() >= ENOUGH_TO_COMPARE && (differs_in(is_data) || differs_in(has_space))
}

pub fn is_data(text: &str) -> bool {
    text.contains(|c: char| c.is_numeric() || c == '@')
}

pub fn ends_like_a_title(text: &str) -> bool {
    text.ends_with([':', '：', '?', '？']) && text.contains(char::is_alphanumeric)
}

/// Whether a line below the top may be no entry: `Friends:`, `【女子】`, `Total` or `Name`.
pub fn may_be_no_entry(text: &str, content: Content) -> bool {
    let is_title = text.ends_with([':', '：']) && text.contains(char::is_alphanumeric);
    is_title
        || content == Content::Names
            && (is_in_brackets(text) || is_total(text) || KnownWord::Names.is(text))
}

fn is_in_brackets(text: &str) -> bool {
    text.starts_with('【') && text.ends_with('】')
}

/// Whether `text` is the title of those who do not take part. `is_set_apart` says that it lacks the marker
/// that the entries have.
pub fn waiting_list(text: &str, is_set_apart: bool) -> Option<Certainty> {
    const TITLES: [&str; 9] = [
        "waiting list",
        "wait list",
        "waitlist",
        "not coming",
        "キャンセル待ち",
        "대기자",
        "候补",
        "候補名單",
        "请假",
    ];
    /// These could be entries too: a club has its `Reserves`, and a vote its 欠席.
    const WORDS: [&str; 12] = [
        "reserves",
        "reserve",
        "substitutes",
        "subs",
        "waiting",
        "補欠",
        "欠席",
        "不参加",
        "불참",
        "대기",
        "예비",
        "替补",
    ];
    let is_among = |all: &[&str]| all.iter().any(|own| own.eq_ignore_ascii_case(text));
    let is_mentioned = || mentions(text, TITLES.into_iter().chain(WORDS));
    if is_among(&TITLES) || (text.ends_with([':', '：']) || is_in_brackets(text)) && is_mentioned()
    {
        Some(Certain)
    } else if is_among(&WORDS) {
        Some(Certainty::of(is_set_apart))
    } else {
        (is_set_apart && is_mentioned()).then_some(InDoubt)
    }
}
