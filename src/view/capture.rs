//! Input for text that is being edited in place. As with a desktop's own edit control, the game hears no keys meanwhile.

use crate::event::{KeyCode, TouchPhase};
use crate::geometry::Vec2;
use crate::host::{Cx, engine_state};

pub enum CapturedInput<'a> {
    Key {
        code: KeyCode,
        shift: bool,
        control: bool,
    },
    /// A letter with Ctrl.
    Shortcut(char),
    /// What an input method has so far.
    Composition(&'a str),
    /// In frame pixels. The game gets it afterwards.
    Touch(TouchPhase, Vec2),
}

#[derive(Default)]
pub struct Capture(pub Option<fn(&mut Cx, CapturedInput<'_>)>);
engine_state!(Capture);

/// Says whether anything has captured input.
pub(super) fn offer(cx: &mut Cx, input: CapturedInput<'_>) -> bool {
    let captor = cx.state::<Capture>().0;
    captor.inspect(|captor| captor(cx, input)).is_some()
}
