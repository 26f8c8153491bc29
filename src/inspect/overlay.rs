//! Showing and hiding the inspector, and giving it the mouse while that is over it.

use std::mem;

use egui::{Event, Modifiers, MouseWheelUnit, PointerButton, Pos2, RawInput, Rect};

use super::painter::Painter;
use super::panel;
use crate::app::settings;
use crate::director::Director;
use crate::event::KeyCode;
use crate::host::{Cx, engine_state};
use crate::window::{self, MouseButton, WindowInput, WindowNews};

const HOT_KEY: KeyCode = KeyCode::F12;

#[derive(Default)]
struct Overlay {
    is_shown: bool,
    context: egui::Context,
    painter: Painter,
    events: Vec<Event>,
    cursor: Pos2,
    /// The game hears of a release if it heard of the press.
    has_the_press: bool,
}
engine_state!(Overlay);

/// Whether this was meant for the inspector and not for the game.
pub fn takes(cx: &mut Cx, news: &WindowNews) -> bool {
    matches!(news, WindowNews::Input(input) if settings().inspect && cx.state::<Overlay>().takes(input))
}

impl Overlay {
    fn takes(&mut self, input: &WindowInput) -> bool {
        let is_over = self.is_shown
            && self.context.layer_id_at(self.cursor).is_some_and(|layer| layer != egui::LayerId::background());
        let modifiers = Modifiers::NONE;
        let (event, is_taken) = match *input {
            WindowInput::KeyPressed { code: HOT_KEY, is_repeat, .. } => {
                self.is_shown ^= !is_repeat;
                return true;
            }
            WindowInput::CursorMoved(position) => {
                self.cursor = Pos2::new(position.x, position.y);
                (Event::PointerMoved(self.cursor), self.has_the_press)
            }
            WindowInput::Button { button: MouseButton::Left, pressed } => {
                let had_the_press = mem::replace(&mut self.has_the_press, pressed && is_over);
                let event =
                    Event::PointerButton { pos: self.cursor, button: PointerButton::Primary, pressed, modifiers };
                (event, had_the_press || self.has_the_press)
            }
            WindowInput::Scrolled(by) => {
                (Event::MouseWheel { unit: MouseWheelUnit::Line, delta: egui::vec2(by.x, by.y), modifiers }, is_over)
            }
            _ => return false,
        };
        self.events.extend(self.is_shown.then_some(event));
        is_taken
    }
}

/// Draws it over the finished frame.
pub fn show(cx: &mut Cx, director: &Director) {
    if !settings().inspect || !cx.state::<Overlay>().is_shown {
        return;
    }
    let Some([width, height]) = window::get(cx).size() else { return };
    let overlay = cx.state::<Overlay>();
    let (context, mut painter) = (overlay.context.clone(), mem::take(&mut overlay.painter));
    let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, egui::vec2(width as f32, height as f32)));
    let input = RawInput { screen_rect, events: mem::take(&mut overlay.events), ..Default::default() };
    let output = context.run(input, |context| panel::show(cx, context, director));
    painter.paint(cx, [width, height], output.textures_delta, &context.tessellate(output.shapes, 1.0));
    cx.state::<Overlay>().painter = painter;
}
