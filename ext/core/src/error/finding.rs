//! What a verifier says of a record.

use super::message::messages;
use super::shown::{Int, Quoted};
use crate::support::data::Data;

messages! {
    pub enum Finding {
        Impossible { cause: Data<'static> },
        PlainSeed,
        OtherFingerprint { fingerprint: String },
        NoWords,
        OtherWords { recorded: Vec<String>, given: Vec<String> },
        TermsChanged,
        OtherSeed { source: &'static str, words: Vec<String> },
        ResultCount { results: usize, people: usize },
        OtherName { name: Quoted, right: Quoted },
        OtherPrize { name: Quoted, prize: Quoted, right: Quoted, source: &'static str },
        KeyDoesNotFollow { key: &'static str },
        ResultsFollow { people: usize, source: &'static str },
        FingerprintHolds { source: &'static str },
        WordsHold,
        WhetherDrawnOnce,
        WhetherPosted { fingerprint: String },
        WhetherMovesMade,
        WhetherWordsGiven { words: Vec<String> },
        WithoutWords,
        WhetherAgreed,
        Title { title: String },
        RuleApart { people: Vec<String> },
        RuleAvoid { name: String, prizes: Vec<String> },
        RuleCircle,
        RuleBalance { categories: usize },
        RuleCategory { people: Vec<String> },
        RuleReserves { reserves: Int },
        RuleBlank { blank: String },
        ListedTwice { names: Vec<String> },
        ListedAlike { names: Vec<String> },
        RuleTogether { people: Vec<String> },
        RuleOnce,
        BySearch,
        Tickets { tickets: u32, people: Vec<String> },
        OthersTickets { tickets: u32, people: usize },
        EarlierRound { number: usize, results: Vec<String> },
        RepeatCount { repeats: usize },
        Left { name: String },
        NamesakeLeft { number: Int },
        Joined { name: String },
        UnclearFingerprint,
        UnclearWords { recorded: Vec<String> },
        WhetherPastIsTrue,
        WhetherChangesAreTrue,
    }
}
