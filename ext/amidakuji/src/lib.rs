//! The Ruby binding: Ruby values in, Ruby values and errors out. It holds no rule of the games.
//!
//! It defines the classes of the private `Amidakuji::Native`, whose methods take positional
//! arguments. The public classes in `lib/` add the keywords.

mod api;
mod convert;
mod runtime;

use magnus::{Error, Module, Ruby};

#[magnus::init(name = "amidakuji_native")]
fn init(ruby: &Ruby) -> Result<(), Error> {
    // SAFETY: The methods defined below share no mutable state, and their objects never change.
    unsafe { rb_sys::rb_ext_ractor_safe(true) };

    api::define(ruby, ruby.define_module("Amidakuji")?.define_module("Native")?)
}
