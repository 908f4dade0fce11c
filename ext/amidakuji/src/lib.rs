//! The Ruby binding: Ruby values in, Ruby values and errors out. It holds no rule of the games.
//!
//! Each function here becomes a positional method of the private `Amidakuji::Native`, so that
//! `board::solve` is `Native.board_solve`. The keywords and the classes are in `lib/`.

mod board;
mod cards;
mod draw;
mod failure;
mod handle;
mod input;
mod odds;
mod output;
mod puzzle;
mod rungs;
mod text;
mod work;

use magnus::{Error, Module, Object, Ruby, TypedData, Value, function};

macro_rules! export {
    ($native:ident: $($module:ident::{$($function:ident),+})+) => {$($({
        fn guarded(ruby: &Ruby, arguments: &[Value]) -> Result<Value, Error> {
            failure::guard(ruby, arguments, $module::$function)
        }
        let name = concat!(stringify!($module), "_", stringify!($function));
        $native.define_singleton_method(name, function!(guarded, -1))?;
    })+)+};
}

#[magnus::init(name = "amidakuji_native")]
fn init(ruby: &Ruby) -> Result<(), Error> {
    // SAFETY: The methods defined below share no mutable state, and a board never changes.
    unsafe { rb_sys::rb_ext_ractor_safe(true) };

    let native = ruby.define_module("Amidakuji")?.define_module("Native")?;
    native.define_class("Handle", ruby.class_object())?;
    // magnus finds the class by name on first use, which has to be before `Native` is private.
    handle::Handle::class(ruby);

    export! { native:
        puzzle::{solve, picture, solution}
        board::{new, parse, is_picture, design, fair, traditional, add_rung}
        board::{width, height, rungs, rung_count, top_labels, bottom_labels, equal, hash}
        board::{solve, start_for, destinations, path, render, marks}
        cards::{solvable, solve, flip, safe_moves}
        draw::{run, fingerprint, revealed_seed, text, list, check_length}
        odds::{rows, rungs_to_be_fair, render}
        failure::{rehearse_panic}
        rungs::{read_only}
    }
    Ok(())
}
