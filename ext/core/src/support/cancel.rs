//! Ending long work early, for Timeout and Ctrl-C.

use std::cell::{Cell, RefCell};

use crate::error::{Error, Result};

thread_local! {
    static IS_CANCELLED: RefCell<Option<Box<dyn Fn() -> bool>>> = const { RefCell::new(None) };
    static MUST_BE_QUICK: Cell<bool> = const { Cell::new(false) };
}

/// Runs `job`. Every long loop of this crate asks `is_cancelled` now and then, and fails with
/// [`Error::Cancelled`] once it says yes.
pub fn cancellable<T>(is_cancelled: impl Fn() -> bool + 'static, job: impl FnOnce() -> T) -> T {
    let outer = IS_CANCELLED.replace(Some(Box::new(is_cancelled)));
    let result = job();
    IS_CANCELLED.set(outer);
    result
}

/// While this lives, the thread's work is cancelled at its first look, which comes within about a
/// millisecond.
pub struct Quick(());

impl Quick {
    #[inline]
    pub fn start() -> Self {
        MUST_BE_QUICK.with(|is_quick| is_quick.set(true));
        Quick(())
    }
}

impl Drop for Quick {
    #[inline]
    fn drop(&mut self) {
        MUST_BE_QUICK.with(|is_quick| is_quick.set(false));
    }
}

pub fn if_quick<T>(job: impl FnOnce() -> T) -> T {
    let _quick = Quick::start();
    job()
}

/// Counts the steps of a loop, and looks for a request to cancel once in each batch of them.
/// A step is up to about 10 ns of work.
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
    MUST_BE_QUICK.get() || IS_CANCELLED.with_borrow(|ask| ask.as_ref().is_some_and(|ask| ask()))
}
