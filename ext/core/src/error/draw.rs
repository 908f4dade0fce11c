//! Lists or options that make no draw.

use super::shown::{Int, Quoted, listed, number, with_commas};
use super::text::Field;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum DrawError {
    #[error("{list} is empty, but a draw needs at least one")]
    EmptyList { list: &'static str },

    #[error("prizes, teams and exchange conflict: choose at most one of them")]
    ConflictingStakes,

    #[error(
        "teams is {}, but there must be at least 1 team, and no more teams than people ({people})",
        number(teams)
    )]
    TeamCount { teams: Int, people: usize },

    #[error("there are {prizes} prizes, but a room of {lines} lines has only one under each")]
    MorePrizesThanLines { prizes: usize, lines: u32 },

    #[error("names has 1, but an exchange needs at least 2")]
    LoneExchange,

    #[error("teams has {0} twice, but each team needs a name of its own")]
    RepeatedTeam(Quoted),

    #[error("{rule} makes sense only with {needs}")]
    RuleNeeds { rule: &'static str, needs: &'static str },

    #[error("balance has {count}, but it needs a category for each of the {people} names")]
    CategoryCount { count: usize, people: usize },

    #[error(
        "reserves is {}, but it must be from 0 to {blanks}, the number of people who win no prize",
        number(reserves)
    )]
    ReserveCount { reserves: Int, blanks: usize },

    #[error("apart has {0}, who is not among the names")]
    UnknownName(Quoted),

    #[error("apart has {name}, which fits {count} people: give them names that differ")]
    AmbiguousName { name: Quoted, count: usize },

    #[error("{0} has fewer than two people, so it keeps nobody apart")]
    SmallGroup(Field),

    #[error("{0} is not a pair of a name and a prize")]
    NotAPair(Field),

    #[error("the rules cannot be met: {} {}", listed(people, "and"), may_only_get(awards))]
    TooFewAwards { people: Vec<Quoted>, awards: Vec<Quoted> },

    #[error(
        "the rules cannot be met: {} may only draw each other, so there is no one circle",
        listed(.0, "and")
    )]
    ClosedGroup(Vec<Quoted>),

    #[error("the rules cannot be met: they allow no one circle of {}", listed(.0, "and"))]
    NoCircle(Vec<Quoted>),

    #[error(
        "the rules cannot be met: {} cannot be kept apart in {teams} even teams",
        listed(people, "and")
    )]
    NotApart { people: Vec<Quoted>, teams: usize },

    #[error(
        "the rules are too tight to draw fairly: {} tries were not enough. Drop one{}",
        with_commas(tries),
        if *suggests_balance { ", or spread large groups with balance in place of apart" } else { "" }
    )]
    TooTight { tries: u64, suggests_balance: bool },

    #[error("these results do not follow from this seed")]
    NotFromSeed,

    #[error("{0} would be one name: separate names with commas, not semicolons")]
    Semicolons(Quoted),

    #[error("{0} is no prize: a count is at least 1")]
    ZeroCount(Quoted),
}

fn may_only_get(awards: &[Quoted]) -> String {
    match awards {
        [] => "may get nothing at all".into(),
        _ => format!("may only get {}, which is not enough for them all", listed(awards, "or")),
    }
}
