//! A game's own events.

use std::any::{self, Any};
use std::mem;
use std::rc::Rc;

use super::input::hear;
use super::{Listener, NodeHandle, enter};
use crate::host::{Cx, engine_state};
use crate::hosting;

/// The value of the innermost [`emit`] that is under way.
#[derive(Default)]
struct Emitted(Option<Rc<dyn Any>>);
engine_state!(Emitted);

/// Hands a value to each node of the running scene that listens for its type, before it returns.
///
/// ```
/// # use cocos_rs::prelude::*;
/// # testing::run(|stage| {
/// struct Scored(u32);
///
/// let label = Label::system("", "DejaVu Sans", 20.0).added_to(stage);
/// label.on_event(|label, Scored(points)| label.set_text(&format!("+{points}")));
/// emit(Scored(50));
/// assert_eq!(label.text(), "+50");
/// # Ok(()) });
/// ```
pub fn emit<E: Any>(event: E) {
    let event: Rc<dyn Any> = Rc::new(event);
    let outer = enter(|cx| cx.state::<Emitted>().0.replace(event));
    announce(any::type_name::<E>());
    // It is dropped out here, where the game may run.
    let _event = enter(|cx| mem::replace(&mut cx.state::<Emitted>().0, outer));
}

/// Sends an event that is only a name. In a 3.x game, C++'s custom listeners hear it too.
pub fn announce(name: &str) {
    enter(|cx| hosting::announce(cx, name));
}

pub(super) fn on_event<H: NodeHandle, E: Any>(handle: &H, mut heard: impl FnMut(&H, &E) + 'static) -> Listener {
    let read = |cx: &mut Cx, _: crate::event::Message<'_>| cx.state::<Emitted>().0.clone()?.downcast::<E>().ok();
    hear(handle, any::type_name::<E>().as_bytes(), read, move |handle, event| heard(handle, &event))
}

pub(super) fn on_announcement<H: NodeHandle>(handle: &H, name: &str, mut heard: impl FnMut(&H) + 'static) -> Listener {
    hear(handle, name.as_bytes(), |_, _| Some(()), move |handle, ()| heard(handle))
}
