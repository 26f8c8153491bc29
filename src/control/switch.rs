//! A strip with an on side and an off side, which slides behind a mask.

use std::cell::Cell;
use std::rc::Rc;

use super::base::{ControlEvent, show_pressed};
use super::nodes::{adopt, location_in, middle_of, new_node, place, run, size_of};
use super::{Control, dim};
use crate::action::{Action, Tween};
use crate::clip::{StencilClip, StencilMode};
use crate::event::{Touch, TouchPhase};
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Counted, Cx, Dialect, Retained, Slot, dialect};
use crate::hosting::NodeKind;
use crate::node::{Attachment, Node};
use crate::sprite::SpriteNode;
use crate::texture::Texture;

const SLIDE_SECONDS: f32 = 0.2;

/// What a switch is made from. Only the labels may be null.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SwitchParts<'a> {
    pub mask: Option<&'a Node>,
    pub on: Option<&'a Node>,
    pub off: Option<&'a Node>,
    pub thumb: Option<&'a Node>,
    pub on_label: Option<&'a Node>,
    pub off_label: Option<&'a Node>,
}

/// It is attached to the switch's face.
struct Strip {
    sides: [Retained<Node>; 2],
    labels: [Option<Retained<Node>>; 2],
    thumb: Retained<Node>,
    size: Size,
    /// Zero when the switch is on, and `off_shift` when it is off.
    shift: Cell<f32>,
    off_shift: f32,
}

impl Attachment for Strip {}

impl Strip {
    fn slide_to(&self, cx: &mut Cx, shift: f32) {
        self.shift.set(if shift <= self.off_shift { self.off_shift } else { shift.min(0.0) });
        let joint = self.shift.get() + size_of(cx, &self.sides[0]).width;
        let nudge = size_of(cx, &self.thumb).width / 6.0;
        for ((side, label), outwards) in self.sides.iter().zip(&self.labels).zip([-1.0, 1.0]) {
            let half = middle_of(cx, side);
            let middle = Vec2::new(joint + half.x * outwards, half.y);
            side.dispatch().set_position(cx, middle);
            if let Some(label) = label {
                place(cx, label, Vec2::MIDDLE, middle + Vec2::new(nudge * outwards, 0.0));
            }
        }
        self.thumb.dispatch().set_position(cx, Vec2::new(joint, self.size.height / 2.0));
    }

    fn masked_parts(&self) -> impl Iterator<Item = &Retained<Node>> {
        self.sides.iter().chain(self.labels.iter().flatten())
    }
}

/// A view of a `ControlSwitch` or `CCControlSwitch`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ControlSwitch<'a> {
    pub control: Control<'a>,
    pub face: &'a Slot<Node>,
    /// Where on the strip the finger has hold of it.
    pub grip: &'a Cell<f32>,
    pub moved: &'a Cell<bool>,
    pub is_on: &'a Cell<bool>,
}

impl ControlSwitch<'_> {
    pub fn assemble(self, cx: &mut Cx, parts: SwitchParts<'_>) -> bool {
        let texture = parts.mask.and_then(SpriteNode::of).and_then(|mask| mask.texture.get());
        let (Some(texture), Some(on), Some(off), Some(thumb)) = (texture, parts.on, parts.off, parts.thumb) else {
            log::error!("ControlSwitch: one of its sprites is null");
            return false;
        };
        let size = texture.content_size();
        let strip = Strip {
            sides: [on, off].map(Node::retain),
            labels: [parts.on_label, parts.off_label].map(|label| label.map(Node::retain)),
            thumb: thumb.retain(),
            size,
            shift: Cell::default(),
            off_shift: middle_of(cx, thumb).x - size_of(cx, on).width,
        };
        let face = new_face(cx, &texture, &strip);
        face.attach(strip).slide_to(cx, 0.0);
        self.face.set(cx, Some(&face));
        self.is_on.set(true);

        let node = self.control.node;
        adopt(cx, node, &face);
        node.set_ignore_anchor(false);
        node.dispatch().set_anchor(cx, Vec2::MIDDLE);
        node.dispatch().set_content_size(cx, size);
        true
    }

    fn strip(self) -> Option<Rc<Strip>> {
        self.face.get()?.attachment()
    }

    pub fn set_on(self, cx: &mut Cx, is_on: bool, animated: bool) {
        self.is_on.set(is_on);
        if let (Some(face), Some(strip)) = (self.face.get(), self.strip()) {
            let (from, to) = (strip.shift.get(), if is_on { 0.0 } else { strip.off_shift });
            if animated {
                let slide = Tween::new(from, to, move |cx, _, shift| strip.slide_to(cx, shift));
                run(cx, &face, &Action::lasting(SLIDE_SECONDS, slide));
            } else {
                strip.slide_to(cx, to);
            }
        }
        self.control.send(cx, ControlEvent::ValueChanged);
    }

    /// 2.x dims the strip. 3.x dims only the mask behind it.
    pub fn set_enabled(self, cx: &mut Cx, enabled: bool) {
        self.control.enabled.set(enabled);
        match self.strip().filter(|_| dialect() == Dialect::V2) {
            Some(strip) => strip.masked_parts().for_each(|part| dim(cx, Some(part), enabled)),
            None => dim(cx, self.face.get().as_deref(), enabled),
        }
    }

    /// For a touch that begins, returns whether the switch follows it. A cancelled touch counts as one that ends.
    pub fn on_touch(self, cx: &mut Cx, phase: TouchPhase, touch: &Touch) -> bool {
        let Some(strip) = self.strip() else { return false };
        let x = location_in(cx, self.control.node, touch).x;
        match phase {
            TouchPhase::Began if !self.control.accepts(cx, touch) => return false,
            TouchPhase::Began => {
                self.moved.set(false);
                self.grip.set(x - strip.shift.get());
                show_pressed(cx, Some(&strip.thumb), true);
            }
            TouchPhase::Moved => {
                self.moved.set(true);
                strip.slide_to(cx, x - self.grip.get());
            }
            TouchPhase::Ended | TouchPhase::Cancelled => {
                show_pressed(cx, Some(&strip.thumb), false);
                self.set_on(cx, if self.moved.get() { x >= strip.size.width / 2.0 } else { !self.is_on.get() }, true);
            }
        }
        true
    }
}

/// 3.x shows the mask itself behind the strip, and clips the thumb too.
fn new_face(cx: &mut Cx, mask: &Texture, strip: &Strip) -> Retained<Node> {
    let is_v3 = dialect() == Dialect::V3;
    let new_mask = |cx: &mut Cx, flipped| {
        let node = new_node(cx, NodeKind::Sprite);
        if let Some(sprite) = SpriteNode::of(&node) {
            sprite.init(cx, Some(mask), Rect::of_size(strip.size), false);
            sprite.set_flipped(cx, false, flipped);
        }
        node.dispatch().set_position(cx, strip.size.at(Vec2::MIDDLE));
        node
    };
    let face = if is_v3 { new_mask(cx, true) } else { new_node(cx, NodeKind::Plain) };
    let (window, stencil) = (new_node(cx, NodeKind::Drawn), new_mask(cx, !is_v3));
    let clip = window.own_part(StencilClip::default());
    clip.mode.set(StencilMode { alpha_threshold: if is_v3 { 0.1 } else { 0.5 }, inverted: false });
    clip.set_stencil(cx, &window, Some(&stencil));
    strip.masked_parts().for_each(|part| adopt(cx, &window, part));
    adopt(cx, &face, &window);
    adopt(cx, if is_v3 { &window } else { &face }, &strip.thumb);
    face
}
