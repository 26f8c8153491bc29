//! A title on a nine-slice background, with one of each for each state.

use std::cell::Cell;

use super::Control;
use super::base::{ControlEvent, DISABLED, HIGHLIGHTED, NORMAL, SELECTED};
use super::nodes::{adopt, adopt_at, box_of, has_visible_parents, middle_of, run};
use crate::action::{Action, ScaleAction};
use crate::color::Rgb;
use crate::event::{Touch, TouchPhase};
use crate::geometry::{Rect, Size, Vec2, Vec3};
use crate::host::{Counted, Cx, Dialect, Pinned, Slot, dialect};
use crate::hosting::host;
use crate::node::Node;

const ZOOM_TAG: i32 = 0xcccb_0001_u32.cast_signed();
const ZOOM_SECONDS: f32 = 0.05;

#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaceKind {
    Background,
    Title,
}

#[repr(C)]
pub struct ControlButtonClass {
    /// Makes the title, colour, label and background of the button's state the current ones.
    pub take_up_state: extern "C-unwind" fn(&mut Cx, &Node),
    /// The one that was set for just that state, or null.
    pub face: extern "C" fn(&Node, kind: FaceKind, state: u32) -> Option<&Node>,
    pub store_face: extern "C-unwind" fn(&mut Cx, &Node, kind: FaceKind, state: u32, face: &Node),
    pub preferred_size: extern "C-unwind" fn(&mut Cx, background: &Node) -> Size,
    pub set_preferred_size: extern "C-unwind" fn(&mut Cx, background: &Node, size: Size),
}

/// A view of a `ControlButton` or `CCControlButton`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ControlButton<'a> {
    pub control: Control<'a>,
    pub class: &'a ControlButtonClass,
    pub label: &'a Slot<Node>,
    pub background: &'a Slot<Node>,
    pub preferred_size: &'a Cell<Size>,
    pub title_color: &'a Cell<Rgb>,
    pub pushed: &'a Cell<bool>,
    /// The background follows the size of the title.
    pub fits_title: &'a Cell<bool>,
    pub margins: Size,
    pub zoom: f32,
    pub zooms: bool,
    pub is_initialized: bool,
}

