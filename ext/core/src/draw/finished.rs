//! A draw that has been held.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::goals::{goal_labels, start_labels};
use super::ladder;
use super::room::Room;
use super::sample::{Sample, sample};
use super::seal::SealedDraw;
use super::seed::Seed;
use super::spec::DrawSpec;
use super::stakes::Stakes;
use crate::board::labels::Labels;
use crate::board::{Board, Line};
use crate::error::{Int, LimitError, Result};
use crate::support::groups::Groups;
use crate::support::limits::FAIR_WIDTH;
use crate::support::memory::{try_collect, try_push};

/// Where a draw's seed came from.
pub(crate) enum Origin {
    Given,
    Sealed { sealed: Arc<SealedDraw>, words: Labels },
    Room(Arc<Room>),
}

/// A prize and all who got it.
pub struct Winners<'a> {
    pub prize: &'a str,
    pub names: Vec<&'a str>,
}

pub struct Draw {
    spec: Arc<DrawSpec>,
    seed: Seed,
    origin: Origin,
    sample: Sample,
    goal_labels: Labels,
    /// Building it takes hundreds of times as long as the draw, and most callers never look.
    board: OnceLock<Arc<Board>>,
}

impl Draw {
    pub fn new(spec: Arc<DrawSpec>, seed: Seed) -> Result<Self> {
        let sample = sample(&spec, &seed)?;
        let goal_labels = goal_labels(&spec, &sample.larger_teams, spec.rules.reserves)?;
        Ok(Draw { spec, seed, origin: Origin::Given, sample, goal_labels, board: OnceLock::new() })
    }

    /// The draw that the secret and what people typed give.
    pub fn reveal(sealed: Arc<SealedDraw>, texts: &[String]) -> Result<Self> {
        let words = sealed.words_in(texts)?;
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

    pub(crate) fn room(&self) -> Option<&Room> {
        match &self.origin {
            Origin::Room(room) => Some(room),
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

    pub fn spec(&self) -> &DrawSpec {
        &self.spec
    }

    pub fn seed(&self) -> &str {
        self.seed.text()
    }

    /// Each name and its prize, in the order of the names.
    pub fn results(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.spec.names().iter().zip(self.prize_of_each_line())
    }

    /// The prizes that nobody got.
    pub fn left_over(&self) -> impl ExactSizeIterator<Item = &str> {
        self.prize_of_each_line().skip(self.spec.names().count())
    }

    /// Each prize that somebody got, in the order of the prizes, without the blanks.
    pub fn by_prize(&self) -> Result<Vec<Winners<'_>>> {
        let names = self.spec.names();
        let won =
            self.results().map(|(_, prize)| Some(prize).filter(|&prize| !self.is_blank(prize)));
        let winners = Groups::new(won)?;
        let mut by_prize = Vec::new();
        for seats in Groups::new(self.goal_labels.iter())?.members {
            let prize = &self.goal_labels[seats[0]];
            let names = try_collect(winners.of(&Some(prize)).iter().map(|&person| &names[person]))?;
            if !names.is_empty() {
                try_push(&mut by_prize, Winners { prize, names })?;
            }
        }
        Ok(by_prize)
    }

    /// Whether `prize` is what those who won nothing get.
    pub fn is_blank(&self, prize: &str) -> bool {
        matches!(self.spec.stakes, Stakes::Prizes(_)) && prize == self.spec.options.blank
    }

    /// Whether it is that, and is only a sign such as `-`, which a page or a slip puts into words.
    pub fn is_loss_without_words(&self, prize: &str) -> bool {
        self.is_blank(prize) && !prize.contains(char::is_alphanumeric)
    }

    /// The line on which the person at that position among the names starts.
    pub(crate) fn line_of(&self, person: Line) -> Line {
        self.room().map_or(person, |room| room.players()[person.0 as usize].line)
    }

    /// The number of lines on its board. A room keeps those that nobody took.
    pub fn width(&self) -> usize {
        self.room().map_or(self.spec.width(), |room| room.lines() as usize)
    }

    fn prize_of_each_line(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.sample.goals.iter().map(|&goal| &self.goal_labels[goal as usize])
    }

    pub fn has_board(&self) -> bool {
        self.spec.width() as u64 <= FAIR_WIDTH
    }

    /// The board, with the names on top and the prizes below.
    pub fn board(&self) -> Result<&Arc<Board>> {
        if let Some(board) = self.board.get() {
            return Ok(board);
        }
        self.check_has_board()?;
        // It is built outside the lock, so that each caller can be cancelled on its own.
        let board = match self.room() {
            Some(room) => room.whole_board(&self.sample.goals, &self.seed)?,
            None => ladder::build(&self.sample.goals, &self.seed)?,
        };
        let board = self.labelled(board, self.goal_labels.try_clone()?)?;
        Ok(self.board.get_or_init(|| Arc::new(board)))
    }

    /// What may be shown before the result: the labels, less those that the seed decides.
    pub fn preview(&self) -> Result<Board> {
        self.check_has_board()?;
        let goals = goal_labels(&self.spec, &[], self.spec.rules.reserves)?;
        self.labelled(Board::bare(self.width() as Int, 0)?, goals)
    }

    fn labelled(&self, board: Board, goal_labels: Labels) -> Result<Board> {
        match self.room() {
            Some(room) => room.labelled(board, &goal_labels),
            None => board.with_labels(Some(start_labels(&self.spec)?), Some(goal_labels)),
        }
    }

    pub fn check_has_board(&self) -> Result<()> {
        if self.has_board() {
            return Ok(());
        }
        Err(LimitError::NoBoard { lines: self.spec.width() as u64, limit: FAIR_WIDTH }.into())
    }

    pub fn bytes(&self) -> usize {
        self.spec.bytes() + self.goal_labels.bytes() + size_of_val(&*self.sample.goals)
    }

    /// Two draws are equal when they have the same title and seed, and would have the same board.
    fn identity(&self) -> impl Eq + Hash {
        let outcome = (self.spec.names(), &self.goal_labels, &self.sample.goals);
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
