//! What a scheduler calls, and on whose behalf.

use std::ffi::c_void;
use std::ptr;
use std::rc::Rc;

use crate::host::{Counted, Cx, Object, Weak};

/// Identifies a target. The engine only compares it and hands it back.
pub type Address = *mut c_void;

/// Whom a callback belongs to. 3.x accepts any address, so it need not be an object.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub address: Address,
    pub object: Option<&'a Object>,
}

impl<'a> Target<'a> {
    pub fn object(object: &'a impl Counted) -> Self {
        Self { address: ptr::from_ref(object.object()).cast_mut().cast(), object: Some(object.object()) }
    }

    pub(super) fn weak(self, cx: &mut Cx) -> Option<Weak<Object>> {
        self.object.map(|object| object.weak(cx))
    }
}

/// The bits of a pointer to a member function. A null one is all zeros.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selector {
    pub words: [usize; 2],
}

pub type MethodFunction = extern "C-unwind" fn(cx: &mut Cx, target: *mut c_void, selector: Selector, dt: f32);
pub type UpdateFunction = extern "C-unwind" fn(cx: &mut Cx, target: *mut c_void, dt: f32);

/// Tells a target's timers apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimerName<'a> {
    Selector(Selector),
    Key(&'a [u8]),
}

type Closure = dyn Fn(&mut Cx, f32);

pub struct Keyed<F: ?Sized> {
    key: Box<[u8]>,
    closure: F,
}

/// A call works on a clone, so that the callback outlives its own unscheduling.
#[derive(Clone)]
pub enum TimerCallback {
    Method(MethodFunction, Selector),
    Keyed(Rc<Keyed<Closure>>),
}

impl TimerCallback {
    pub fn keyed(key: &[u8], closure: impl Fn(&mut Cx, f32) + 'static) -> Self {
        Self::Keyed(Rc::new(Keyed { key: key.into(), closure }))
    }

    pub(super) fn name(&self) -> TimerName<'_> {
        match self {
            Self::Method(_, selector) => TimerName::Selector(*selector),
            Self::Keyed(keyed) => TimerName::Key(&keyed.key),
        }
    }

    #[inline]
    pub(super) fn call(&self, cx: &mut Cx, target: Address, dt: f32) {
        match self {
            Self::Method(function, selector) => function(cx, target, *selector, dt),
            Self::Keyed(keyed) => (keyed.closure)(cx, dt),
        }
    }
}

#[derive(Clone)]
pub enum UpdateCallback {
    Method(UpdateFunction),
    Closure(Rc<Closure>),
}

impl UpdateCallback {
    #[inline]
    pub(super) fn call(&self, cx: &mut Cx, target: Address, dt: f32) {
        match self {
            Self::Method(function) => function(cx, target, dt),
            Self::Closure(closure) => closure(cx, dt),
        }
    }
}
