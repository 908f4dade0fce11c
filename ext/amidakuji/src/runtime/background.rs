//! Running the core without holding up the rest of the process.
//!
//! There is one rule. A job starts on Ruby's thread, and if it is not done by its first look for a
//! request to cancel, it starts again on a thread of its own. The Ruby thread then waits without
//! the GVL and looks for interrupts. So a harmless signal costs the work nothing, and no exception
//! ever has to pass through the core.

use std::ffi::c_void;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;
use std::{mem, process, ptr, thread};

use amidakuji_core::{Error as CoreError, Quick, cancellable};
use magnus::rb_sys::protect;

use super::failure::{Failure, Result};

const BETWEEN_LOOKS: Duration = Duration::from_millis(10);

/// How many jobs have ended early on an interrupt.
#[cfg(feature = "test-hooks")]
pub static CANCELLED_JOBS: std::sync::atomic::AtomicUsize = std::sync::atomic::AtomicUsize::new(0);

/// Runs `job`, which must not touch Ruby, and which may be run twice.
#[inline(always)]
pub fn compute<T: Send>(mut job: impl FnMut() -> amidakuji_core::Result<T> + Send) -> Result<T> {
    let quick = Quick::start();
    let result = job();
    drop(quick);
    match result {
        Err(CoreError::Cancelled) => in_background(job),
        result => Ok(result?),
    }
}

#[cold]
#[inline(never)]
pub fn in_background<T: Send>(job: impl FnOnce() -> amidakuji_core::Result<T> + Send) -> Result<T> {
    let (mut job, mut result) = (Some(job), Err(CoreError::Cancelled));
    on_a_thread(&mut || {
        if let Some(job) = job.take() {
            result = job();
        }
        #[cfg(feature = "test-hooks")]
        CANCELLED_JOBS
            .fetch_add(matches!(result, Err(CoreError::Cancelled)).into(), Ordering::Relaxed);
    })?;
    Ok(result?)
}

/// It is not generic, since a copy for each kind of job would be much of the binding's build time.
fn on_a_thread(job: &mut (dyn FnMut() + Send)) -> Result<()> {
    let cancel = Arc::new(AtomicBool::new(false));
    let (alive, ended) = channel::<()>();
    let is_cancelled = Arc::clone(&cancel);
    let work = move || {
        let _alive = alive;
        cancellable(move || is_cancelled.load(Ordering::Relaxed), job)
    };
    // SAFETY: What `job` borrows outlives the thread. Nothing below unwinds, and the thread is
    // joined, except in a forked child, where it does not exist. `thread::scope` would wait there.
    let worker = unsafe { thread::Builder::new().spawn_unchecked(work) };
    let worker = worker.map_err(|_| CoreError::OutOfMemory)?;

    let parent = process::id();
    let mut wait = Wait { ended, is_over: false };
    let mut waited = Ok(());
    while waited.is_ok() && !wait.is_over {
        waited = wait.briefly();
        if process::id() != parent {
            mem::forget((worker, wait));
            return waited.and(Err(Failure::Forked));
        }
    }
    cancel.store(true, Ordering::Relaxed);
    worker.join().map_err(Failure::Panic)?;
    waited
}

struct Wait {
    ended: Receiver<()>,
    is_over: bool,
}

impl Wait {
    /// Lets other Ruby threads run for a moment, and fails with whatever interrupted this one.
    fn briefly(&mut self) -> Result<()> {
        extern "C" fn sleep(wait: *mut c_void) -> *mut c_void {
            // SAFETY: This is the `self` below, which nothing else uses until the call returns.
            let wait = unsafe { &mut *wait.cast::<Wait>() };
            // A trap may have forked just before this, so the wait must end by itself.
            wait.is_over = wait.ended.recv_timeout(BETWEEN_LOOKS) != Err(RecvTimeoutError::Timeout);
            ptr::null_mut()
        }

        let data = ptr::from_mut(self).cast();
        protect(|| {
            // SAFETY: `sleep` neither touches Ruby nor panics. Ruby delivers interrupts around it,
            // and `protect` catches what they raise.
            unsafe { rb_sys::rb_thread_call_without_gvl(Some(sleep), data, None, ptr::null_mut()) };
            rb_sys::Qnil.into()
        })?;
        Ok(())
    }
}
