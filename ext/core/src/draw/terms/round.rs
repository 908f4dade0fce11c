//! The results of earlier rounds, and who in them is who now.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::date::Date;
use super::namesakes::Namesakes;
use super::people::Spellings;
use crate::board::labels::Labels;
use crate::error::{Field, Int, LimitError, Result};
use crate::support::by_key::ByKey;
use crate::support::cancel::CancelCheck;
use crate::support::folding::spelling;
use crate::support::limits::ROUNDS;

pub const AFTER: Field = Field::draw("after");

/// A fingerprint has its keys in this order, so a new one goes last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    pub names: Arc<Labels>,
    /// In an exchange, the position in `names` of whom each gave to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub receivers: Option<Arc<Vec<u32>>>,
    /// In any other draw, what each got. It is empty for a blank or a reserve.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub results: Option<Arc<Labels>>,
    /// The positions of those who were on the list and not in the round. They have no result, or
    /// are their own receiver.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub absent: Vec<u32>,
    /// Each is someone's position, and a prize or a place that a rule kept from them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub excused: Vec<(u32, String)>,
    /// The names of those who won a prize, and left without it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub forfeited: Vec<String>,
    /// The rows of its plan, which say who sat beside whom.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seats: Option<Arc<Labels>>,
    /// Its positions go through the `names`, and on through those who `forfeited`.
    #[serde(default, skip_serializing_if = "Namesakes::is_empty")]
    pub namesakes: Namesakes,
    /// Each is someone's position, and a duty that they had besides their result.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub more: Vec<(u32, String)>,
    /// The prizes that nobody got.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left_over: Option<Arc<Labels>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
    /// What was drawn for, until that has been checked.
    #[serde(skip)]
    pub(crate) stakes: Option<&'static str>,
    #[serde(skip)]
    pub(crate) holders: Holders,
}

/// Each result, and the positions of those who have it. Every later round asks for them, so they are kept.
#[derive(Debug, Default)]
pub struct Holders(OnceLock<Vec<(String, Vec<usize>)>>);

/// A copy of a round is made to be altered, so it finds its own.
impl Clone for Holders {
    fn clone(&self) -> Self {
        Holders::default()
    }
}

impl PartialEq for Holders {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Those of one name, by their positions in a round and in the present list.
struct OfOneName {
    then: Vec<usize>,
    now: Vec<usize>,
}

impl Round {
    /// A later draw may have spelled its texts in another way.
    pub(crate) fn is_same(&self, other: &Round) -> bool {
        let agree = |one: &Labels, other: &Labels| {
            let is_alike = |(one, other)| one == other || spelling(one) == spelling(other);
            one.count() == other.count() && one.iter().zip(other.iter()).all(is_alike)
        };
        let results = self.results.as_ref().zip(other.results.as_ref());
        self.receivers == other.receivers
            && self.date == other.date
            && agree(&self.names, &other.names)
            && results.is_none_or(|(one, other)| agree(one, other))
    }

    pub fn is_absent(&self, position: usize) -> bool {
        self.absent.binary_search(&(position as u32)).is_ok()
    }

    pub fn result(&self, position: usize) -> &str {
        self.results.as_ref().map_or("", |results| &results[position])
    }

    /// Each position with its result, and then with any further duties.
    pub fn all_results(&self) -> impl Iterator<Item = (usize, &str)> {
        let more = self.more.iter().map(|(then, duty)| (*then as usize, &**duty));
        (0..self.names.count()).map(|then| (then, self.result(then))).chain(more)
    }

    /// Each result, and the positions of those who have it. Those with none are one such group.
    pub fn holders(&self) -> Result<&[(String, Vec<usize>)]> {
        if let Some(holders) = self.holders.0.get() {
            return Ok(holders);
        }
        let all = Vec::from_iter(self.all_results());
        let with_result = |equal: Vec<usize>| {
            (all[equal[0]].1.to_owned(), equal.into_iter().map(|at| all[at].0).collect())
        };
        let groups = ByKey::new(all.iter().map(|&(_, result)| result))?.members;
        Ok(self.holders.0.get_or_init(|| groups.into_iter().map(with_result).collect()))
    }

    /// Its `names`, and then those who `forfeited`.
    pub fn everyone(&self) -> impl Iterator<Item = &str> + Clone {
        self.names.iter().chain(self.forfeited.iter().map(String::as_str))
    }

    pub fn has_list_of(&self, other: &Round) -> bool {
        self.names == other.names && self.namesakes == other.namesakes
    }

    /// For each of [`everyone`](Self::everyone), their position in `names`.
    pub fn people_among(&self, names: &Labels, numbers: &Namesakes) -> Result<Vec<Option<usize>>> {
        let mut people = vec![None; self.names.count() + self.forfeited.len()];
        for OfOneName { then, now } in self.by_name(names)? {
            let mut with_number = HashMap::new();
            for (number, &person) in numbers.among(&now).zip(&now) {
                with_number.entry(number).or_insert(person);
            }
            for (number, &then) in self.namesakes.among(&then).zip(&then) {
                people[then] = with_number.get(&number).copied();
            }
        }
        Ok(people)
    }

