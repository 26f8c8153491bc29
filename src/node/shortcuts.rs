//! Which of a node's virtual functions the engine may leave uncalled.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

use super::picture::Likeness;
use super::{Node, Picture};
use crate::host::{Counted, Embedded, always_virtual};

/// Which of the virtual functions that every frame uses differ from those of the nearest engine class.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub visit: bool,
    pub draw: bool,
    pub to_parent: bool,
    pub sort_children: bool,
    /// Those that get and set the position, and 3.x's `setRotation`. They are compared with the base class's.
    pub position: bool,
}

/// What a visit needs to know of a node's class. C reserves 4 words.
pub struct Shortcuts {
    /// The vtable that the rest was worked out for.
    known_vtable: Cell<*const c_void>,
    /// Its part's.
    pub picture: Embedded<Picture>,
    pub(super) likeness: Cell<Likeness>,
    overrides: Cell<Overrides>,
    /// It lies in the plane, and draws its picture or nothing.
    is_plain: Cell<bool>,
    pub is_subclass: Cell<bool>,
    /// Its transform is in `Extras`, since an `Affine` may not be able to hold it.
    pub three_dimensional: Cell<bool>,
}
const _: () = assert!(size_of::<Shortcuts>() == 4 * 8);

static BASE_VTABLE: AtomicPtr<c_void> = AtomicPtr::new(ptr::null_mut());

impl Shortcuts {
    /// The vtable is the base class's, as its constructor is running.
    pub fn new(vtable: *const c_void) -> Self {
        if !vtable.is_null() {
            BASE_VTABLE.store(vtable.cast_mut(), Relaxed);
        }
        let (picture, likeness, overrides, is_plain, is_subclass, three_dimensional) = Default::default();
        Self {
            known_vtable: Cell::new(ptr::dangling()),
            picture,
            likeness,
            overrides,
            is_plain,
            is_subclass,
            three_dimensional,
        }
    }
}

impl Node {
    /// The vtable pointer is read each time, since it changes while the object is constructed.
    #[inline(always)]
    fn has_shortcuts(&self) -> bool {
        self.object().vtable() == self.shortcuts.known_vtable.get()
    }

    #[inline]
    pub fn overrides(&self) -> Overrides {
        if !self.has_shortcuts() {
            self.find_shortcuts();
        }
        self.shortcuts.overrides.get()
    }

    /// Has them worked out again when they are next needed.
    pub(super) fn forget_shortcuts(&self) {
        self.shortcuts.known_vtable.set(ptr::dangling());
        self.only_moved.set(false);
    }

    #[cold]
    fn find_shortcuts(&self) {
        let (shortcuts, vtable) = (&self.shortcuts, self.object().vtable());
        let overrides = if always_virtual() {
            Overrides { visit: true, draw: true, to_parent: true, sort_children: true, position: true }
        } else {
            let (engine, base) = (self.engine.engine_vtable.get(), BASE_VTABLE.load(Relaxed));
            self.with_effects((self.engine.class.overrides)(vtable, engine, base))
        };
        let is_special = overrides.visit || overrides.draw || overrides.to_parent || shortcuts.three_dimensional.get();
        shortcuts.is_plain.set(!is_special && (self.picture().is_some() || !self.has_part()));
        shortcuts.is_subclass.set(self.is_subclass());
        shortcuts.likeness.take();
        shortcuts.overrides.set(overrides);
        shortcuts.known_vtable.set(vtable);
    }

    /// Whether the object is of a class derived from the engine class that its part stands for.
    #[inline(always)]
    pub fn is_subclass(&self) -> bool {
        self.object().vtable() != self.engine.engine_vtable.get()
    }

    /// Whether it is known to have no children, and to run no code of the game's or of a part's when it is visited.
    #[inline(always)]
    pub fn is_plain_leaf(&self) -> bool {
        self.is_plain() && self.child_list.get().is_null()
    }

    /// The same of a node itself, whose children are in order.
    #[inline(always)]
    pub fn is_plain_branch(&self) -> bool {
        self.is_plain() && !self.shortcuts.overrides.get().sort_children && !self.reorder_dirty.get()
    }

    #[inline(always)]
    fn is_plain(&self) -> bool {
        self.has_shortcuts() && self.shortcuts.is_plain.get() && !self.has_normalized_position.get()
    }

    #[inline(always)]
    pub fn picture(&self) -> Option<&Picture> {
        self.shortcuts.picture.get()
    }

    /// From now on the part draws in its own way.
    pub fn disown_picture(&self) {
        self.shortcuts.picture.clear();
        self.forget_shortcuts();
    }

    /// Where the constructor that gives the node a part puts that part's picture.
    pub(crate) fn room_for_picture(&self) -> &Embedded<Picture> {
        &self.shortcuts.picture
    }
}
