//! Telling the game about its sounds, on the engine's thread.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{VoiceId, mixer};
use crate::host::{Cx, engine_state};
use crate::scheduler::Mailbox;

type Callback = Box<dyn FnOnce(&mut Cx)>;

#[derive(Default)]
struct FinishCallbacks(BTreeMap<VoiceId, Callback>);
engine_state!(FinishCallbacks);

static MAILBOX: LazyLock<Mailbox> = LazyLock::new(Mailbox::default);

/// Has a task run in the next frame, before that frame's finish callbacks.
pub fn post(task: impl FnOnce(&mut Cx) + Send + 'static) {
    MAILBOX.post(task);
}

/// Replaces what is called when the voice reaches its end. A voice that is stopped calls nothing.
pub fn on_finish(cx: &mut Cx, id: VoiceId, callback: impl FnOnce(&mut Cx) + 'static) {
    cx.state::<FinishCallbacks>().0.insert(id, Box::new(callback));
}

pub fn deliver_callbacks(cx: &mut Cx) {
    MAILBOX.deliver(cx);
    while let Some(id) = take_finished() {
        if let Some(callback) = cx.state::<FinishCallbacks>().0.remove(&id) {
            callback(cx);
        }
    }
    cx.state::<FinishCallbacks>().0.retain(|&id, _| holds(id));
}

/// For a frame that calls nothing back. The voices that a callback waits for stay.
pub fn forget_finished(cx: &mut Cx) {
    let callbacks = &cx.state::<FinishCallbacks>().0;
    mixer().drop_finished(|id| !callbacks.contains_key(&id));
}

// These let go of the mixer before a callback is run or dropped.

fn take_finished() -> Option<VoiceId> {
    let voice = mixer().take_finished();
    voice.map(|voice| voice.id)
}

fn holds(id: VoiceId) -> bool {
    mixer().holds(id)
}
