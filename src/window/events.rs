//! winit's events in the engine's terms. They wait in a queue, because game code must not run inside the pump.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::mem;

use winit::application::ApplicationHandler;
use winit::dpi::PhysicalPosition;
use winit::event::{
    self, DeviceEvent, DeviceId, ElementState, Ime, KeyEvent, MouseScrollDelta, StartCause, WindowEvent,
};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

use super::{MouseButton, Pixels, keys};
use crate::event::{KeyCode, TouchPhase};
use crate::gamepad::PadNews;
use crate::geometry::Vec2;

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 10.0;

#[derive(Debug, PartialEq)]
pub enum WindowNews {
    CloseRequested,
    Minimized(bool),
    Input(WindowInput),
    Gamepad(PadNews),
}

/// What concerns the view. Positions are in window pixels from the top left.
#[derive(Debug, PartialEq)]
pub enum WindowInput {
    /// The game's frame is to follow.
    Resized(Pixels),
    /// The game's frame is to stay as it is, and be scaled.
    Stretched(Pixels),
    Focused(bool),
    CursorMoved(Vec2),
    Button {
        button: MouseButton,
        pressed: bool,
    },
    /// In notches, positive to the left and away from the user.
    Scrolled(Vec2),
    Finger {
        phase: TouchPhase,
        id: u64,
        position: Vec2,
    },
    KeyPressed {
        code: KeyCode,
        is_repeat: bool,
        shift: bool,
    },
    KeyReleased(KeyCode),
    Text(String),
    /// What an input method has so far. It is empty when that is committed or dropped.
    Composition(String),
    /// A small letter with Ctrl.
    Shortcut(char),
}

#[derive(Default)]
pub struct Inbox {
    pub news: VecDeque<WindowNews>,
    pub size_may_differ: bool,
    /// Alt+Enter is the engine's, and the game does not hear it.
    pub takes_fullscreen_key: bool,
    pub fullscreen_key_was_pressed: bool,
    /// The window keeps its pixels when its monitor's scale changes.
    pub keeps_pixels: Option<Pixels>,
    pub scale_may_differ: bool,
    modifiers: ModifiersState,
    cursor: Option<PhysicalPosition<f64>>,
    /// X11 reports a wheel without smooth scrolling as buttons, and winit scrolls for the release too.
    wheel_was_released: bool,
}

impl Inbox {
    fn push(&mut self, input: WindowInput) {
        self.news.push_back(WindowNews::Input(input));
    }

    /// winit repeats a position when a grab starts or ends, which a game would take for a drag.
    fn move_cursor(&mut self, position: PhysicalPosition<f64>) {
        if self.cursor.replace(position) != Some(position) {
            self.push(WindowInput::CursorMoved(point(position)));
        }
    }

    fn key(&mut self, key: KeyEvent) {
        let code = keys::key_code(key.physical_key);
        if !key.state.is_pressed() {
            return self.push(WindowInput::KeyReleased(code));
        }
        if self.takes_fullscreen_key && self.modifiers.alt_key() && matches!(code, KeyCode::Enter | KeyCode::KpEnter) {
            return self.fullscreen_key_was_pressed ^= !key.repeat;
        }
        self.push(WindowInput::KeyPressed { code, is_repeat: key.repeat, shift: self.modifiers.shift_key() });
        if let Some(letter) = shortcut_letter(&key, code).filter(|_| self.modifiers == ModifiersState::CONTROL) {
            self.push(WindowInput::Shortcut(letter));
        }
        let is_shortcut = self.modifiers.intersects(!ModifiersState::SHIFT);
        if let Some(text) = key.text.filter(|text| !is_shortcut && !text.contains(char::is_control)) {
            self.push(WindowInput::Text(text.into()));
        }
    }
}

/// It borrows the inbox only for one event, since a game's window procedure may run between two.
pub struct Collector<'a> {
    pub inbox: &'a RefCell<Inbox>,
    /// A host's loop hands the thread's messages out, so this takes only what the window has already been given.
    pub leaves_messages: bool,
}

impl ApplicationHandler for Collector<'_> {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn new_events(&mut self, event_loop: &ActiveEventLoop, _: StartCause) {
        if self.leaves_messages {
            event_loop.exit();
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        self.inbox.borrow_mut().wheel_was_released =
            matches!(event, DeviceEvent::Button { button: 4..=7, state: ElementState::Released });
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.inbox.borrow_mut().take(event);
    }
}

impl Inbox {
    fn take(&mut self, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.news.push_back(WindowNews::CloseRequested),
            WindowEvent::Resized(_) => self.size_may_differ = true,
            WindowEvent::ScaleFactorChanged { mut inner_size_writer, .. } => {
                self.keeps_pixels.map(|size| inner_size_writer.request_inner_size(size.into()));
                self.scale_may_differ = true;
            }
            WindowEvent::Focused(focused) => self.push(WindowInput::Focused(focused)),
            WindowEvent::CursorMoved { position, .. } => self.move_cursor(position),
            WindowEvent::MouseInput { button, state, .. } => {
                self.push(WindowInput::Button { button, pressed: state.is_pressed() });
            }
            WindowEvent::MouseWheel { .. } if mem::take(&mut self.wheel_was_released) => {}
            WindowEvent::MouseWheel { delta, .. } => self.push(WindowInput::Scrolled(match delta {
                MouseScrollDelta::LineDelta(x, y) => Vec2::new(x, y),
                MouseScrollDelta::PixelDelta(pixels) => point(pixels) / PIXELS_PER_NOTCH,
            })),
            WindowEvent::Touch(event::Touch { phase, id, location, .. }) => {
                self.push(WindowInput::Finger { phase: touch_phase(phase), id, position: point(location) });
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // winit makes up presses for the keys that are down when focus arrives, such as those of Alt+Tab.
            WindowEvent::KeyboardInput { event, is_synthetic: true, .. } if event.state.is_pressed() => {}
            WindowEvent::KeyboardInput { event, .. } => self.key(event),
            WindowEvent::Ime(Ime::Commit(text)) => self.push(WindowInput::Text(text)),
            WindowEvent::Ime(Ime::Preedit(text, _)) => self.push(WindowInput::Composition(text)),
            _ => {}
        }
    }
}

/// A shortcut follows the layout, unless that has no Latin letter on the key.
fn shortcut_letter(key: &KeyEvent, code: KeyCode) -> Option<char> {
    let by_place = (b'a'..=b'z').nth((code as usize).checked_sub(KeyCode::A as usize).unwrap_or(usize::MAX));
    let printed = key.logical_key.to_text().and_then(|text| text.parse::<char>().ok()).filter(char::is_ascii);
    printed.or(by_place.map(char::from)).filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase())
}

fn point(position: PhysicalPosition<f64>) -> Vec2 {
    Vec2::new(position.x as f32, position.y as f32)
}

fn touch_phase(phase: event::TouchPhase) -> TouchPhase {
    match phase {
        event::TouchPhase::Started => TouchPhase::Began,
        event::TouchPhase::Moved => TouchPhase::Moved,
        event::TouchPhase::Ended => TouchPhase::Ended,
        event::TouchPhase::Cancelled => TouchPhase::Cancelled,
    }
}
