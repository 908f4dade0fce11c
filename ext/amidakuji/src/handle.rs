//! A core board inside a Ruby object.

use amidakuji_core::Board;
use magnus::rb_sys::protect;
use magnus::typed_data::Obj;
use magnus::value::ReprValue;
use magnus::{DataTypeFunctions, Ruby, TryConvert, TypedData, Value};

use crate::failure::Result;

#[derive(TypedData)]
#[magnus(class = "Amidakuji::Native::Handle", free_immediately, size, frozen_shareable)]
pub struct Handle(Board);

impl DataTypeFunctions for Handle {
    fn size(&self) -> usize {
        size_of::<Self>() + self.0.bytes()
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        // SAFETY: Only the GC drops a handle, and it allows this call while it sweeps.
        unsafe { rb_sys::rb_gc_adjust_memory_usage(-(self.size() as isize) as _) };
    }
}

pub fn wrap(ruby: &Ruby, board: Board) -> Result<Obj<Handle>> {
    let handle = Handle(board);
    ruby.gc_adjust_memory_usage(handle.size() as isize);
    let object = ruby.obj_wrap(handle);
    object.freeze();
    // The GC looks at that account only when Ruby itself allocates, which a loop may never do.
    protect(|| {
        // SAFETY: The block is freed by the allocator that made it, and is not used.
        unsafe { rb_sys::ruby_xfree(rb_sys::ruby_xmalloc(1)) };
        rb_sys::Qnil.into()
    })?;
    Ok(object)
}

/// The board in an argument. Ruby keeps a method's arguments alive until it returns.
pub fn board_in(argument: &Value) -> Result<&Board> {
    Ok(&<&Handle>::try_convert(*argument)?.0)
}
