//! A draw that has been held.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::goals::{goal_labels, start_labels};
use super::ladder;
use super::sample::Sample;
use super::seed::Seed;
use super::spec::DrawSpec;
use crate::board::Board;
use crate::board::labels::Labels;
use crate::error::{Int, LimitError, Result};
use crate::support::limits::FAIR_WIDTH;

pub struct Draw {
    spec: Arc<DrawSpec>,
    seed: Seed,
    sample: Sample,
    goal_labels: Labels,
    /// Building it takes hundreds of times as long as the draw, and most callers never look.
    board: OnceLock<Arc<Board>>,
}

impl Draw {
    pub fn new(spec: Arc<DrawSpec>, seed: Seed) -> Result<Self> {
        let sample = Sample::new(&spec, &seed)?;
        let goal_labels = goal_labels(&spec, &sample.larger_teams)?;
        Ok(Draw { spec, seed, sample, goal_labels, board: OnceLock::new() })
    }

    pub fn spec(&self) -> &DrawSpec {
        &self.spec
    }

    pub fn seed(&self) -> &str {
        self.seed.text()
    }

    /// Each name and its prize, in the order of the names.
    pub fn results(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.spec.names.iter().zip(self.prize_of_each_line())
    }

    /// The prizes that nobody got.
    pub fn left_over(&self) -> impl ExactSizeIterator<Item = &str> {
        self.prize_of_each_line().skip(self.spec.names.count())
    }

    fn prize_of_each_line(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.sample.goals.iter().map(|&goal| &self.goal_labels[goal as usize])
    }

    pub fn has_board(&self) -> bool {
        self.spec.width() as u64 <= FAIR_WIDTH
    }

    /// Roughly the work that [`board`](Self::board) has still to do.
    pub fn steps_for_board(&self) -> usize {
        if self.board.get().is_some() { 0 } else { ladder::steps(self.spec.width() as Int) }
    }

    /// The board, with the names on top and the prizes below.
    pub fn board(&self) -> Result<&Arc<Board>> {
        if let Some(board) = self.board.get() {
            return Ok(board);
        }
        self.check_has_board()?;
        // It is built outside the lock, so that each caller can be cancelled on its own.
        let labels = (start_labels(&self.spec)?, self.goal_labels.try_clone()?);
        let board = ladder::build(&self.sample.goals, &self.seed)?;
        let board = board.with_labels(Some(labels.0), Some(labels.1))?;
        Ok(self.board.get_or_init(|| Arc::new(board)))
    }

    /// What may be shown before the result: the labels, less those that the seed decides.
    pub fn preview(&self) -> Result<Board> {
        self.check_has_board()?;
        let (starts, goals) = (start_labels(&self.spec)?, goal_labels(&self.spec, &[])?);
        Board::bare(self.spec.width() as Int, 0)?.with_labels(Some(starts), Some(goals))
    }

    fn check_has_board(&self) -> Result<()> {
        if self.has_board() {
            return Ok(());
        }
        Err(LimitError::NoBoard { lines: self.spec.width() as u64, limit: FAIR_WIDTH }.into())
    }

    pub fn bytes(&self) -> usize {
        self.spec.bytes() + self.goal_labels.bytes() + size_of_val(&*self.sample.goals)
    }

    /// Two draws are equal when they have the same seed and would have the same board.
    fn identity(&self) -> impl Eq + Hash {
        (&self.seed, &self.spec.names, &self.goal_labels, &self.sample.goals)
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
