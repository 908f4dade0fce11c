//! Running the core without holding up the rest of the process.
//!
//! Long work goes to a thread of its own, while the Ruby thread waits without the GVL and looks
//! for interrupts. So a harmless signal costs the work nothing, and no exception ever has to pass
//! through the core.

use std::ffi::c_void;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;
use std::{panic, ptr, thread};

use amidakuji_core::{Error as CoreError, stoppable};
use magnus::Error;
use magnus::rb_sys::protect;

use crate::failure::Result;

/// This many steps take at most some 20 ms. To hand fewer to a thread would only slow them down.
const QUICK_STEPS: usize = 2_000_000;
const BETWEEN_LOOKS: Duration = Duration::from_millis(10);

/// Runs `job`, which must not touch Ruby, and which takes roughly `steps` steps.
#[inline(always)]
pub fn work<T: Send>(
    steps: usize,
    job: impl FnOnce() -> amidakuji_core::Result<T> + Send,
) -> Result<T> {
    if steps < QUICK_STEPS { Ok(job()?) } else { in_background(job) }
}

#[cold]
#[inline(never)]
fn in_background<T: Send>(job: impl FnOnce() -> amidakuji_core::Result<T> + Send) -> Result<T> {
    let stop = Arc::new(AtomicBool::new(false));
    let (alive, ended) = channel::<()>();
    let flag = Arc::clone(&stop);
    thread::scope(|scope| {
        let worker = thread::Builder::new().spawn_scoped(scope, move || {
            let _alive = alive;
            stoppable(flag, job)
        });
        let worker = worker.map_err(|_| CoreError::OutOfMemory)?;
        let waited = wait(ended);
        stop.store(true, Ordering::Relaxed);
        let result = worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
        waited?;
        Ok(result?)
    })
}

struct Wait {
    ended: Receiver<()>,
    over: bool,
}

/// Returns when the worker has ended, or with what interrupted the Ruby thread.
fn wait(ended: Receiver<()>) -> std::result::Result<(), Error> {
    extern "C" fn briefly(wait: *mut c_void) -> *mut c_void {
        // SAFETY: This is the `Wait` below, which nothing else uses until the call returns.
        let wait = unsafe { &mut *wait.cast::<Wait>() };
        wait.over = wait.ended.recv_timeout(BETWEEN_LOOKS) != Err(RecvTimeoutError::Timeout);
        ptr::null_mut()
    }

    let mut wait = Wait { ended, over: false };
    while !wait.over {
        let data = (&raw mut wait).cast();
        protect(|| {
            // SAFETY: `briefly` neither touches Ruby nor panics. Ruby delivers interrupts around
            // it, and `protect` catches what they raise.
            unsafe {
                rb_sys::rb_thread_call_without_gvl(Some(briefly), data, None, ptr::null_mut())
            };
            rb_sys::Qnil.into()
        })?;
    }
    Ok(())
}
