//! Who has what. Pictures, pages and slips are made from this, and know nothing of rules or seeds.

pub mod chart;
mod namesakes;
pub mod proof;
pub mod slip;
pub mod winner_lines;
mod worded;

use std::borrow::Cow;
use std::collections::HashMap;
use std::iter::repeat;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::chance::sample::Sample;
use super::spec::Spec;
use super::terms::date::Date;
use super::terms::people::checked_position;
use super::venue::stakes::StakesKind;
use crate::board::labels::{Labels, listed};
use crate::draw::venue::plan::Plan;
use crate::error::{Field, Int, OwnWord, Result};
use crate::support::by_key::ByKey;
use crate::support::limits::FAIR_WIDTH;

/// So many characters of a name leave room in a label for its tickets.
const NAME_BEFORE_TICKETS: usize = 188;

pub struct Outcome {
    pub(crate) title: Option<String>,
    pub(crate) date: Option<Date>,
    pub(crate) kind: StakesKind,
    pub(crate) are_duties: bool,
    pub(crate) blank: String,
    pub(crate) own_word: OwnWord,
    pub(crate) plan: Option<Arc<Plan>>,
    pub(crate) standing: Standing,
    /// These two go by a person's id.
    pub(crate) notes: Option<Arc<Vec<String>>>,
    pub(crate) tickets: Option<ShownTickets>,
    /// For each of the names, which of their namesakes they are, from 1, or 0 if they have none.
    pub(crate) namesake_numbers: OnceLock<Vec<u32>>,
}

/// All that a change can change.
pub struct Standing {
    pub names: Arc<Labels>,
    /// After a change or with absentees, who each of `names` is: their position among the first names, or a later number.
    pub ids: Option<Vec<usize>>,
    /// Where each line ends. The names have the first lines.
    pub goals: Vec<u32>,
    /// Whose each of those lines is, in order, if anyone has several duties and so several lines.
    pub owners: Option<Vec<u32>>,
    pub goal_labels: Labels,
    /// How many goals come before the reserves and the blanks.
    pub winning_goals: usize,
}

/// A board suggests equal chances, so where they are not, a name has its tickets after it.
pub type ShownTickets = Vec<Option<u32>>;

impl Standing {
    pub fn first(spec: &Spec, sample: &Sample) -> Result<Self> {
        let venue = &spec.venue;
        Ok(Standing {
            names: Arc::clone(&venue.names),
            ids: spec.present.clone(),
            goals: sample.goals.clone(),
            owners: None,
            goal_labels: venue.goal_labels(&sample.larger_teams)?,
            winning_goals: venue.stakes.prizes().map_or(venue.lines, Labels::count),
        })
    }

    pub fn id(&self, person: usize) -> usize {
        self.ids.as_ref().map_or(person, |ids| ids[person])
    }
}

/// A prize and all who got it.
pub struct Winners<'a> {
    pub prize: &'a str,
    pub names: Vec<&'a str>,
    /// The lines on which they got it.
    pub lines: Vec<usize>,
}

impl Outcome {
    pub(crate) fn new(spec: &Spec, standing: Standing) -> Self {
        let is_shown = |&count: &u32| count == 0 || spec.terms.weights.is_some();
        let shown =
            |all: &Vec<u32>| all.iter().map(|&count| Some(count).filter(is_shown)).collect();
        Outcome {
            title: spec.terms.title.clone(),
            date: spec.terms.date,
            kind: spec.kind(),
            are_duties: spec.venue.are_duties,
            blank: spec.venue.blank.clone(),
            own_word: spec.venue.own_word(),
            plan: spec.venue.stakes.plan().cloned(),
            standing,
            namesake_numbers: OnceLock::new(),
            notes: spec.terms.notes.clone(),
            tickets: spec.constraints.tickets.as_ref().map(shown),
        }
    }

    /// With more notes, each after its person's id.
    pub(crate) fn with_notes(mut self, more: &[(usize, String)]) -> Self {
        for (id, note) in more {
            let notes = Arc::make_mut(self.notes.get_or_insert_default());
            notes.resize(notes.len().max(id + 1), String::new());
            notes[*id].clone_from(note);
        }
        self
    }

    /// The names, and an empty label for the line of each spare prize.
    pub(crate) fn start_labels(&self) -> Result<Labels> {
        let label = |(line, (name, _)): (usize, (&str, &str))| match self
            .tickets
            .as_ref()
            .and_then(|all| *all.get(self.standing.id(line))?)
        {
            Some(count) => {
                format!("{} ×{count}", name.chars().take(NAME_BEFORE_TICKETS).collect::<String>())
            }
            None => name.to_owned(),
        };
        let labels = self.results().enumerate().map(label).chain(repeat(String::new()));
        Labels::new(Field::draw("labels"), labels.take(self.standing.goals.len()))
    }

    pub fn has_board(&self) -> bool {
        self.standing.goals.len() as u64 <= FAIR_WIDTH
    }

    /// Those who are in it now.
    pub fn names(&self) -> &Arc<Labels> {
        &self.standing.names
    }

