//! `Native::Hooks`, which only the tests call.

use std::sync::atomic::Ordering;

use magnus::{Error, Module, Object, RModule, function};

use crate::runtime::background::{CANCELLED_JOBS, compute, in_background};
use crate::runtime::failure::{Result, guard};

pub fn define(native: RModule) -> std::result::Result<(), Error> {
    let module = native.define_module("Hooks")?;
    module.define_singleton_method("rehearse_panic", function!(rehearse_panic, 1))?;
    module.define_singleton_method("cancelled_jobs", function!(cancelled_jobs, 0))
}

/// No known input makes the core panic, so this shows what a panic would do.
fn rehearse_panic(is_long: bool) -> Result<()> {
    let job = || panic!("a rehearsal");
    guard(|| if is_long { in_background(job) } else { compute(job) })
}

fn cancelled_jobs() -> usize {
    CANCELLED_JOBS.load(Ordering::Relaxed)
}