impl ControlButton<'_> {
    pub fn set_highlighted(self, cx: &mut Cx, highlighted: bool) {
        let Control { class, node, state, .. } = self.control;
        state.set(if highlighted { HIGHLIGHTED } else { NORMAL });
        self.control.relayout(cx);
        let actions = (host().action_manager)(cx, node).pin();
        actions.remove_matching(cx, node.object(), 1, |action| action.tag.get() == ZOOM_TAG);
        if self.zooms {
            let is_zoomed =
                (class.is_highlighted)(cx, node) && (class.is_enabled)(cx, node) && !(class.is_selected)(cx, node);
            run(
                cx,
                node,
                &Action::build(|scale: &ScaleAction, action| {
                    let goal = if is_zoomed { self.zoom } else { 1.0 };
                    action.init_duration(ZOOM_SECONDS);
                    action.tag.set(ZOOM_TAG);
                    scale.end.set(Vec3 { x: goal, y: goal, z: goal });
                    scale.has_goal.set(true);
                }),
            );
        }
    }

    pub fn set_preferred_size(self, cx: &mut Cx, size: Size) {
        self.fits_title.set(size == Size::ZERO);
        if size != Size::ZERO {
            self.faces(FaceKind::Background).for_each(|face| (self.class.set_preferred_size)(cx, &face, size));
        }
        self.preferred_size.set(size);
        self.control.relayout(cx);
    }

    fn faces(self, kind: FaceKind) -> impl Iterator<Item = Pinned<Node>> {
        let states = [NORMAL, HIGHLIGHTED, DISABLED, SELECTED].into_iter();
        states.filter_map(move |state| (self.class.face)(self.control.node, kind, state).map(Node::pin))
    }

    /// The nodes that take the button's colour and opacity. 2.x leaves the titles out.
    pub fn tinted_faces(self) -> impl Iterator<Item = Pinned<Node>> {
        self.faces(FaceKind::Background).chain(self.faces(FaceKind::Title).filter(|_| dialect() == Dialect::V3))
    }

    /// Games give one node to several states.
    pub fn set_face(self, cx: &mut Cx, kind: FaceKind, state: u32, face: Option<&Node>) {
        let node = self.control.node;
        let Some(face) = face.map(Node::pin) else {
            return log::error!("ControlButton: the label or background for state {state} is null");
        };
        let old = (self.class.face)(node, kind, state).map(Node::pin);
        (self.class.store_face)(cx, node, kind, state, &face);
        if let Some(old) = old.filter(|old| !self.faces(kind).any(|other| other.is(&**old))) {
            node.dispatch().remove_child(cx, &old, true);
        }
        face.dispatch().set_anchor(cx, Vec2::MIDDLE);
        let is_new = !face.parent.points_to(node);
        if is_new {
            face.dispatch().set_visible(cx, false);
            if kind == FaceKind::Title { adopt_at(cx, node, &face, 1) } else { adopt(cx, node, &face) }
        }
        if kind == FaceKind::Background && self.preferred_size.get() != Size::ZERO {
            (self.class.set_preferred_size)(cx, &face, self.preferred_size.get());
        }
        self.changed_for(cx, state);
    }

    /// Something of one state has been set.
    pub fn changed_for(self, cx: &mut Cx, state: u32) {
        if state == self.control.state.get() {
            self.control.relayout(cx);
        }
    }

    fn shown(self) -> impl Iterator<Item = Pinned<Node>> {
        [self.label.get(), self.background.get()].into_iter().flatten()
    }

    fn center_faces(self, cx: &mut Cx) {
        let middle = middle_of(cx, self.control.node);
        self.shown().for_each(|face| face.dispatch().set_position(cx, middle));
    }

    pub fn lay_out(self, cx: &mut Cx) {
        if !self.is_initialized {
            return;
        }
        self.shown().for_each(|face| face.dispatch().set_visible(cx, false));
        (self.class.take_up_state)(cx, self.control.node);
        self.label.get().inspect(|label| label.dispatch().set_color(cx, self.title_color.get()));
        self.center_faces(cx);
        let title = self.label.get().map_or(Rect::ZERO, |label| box_of(cx, &label));
        let background = self.background.get().map_or(Rect::ZERO, |background| {
            let size = self.background_size(cx, &background, title.size);
            background.dispatch().set_content_size(cx, size);
            box_of(cx, &background)
        });
        self.control.node.dispatch().set_content_size(cx, title.merged(background).size);
        self.center_faces(cx);
        self.shown().for_each(|face| face.dispatch().set_visible(cx, true));
    }

    fn background_size(self, cx: &mut Cx, background: &Node, title: Size) -> Size {
        if self.fits_title.get() {
            return Size::new(title.width + self.margins.width * 2.0, title.height + self.margins.height * 2.0);
        }
        let preferred = (self.class.preferred_size)(cx, background);
        let or_else = |length: f32, of_title| if length > 0.0 { length } else { of_title };
        Size::new(or_else(preferred.width, title.width), or_else(preferred.height, title.height))
    }

    /// For a touch that begins, returns whether the button follows it.
    pub fn on_touch(self, cx: &mut Cx, phase: TouchPhase, touch: Option<&Touch>) -> bool {
        let control = self.control;
        match (phase, touch) {
            (TouchPhase::Began, Some(touch)) if control.accepts(cx, touch) && has_visible_parents(cx, control.node) => {
                self.push(cx, true);
                control.send(cx, ControlEvent::Down);
                return true;
            }
            (TouchPhase::Moved, Some(touch)) => self.follow(cx, touch),
            (TouchPhase::Ended, Some(touch)) => {
                self.push(cx, false);
                let event = if control.is_inside(cx, touch) { ControlEvent::UpInside } else { ControlEvent::UpOutside };
                control.send(cx, event);
            }
            (TouchPhase::Cancelled, _) => {
                self.push(cx, false);
                control.send(cx, ControlEvent::Cancel);
            }
            _ => {}
        }
        false
    }

    fn push(self, cx: &mut Cx, pushed: bool) {
        self.pushed.set(pushed);
        (self.control.class.set_highlighted)(cx, self.control.node, pushed);
    }

    fn follow(self, cx: &mut Cx, touch: &Touch) {
        let Control { class, node, .. } = self.control;
        let is_live = (class.is_enabled)(cx, node) && self.pushed.get() && !(class.is_selected)(cx, node);
        let (was_inside, is_inside) = ((class.is_highlighted)(cx, node), is_live && self.control.is_inside(cx, touch));
        if was_inside != is_inside {
            (class.set_highlighted)(cx, node, is_inside);
        }
        let event = match (was_inside, is_inside) {
            (false, true) => ControlEvent::DragEnter,
            (true, true) => ControlEvent::DragInside,
            (true, false) => ControlEvent::DragExit,
            (false, false) => ControlEvent::DragOutside,
        };
        if is_live {
            self.control.send(cx, event);
        }
    }
}
