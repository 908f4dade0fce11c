//! The lines that say what was read for a draw.

use super::message::messages;
use super::{Message, Notice, Quoted, message};
use crate::support::data::Data;

messages! {
    pub enum Summary {
        NamesRead { count: usize, first: String, last: String },
        NamesInColumn { count: usize, column: String, first: String, last: String },
        PrizesRead { prizes: Vec<String>, are_duties: bool },
        ShortHanded { duties: Vec<String> },
        GroupsRead { rule: &'static str, groups: usize, column: String, sizes: Data<'static> },
        Avoided { possible: usize, given: usize },
        Warning { notice: Data<'static> },
        Reading { notice: Data<'static> },
        TicketsRead { tickets: i128, column: String, without: usize },
        PlanRead { seats: usize, across: usize, deep: usize, tables: usize },
        RatingsRead { column: String, least: String, most: String },
        RestrictionsRead { rule: &'static str, people: usize, column: String },
        RoundsRead { rounds: usize },
        HeldAgain { kept: usize, replaced: usize },
        Dates { rounds: usize, first: String, last: String },
        OnHoliday { name: Quoted, first: String, last: String, rounds: usize },
        NoRounds { first: String, last: String },
        Newcomers { names: Vec<Quoted> },
        Absent { names: Vec<Quoted> },
        SitOut { count: usize, people: usize },
        Searched,
        Told { finding: Data<'static> },
        DrawnInTurn,
        RulesKept { rules: Vec<&'static str> },
        RulesDropped { rules: Vec<&'static str> },
        RulesOfOneRound { rules: Vec<&'static str> },
        RulesWait { names: Vec<Quoted> },
        LimitsWait { names: Vec<Quoted> },
        LimitsReplaced { names: Vec<Quoted> },
        Forgotten { names: Vec<Quoted> },
        Renamed { names: Vec<String> },
        ColumnsKept { columns: Vec<Quoted> },
        ColumnsLacking { columns: Vec<Quoted> },
        NewSeries { keeps_rules: bool },
        TicketsNotKept,
        SittingOut { names: Vec<Quoted> },
        Repeats { repeats: usize, rounds: usize, which: Vec<String> },
        JoinedTwice { name: String },
        SheetRead { sheet: Quoted, others: Vec<Quoted>, hidden: Vec<Quoted> },
    }
}

impl Summary {
    pub fn warning(notice: impl Message) -> Self {
        Summary::Warning { notice: notice.to_data() }
    }

    pub fn of_list(notice: Notice) -> Self {
        if notice.is_sure() {
            Summary::Reading { notice: notice.to_data() }
        } else {
            Summary::warning(notice)
        }
    }

    /// `2`, or `2 to 5`.
    pub fn range(least: usize, most: usize) -> Data<'static> {
        match least == most {
            true => least.to_data(),
            false => {
                message::of("Range", vec![("least", least.to_data()), ("most", most.to_data())])
            }
        }
    }
}
