//! The header of every reference-counted object, and the rules of its lifetime.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU32, Ordering};

use slotmap::{Key, KeyData, SlotMap};

use super::{Counted, Cx, check, deeper, engine_state, graveyard, pool};

/// The start of a `Ref` or `CCObject`: a pointer to one is a pointer to this.
#[repr(C)]
pub struct Object {
    /// The C++ vtable pointer. It changes while constructors and destructors run.
    vtable: Cell<*const c_void>,
    count: AtomicU32,
    /// How many entries in autorelease pools refer to this.
    pub(super) pooled: Cell<u32>,
    /// How many calls in the engine are using this. Games do not see pins in the count.
    pub(super) pins: Cell<u32>,
    pub(super) fate: Cell<Fate>,
    /// An `ObjectId`, or zero until one is needed.
    id: Cell<u64>,
    /// Runs the host's destructor and frees the memory.
    destroy: unsafe extern "C-unwind" fn(object: *mut Object),
    /// A number for the game's own use, unique among objects.
    serial: Cell<u32>,
    /// A number for a script binding's own use.
    script_id: Cell<i32>,
}

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Alive,
    /// The count reached zero while it was pinned. The last pin destroys it, unless it is retained again by then.
    Doomed,
    Destroying,
    /// Only under `COCOS_RS_CHECK`, which holds the memory back.
    Freed,
}

slotmap::new_key_type! {
    /// Names an object without keeping it alive. A later object never has the same one.
    pub struct ObjectId;
}

#[derive(Default)]
pub(super) struct LiveObjects(pub SlotMap<ObjectId, ()>);
engine_state!(LiveObjects);

impl Counted for Object {
    fn object(&self) -> &Object {
        self
    }
}

impl Object {
    /// A header with a count of one.
    ///
    /// # Safety
    /// The object that it heads must stay at one address until `destroy` frees it or [`Self::destruct`] is called.
    pub unsafe fn new(vtable: *const c_void, destroy: unsafe extern "C-unwind" fn(*mut Object)) -> Self {
        static SERIALS: AtomicU32 = AtomicU32::new(1);
        Self {
            vtable: Cell::new(vtable),
            count: AtomicU32::new(1),
            pooled: Cell::new(0),
            pins: Cell::new(0),
            fate: Cell::new(Fate::Alive),
            id: Cell::new(0),
            destroy,
            serial: Cell::new(SERIALS.fetch_add(1, Ordering::Relaxed)),
            script_id: Cell::new(0),
        }
    }

    #[inline]
    pub fn vtable(&self) -> *const c_void {
        self.vtable.get()
    }

    pub fn reference_count(&self) -> u32 {
        self.count.load(Ordering::Relaxed)
    }

    /// The references that are not an autorelease pool's.
    pub fn owner_count(&self) -> u32 {
        self.reference_count().saturating_sub(self.pooled.get())
    }

    /// Whether its destructor has begun, after which a new reference would not keep it alive.
    pub fn is_dying(&self) -> bool {
        self.fate.get() == Fate::Destroying
    }

    pub fn id(&self, cx: &mut Cx) -> ObjectId {
        self.check_use();
        self.existing_id().unwrap_or_else(|| {
            let id = cx.state::<LiveObjects>().0.insert(());
            self.id.set(id.data().as_ffi());
            id
        })
    }

    /// `None` means that nothing in the engine has been filed under this object's id.
    #[inline]
    pub fn existing_id(&self) -> Option<ObjectId> {
        (self.id.get() != 0).then(|| KeyData::from_ffi(self.id.get()).into())
    }

    pub(super) fn mark_freed(&self, vtable: *const c_void) {
        self.fate.set(Fate::Freed);
        self.vtable.set(vtable);
    }

    #[inline]
    pub(super) fn check_use(&self) {
        if self.fate.get() == Fate::Freed {
            check::stop_at_use(std::ptr::from_ref(self) as usize);
        }
    }

    #[inline]
    pub(crate) fn add_reference(&self) {
        self.check_use();
        self.count.fetch_add(1, Ordering::Relaxed);
    }

    /// Gives up a reference, and says whether it was the last. One too many, on a pinned object, changes nothing.
    #[inline]
    pub(super) fn remove_reference(&self) -> bool {
        self.check_use();
        let was = self.count.fetch_update(Ordering::AcqRel, Ordering::Relaxed, |count| count.checked_sub(1));
        was == Ok(1) && self.fate.get() != Fate::Destroying
    }

    /// Gives up a reference, on any thread, and destroys the object if that was the last.
    ///
    /// # Safety
    /// The caller owns that reference. No engine state may be borrowed, since a destructor is game code.
    #[inline]
    pub(crate) unsafe fn release(object: NonNull<Self>) {
        // SAFETY: The caller's reference keeps the object alive up to here.
        unsafe {
            if object.as_ref().remove_reference() {
                Self::destroy_unless_pinned(object);
            }
        }
    }

    /// # Safety
    /// The object is alive with a count of zero, and no engine state is borrowed.
    pub(super) unsafe fn destroy_unless_pinned(object: NonNull<Self>) {
        // SAFETY: It is alive, and the borrow ends before it is destroyed.
        let header = unsafe { object.as_ref() };
        if header.pins.get() > 0 {
            return header.fate.set(Fate::Doomed);
        }
        check::destroying(header);
        header.fate.set(Fate::Destroying);
        // SAFETY: Nothing holds it any more.
        deeper(|| unsafe { (header.destroy)(object.as_ptr()) });
    }

    /// Says that a destructor is running, even if the game called `delete`, so that no release starts another.
    pub(crate) fn mark_destroying(&self) {
        self.fate.set(Fate::Destroying);
    }

    /// Whether [`Self::destruct`] has work to do. If not, any thread may destroy the object.
    pub(crate) fn is_known_to_engine(&self) -> bool {
        self.id.get() != 0 || self.pooled.get() != 0 || self.pins.get() != 0
    }

    /// Forgets an object whose last destructor is running. Games also `delete` objects that the engine is using.
    pub(crate) fn destruct(&self, cx: &mut Cx) {
        if let Some(id) = self.existing_id() {
            cx.state::<LiveObjects>().0.remove(id);
        }
        if self.pooled.get() > 0 {
            pool::forget(cx, self);
        }
        if self.pins.get() > 0 {
            graveyard::note_deleted_while_pinned(self);
        }
    }
}
