//! The token that keeps a borrow of engine state from spanning a call into the game.

use std::cell::Cell;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{any, mem, process, ptr, thread};

use super::graveyard;

/// Permission to use the engine. Reaching its state and calling the game both take `&mut Cx`, so state cannot stay
/// borrowed while a callback changes it.
#[cfg_attr(doctest, doc = include_str!("cx_examples.md"))]
pub struct Cx {
    engine_thread_only: PhantomData<*mut ()>,
}

impl Cx {
    /// The engine's one `T`, made on first use. It is never dropped, since C++ static destructors still need it.
    #[inline]
    pub fn state<T: EngineState>(&mut self) -> &mut T {
        // SAFETY: An outer token is lent to the call-out that led to this one, so this is the only borrow.
        unsafe { &mut *T::slot().get() }
    }

    /// Destroys what dropped handles have left behind. Every entry does so before it returns.
    #[inline]
    pub fn collect(&mut self) {
        graveyard::collect(self);
    }
}

/// State that [`Cx::state`] reaches. Implement it with `engine_state!`.
pub trait EngineState: Default + 'static {
    fn slot() -> &'static StateSlot<Self>;
}

/// Where one [`EngineState`] lives.
pub struct StateSlot<T>(Cell<*mut T>);

// SAFETY: A slot is read only through a token or a handle, and neither leaves the engine's thread.
unsafe impl<T> Sync for StateSlot<T> {}

impl<T: Default> StateSlot<T> {
    pub const fn empty() -> Self {
        Self(Cell::new(ptr::null_mut()))
    }

    #[inline]
    pub(super) fn get(&self) -> *mut T {
        if self.0.get().is_null() {
            self.fill();
        }
        self.0.get()
    }

    #[cold]
    fn fill(&self) {
        self.0.set(Box::into_raw(Box::default()));
    }
}

macro_rules! engine_state {
    ($state:ty) => {
        impl $crate::host::EngineState for $state {
            #[cfg(not(test))]
            #[inline]
            fn slot() -> &'static $crate::host::StateSlot<Self> {
                static SLOT: $crate::host::StateSlot<$state> = $crate::host::StateSlot::empty();
                &SLOT
            }

            // Unit tests share a process, so each of their threads has an engine of its own.
            #[cfg(test)]
            fn slot() -> &'static $crate::host::StateSlot<Self> {
                use $crate::host::StateSlot;
                thread_local!(static SLOT: &'static StateSlot<$state> = Box::leak(Box::new(StateSlot::empty())));
                SLOT.with(|slot| *slot)
            }
        }
    };
}
pub(crate) use engine_state;

thread_local! {
    // It has no destructor, so it is still readable while the process exits.
    static IS_ENGINE_THREAD: Cell<bool> = const { Cell::new(false) };
    static PANICS_UNWIND: Cell<bool> = const { Cell::new(cfg!(test)) };
}

/// Runs an entry from the host. Only exports and tests call this: the engine passes its token on.
///
/// A C++ exception passes through to the game's `catch`. A panic, which has printed its place by then, aborts.
#[inline]
pub(crate) fn enter<R, F: FnOnce(&mut Cx) -> R>(body: F) -> R {
    if !IS_ENGINE_THREAD.get() {
        claim_thread(any::type_name::<F>());
    }
    let guard = AbortOnPanic;
    let mut cx = Cx { engine_thread_only: PhantomData };
    let result = body(&mut cx);
    cx.collect();
    mem::forget(guard);
    result
}

/// The first thread that enters is the engine's.
#[cold]
fn claim_thread(closure_name: &str) {
    static CLAIMED: AtomicBool = AtomicBool::new(false);
    if CLAIMED.swap(true, Ordering::Relaxed) && !cfg!(test) {
        let call = closure_name.rsplit("::").find(|part| !part.starts_with('{')).unwrap_or(closure_name);
        eprintln!(
            "cocos-rs: {call} was called from a thread other than the engine's. \
             Hand the work over with Scheduler::performFunctionInCocosThread."
        );
        process::abort();
    }
    IS_ENGINE_THREAD.set(true);
}

/// For a test harness, which has only Rust frames above it and catches the panic itself.
pub(crate) fn let_panics_unwind() {
    PANICS_UNWIND.set(true);
}

struct AbortOnPanic;

impl Drop for AbortOnPanic {
    fn drop(&mut self) {
        if thread::panicking() && !PANICS_UNWIND.get() {
            process::abort();
        }
    }
}
