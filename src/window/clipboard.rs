//! The desktop's clipboard. Off screen the process has one of its own, so that a test leaves the user's alone.
//! So it has while a play is recorded or replayed, which must not depend on what is outside it.

use crate::host::{Cx, engine_state};
use crate::replay;
use crate::window;

#[derive(Default)]
struct Clipboards {
    /// On X11 this serves what has been copied, so it is kept.
    system: Option<arboard::Clipboard>,
    own: String,
}
engine_state!(Clipboards);

fn system(cx: &mut Cx) -> Option<&mut arboard::Clipboard> {
    window::get(cx).desktop().filter(|_| !replay::is_active())?;
    let system = &mut cx.state::<Clipboards>().system;
    if system.is_none() {
        *system = arboard::Clipboard::new().inspect_err(|error| log::warn!("cannot reach the clipboard: {error}")).ok();
    }
    system.as_mut()
}

/// It is empty if the clipboard holds something other than text.
pub fn read(cx: &mut Cx) -> String {
    match system(cx) {
        Some(system) => system.get_text().unwrap_or_default(),
        None => cx.state::<Clipboards>().own.clone(),
    }
}

pub fn write(cx: &mut Cx, text: String) {
    match system(cx) {
        Some(system) => system.set_text(text).unwrap_or_else(|error| log::warn!("cannot copy: {error}")),
        None => cx.state::<Clipboards>().own = text,
    }
}
