//! The dispatcher that Rust listens to: 3.x's own, or else one that the engine keeps.

use super::{host, with_director};
use crate::event::{Dispatcher, Event, KeyCode, Message, MouseInput, Touch, TouchPhase};
use crate::host::{Counted, Cx, Pinned, Retained, allocate, engine_state};
use crate::view::MouseReport;

struct OwnDispatcher(Retained<Dispatcher>);
engine_state!(OwnDispatcher);

impl Default for OwnDispatcher {
    fn default() -> Self {
        let dispatcher = allocate(Dispatcher::new);
        dispatcher.enabled.set(true);
        Self(dispatcher)
    }
}

pub fn dispatcher(cx: &mut Cx) -> Pinned<Dispatcher> {
    match host().dispatcher {
        Some(of_host) => of_host(cx).pin(),
        None => cx.state::<OwnDispatcher>().0.pin(),
    }
}

pub fn enable_input(cx: &mut Cx, enabled: bool) {
    match host().enable_touches {
        Some(enable_touches) => enable_touches(cx, enabled),
        None => dispatcher(cx).enabled.set(enabled),
    }
}

/// Sends a custom event, which C++ listeners also get.
pub fn announce(cx: &mut Cx, name: &str) {
    match host().announce {
        Some(through_host) => through_host(cx, name.into()),
        None => send(cx, Message::Custom(name.as_bytes())),
    }
}

pub extern "C-unwind" fn send_key(cx: &mut Cx, code: i32, pressed: bool) {
    send(cx, Message::Key { code: KeyCode::from_number(code), pressed });
}

pub extern "C-unwind" fn send_mouse(cx: &mut Cx, MouseReport { action, button, position, scroll }: MouseReport) {
    send(cx, Message::Mouse(MouseInput { action: action as u32, button, cursor: position, scroll }));
}

pub fn send_touches(cx: &mut Cx, phase: TouchPhase, touches: &[Pinned<Touch>]) {
    send(cx, Message::Touches(phase, touches));
}

fn send(cx: &mut Cx, message: Message<'_>) {
    let dispatcher = cx.state::<OwnDispatcher>().0.pin();
    if matches!(message, Message::Touches(..)) || dispatcher.listens_to(message.name()) {
        let scene = with_director(cx, |_, director| director.running_scene.get());
        dispatcher.dispatch(cx, scene.as_deref(), &allocate(Event::new), message);
    }
}
