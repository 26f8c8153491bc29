//! Destruction that a `Drop` asks for. A destructor is game code and a `Drop` may run while engine state is
//! borrowed, so the work waits here for [`Cx::collect`].

use std::any::Any;
use std::ffi::c_void;
use std::mem;
use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::object::Fate;
use super::{Cx, EngineState, Object, engine_state};

/// Something that the host gave the engine to own, such as a `std::function`.
#[repr(C)]
pub struct HostData {
    data: *mut c_void,
    free: unsafe extern "C-unwind" fn(data: *mut c_void),
}

impl HostData {
    pub fn pointer(&self) -> *mut c_void {
        self.data
    }
}

impl Drop for HostData {
    fn drop(&mut self) {
        bury(Grave::Data(self.data, self.free));
    }
}

/// A value of the game's, such as a closure, whose `Drop` may call the engine and so must wait for a collection.
pub struct Deferred<T: 'static>(Option<Box<T>>);

impl<T> Deferred<T> {
    pub fn new(value: T) -> Self {
        Self(Some(Box::new(value)))
    }
}

impl<T> Deref for Deferred<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.as_ref().expect("only dropping takes the value")
    }
}

impl<T> Drop for Deferred<T> {
    fn drop(&mut self) {
        if let Some(value) = self.0.take() {
            bury(Grave::Value(value));
        }
    }
}

enum Grave {
    Value(Box<dyn Any>),
    /// Holds one pin.
    Object(NonNull<Object>),
    Data(*mut c_void, unsafe extern "C-unwind" fn(*mut c_void)),
}

#[derive(Default)]
struct Graveyard {
    graves: Vec<Grave>,
    /// One entry for each pin whose object the game has deleted.
    stale_pins: Vec<NonNull<Object>>,
}
engine_state!(Graveyard);

// The lengths of those lists, where hot paths can see them with one load.
static GRAVES: AtomicUsize = AtomicUsize::new(0);
static STALE_PINS: AtomicUsize = AtomicUsize::new(0);

fn with_graveyard<R>(change: impl FnOnce(&mut Graveyard) -> R) -> R {
    // SAFETY: The type is private, and no `change` in this file drops a handle or calls the host.
    change(unsafe { &mut *Graveyard::slot().get() })
}

fn bury(grave: Grave) {
    with_graveyard(|graveyard| graveyard.graves.push(grave));
    GRAVES.fetch_add(1, Relaxed);
}

/// Has an object whose count reached zero destroyed at the next collection.
#[cold]
pub(super) fn bury_object(object: &Object) {
    object.fate.set(Fate::Doomed);
    object.pins.set(object.pins.get() + 1);
    bury(Grave::Object(object.into()));
}

pub(super) fn note_deleted_while_pinned(object: &Object) {
    let pins = object.pins.get() as usize;
    with_graveyard(|graveyard| graveyard.stale_pins.extend(std::iter::repeat_n(NonNull::from(object), pins)));
    STALE_PINS.fetch_add(pins, Relaxed);
}

#[cold]
fn take_stale_pin(object: NonNull<Object>) -> bool {
    with_graveyard(|Graveyard { stale_pins, .. }| {
        let Some(index) = stale_pins.iter().position(|stale| *stale == object) else { return false };
        stale_pins.swap_remove(index);
        STALE_PINS.fetch_sub(1, Relaxed);
        true
    })
}

/// Removes a pin, and returns the object if it is now due to be destroyed.
///
/// # Safety
/// The caller owns a pin on the object.
#[inline]
pub(super) unsafe fn unpin<'a>(object: NonNull<Object>) -> Option<&'a Object> {
    if STALE_PINS.load(Relaxed) > 0 && take_stale_pin(object) {
        return None;
    }
    // SAFETY: The pin kept it from being released, and the game has not deleted it.
    let object = unsafe { object.as_ref() };
    object.pins.set(object.pins.get() - 1);
    let due = object.fate.get() == Fate::Doomed && object.pins.get() == 0 && object.reference_count() == 0;
    due.then_some(object)
}

#[inline]
pub(super) fn collect(cx: &mut Cx) {
    if GRAVES.load(Relaxed) > 0 {
        empty_graves(cx);
    }
}

#[inline(never)]
fn empty_graves(_: &mut Cx) {
    // Destructors enter the engine, and those entries must see only the graves that they dig themselves.
    let mut graves = with_graveyard(|graveyard| mem::take(&mut graveyard.graves));
    GRAVES.fetch_sub(graves.len(), Relaxed);
    for grave in graves.drain(..) {
        match grave {
            Grave::Value(value) => drop(value),
            // SAFETY: The grave owned a pin, and holding the token shows that no state is borrowed.
            Grave::Object(object) => unsafe {
                if unpin(object).is_some() {
                    Object::destroy_unless_pinned(object);
                }
            },
            // SAFETY: The host gave this pair, and it is used once.
            Grave::Data(data, free) => unsafe { free(data) },
        }
    }
    with_graveyard(|graveyard| {
        graves.append(&mut graveyard.graves);
        graveyard.graves = graves;
    });
}
