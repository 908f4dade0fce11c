//! Lists or options that make no draw.

use super::message::messages;
use super::shown::{Int, Quoted};
use super::text::Field;

messages! {
    pub enum DrawError {
        EmptyList { list: &'static str },
        ConflictingStakes,
        TeamCount { teams: Int, people: usize },
        MorePrizesThanLines { prizes: usize, lines: u32 },
        LoneExchange,
        RepeatedTeam { name: Quoted },
        RuleNeeds { rule: &'static str, needs: &'static str },
        CategoryCount { count: usize, people: usize },
        ReserveCount { reserves: Int, blanks: usize },
        UnknownName { rule: &'static str, name: Quoted },
        AmbiguousName { rule: &'static str, name: Quoted, count: usize },
        NotAPair { field: Field },
        TooFewAwards { people: Vec<Quoted>, awards: Vec<Quoted> },
        ClosedGroup { people: Vec<Quoted> },
        NoCircle { people: Vec<Quoted> },
        NotApart { people: Vec<Quoted>, teams: usize },
        TooTight { tries: u64, suggests_balance: bool },
        NotFromSeed,
        Semicolons { name: Quoted },
        ZeroCount { prize: Quoted },
        NoEntries { list: &'static str },
        FileForList { list: &'static str, text: Quoted },
        NotAWholeNumber { name: &'static str, found: Quoted },
        SmallGroup { field: Field },
        NoSuchPosition { rule: &'static str, position: Int, people: usize },
        OneForEachName { list: &'static str, count: usize, people: usize },
        BadWeight { field: Field, weight: Int, limit: u64 },
        NoTickets { once: bool },
        WeightsAfter,
        SamplingConflict { rule: &'static str, sampling: &'static str },
        NotARound { field: Field },
        OtherStakes { earlier: &'static str, now: &'static str },
        ApartAndTogether { people: Vec<Quoted> },
        NotTogether { people: Vec<Quoted>, teams: usize },
        NoWayFound { steps: u64 },
        LateForPrizes,
        TooFewLeft { name: Quoted },
        ChangeBreaksRules { name: Quoted },
        NotARange { found: Quoted },
        NotATypedPair { rule: &'static str, found: Quoted },
        UnknownAward { rule: &'static str, name: Quoted, known: Vec<Quoted> },
    }
}
