//! Pointer fields of the blocks that the engine shares with C++ objects.

use std::cell::Cell;
use std::ptr::{self, NonNull};

use super::{Counted, Cx, Pinned, Retained};

/// A pointer member that owns nothing, such as a node's parent. Whoever sets it clears it before its target dies.
#[repr(transparent)]
pub struct Link<T>(Cell<*const T>);

impl<T: Counted> Link<T> {
    #[inline]
    pub fn get(&self) -> Option<Pinned<T>> {
        // SAFETY: A link is cleared before its target is destroyed.
        unsafe { self.0.get().as_ref() }.map(T::pin)
    }

    #[inline]
    pub fn set(&self, target: Option<&T>) {
        self.0.set(target.map_or(ptr::null(), ptr::from_ref));
    }

    #[inline]
    pub fn is_set(&self) -> bool {
        !self.0.get().is_null()
    }

    #[inline]
    pub fn points_to(&self, target: &T) -> bool {
        ptr::eq(self.0.get(), target)
    }
}

impl<T> Default for Link<T> {
    fn default() -> Self {
        Self(Cell::new(ptr::null()))
    }
}

/// A pointer member that owns a reference, such as a sprite's texture. It may be null.
#[repr(transparent)]
pub struct Slot<T: Counted>(Cell<*const T>);

impl<T: Counted> Slot<T> {
    #[inline]
    pub fn get(&self) -> Option<Pinned<T>> {
        // SAFETY: The slot owns a reference.
        unsafe { self.0.get().as_ref() }.map(T::pin)
    }

    /// Looks at the object without pinning it. `look` has no token, so nothing can destroy it meanwhile.
    #[inline]
    pub fn read<R>(&self, look: fn(&T) -> R) -> Option<R> {
        // SAFETY: The slot owns a reference.
        unsafe { self.0.get().as_ref() }.map(look)
    }

    /// Retains the new object, then releases the old one.
    pub fn set(&self, cx: &mut Cx, object: Option<&T>) {
        if let Some(old) = self.replace(object.map(T::retain)) {
            old.release(cx);
        }
    }

    pub fn replace(&self, object: Option<Retained<T>>) -> Option<Retained<T>> {
        let old = self.0.replace(object.map_or(ptr::null(), |object| object.into_raw().as_ptr()));
        // SAFETY: The slot owned this reference, and no longer does.
        NonNull::new(old.cast_mut()).map(|old| unsafe { Retained::adopt(old) })
    }

    /// For comparing, and for handing to the host.
    #[inline]
    pub fn as_ptr(&self) -> *const T {
        self.0.get()
    }
}

impl<T: Counted> Default for Slot<T> {
    fn default() -> Self {
        Self(Cell::new(ptr::null()))
    }
}

impl<T: Counted> From<Option<Retained<T>>> for Slot<T> {
    fn from(object: Option<Retained<T>>) -> Self {
        let slot = Self::default();
        slot.replace(object);
        slot
    }
}

impl<T: Counted> Drop for Slot<T> {
    fn drop(&mut self) {
        self.replace(None);
    }
}

/// A pointer from one block of an object to another that lives as long, such as from a node to its sprite.
pub struct Embedded<T: ?Sized>(Cell<Option<NonNull<T>>>);

impl<T: ?Sized> Embedded<T> {
    pub fn of_static(block: &'static T) -> Self {
        Self(Cell::new(Some(block.into())))
    }

    #[inline]
    pub fn get(&self) -> Option<&T> {
        // SAFETY: `set` requires the block to outlast its use through this.
        self.0.get().map(|block| unsafe { block.as_ref() })
    }

    pub fn clear(&self) {
        self.0.set(None);
    }

    /// # Safety
    /// The block stays where it is until its object's destructor clears this.
    pub unsafe fn set(&self, block: Option<&T>) {
        self.0.set(block.map(NonNull::from));
    }
}

impl<T: ?Sized> Default for Embedded<T> {
    fn default() -> Self {
        Self(Cell::new(None))
    }
}
