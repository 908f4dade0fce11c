//! A draw that has been held.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::chance::seed::Seed;
use super::changes::{self, Change};
use super::ladder;
use super::method::{Sample, sample};
use super::room::Room;
use super::seal::SealedDraw;
use super::spec::Spec;
use super::standing::Standing;
use super::venue::{goal_labels, start_labels};
use crate::board::labels::Labels;
use crate::board::{Board, Line};
use crate::error::{Int, LimitError, Result};
use crate::support::limits::FAIR_WIDTH;
use crate::support::memory::try_collect;

/// Where a draw's seed came from.
#[derive(Clone)]
pub(crate) enum Origin {
    Given,
    Sealed { sealed: Arc<SealedDraw>, words: Arc<Labels> },
    Room(Arc<Room>),
}

pub struct Draw {
    spec: Arc<Spec>,
    seed: Seed,
    origin: Origin,
    /// What chance gave, before any changes.
    sample: Arc<Sample>,
    changes: Vec<Change>,
    standing: Standing,
    /// Building it takes hundreds of times as long as the draw, and most callers never look.
    board: OnceLock<Arc<Board>>,
}

impl Draw {
    pub fn new(spec: Arc<Spec>, seed: Seed) -> Result<Self> {
        let (sample, sampling) = sample(&spec, &seed)?;
        let standing = Standing::first(&spec, &sample)?;
        Ok(Draw::unchanged(spec.with_sampling(sampling), seed, sample, standing))
    }

    /// One whose results were told, and not drawn here.
    pub(crate) fn as_told(spec: Spec, standing: Standing) -> Result<Self> {
        let sample = Sample { goals: Vec::new(), larger_teams: Vec::new() };
        Ok(Draw::unchanged(Arc::new(spec), Seed::new("told")?, sample, standing))
    }

    fn unchanged(spec: Arc<Spec>, seed: Seed, sample: Sample, standing: Standing) -> Self {
        let (origin, sample, changes) = (Origin::Given, Arc::new(sample), Vec::new());
        Draw { spec, seed, origin, sample, changes, standing, board: OnceLock::new() }
    }

    /// The draw after more people have left or joined.
    pub fn changed(&self, more: &[Change]) -> Result<Self> {
        let all = [&self.changes, more].concat();
        let (standing, changes) = changes::apply(&self.spec, &self.seed, &self.sample, &all)?;
        let (spec, seed, origin, sample) =
            (self.spec.clone(), self.seed.clone(), self.origin.clone(), self.sample.clone());
        Ok(Draw { spec, seed, origin, sample, changes, standing, board: OnceLock::new() })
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
    pub fn shown_words(&self) -> Result<Option<Vec<Cow<'_, str>>>> {
        let Origin::Sealed { sealed, words } = &self.origin else { return Ok(None) };
        try_collect(words.iter().map(|word| sealed.shown(word))).map(Some)
    }

    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    pub(crate) fn standing(&self) -> &Standing {
        &self.standing
    }

    /// That of the first draw, before any changes.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    pub fn seed(&self) -> &str {
        self.seed.text()
    }

    /// The line on which the person at that position among the names starts.
    pub(crate) fn line_of(&self, person: Line) -> Line {
        self.room().map_or(person, |room| room.players()[person.0 as usize].line)
    }

    /// The number of lines on its board. A room keeps those that nobody took.
    pub fn width(&self) -> usize {
        self.room().map_or(self.standing.goals.len(), |room| room.lines() as usize)
    }

    pub fn has_board(&self) -> bool {
        self.standing.goals.len() as u64 <= FAIR_WIDTH
    }

    /// The board, with the names on top and the prizes below.
    pub fn board(&self) -> Result<&Arc<Board>> {
        if let Some(board) = self.board.get() {
            return Ok(board);
        }
        self.check_has_board()?;
        // It is built outside the lock, so that each caller can be cancelled on its own.
        let board = match self.room() {
            Some(room) => room.whole_board(&self.standing.goals, &self.seed)?,
            None => ladder::build(&self.standing.goals, &self.seed)?,
        };
        let board = self.labelled(board, self.standing.goal_labels.try_clone()?)?;
        Ok(self.board.get_or_init(|| Arc::new(board)))
    }

    /// What may be shown before the result: the labels, less those that the seed decides.
    pub fn preview(&self) -> Result<Board> {
        self.check_has_board()?;
        let goals = match self.changes.is_empty() {
            true => goal_labels(&self.spec, &[], self.spec.rules.reserves)?,
            false => self.standing.goal_labels.try_clone()?,
        };
        self.labelled(Board::bare(self.width() as Int, 0)?, goals)
    }

    fn labelled(&self, board: Board, goal_labels: Labels) -> Result<Board> {
        match self.room() {
            Some(room) => room.labelled(board, &goal_labels),
            None => board
                .with_labels(Some(start_labels(&self.spec, &self.standing)?), Some(goal_labels)),
        }
    }

    pub fn check_has_board(&self) -> Result<()> {
        if self.has_board() {
            return Ok(());
        }
        Err(LimitError::NoBoard { lines: self.width() as u64, limit: FAIR_WIDTH }.into())
    }

    pub fn bytes(&self) -> usize {
        self.spec.bytes()
            + self.standing.goal_labels.bytes()
            + 2 * size_of_val(&*self.standing.goals)
    }

    /// Two draws are equal when they have the same title and seed, and would have the same board.
    fn identity(&self) -> impl Eq + Hash {
        let outcome = (self.names(), &self.standing.goal_labels, &self.standing.goals);
        (self.spec.title(), &self.seed, self.room().is_some(), outcome)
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
