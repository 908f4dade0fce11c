//! The pinned cases, as keys of JSON. Any change here gives other cases, so there is none.

use std::ops::RangeInclusive;

/// Knuth's linear congruential generator, which no release of a library can change.
pub struct Cases(u64);

impl Cases {
    pub fn new(family: &str) -> Self {
        Cases(family.bytes().map(u64::from).sum())
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        range.start() + (self.0 >> 33) as usize % (range.end() - range.start() + 1)
    }

    fn several<T>(&mut self, count: usize, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..count).map(|_| item(self)).collect()
    }

    fn shuffled(&mut self, count: usize) -> Vec<usize> {
        let mut items: Vec<usize> = (0..count).collect();
        (1..count).for_each(|last| items.swap(last, self.within(0..=last)));
        items
    }

    /// In one list of three, the first two people are namesakes.
    fn names(&mut self, people: usize) -> Vec<String> {
        let first = if self.within(0..=2) == 0 { 2 } else { 1 };
        (1..=people).map(|number| format!("P{}", number.max(first))).collect()
    }

    /// The names and the stakes, and what one could get. `kind` goes round the four stakes.
    fn stakes(&mut self, people: usize, kind: usize) -> (String, Vec<String>) {
        let names = self.names(people);
        let (stakes, awards) = match kind % 4 {
            0 => (r#""title": "T""#.into(), (1..=people).map(|place| place.to_string()).collect()),
            1 => {
                let count = self.within(1..=people + 2);
                let prizes =
                    self.several(count, |cases| ["a", "a", "b", "c", "-"][cases.within(0..=4)]);
                let reserves = self.within(0..=people.saturating_sub(count + 3).min(2));
                let keys = format!(r#""prizes": {prizes:?}, "reserves": {reserves}"#);
                (keys, prizes.into_iter().map(String::from).collect())
            }
            2 => {
                let teams = self.within(2..=(people / 3).clamp(2, 30));
                let awards = (1..=teams).map(|team| format!("Team {team}")).collect();
                (format!(r#""teams": {teams}"#), awards)
            }
            _ => (r#""exchange": true"#.into(), names.clone()),
        };
        (format!(r#""names": {names:?}, {stakes}"#), awards)
    }

    pub fn plain(&mut self, people: usize, kind: usize) -> String {
        self.stakes(people, kind).0
    }

    fn avoid(&mut self, people: usize, awards: &[String]) -> String {
        let count = self.within(1..=(people / 3).min(12));
        let pairs = self.several(count, |cases| {
            let (person, award) = (cases.within(0..=people - 1), cases.within(1..=awards.len()));
            match cases.within(0..=1) {
                0 => format!("[{person}, {:?}]", awards[award - 1]),
                _ => format!(r#"["P{}", {:?}]"#, person + 1, awards[award - 1]),
            }
        });
        format!(r#""avoid": [{}]"#, pairs.join(", "))
    }

    /// Pairs who are kept apart, and in teams others who are kept together.
    fn pairs(&mut self, people: usize, has_teams: bool) -> String {
        let order = self.shuffled(people);
        let mut pairs = order.chunks_exact(2);
        let apart: Vec<_> = pairs.by_ref().take(self.within(0..=(people / 4).min(4))).collect();
        let together: Vec<_> = pairs.take(if has_teams { self.within(0..=1) } else { 0 }).collect();
        format!(r#""apart": {apart:?}, "together": {together:?}"#)
    }

    pub fn ruled(&mut self, people: usize, kind: usize) -> String {
        let (keys, awards) = self.stakes(people, kind);
        let keys = format!("{keys}, {}", self.avoid(people, &awards));
        match kind % 4 {
            2 => format!("{keys}, {}", self.pairs(people, true)),
            3 => {
                let circle = self.within(0..=1) == 0;
                format!(r#"{keys}, {}, "circle": {circle}"#, self.pairs(people, false))
            }
            _ => keys,
        }
    }

    pub fn balanced(&mut self, people: usize) -> String {
        let keys =
            if self.within(0..=2) == 0 { self.plain(people, 2) } else { self.ruled(people, 2) };
        let categories = self.several(people, |cases| cases.within(0..=2).to_string());
        format!(r#"{keys}, "balance": {categories:?}"#)
    }

    pub fn with_tickets(&mut self, people: usize, kind: usize) -> String {
        let (keys, awards) = self.stakes(people, kind % 2);
        let mut weights = self.several(people, |cases| cases.within(1..=5));
        weights[self.within(0..=people - 1)] = 0;
        let keys = format!(r#"{keys}, "weights": {weights:?}"#);
        if self.within(0..=2) == 0 { keys + ", " + &self.avoid(people, &awards) } else { keys }
    }

    /// The spec of a record that follows up to four rounds, each with some of its people or more.
    pub fn round(&mut self, people: usize, kind: usize) -> String {
        let (keys, awards) = self.stakes(people, kind);
        let count = self.within(1..=4);
        let once = kind % 8 == 1;
        let rounds = self.several(count, |cases| {
            let then = cases.within(people - 1..=people + 1);
            let (names, order) = (cases.names(then), cases.shuffled(then));
            if kind % 4 == 3 {
                return format!(r#"{{"names": {names:?}, "receivers": {order:?}}}"#);
            }
            let result = |&seat: &usize| match kind % 4 {
                2 => &*awards[seat % awards.len()],
                _ if once && seat > 0 => "",
                _ => awards.get(seat).filter(|award| *award != "-").map_or("", |award| award),
            };
            let results: Vec<_> = order.iter().map(result).collect();
            format!(r#"{{"names": {names:?}, "results": {results:?}}}"#)
        });
        let rules = match kind % 4 {
            _ if once => r#""once": true"#.into(),
            2 | 3 => format!(r#"{}, "sampling": "search""#, self.pairs(people, kind % 4 == 2)),
            _ => format!(r#"{}, "sampling": "search""#, self.avoid(people, &awards)),
        };
        let circle = kind % 8 == 7;
        format!(r#"{keys}, {rules}, "circle": {circle}, "after": [{}]"#, rounds.join(", "))
    }

    /// Up to four, after which at least three of seven people are left.
    pub fn changes(&mut self, people: usize, has_prizes: bool) -> String {
        let count = self.within(1..=4);
        let changes = self.several(count, |cases| match cases.within(0..=3) {
            0 if !has_prizes => r#"{"with": "New"}"#.into(),
            1 if !has_prizes => format!(r#"{{"with": "P{}"}}"#, cases.within(2..=4)),
            _ => format!(r#"{{"without": {}}}"#, cases.within(0..=people - 5)),
        });
        changes.join(", ")
    }
}
