//! Objects that no host allocates.

use std::ptr::{self, NonNull};

use super::{Counted, Object, Retained, enter};

/// Puts a block on the heap around a new header. The last release drops it.
pub fn allocate<T: Counted>(block: impl FnOnce(Object) -> T) -> Retained<T> {
    unsafe extern "C-unwind" fn destroy<T: Counted>(object: *mut Object) {
        // SAFETY: `allocate` boxed a `T` that starts with this header.
        let block = unsafe { Box::from_raw(object.cast::<T>()) };
        enter(move |cx| block.object().destruct(cx));
    }
    // SAFETY: The box keeps the block in place, and its first reference goes to the handle.
    unsafe { Retained::adopt(NonNull::from(Box::leak(Box::new(block(Object::new(ptr::null(), destroy::<T>)))))) }
}
