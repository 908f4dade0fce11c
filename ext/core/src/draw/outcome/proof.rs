//! What stands under a picture, for someone who wants to check the draw.

use crate::draw::terms::rating::Rating;

/// So many of those who left or joined are named.
const MOST_NAMED: usize = 20;

pub type Row = (&'static str, String);

#[derive(Clone, Default)]
pub struct Proof {
    /// A sealed draw has no need to show it.
    pub seed: Option<String>,
    pub fingerprint: Option<String>,
    /// As they are printed.
    pub words: Vec<String>,
    /// After the draw. Neither a seed nor a fingerprint covers that.
    pub left: Vec<String>,
    pub joined: Vec<String>,
    pub swapped: Vec<String>,
    pub moved: Vec<String>,
    /// Between the strongest team and the weakest, each after the key of its word.
    pub gaps: Vec<(&'static str, Rating)>,
}

impl Proof {
    /// Each value after the key of its word.
    pub fn rows(&self, hides_seed: bool) -> Vec<Row> {
        [self.rows_of_the_draw(hides_seed), self.rows_of_changes()].concat()
    }

    pub fn rows_of_the_draw(&self, hides_seed: bool) -> Vec<Row> {
        let gaps =
            self.gaps.iter().filter(|_| !hides_seed).map(|(key, gap)| (*key, gap.to_string()));
        let rows = [
            ("seed", self.seed.clone().filter(|_| !hides_seed)),
            ("fingerprint", self.fingerprint.clone()),
            ("words", (!self.words.is_empty()).then(|| self.words.join(", "))),
        ];
        gaps.chain(rows.into_iter().filter_map(|(key, value)| Some((key, value?)))).collect()
    }

    pub fn rows_of_changes(&self) -> Vec<Row> {
        let named = |names: &[String]| match names.len().saturating_sub(MOST_NAMED) {
            0 => names.join(", "),
            more => format!("{}, … (+{more})", names[..MOST_NAMED].join(", ")),
        };
        let changes = [
            ("leftAfter", &self.left),
            ("joinedAfter", &self.joined),
            ("swappedAfter", &self.swapped),
            ("movedAfter", &self.moved),
        ];
        let made = changes.into_iter().filter(|(_, names)| !names.is_empty());
        made.map(|(key, names)| (key, named(names))).collect()
    }
}
