//! What the engine and the Rust API ask of whichever host the program has: a C++ facade, or else the default host.
//! An object made through it is of the host's own class, so that C++ can use what Rust makes.

mod class;
mod events;

use std::sync::OnceLock;

pub use class::{ClassicLabelClass, ClassicLabelStyle, HostClass, LabelHost, NodeKind};
pub use events::{announce, dispatcher, enable_input, send_key, send_mouse, send_touches};

use crate::director::Director;
use crate::host::Cx;

static FACADE: OnceLock<&'static HostClass> = OnceLock::new();

pub fn set_facade(class: &'static HostClass) {
    FACADE.get_or_init(|| class);
}

pub fn has_facade() -> bool {
    FACADE.get().is_some()
}

#[inline]
pub fn host() -> &'static HostClass {
    FACADE.get().copied().unwrap_or(&crate::default_host::CLASS)
}

/// Keeps the shared director alive while `body` runs, since any callback may end it.
pub fn with_director<R>(cx: &mut Cx, body: impl FnOnce(&mut Cx, &Director) -> R) -> R {
    let director = (host().director)(cx);
    let _alive = director.pin();
    body(cx, director)
}
