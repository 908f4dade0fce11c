//! What stands under a picture, for someone who wants to check the draw.

use crate::draw::terms::rating::Rating;

/// So many of those who left or joined are named.
const MOST_NAMED: usize = 20;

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
    pub fn rows(&self, hides_seed: bool) -> Vec<(&'static str, String)> {
        let listed = |texts: &[String]| (!texts.is_empty()).then(|| texts.join(", "));
        let named = |names: &[String]| match names.len().saturating_sub(MOST_NAMED) {
            0 => listed(names),
            more => Some(format!("{}, … (+{more})", names[..MOST_NAMED].join(", "))),
        };
        let rows = [
            ("seed", self.seed.clone().filter(|_| !hides_seed)),
            ("fingerprint", self.fingerprint.clone()),
            ("words", listed(&self.words)),
            ("leftAfter", named(&self.left)),
            ("joinedAfter", named(&self.joined)),
            ("swappedAfter", named(&self.swapped)),
            ("movedAfter", named(&self.moved)),
        ];
        let gaps =
            self.gaps.iter().filter(|_| !hides_seed).map(|(key, gap)| (*key, gap.to_string()));
        gaps.chain(rows.into_iter().filter_map(|(key, value)| Some((key, value?)))).collect()
    }
}
