//! A value of the core inside a Ruby object, whose memory the garbage collector knows of.

use std::ops::Deref;
use std::sync::Arc;

use magnus::rb_sys::protect;
use magnus::typed_data::Obj;
use magnus::value::ReprValue;
use magnus::{Error, Module, RClass, RModule, Ruby, TypedData};

use super::failure::Result;

pub struct Held<T> {
    value: Arc<T>,
    pub bytes: usize,
}

impl<T> Held<T> {
    /// `heap_bytes` is what the value holds on the heap.
    pub fn new(ruby: &Ruby, heap_bytes: usize, value: impl Into<Arc<T>>) -> Self {
        let bytes = size_of::<T>() + heap_bytes;
        ruby.gc_adjust_memory_usage(bytes as isize);
        Held { value: value.into(), bytes }
    }

    pub fn share(&self) -> Arc<T> {
        Arc::clone(&self.value)
    }
}

impl<T> Deref for Held<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> Drop for Held<T> {
    fn drop(&mut self) {
        // SAFETY: Only the GC drops a wrapped value, and it allows this call while it sweeps.
        unsafe { rb_sys::rb_gc_adjust_memory_usage(-(self.bytes as isize) as _) };
    }
}

/// Declares the Rust side of a native class: a frozen, shareable wrapper of one value of the core.
macro_rules! native_class {
    ($name:ident($value:ty), $class:literal) => {
        #[derive(magnus::TypedData)]
        #[magnus(class = $class, free_immediately, size, frozen_shareable)]
        pub struct $name(pub $crate::runtime::held::Held<$value>);

        impl magnus::DataTypeFunctions for $name {
            fn size(&self) -> usize {
                self.0.bytes
            }
        }

        impl $name {
            pub fn wrap(
                ruby: &magnus::Ruby,
                value: impl Into<std::sync::Arc<$value>>,
            ) -> $crate::runtime::failure::Result<magnus::typed_data::Obj<Self>> {
                let value = value.into();
                let held = $crate::runtime::held::Held::new(ruby, value.bytes(), value);
                $crate::runtime::held::frozen_object(ruby, $name(held))
            }
        }
    };
}
pub(crate) use native_class;

pub fn frozen_object<T: TypedData>(ruby: &Ruby, wrapper: T) -> Result<Obj<T>> {
    let object = ruby.obj_wrap(wrapper);
    object.freeze();
    // The GC looks at its account only when Ruby itself allocates, which a loop may never do.
    protect(|| {
        // SAFETY: The block is freed by the allocator that made it, and is not used.
        unsafe { rb_sys::ruby_xfree(rb_sys::ruby_xmalloc(1)) };
        rb_sys::Qnil.into()
    })?;
    Ok(object)
}

/// Defines the Ruby side of a native class.
pub fn define_class<T: TypedData>(
    ruby: &Ruby,
    native: RModule,
    name: &str,
) -> std::result::Result<RClass, Error> {
    native.define_class(name, ruby.class_object())?;
    // magnus finds the class by name on first use, which has to be before `Native` is private.
    Ok(T::class(ruby))
}
