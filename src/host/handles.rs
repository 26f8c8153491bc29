//! The three ways to hold an object: pinned, retained and weak.

use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::ptr::{self, NonNull};

use super::object::LiveObjects;
use super::{Cx, Object, ObjectId, graveyard};

/// A `#[repr(C)]` block that starts with an [`Object`] and lives as long as it. Its fields are `Cell`s, because the
/// game writes them during call-outs.
pub trait Counted: Sized {
    fn object(&self) -> &Object;

    #[inline]
    fn pin(&self) -> Pinned<Self> {
        self.object().check_use();
        let pins = &self.object().pins;
        pins.set(pins.get() + 1);
        Pinned(self.into())
    }

    #[inline]
    fn retain(&self) -> Retained<Self> {
        self.object().add_reference();
        Retained(self.into())
    }

    fn weak(&self, cx: &mut Cx) -> Weak<Self> {
        Weak { id: self.object().id(cx), target: self.into() }
    }

    /// For [`prefetch`](super::prefetch).
    #[inline(always)]
    fn address(&self) -> usize {
        ptr::from_ref(self).addr()
    }

    /// Whether the two are one object.
    #[inline]
    fn is(&self, other: &impl Counted) -> bool {
        ptr::eq(self.object(), other.object())
    }
}

/// Keeps an object alive while the engine works on it, without showing in its reference count.
pub struct Pinned<T: Counted>(NonNull<T>);

/// For returning to the host an object that something else keeps alive.
pub fn unpinned<T: Counted>(object: Option<Pinned<T>>) -> *const T {
    object.map_or(ptr::null(), |object| object.0.as_ptr())
}

impl<T: Counted> Deref for Pinned<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        // SAFETY: A pinned object is not destroyed.
        unsafe { self.0.as_ref() }
    }
}

impl<T: Counted> Clone for Pinned<T> {
    fn clone(&self) -> Self {
        self.pin()
    }
}

impl<T: Counted> Drop for Pinned<T> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: This owns a pin, and the block starts with its header.
        if let Some(object) = unsafe { graveyard::unpin(self.0.cast()) } {
            graveyard::bury_object(object);
        }
    }
}

/// Owns one reference. Dropping the last destroys the object at the next [`Cx::collect`].
#[repr(transparent)]
pub struct Retained<T: Counted>(NonNull<T>);

impl<T: Counted> Retained<T> {
    /// Takes over a reference that the caller owns, such as the one that `new` gives.
    ///
    /// # Safety
    /// The object is alive, and nobody else releases that reference.
    pub unsafe fn adopt(object: NonNull<T>) -> Self {
        Self(object)
    }

    /// Hands the reference to the caller.
    pub fn into_raw(self) -> NonNull<T> {
        ManuallyDrop::new(self).0
    }

    pub fn into_object(self) -> Retained<Object> {
        Retained(self.into_raw().cast())
    }

    /// Like dropping, but the destructor runs now. Use it where a game can see the order.
    #[inline]
    pub fn release(self, _: &mut Cx) {
        // SAFETY: This owned the reference, and holding the token shows that no state is borrowed.
        unsafe { Object::release(self.into_raw().cast()) }
    }
}

impl<T: Counted> Deref for Retained<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        // SAFETY: This owns a reference.
        unsafe { self.0.as_ref() }
    }
}

impl<T: Counted> Clone for Retained<T> {
    fn clone(&self) -> Self {
        self.retain()
    }
}

impl<T: Counted> Drop for Retained<T> {
    #[inline]
    fn drop(&mut self) {
        if self.object().remove_reference() {
            graveyard::bury_object(self.object());
        }
    }
}

/// Refers to an object that may have been destroyed since.
pub struct Weak<T> {
    id: ObjectId,
    target: NonNull<T>,
}

impl<T: Counted> Weak<T> {
    #[inline]
    pub fn upgrade(&self, cx: &mut Cx) -> Option<Pinned<T>> {
        // SAFETY: An id is live until its object's last destructor runs.
        cx.state::<LiveObjects>().0.contains_key(self.id).then(|| unsafe { self.target.as_ref() }.pin())
    }

    /// For [`prefetch`](super::prefetch).
    #[inline]
    pub fn address(&self) -> usize {
        self.target.addr().get()
    }

    pub fn id(&self) -> ObjectId {
        self.id
    }
}

impl<T> Clone for Weak<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Weak<T> {}