    /// Checks a position among the names. `name` is what the caller calls it.
    pub fn person(&self, name: &'static str, position: Int) -> Result<usize> {
        checked_position(name, position, self.names().count())
    }

    /// The lines that have a name, which come first.
    pub fn named_lines(&self) -> Range<usize> {
        0..self.standing.owners.as_ref().map_or(self.names().count(), Vec::len)
    }

    /// The position among the names of whoever starts on that line.
    pub fn owner_of(&self, line: usize) -> usize {
        self.standing.owners.as_ref().map_or(line, |owners| owners[line] as usize)
    }

    /// Only someone with several duties has more than one.
    pub fn lines_of(&self, person: usize) -> Range<usize> {
        let Some(owners) = &self.standing.owners else { return person..person + 1 };
        let first_of = |person: usize| owners.partition_point(|&owner| (owner as usize) < person);
        first_of(person)..first_of(person + 1)
    }

    /// Each name and its prize, in the order of the names. Each of someone's duties is a pair.
    pub fn results(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.named_lines().map(|line| (&self.names()[self.owner_of(line)], self.prize_of(line)))
    }

    /// What that person has, but for a blank or a reserve's goal.
    pub fn winnings_of(&self, person: usize) -> impl Iterator<Item = &str> + Clone {
        self.lines_of(person).filter(|&line| self.has_won(line)).map(|line| self.prize_of(line))
    }

    /// The prizes that nobody got.
    pub fn left_over(&self) -> impl ExactSizeIterator<Item = &str> {
        (self.named_lines().end..self.standing.goals.len()).map(|line| self.prize_of(line))
    }

    /// Each prize that somebody got, in the order of the prizes, without the blanks.
    pub fn by_prize(&self) -> Result<Vec<Winners<'_>>> {
        let names = self.names();
        let won =
            self.results().map(|(_, prize)| Some(prize).filter(|&prize| !self.is_blank(prize)));
        let winners = ByKey::new(won)?;
        let mut by_prize = Vec::new();
        for equal in ByKey::new(self.standing.goal_labels.iter())?.members {
            let prize = &self.standing.goal_labels[equal[0]];
            let lines = winners.of(&Some(prize)).to_vec();
            if !lines.is_empty() {
                let names = lines.iter().map(|&line| &names[self.owner_of(line)]).collect();
                by_prize.push(Winners { prize, names, lines });
            }
        }
        Ok(by_prize)
    }

    /// Whether `prize` is what those who won nothing get.
    pub fn is_blank(&self, prize: &str) -> bool {
        self.kind == StakesKind::Prizes && prize == self.blank
    }

    /// Whether it is that, and is only a sign such as `-`, which a page or a slip puts into words.
    pub fn is_loss_without_words(&self, prize: &str) -> bool {
        self.is_blank(prize) && !prize.contains(char::is_alphanumeric)
    }

    pub fn prize_of(&self, line: usize) -> &str {
        &self.standing.goal_labels[self.standing.goals[line] as usize]
    }

    /// Whether that line has neither a blank nor a reserve's goal.
    pub fn has_won(&self, line: usize) -> bool {
        (self.standing.goals[line] as usize) < self.standing.winning_goals
            && !self.is_blank(self.prize_of(line))
    }

    /// For each of the names, their position among the first names, or for a joiner the next free number.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = usize> {
        (0..self.names().count()).map(|person| self.standing.id(person))
    }

    /// In an exchange, the position among the names of whom each gives to.
    pub fn receivers(&self) -> Option<&[u32]> {
        (self.kind == StakesKind::Exchange).then_some(&self.standing.goals)
    }

    /// The note of whomever that person gives to.
    pub fn note_for(&self, giver: usize) -> &str {
        let receiver = self.receivers().map(|all| self.standing.id(all[giver] as usize));
        let note = receiver.zip(self.notes.as_ref()).and_then(|(id, notes)| notes.get(id));
        note.map_or("", String::as_str)
    }

    /// The positions of those who are new since `earlier`, or have another result. That must be
    /// this draw with fewer changes.
    pub fn changed_since(&self, earlier: &Outcome) -> Vec<usize> {
        let mut before = HashMap::new();
        before.extend(
            (0..earlier.names().count())
                .map(|person| (earlier.standing.id(person), earlier.result_of(person))),
        );
        let is_changed = |&person: &usize| {
            before.get(&self.standing.id(person)) != Some(&self.result_of(person))
        };
        (0..self.names().count()).filter(is_changed).collect()
    }

    /// The id tells two receivers of one name apart.
    fn result_of(&self, person: usize) -> (Cow<'_, str>, Option<usize>) {
        (self.all_of(person), self.receivers().map(|all| self.standing.id(all[person] as usize)))
    }

    /// That person's result, or their duties in one text.
    pub fn all_of(&self, person: usize) -> Cow<'_, str> {
        match self.lines_of(person) {
            lines if lines.len() == 1 => self.prize_of(lines.start).into(),
            lines => listed(&Vec::from_iter(lines.map(|line| self.prize_of(line)))).into(),
        }
    }
}
