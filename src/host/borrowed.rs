//! Text and arrays that one side of the ABI lends to the other.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::ffi::{c_char, c_void};
use std::marker::PhantomData;

use super::{Counted, Pinned, Retained};

/// Borrowed bytes, usually UTF-8, with no terminator. A null pointer is empty.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Str<'a> {
    data: *const c_char,
    length: usize,
    lifetime: PhantomData<&'a [u8]>,
}

impl<'a> Str<'a> {
    pub fn bytes(self) -> &'a [u8] {
        // SAFETY: The lender keeps `length` bytes there for the lifetime.
        unsafe { slice(self.data.cast(), self.length) }
    }

    pub fn text(self) -> Cow<'a, str> {
        String::from_utf8_lossy(self.bytes())
    }
}

impl<'a, T: AsRef<[u8]> + ?Sized> From<&'a T> for Str<'a> {
    fn from(bytes: &'a T) -> Self {
        let bytes = bytes.as_ref();
        Self { data: bytes.as_ptr().cast(), length: bytes.len(), lifetime: PhantomData }
    }
}

/// Where an export puts the strings or bytes that it returns. `put` copies them and runs no game code.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct StringSink {
    target: *mut c_void,
    put: extern "C-unwind" fn(target: *mut c_void, text: Str<'_>),
}

impl StringSink {
    pub fn put(self, text: impl AsRef<[u8]>) {
        (self.put)(self.target, Str::from(&text));
    }
}

/// The contents of one of the host's containers of objects, such as a node's children. Use it at once: game code
/// may change the container.
#[repr(C)]
pub struct ObjectList<T> {
    items: *mut *const T,
    length: usize,
}

impl<T: Counted> ObjectList<T> {
    #[inline]
    pub fn len(&self) -> usize {
        self.length
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<Pinned<T>> {
        self.as_slice().get(index).map(|item| item.pin())
    }

    #[inline]
    pub fn as_slice(&self) -> &[&T] {
        // SAFETY: The container holds a reference to each item, and none is null.
        unsafe { slice(self.items.cast(), self.length) }
    }

    /// For reordering. Every item must stay in the list once, as the container still owns them.
    pub fn as_mut_slice(&mut self) -> &mut [&T] {
        // SAFETY: As in `as_slice`, and no game code runs to look at the container meanwhile.
        unsafe { slice_mut(self.items.cast(), self.length) }
    }

    #[cfg(test)]
    pub fn of(items: &mut [*const T]) -> Self {
        Self { items: items.as_mut_ptr(), length: items.len() }
    }
}

/// The default host's container of objects.
pub struct HeapList<T: Counted>(RefCell<VecDeque<Retained<T>>>);

impl<T: Counted> HeapList<T> {
    #[inline]
    pub fn lend(&self) -> ObjectList<T> {
        let mut list = self.0.borrow_mut();
        let items = list.make_contiguous();
        ObjectList { items: items.as_mut_ptr().cast(), length: items.len() }
    }

    pub fn push(&self, item: Retained<T>) {
        let mut list = self.0.borrow_mut();
        list.push_back(item);
        // It has wrapped round. Spare room keeps it from having to be straightened at every push.
        if !list.as_slices().1.is_empty() {
            let length = list.len();
            list.reserve(length);
        }
    }

    pub fn remove(&self, index: usize) {
        self.0.borrow_mut().remove(index);
    }
}

impl<T: Counted> Default for HeapList<T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

/// The default host's string. Like a C++ one, it is lent until it is next set.
#[derive(Default)]
pub struct HeapText(RefCell<Vec<u8>>);

impl HeapText {
    pub fn lend(&self) -> Str<'_> {
        let bytes = self.0.borrow();
        Str { data: bytes.as_ptr().cast(), length: bytes.len(), lifetime: PhantomData }
    }

    /// Says whether that changed it.
    pub fn set(&self, text: &[u8]) -> bool {
        let changes = *self.0.borrow() != text;
        if changes {
            text.clone_into(&mut self.0.borrow_mut());
        }
        changes
    }
}

/// # Safety
/// Unless it is null, `data` points to `length` values that stay unchanged for the lifetime.
#[inline]
pub unsafe fn slice<'a, T>(data: *const T, length: usize) -> &'a [T] {
    // SAFETY: The caller promises it.
    if data.is_null() { &[] } else { unsafe { std::slice::from_raw_parts(data, length) } }
}

/// # Safety
/// Unless it is null, `data` points to `length` values that nothing else uses for the lifetime.
#[inline]
pub unsafe fn slice_mut<'a, T>(data: *mut T, length: usize) -> &'a mut [T] {
    // SAFETY: The caller promises it.
    if data.is_null() { &mut [] } else { unsafe { std::slice::from_raw_parts_mut(data, length) } }
}

/// A closure that the host is to call, as `run(cx, closure)`, before it returns.
#[repr(C)]
pub struct Task<'a> {
    closure: *mut c_void,
    run: unsafe extern "C-unwind" fn(&mut super::Cx, closure: *mut c_void),
    lifetime: PhantomData<&'a mut ()>,
}

impl<'a> Task<'a> {
    pub fn new<F: FnMut(&mut super::Cx)>(closure: &'a mut F) -> Self {
        unsafe extern "C-unwind" fn run<F: FnMut(&mut super::Cx)>(cx: &mut super::Cx, closure: *mut c_void) {
            // SAFETY: It is the pointer that `new` stored, whose borrow outlasts the task.
            unsafe { (*closure.cast::<F>())(cx) }
        }
        Self { closure: std::ptr::from_mut(closure).cast(), run: run::<F>, lifetime: PhantomData }
    }
}
