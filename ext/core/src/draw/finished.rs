//! A draw that has been held.

use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::chance::sample::Sample;
use super::chance::seed::Seed;
use super::changes;
use super::changes::effect::{ChangeKind, Effect};
use super::changes::resend::to_resend;
use super::changes::{Additions, Changed};
use super::outcome::{Outcome, Standing};
use super::room::Room;
use super::rules::Rule;
use super::rules::behaviour::Privacy;
use super::seal::SealedDraw;
use super::series::Series;
use super::spec::Spec;
use super::terms::change::Change;
use crate::board::Board;
use crate::board::labels::Labels;
use crate::error::{DrawError, Finding, Result};

/// Where a draw's seed came from.
#[derive(Clone)]
pub(crate) enum Origin {
    Given,
    Sealed { sealed: Arc<SealedDraw>, words: Arc<Labels> },
    Room(Arc<Room>),
}

#[derive(Clone)]
pub struct Draw {
    spec: Arc<Spec>,
    pub(super) seed: Seed,
    origin: Origin,
    /// What chance gave, before any changes.
    sample: Arc<Sample>,
    changes: Vec<Change>,
    /// What each of those did.
    pub(crate) effects: Vec<Effect>,
    pub(crate) additions: Additions,
    outcome: Arc<Outcome>,
    is_private: bool,
    /// That of the spec, or of the record that it was read from.
    pub(crate) series: Option<Arc<Series>>,
    /// Building it takes hundreds of times as long as the draw, and most callers never look.
    pub(super) board: OnceLock<Arc<Board>>,
}

impl Draw {
    pub fn new(spec: Arc<Spec>, seed: Seed) -> Result<Self> {
        let (sample, sampling) = spec.sample(&seed)?;
        let standing = match spec.venue.are_duties {
            true => changes::apply(&spec, &seed, &sample, &[], &[], None)?.standing,
            false => Standing::first(&spec, &sample)?,
        };
        Ok(Draw {
            outcome: Outcome::new(&spec, standing).into(),
            is_private: spec.terms.is_private,
            series: spec.series.clone(),
            spec: spec.with_sampling(sampling),
            seed,
            origin: Origin::Given,
            sample: Arc::new(sample),
            changes: Vec::new(),
            effects: Vec::new(),
            additions: Additions::default(),
            board: OnceLock::new(),
        })
    }

    /// The draw after more people have left, joined, swapped or moved.
    pub fn changed(&self, more: &[Change]) -> Result<Self> {
        changes::check_count(self.changes.len() + more.len())?;
        let mut draw = self.clone();
        // Who a joiner is depends on all that went before.
        for run in more.chunk_by(|_, next| !matches!(next, Change::With(_))) {
            let mut run = run.to_vec();
            if let Change::With(joiner) = &mut run[0] {
                **joiner = draw.completed(joiner)?;
            }
            draw = draw.with_changes(&draw.changes, &run)?;
        }
        Ok(draw)
    }

    /// The first draw, with the changes that a record has.
    pub(crate) fn with_stored_changes(&self, stored: &[Change]) -> Result<Self> {
        self.with_changes(stored, &[])
    }

    /// The draw as it was before its last change.
    pub fn undone(&self) -> Result<Self> {
        self.with_stored_changes(self.changes.split_last().map_or(&[], |(_, earlier)| earlier))
    }

    fn with_changes(&self, stored: &[Change], new: &[Change]) -> Result<Self> {
        let Changed { standing, changes, effects, additions } =
            changes::apply(&self.spec, &self.seed, &self.sample, stored, new, self.team_size())?;
        let outcome = Outcome::new(&self.spec, standing).with_notes(&additions.notes).into();
        Ok(Draw { changes, effects, additions, outcome, board: OnceLock::new(), ..self.clone() })
    }

