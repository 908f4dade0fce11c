//! What is no error, but may not be what a user meant.

use super::doubt::Tidying;
use super::message::messages;
use super::shown::Quoted;

messages! {
    pub enum Notice {
        IgnoredText { line: usize, text: Quoted },
        OneName { name: Quoted },
        EqualNames { names: Vec<Quoted> },
        RowsWithoutName { lines: Vec<u64> },
        IdleFilter { filter: Quoted },
        AlikeNames { names: Vec<String> },
        UnmatchedFilter { filter: Quoted },
        CountInName { name: Quoted },
        UnusedColumns { columns: Vec<Quoted> },
        Merged { names: Vec<Quoted>, rows: usize },
        SparePrizes { prizes: usize, people: usize },
        RotaWithSparePrizes,
        LargeCount { count: usize, prize: String, people: usize },
        NothingAvoided { given: usize },
        NotInThisDraw { names: Vec<Quoted> },
        AvoidWithTeams,
        HiddenRows { lines: Vec<u64> },
        NotEntries { texts: Vec<Quoted> },
        SecondList { line: u64, text: Quoted },
        StruckOut { names: Vec<Quoted> },
        Blocks { blocks: usize },
        FuriganaLeftOut,
        Tidied { changes: Vec<Tidying> },
    }
}

impl Notice {
    /// Whether it only says what was left out. Any other is a warning.
    pub fn is_sure(&self) -> bool {
        use Notice::*;
        matches!(
            self,
            NotEntries { .. }
                | SecondList { .. }
                | StruckOut { .. }
                | Blocks { .. }
                | FuriganaLeftOut
                | Tidied { .. }
        )
    }
}