    /// The positions in `names` of those who won a prize, whether or not they left without it.
    pub fn winners_among(&self, names: &Labels, numbers: &Namesakes) -> Result<Vec<usize>> {
        let (people, listed) = (self.people_among(names, numbers)?, self.names.count());
        let has_won = |&then: &usize| then >= listed || !self.result(then).is_empty();
        let mut winners = Vec::new();
        for OfOneName { mut then, now } in self.by_name(names)? {
            // With no numbers, nobody can tell which of them won once any have come or gone.
            if now.iter().all(|&person| numbers.stated(person).is_none()) {
                then.retain(|&then| then < listed);
                if then.len() != now.len() && then.iter().any(has_won) {
                    winners.extend(&now);
                }
            }
            winners.extend(then.into_iter().filter(has_won).filter_map(|then| people[then]));
        }
        if self.forfeited.is_empty() {
            return Ok(winners);
        }
        let (then, now) = (Spellings::new(&self.names)?, Spellings::new(names)?);
        for name in &self.forfeited {
            let alike = now.positions_of(name)?;
            let have_no_numbers = alike.iter().all(|&person| numbers.stated(person).is_none());
            if have_no_numbers && alike.len() != then.positions_of(name)?.len() {
                winners.extend(alike);
            }
        }
        Ok(winners)
    }

    fn by_name(&self, names: &Labels) -> Result<Vec<OfOneName>> {
        let then = ByKey::new(self.everyone())?;
        let mut now = vec![Vec::new(); self.names.count() + self.forfeited.len()];
        for (position, name) in names.iter().enumerate() {
            if let Some(&first) = then.of(&name).first() {
                now[first].push(position);
            }
        }
        let with_now =
            |then: Vec<usize>| OfOneName { now: std::mem::take(&mut now[then[0]]), then };
        Ok(then.members.into_iter().map(with_now).collect())
    }

    /// The winners and their namesakes, so that a large raffle's past stays small.
    pub(crate) fn only_winners(&self) -> Result<Self> {
        let all = 0..self.names.count();
        let winners = all.clone().filter(|&position| !self.result(position).is_empty());
        let forfeited = self.forfeited.iter().map(String::as_str);
        let winners = set_of(winners.map(|position| &self.names[position]).chain(forfeited))?;
        let kept: Vec<_> =
            all.clone().filter(|&position| winners.contains(&self.names[position])).collect();
        let names = Labels::new(AFTER, kept.iter().map(|&position| &self.names[position]))?;
        let results = Labels::new(AFTER, kept.iter().map(|&position| self.result(position)))?;
        let renumbered = |(was, duty): &(u32, String)| {
            Some((kept.binary_search(&(*was as usize)).ok()? as u32, duty.clone()))
        };
        let more = self.more.iter().filter_map(renumbered).collect();
        let were = kept.into_iter().chain(all.end..all.end + self.forfeited.len());
        let stated =
            (0..).zip(were).filter_map(|(now, was)| Some((now, self.namesakes.stated(was)?)));
        Ok(Round {
            names: names.into(),
            results: Some(results.into()),
            namesakes: Namesakes(stated.collect()),
            absent: Vec::new(),
            excused: Vec::new(),
            more,
            ..self.clone()
        })
    }
}

pub fn check_round_count(rounds: usize) -> Result<()> {
    if rounds as u64 > ROUNDS {
        return Err(LimitError::TooManyEntries {
            list: "rounds",
            count: rounds as Int,
            limit: ROUNDS,
        }
        .into());
    }
    Ok(())
}

/// A text that `list` does not have takes the spelling of the one new entry that is like it.
pub fn respelled(texts: &Arc<Labels>, list: &Labels) -> Result<Arc<Labels>> {
    if **texts == *list {
        return Ok(Arc::clone(texts));
    }
    let known = set_of(texts.iter())?;
    let mut missing = set_of(texts.iter().filter(|text| !text.is_empty()))?;
    let mut cancel = CancelCheck::new();
    for entry in list.iter() {
        cancel.after(4)?;
        missing.remove(entry);
    }
    if missing.is_empty() {
        return Ok(Arc::clone(texts));
    }
    let mut alike: HashMap<String, HashSet<&str>> =
        missing.iter().map(|text| (spelling(text), HashSet::new())).collect();
    for entry in list.iter().filter(|entry| !known.contains(entry)) {
        cancel.after(16)?;
        if let Some(entries) = alike.get_mut(&spelling(entry)) {
            entries.insert(entry);
        }
    }
    let mut labels = Labels::default();
    for text in texts.iter() {
        let entries = if missing.contains(text) { alike.get(&spelling(text)) } else { None };
        let only =
            entries.filter(|entries| entries.len() == 1).and_then(|entries| entries.iter().next());
        labels.push(AFTER, only.unwrap_or(&text))?;
    }
    Ok(labels.into())
}

pub fn set_of<'a>(texts: impl Iterator<Item = &'a str>) -> Result<HashSet<&'a str>> {
    let (mut set, mut cancel) = (HashSet::new(), CancelCheck::new());
    for text in texts {
        cancel.after(8)?;
        set.insert(text);
    }
    Ok(set)
}