    /// The key of a rule that its results break. Only a change that an earlier release stored can.
    pub fn broken_rule(&self) -> Result<Option<&'static str>> {
        changes::broken_rule(&self.spec, &self.seed, &self.sample, &self.changes)
    }

    /// The draw that the secret and what people typed give.
    pub fn reveal(sealed: Arc<SealedDraw>, texts: &[String]) -> Result<Self> {
        let words = Arc::new(sealed.words_in(texts)?);
        let draw = Draw::new(Arc::clone(sealed.spec()), sealed.seed(&words)?)?;
        Ok(Draw { origin: Origin::Sealed { sealed, words }, ..draw })
    }

    /// The draw that the secret and the moves give. There is none before the room is unfolded.
    pub fn of_room(room: Arc<Room>) -> Result<Option<Self>> {
        if !room.is_unfolded() {
            return Ok(None);
        }
        let draw = Draw::new(Arc::new(room.spec()?), room.seed()?)?;
        Ok(Some(Draw { origin: Origin::Room(room), ..draw }))
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.origin
    }

    /// The room whose board this draw has, which it loses with a change.
    pub(crate) fn room(&self) -> Option<&Room> {
        match &self.origin {
            Origin::Room(room) if self.changes.is_empty() => Some(room),
            _ => None,
        }
    }

    /// What was posted before the draw, if anything was.
    pub fn fingerprint(&self) -> Option<&str> {
        match &self.origin {
            Origin::Given => None,
            Origin::Sealed { sealed, .. } => Some(sealed.fingerprint()),
            Origin::Room(room) => Some(room.fingerprint()),
        }
    }

    pub fn words(&self) -> Option<&Labels> {
        match &self.origin {
            Origin::Sealed { words, .. } => Some(words),
            _ => None,
        }
    }

    /// The words as they are printed.
    pub fn shown_words(&self) -> Option<Vec<Cow<'_, str>>> {
        let Origin::Sealed { sealed, words } = &self.origin else { return None };
        Some(words.iter().map(|word| sealed.shown(word)).collect())
    }

    /// A sentence for each change. With `hides_results`, it says only who left or joined.
    pub fn changes_told(&self, hides_results: bool) -> Vec<Finding> {
        self.effects.iter().map(|effect| effect.told(hides_results)).collect()
    }

    pub fn is_private(&self) -> bool {
        self.is_private
    }

    /// The same draw, for when it is given out as slips.
    pub fn as_private(&self) -> Self {
        Draw { is_private: true, ..self.clone() }
    }

    /// Whether its record holds more than all who get the results should see.
    pub fn has_private_rules(&self) -> bool {
        Rule::given_in(self.spec.terms()).any(|rule| rule.privacy() != Privacy::Public)
            || !self.additions.told.is_empty()
            || !self.additions.notes.is_empty()
            || self.series.as_ref().is_some_and(|series| series.has_facts())
    }

    /// The same draw for a page or a link, whose record has nobody's id.
    pub fn anonymous(&self) -> Self {
        let mut draw = self.clone();
        draw.series = self.series.as_ref().map(|series| series.anonymous().into());
        for change in &mut draw.changes {
            if let Change::With(joiner) = change {
                joiner.id = None;
            }
        }
        draw.additions.rules.iter_mut().for_each(|joiner| joiner.own_id = None);
        draw
    }

    pub fn check_may_show(&self, disclose: bool) -> Result<()> {
        if self.is_private && !disclose { Err(DrawError::PrivateDraw.into()) } else { Ok(()) }
    }

    /// Whose slips to send again since `earlier`, which is this draw with fewer changes.
    pub fn slips_to_resend(&self, earlier: &Draw) -> Result<Vec<usize>> {
        let numbers = self.seed.numbers(&format!("slips {}", self.changes.len()));
        to_resend(&self.outcome, &earlier.outcome, &self.spec.constraints, numbers)
    }

    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// For each of the names, their position in a caller's list of `count`: the first names, and
    /// then each joiner.
    pub fn positions_among(&self, count: usize) -> Result<impl ExactSizeIterator<Item = usize>> {
        let first = self.spec().names().count();
        let joiners = self.effects.iter().filter(|effect| effect.kind == ChangeKind::Joined);
        let needed = first + joiners.clone().count();
        if count != needed {
            return Err(DrawError::OneForEachEverIn { count, needed }.into());
        }
        // Whoever comes back has their old id, and yet a number of their own among the joiners.
        let joined: HashMap<usize, usize> = joiners.map(|effect| effect.id).zip(first..).collect();
        Ok(self.outcome().ids().map(move |id| joined.get(&id).copied().unwrap_or(id)))
    }

    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// Those who are in it now.
    pub fn names(&self) -> &Arc<Labels> {
        self.outcome.names()
    }

    /// Each name and its prize.
    pub fn results(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.outcome.results()
    }

    /// That of the first draw, before any changes.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    pub fn seed(&self) -> &str {
        self.seed.text()
    }

    pub fn bytes(&self) -> usize {
        self.spec.bytes()
            + self.outcome.standing.goal_labels.bytes()
            + 2 * size_of_val(&*self.outcome.standing.goals)
    }

    /// Two draws are equal when they have the same title, date and seed, and would have the same board.
    fn identity(&self) -> impl Eq + Hash {
        let Standing { names, goal_labels, goals, owners, .. } = &self.outcome.standing;
        (
            self.spec.title(),
            self.outcome.date,
            &self.seed,
            self.room().is_some(),
            (names, goal_labels, goals, owners),
        )
    }
}

impl PartialEq for Draw {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Hash for Draw {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}
