//! Every pointer that C passes. Only C can make these values, and the header's conventions say what they point to.

use std::any::type_name;
use std::ffi::{CStr, c_char, c_void};
use std::ptr::{self, NonNull};

use crate::api::{self, Error, NodeHandle, Result};
use crate::host::{Counted, Retained};
use crate::node;

/// What a node points to.
pub struct NodeObject;

/// Anything in a scene, and the scene itself. In a C++ game it is that game's `Node*` or `CCNode*`.
#[repr(transparent)]
#[derive(Clone, Copy, Default)]
pub struct Node(*mut NodeObject);

/// What an action points to.
pub struct ActionObject;

/// A change to a node over time.
#[repr(transparent)]
#[derive(Default)]
pub struct Action(*mut ActionObject);

/// A string that you pass.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Text(*const c_char);

/// A string that you are lent.
#[repr(transparent)]
#[derive(Default)]
pub struct LentText(pub(super) *const c_char);

/// Frees the `data` of a callback.
pub type FreeData = Option<extern "C" fn(data: *mut c_void)>;

fn null(what: &str) -> Error {
    Error::Invalid(format!("the {what} is null"))
}

impl Node {
    /// C gets a reference of its own.
    pub(super) fn owned(handle: impl NodeHandle) -> Self {
        Self(handle.node().engine().retain().into_raw().as_ptr().cast())
    }

    pub(super) fn borrowed(node: &api::Node) -> Self {
        Self(ptr::from_ref(node.engine()).cast_mut().cast())
    }

    pub(super) fn get(self) -> Result<api::Node> {
        // SAFETY: A node that C passes is alive.
        unsafe { self.0.cast::<node::Node>().as_ref() }.and_then(api::Node::from_engine).ok_or_else(|| null("node"))
    }

    pub(super) fn get_as<H: NodeHandle>(self) -> Result<H> {
        let kind = type_name::<H>().rsplit("::").next().unwrap_or_default();
        self.get()?.downcast().ok_or_else(|| Error::Invalid(format!("the node is not a {}", kind.to_lowercase())))
    }

    pub(super) fn release(self) {
        // SAFETY: C gives up a reference that it owns.
        let reference = NonNull::new(self.0).map(|node| unsafe { Retained::<node::Node>::adopt(node.cast()) });
        api::enter(|_| drop(reference));
    }
}

impl Action {
    pub(super) fn new(action: api::Action) -> Self {
        Self(Box::into_raw(Box::new(action)).cast())
    }

    pub(super) fn take(self) -> Result<api::Action> {
        // SAFETY: It came from `new`, and C passes it on only once.
        NonNull::new(self.0)
            .map(|action| *unsafe { Box::from_raw(action.as_ptr().cast()) })
            .ok_or_else(|| null("action"))
    }
}

impl Text {
    pub(super) fn get(&self) -> Result<&str> {
        // SAFETY: It ends in a zero, and lasts for the call.
        let text = NonNull::new(self.0.cast_mut()).map(|text| unsafe { CStr::from_ptr(text.as_ptr()) });
        text.ok_or_else(|| null("string"))?.to_str().map_err(|_| Error::Invalid("the string is not UTF-8".into()))
    }
}

/// A C function with its data, which it owns.
pub(super) struct Closure<F> {
    function: Option<F>,
    data: *mut c_void,
    free_data: FreeData,
}

impl<F: Copy> Closure<F> {
    pub fn new(function: Option<F>, data: *mut c_void, free_data: FreeData) -> Result<Self> {
        Some(Self { function, data, free_data }).filter(|_| function.is_some()).ok_or_else(|| null("callback"))
    }

    pub fn call<R>(&self, call: impl FnOnce(F, *mut c_void) -> R) -> R {
        call(self.function.expect("`new` refuses null"), self.data)
    }
}

impl<F> Drop for Closure<F> {
    fn drop(&mut self) {
        self.free_data.inspect(|free| free(self.data));
    }
}
