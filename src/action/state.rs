//! What every action has, and how its virtual functions are reached.

use std::any::Any;
use std::cell::Cell;
use std::ffi::c_void;
use std::ptr;

use super::{ActionClass, AnyBehavior, Behavior, Clock, Idle};
use crate::host::{self, Counted, Cx, Embedded, Link, Object, Retained, Slot, dialect};
use crate::node::Node;

/// The start of an `Action` or `CCAction`. Each dialect declares these fields as members under its own names.
#[repr(C)]
pub struct Action {
    object: Object,
    /// 3.x's actions have a second base class.
    second_vtable: Cell<*const c_void>,
    pub duration: Cell<f32>,
    pub elapsed: Cell<f32>,
    /// The next step only starts the clock.
    pub first_tick: Cell<bool>,
    pub done: Cell<bool>,
    pub tag: Cell<i32>,
    pub flags: Cell<u32>,
    /// The target that the manager knows it by. It may be gone, so it is only compared.
    pub original_target: Cell<*const Node>,
    /// Whoever steps the action keeps this alive.
    pub target: Link<Node>,
    pub(crate) body: ActionBody,
}

/// Where an action's behaviour is. C reserves 4 words.
pub enum ActionBody {
    Native(Box<dyn AnyBehavior>),
    Hosted {
        class: &'static ActionClass,
        behavior: Embedded<dyn AnyBehavior>,
        /// The vtable of the nearest engine class. An object with any other may override something.
        engine_vtable: Cell<*const c_void>,
    },
}
const _: () = assert!(size_of::<ActionBody>() == 4 * 8);

impl ActionBody {
    pub fn hosted(class: &'static ActionClass) -> Self {
        Self::Hosted { class, behavior: Embedded::default(), engine_vtable: Cell::new(ptr::null()) }
    }
}

impl Counted for Action {
    #[inline]
    fn object(&self) -> &Object {
        &self.object
    }
}

impl Action {
    pub const NO_TAG: i32 = -1;

    /// An action with no C++ object and no duration yet.
    pub fn new(behavior: impl Behavior + Default) -> Retained<Self> {
        Self::boxed(Box::new(behavior))
    }

    pub fn lasting(seconds: f32, behavior: impl Behavior + Default) -> Retained<Self> {
        let action = Self::new(behavior);
        action.init_duration(seconds);
        action
    }

    /// For the behaviours that take their duration from their parts.
    pub fn build<B: Behavior + Default>(init: impl FnOnce(&B, &Self)) -> Retained<Self> {
        let action = Self::new(B::default());
        if let Some(behavior) = action.part() {
            init(behavior, &action);
        }
        action
    }

    pub(super) fn boxed(behavior: Box<dyn AnyBehavior>) -> Retained<Self> {
        host::allocate(|object| Self {
            object,
            second_vtable: Cell::new(ptr::null()),
            duration: Cell::default(),
            elapsed: Cell::default(),
            first_tick: Cell::new(true),
            done: Cell::default(),
            tag: Cell::new(Self::NO_TAG),
            flags: Cell::default(),
            original_target: Cell::new(ptr::null()),
            target: Link::default(),
            body: ActionBody::Native(behavior),
        })
    }

    pub fn init_duration(&self, seconds: f32) {
        self.duration.set(Clock::usable_duration(seconds, dialect()));
        self.rewind();
    }

    /// Makes `inner` the action that this one wraps, and lasts as long as it.
    pub fn wrap(&self, cx: &mut Cx, slot: &Slot<Self>, inner: &Self) {
        if self.behavior().clock() == Clock::Interval {
            self.init_duration(inner.duration.get());
        }
        slot.set(cx, Some(inner));
    }

    /// The start of every action: takes the target and resets the clock.
    pub fn attach(&self, target: Option<&Node>) {
        self.target.set(target);
        self.original_target.set(target.map_or(ptr::null(), ptr::from_ref));
        self.rewind();
    }

    /// The end of every action.
    pub fn detach(&self) {
        self.target.set(None);
    }

    fn rewind(&self) {
        self.elapsed.set(0.0);
        self.first_tick.set(true);
        self.done.set(false);
    }

    /// What the nearest engine class does.
    #[inline]
    pub fn behavior(&self) -> &dyn AnyBehavior {
        match &self.body {
            ActionBody::Native(behavior) => &**behavior,
            ActionBody::Hosted { behavior, .. } => behavior.get().unwrap_or(&Idle),
        }
    }

    /// The behaviour, if it is a `B`: the engine's `dynamic_cast`.
    pub fn part<B: Behavior>(&self) -> Option<&B> {
        (self.behavior() as &dyn Any).downcast_ref()
    }

    pub(super) fn class(&self) -> Option<&'static ActionClass> {
        match self.body {
            ActionBody::Native(_) => None,
            ActionBody::Hosted { class, .. } => Some(class),
        }
    }

    /// The way to the host's virtual functions, unless they are known to do just what the behaviour does.
    #[inline]
    pub(super) fn overrides(&self) -> Option<&'static ActionClass> {
        match &self.body {
            ActionBody::Hosted { class, engine_vtable, .. } if engine_vtable.get() != self.object.vtable() => {
                Some(class)
            }
            _ => None,
        }
    }
}

/// Calls that follow each other in every frame, made as one where the game has overridden neither.
impl Action {
    /// Steps it, and says whether it is then done and has not been abandoned.
    #[inline(always)]
    pub(super) fn step_and_check(&self, cx: &mut Cx, dt: f32, is_abandoned: impl FnOnce() -> bool) -> bool {
        let Some(class) = self.overrides() else {
            return self.behavior().step_and_check(cx, self, dt) && !is_abandoned();
        };
        (class.step)(cx, self, dt);
        !is_abandoned() && (class.is_done)(cx, self)
    }

    /// Says whether it was updated.
    #[inline(always)]
    pub(super) fn update_unless_done(&self, cx: &mut Cx, time: f32) -> bool {
        let Some(class) = self.overrides() else { return self.behavior().update_unless_done(cx, self, time) };
        (!(class.is_done)(cx, self)).then(|| (class.update)(cx, self, time)).is_some()
    }
}

macro_rules! virtual_functions {
    ($($name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        impl Action {$(
            #[inline]
            pub fn $name(&self, cx: &mut Cx, $($argument: $type),*) $(-> $result)? {
                match self.overrides() {
                    Some(class) => (class.$name)(cx, self, $($argument),*),
                    None => self.behavior().$name(cx, self, $($argument),*),
                }
            }
        )*}
    };
}

virtual_functions! {
    start(target: Option<&Node>);
    step(dt: f32);
    update(time: f32);
    stop();
    is_done() -> bool;
}
