//! Ending long work early, for Timeout and Ctrl-C.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::error::{Error, Result};

thread_local! {
    static STOP: RefCell<Option<Arc<AtomicBool>>> = const { RefCell::new(None) };
}

/// Runs `work`. Soon after another thread sets `stop`, the calls that `work` makes into this crate
/// fail with [`Error::Stopped`].
pub fn stoppable<T>(stop: Arc<AtomicBool>, work: impl FnOnce() -> T) -> T {
    let outer = STOP.replace(Some(stop));
    let result = work();
    STOP.set(outer);
    result
}

/// Counts the steps of a loop, and looks for a request to stop once in each batch of them.
pub(crate) struct Pace(usize);

impl Pace {
    pub const BATCH: usize = 1 << 16;

    pub fn new() -> Self {
        Pace(0)
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<()> {
        self.0 += steps;
        if self.0 < Self::BATCH {
            return Ok(());
        }
        self.0 = 0;
        if stop_requested() { Err(Error::Stopped) } else { Ok(()) }
    }
}

#[cold]
fn stop_requested() -> bool {
    STOP.with_borrow(|stop| stop.as_ref().is_some_and(|stop| stop.load(Ordering::Relaxed)))
}
