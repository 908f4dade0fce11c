//! Ending long work early, for Timeout and Ctrl-C.

use std::cell::RefCell;

use crate::error::{Error, Result};

thread_local! {
    static IS_CANCELLED: RefCell<Option<Box<dyn Fn() -> bool>>> = const { RefCell::new(None) };
}

/// Runs `job`. Every long loop of this crate asks `is_cancelled` now and then, and fails with
/// [`Error::Cancelled`] once it says yes.
pub fn cancellable<T>(is_cancelled: impl Fn() -> bool + 'static, job: impl FnOnce() -> T) -> T {
    let outer = IS_CANCELLED.replace(Some(Box::new(is_cancelled)));
    let result = job();
    IS_CANCELLED.set(outer);
    result
}

/// Counts the steps of a loop, and looks for a request to cancel once in each batch of them.
/// A step is up to about 10 ns of work, here and in every estimate that this crate gives.
pub struct CancelCheck {
    steps: usize,
}

impl CancelCheck {
    pub const BATCH: usize = 1 << 16;

    pub fn new() -> Self {
        CancelCheck { steps: 0 }
    }

    #[inline]
    pub fn after(&mut self, steps: usize) -> Result<()> {
        self.steps += steps;
        if self.steps < Self::BATCH {
            return Ok(());
        }
        self.steps = 0;
        if is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }
}

#[cold]
fn is_cancelled() -> bool {
    IS_CANCELLED.with_borrow(|ask| ask.as_ref().is_some_and(|ask| ask()))
}
