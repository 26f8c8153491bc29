//! What the mouse, fingers, keys and window manager mean to the game.

use super::capture::{self, CapturedInput};
use super::letterbox::{HeardSize, Letterbox};
use super::{FitPolicy, KeypadButton, MouseAction, MouseReport, ViewLayout, current, ime, layout};
use crate::event::{KeyCode, TouchPhase};
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Cx, Dialect, engine_state};
use crate::hosting;
use crate::window::{self, MouseButton, Pixels, Window, WindowInput};

const MOUSE_TOUCH_ID: isize = 0;
const NO_BUTTON: i32 = -1;

#[derive(Default)]
struct InputState {
    /// In frame pixels.
    cursor: Vec2,
    /// The left, right and middle buttons.
    is_down: [bool; 3],
    keys_down: Vec<KeyCode>,
    /// The frame is changing because the window did, so the window must not be set in turn.
    follows_window: bool,
}
engine_state!(InputState);

pub fn handle_input(cx: &mut Cx, input: WindowInput, dialect: Dialect) {
    let layout = layout(cx);
    let letterbox = Letterbox::around(cx, &layout);
    let in_frame = |position| letterbox.point_to_zoomed(position) / layout.zoom;
    match input {
        WindowInput::Resized(size) => follow_window(cx, size),
        WindowInput::Stretched(size) => stretch(cx, size),
        WindowInput::Focused(focused) => {
            if let Some(notify) = current(cx).and_then(|view| view.class.focused) {
                notify(cx, focused);
            }
        }
        WindowInput::CursorMoved(position) => move_cursor(cx, in_frame(position)),
        WindowInput::Button { button, pressed } => click(cx, button, pressed, dialect),
        WindowInput::Scrolled(by) => report_mouse(cx, MouseAction::Scroll, NO_BUTTON, Vec2::new(by.x, -by.y)),
        WindowInput::Finger { phase, id, position } => {
            touch(cx, phase, (id as isize).wrapping_add(1), in_frame(position))
        }
        WindowInput::KeyPressed { code, shift, .. } if capture_key(cx, code, shift) => {}
        WindowInput::KeyPressed { code, is_repeat, shift } => {
            if !is_repeat {
                report_key(cx, code, true);
                press_keypad(cx, code, shift);
            }
            edit_text(cx, code, dialect);
        }
        WindowInput::KeyReleased(code) => report_key(cx, code, false),
        WindowInput::Text(text) => ime::insert_text(cx, text.as_bytes()),
        WindowInput::Composition(text) => _ = capture::offer(cx, CapturedInput::Composition(&text)),
        WindowInput::Shortcut(letter) => _ = capture::offer(cx, CapturedInput::Shortcut(letter)),
    }
}

/// Ctrl itself is let through, which is how it is known to be down.
fn capture_key(cx: &mut Cx, code: KeyCode, shift: bool) -> bool {
    let is_control = |code: &KeyCode| matches!(code, KeyCode::Ctrl | KeyCode::RightCtrl);
    let control = cx.state::<InputState>().keys_down.iter().any(is_control);
    !is_control(&code) && capture::offer(cx, CapturedInput::Key { code, shift, control })
}

pub fn fit_window(cx: &mut Cx, size: Size) {
    if !cx.state::<InputState>().follows_window {
        change_window(cx, size, Window::resize);
    }
}

pub fn leave_fullscreen(cx: &mut Cx, size: Size) {
    change_window(cx, size, Window::set_windowed);
}

fn change_window(cx: &mut Cx, size: Size, change: fn(&Window, Pixels)) {
    match (window::get(cx), window::checked_size(size)) {
        (window, _) if !window.is_open() => {}
        (window, Ok(size)) => {
            change(window, size);
            forget_window_size(cx);
        }
        (_, Err(error)) => log::error!("{error}"),
    }
}

/// The game has chosen the window's size. If it gets another, the window says so.
pub fn forget_window_size(cx: &mut Cx) {
    cx.state::<HeardSize>().0 = None;
}

fn follow_window(cx: &mut Cx, size: Pixels) {
    let layout = layout(cx);
    if let Some(view) = current(cx)
        && let Some(resized) = view.class.resized
        && layout.policy() != FitPolicy::Unknown
        && !size.contains(&0)
    {
        cx.state::<HeardSize>().0 = Some(size);
        cx.state::<InputState>().follows_window = true;
        resized(cx, view.object, layout.frame_for(size));
        cx.state::<InputState>().follows_window = false;
        if let Some(notify) = current(cx).and_then(|view| view.class.announce_resize) {
            notify(cx);
        }
    } else {
        stretch(cx, size);
    }
}

fn stretch(cx: &mut Cx, size: Pixels) {
    let layout = layout(cx);
    let before = Letterbox::around(cx, &layout);
    cx.state::<HeardSize>().0 = Some(size);
    if Letterbox::around(cx, &layout) != before {
        hosting::with_director(cx, |cx, director| director.set_viewport(cx));
    }
}

fn touch(cx: &mut Cx, phase: TouchPhase, id: isize, position: Vec2) {
    capture::offer(cx, CapturedInput::Touch(phase, position));
    if let Some(view) = current(cx) {
        view.class.handle_touch[phase as usize](cx, view.object, id, position);
    }
}

fn move_cursor(cx: &mut Cx, position: Vec2) {
    let state = cx.state::<InputState>();
    state.cursor = position;
    let held = state.is_down.iter().position(|&is_down| is_down);
    if held == Some(0) {
        touch(cx, TouchPhase::Moved, MOUSE_TOUCH_ID, position);
    }
    report_mouse(cx, MouseAction::Move, held.map_or(NO_BUTTON, |button| button as i32), Vec2::ZERO);
}

fn click(cx: &mut Cx, button: MouseButton, pressed: bool, dialect: Dialect) {
    let number = match button {
        MouseButton::Left => 0,
        MouseButton::Right => 1,
        MouseButton::Middle => 2,
        MouseButton::Back => 3,
        MouseButton::Forward => 4,
        MouseButton::Other(_) => return,
    };
    let ViewLayout { viewport, frame_size, .. } = layout(cx);
    let state = cx.state::<InputState>();
    let cursor = state.cursor;
    if let Some(is_down) = state.is_down.get_mut(number) {
        *is_down = pressed;
    }
    // 3.x ignores a touch on the bars beside the picture.
    let is_on_picture = dialect == Dialect::V2 || viewport == Rect::ZERO || viewport.contains(cursor);
    let can_touch = is_on_picture && Rect::of_size(frame_size).contains(cursor);
    match (button, pressed) {
        (MouseButton::Left, true) if can_touch => touch(cx, TouchPhase::Began, MOUSE_TOUCH_ID, cursor),
        (MouseButton::Left, false) => touch(cx, TouchPhase::Ended, MOUSE_TOUCH_ID, cursor),
        _ => {}
    }
    report_mouse(cx, if pressed { MouseAction::Down } else { MouseAction::Up }, number as i32, Vec2::ZERO);
}

fn report_mouse(cx: &mut Cx, action: MouseAction, button: i32, scroll: Vec2) {
    if let Some(notify) = current(cx).map(|view| view.class.mouse.unwrap_or(hosting::send_mouse)) {
        let position = layout(cx).frame_to_cursor(cx.state::<InputState>().cursor);
        notify(cx, MouseReport { action, button, position, scroll });
    }
}

/// A release whose press went elsewhere, such as that of the Enter that started the game, is dropped.
fn report_key(cx: &mut Cx, code: KeyCode, pressed: bool) {
    let keys_down = &mut cx.state::<InputState>().keys_down;
    if pressed {
        keys_down.push(code);
    } else if let Some(index) = keys_down.iter().position(|&other| other == code) {
        keys_down.swap_remove(index);
    } else {
        return;
    }
    if let Some(notify) = current(cx).map(|view| view.class.key.unwrap_or(hosting::send_key)) {
        notify(cx, code as i32, pressed);
    }
}

/// The keys that stand for a phone's buttons: those of 2.x on Windows, and the Menu key.
fn press_keypad(cx: &mut Cx, code: KeyCode, shift: bool) {
    let button = match (code, shift) {
        (KeyCode::Escape, _) | (KeyCode::F1, true) => KeypadButton::Back,
        (KeyCode::Menu, _) | (KeyCode::F2, true) => KeypadButton::Menu,
        _ => return,
    };
    if let Some(notify) = current(cx).and_then(|view| view.class.keypad) {
        notify(cx, button);
    }
}

fn edit_text(cx: &mut Cx, code: KeyCode, dialect: Dialect) {
    use KeyCode::{Backspace, Delete, End, Enter, Escape, Home, KpEnter, LeftArrow, RightArrow};
    match (dialect, code) {
        (_, Backspace) | (Dialect::V2, Delete) => ime::delete_backward(cx),
        (Dialect::V2, Enter | KpEnter) => ime::insert_text(cx, b"\n"),
        (Dialect::V3, Home | End | Delete | LeftArrow | RightArrow | Escape) => ime::control_key(cx, code as i32),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::enter;
    use crate::view::testing::{calls, install};

    fn send(inputs: impl IntoIterator<Item = WindowInput>) -> Vec<String> {
        enter(|cx| inputs.into_iter().for_each(|input| handle_input(cx, input, Dialect::V3)));
        calls()
    }

    #[test]
    fn the_left_button_is_also_a_touch() {
        install();
        let left = |pressed| WindowInput::Button { button: MouseButton::Left, pressed };
        let calls = send([left(true), WindowInput::CursorMoved(Vec2::new(3.0, 4.0)), left(false)]);
        assert_eq!(calls, ["handle 0 for 0", "Down 0", "handle 1 for 0", "Move 0", "handle 2 for 0", "Up 0"]);
        assert_eq!(send([WindowInput::Button { button: MouseButton::Right, pressed: true }]), ["Down 1"]);
    }

    #[test]
    fn fingers_do_not_share_the_id_of_the_mouse() {
        install();
        let finger = |phase, id| WindowInput::Finger { phase, id, position: Vec2::ZERO };
        let calls =
            send([finger(TouchPhase::Began, 0), finger(TouchPhase::Began, 1), finger(TouchPhase::Cancelled, 0)]);
        assert_eq!(calls, ["handle 0 for 1", "handle 0 for 2", "handle 3 for 1"]);
    }

    #[test]
    fn a_held_key_gives_one_press_and_one_release() {
        install();
        let press = |is_repeat| WindowInput::KeyPressed { code: KeyCode::Space, is_repeat, shift: false };
        let release = || WindowInput::KeyReleased(KeyCode::Space);
        assert_eq!(send([release(), press(false), press(true), release()]), ["key 59 true", "key 59 false"]);
    }
}
