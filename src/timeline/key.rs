//! A value that a property has at one frame.

use std::cell::{Cell, RefCell};
use std::ptr;
use std::rc::Rc;

use super::value::show_picture;
use super::{TimelineAction, TimelineClass, TimelineOrigin, TimelineTrack, TimelineValue};
use crate::action::Curve;
use crate::host::{Counted, Cx, Object, Pinned, Retained, Weak, allocate, dialect};
use crate::node::Node;

/// The start of a `Frame`.
#[repr(C)]
pub struct TimelineKey {
    object: Object,
    pub index: Cell<u32>,
    pub tween: Cell<bool>,
    /// It is entered even by a step that jumps over it.
    pub enter_when_passed: Cell<bool>,
    pub tween_type: Cell<i32>,
    /// These two are for a game's own classes of key to read. The engine goes by its weak handles.
    shown_track: Cell<*const TimelineTrack>,
    shown_node: Cell<*const Node>,
    pub value: Cell<TimelineValue>,
    pub engine: TimelineKeyInternals,
}

/// The part of a key that only the engine sees. C reserves 15 words.
pub struct TimelineKeyInternals {
    pub origin: TimelineOrigin,
    track: Cell<Option<Weak<TimelineTrack>>>,
    node: Cell<Option<Weak<Node>>>,
    /// The value of the key that follows, as it was when this one was entered.
    goal: Cell<TimelineValue>,
    pub text: RefCell<Option<Rc<Vec<u8>>>>,
    pub easing: RefCell<Vec<f32>>,
}
const _: () = assert!(size_of::<TimelineKeyInternals>() == 15 * 8);

/// The `TweenType` that stands for none.
const NO_EASING: i32 = 10_000;

impl TimelineKeyInternals {
    pub fn new(class: Option<&'static TimelineClass>) -> Self {
        Self {
            origin: TimelineOrigin::new(class),
            track: Cell::default(),
            node: Cell::default(),
            goal: Cell::new(TimelineValue::Custom),
            text: RefCell::default(),
            easing: RefCell::default(),
        }
    }
}

impl Counted for TimelineKey {
    #[inline]
    fn object(&self) -> &Object {
        &self.object
    }
}

impl TimelineKey {
    pub fn create(cx: &mut Cx, class: Option<&'static TimelineClass>, value: TimelineValue) -> Retained<Self> {
        let key = class.and_then(|class| (class.new_key)(cx, &value).replace(None)).unwrap_or_else(|| {
            allocate(|object| Self {
                object,
                index: Cell::default(),
                tween: Cell::new(true),
                enter_when_passed: Cell::default(),
                tween_type: Cell::default(),
                shown_track: Cell::new(ptr::null()),
                shown_node: Cell::new(ptr::null()),
                value: Cell::new(value),
                engine: TimelineKeyInternals::new(None),
            })
        });
        key.value.set(value);
        key.enter_when_passed.set(value == TimelineValue::Event);
        key
    }

    pub fn text(&self) -> Rc<Vec<u8>> {
        self.engine.text.borrow().clone().unwrap_or_default()
    }

    pub fn set_text(&self, text: &[u8]) {
        self.engine.text.replace((!text.is_empty()).then(|| Rc::new(text.into())));
    }

    #[inline]
    pub fn node(&self, cx: &mut Cx) -> Option<Pinned<Node>> {
        self.engine.node.get()?.upgrade(cx)
    }

    pub fn track(&self, cx: &mut Cx) -> Option<Pinned<TimelineTrack>> {
        self.engine.track.get()?.upgrade(cx)
    }

    pub fn set_track(&self, cx: &mut Cx, track: Option<&TimelineTrack>) {
        self.engine.track.set(track.map(|track| track.weak(cx)));
        self.shown_track.set(track.map_or(ptr::null(), ptr::from_ref));
    }

    pub fn bind(&self, cx: &mut Cx, node: Option<&Node>) {
        self.engine.node.set(node.map(|node| node.weak(cx)));
        self.shown_node.set(node.map_or(ptr::null(), ptr::from_ref));
    }

    /// The playhead has reached this key, at `frame`.
    pub fn enter(&self, cx: &mut Cx, next: &Self, frame: i32) {
        let (value, index) = (self.value.get(), self.index.get().cast_signed());
        self.engine.goal.set(next.value.get());
        match (value, self.node(cx), self.engine.origin.class) {
            (TimelineValue::Event, ..) => self.with_player(cx, |cx, player| {
                if index <= frame && (player.start.get()..=player.end.get()).contains(&index) {
                    player.dispatch_announce(cx, self);
                }
            }),
            (_, None, _) => {}
            (TimelineValue::Texture, Some(node), _) => show_picture(cx, &node, &self.text()),
            (TimelineValue::Nested(playback), Some(node), _) => self.with_player(cx, |cx, outer| {
                playback.start(cx, &node, &self.text(), outer.duration.get().saturating_sub(index));
            }),
            (TimelineValue::Blend(blend), Some(node), Some(class)) => (class.set_blend)(cx, &node, blend),
            (_, Some(node), _) => value.write(cx, &node),
        }
    }

    /// The playhead is this fraction of the way to the next key.
    pub fn apply(&self, cx: &mut Cx, fraction: f32) {
        if !self.tween.get() {
            return;
        }
        let is_eased = !matches!(self.tween_type.get(), 0 | NO_EASING);
        match self.overrides(cx) {
            Some(class) => {
                let fraction = if is_eased { (class.ease_key)(cx, self, fraction) } else { fraction };
                (class.blend_key)(cx, self, fraction);
            }
            None => self.blend(cx, if is_eased { self.ease(fraction) } else { fraction }),
        }
    }

    pub fn ease(&self, fraction: f32) -> f32 {
        Curve::of_tween_type(self.tween_type.get(), &self.engine.easing.borrow()).at(fraction, dialect())
    }

    pub fn blend(&self, cx: &mut Cx, fraction: f32) {
        if let Some(value) = self.value.get().towards(self.engine.goal.get(), fraction)
            && let Some(node) = self.node(cx)
        {
            value.write(cx, &node);
        }
    }

    pub fn with_player(&self, cx: &mut Cx, act: impl FnOnce(&mut Cx, TimelineAction<'_>)) {
        let action = self.track(cx).and_then(|track| track.player(cx));
        if let Some(player) = action.as_deref().and_then(TimelineAction::of) {
            act(cx, player);
        }
    }

    /// Takes another key's frame and easing.
    pub fn copy_timing(&self, other: &Self) {
        self.index.set(other.index.get());
        self.tween.set(other.tween.get());
        self.tween_type.set(other.tween_type.get());
        let easing = other.engine.easing.borrow().clone();
        self.engine.easing.replace(easing);
    }

    pub fn duplicate(&self, cx: &mut Cx) -> Retained<Self> {
        let copy = Self::create(cx, self.engine.origin.class, self.value.get());
        copy.copy_timing(self);
        copy.engine.text.replace(self.engine.text.borrow().clone());
        copy
    }

    /// A game's override is about to run, and must not find a node that is gone.
    #[inline]
    fn overrides(&self, cx: &mut Cx) -> Option<&'static TimelineClass> {
        let class = self.engine.origin.overrides(&self.object)?;
        if self.engine.node.get().is_some() && self.node(cx).is_none() {
            self.bind(cx, None);
        }
        Some(class)
    }

    pub(super) fn dispatch_enter(&self, cx: &mut Cx, next: &Self, frame: i32) {
        match self.overrides(cx) {
            Some(class) => (class.enter_key)(cx, self, next, frame),
            None => self.enter(cx, next, frame),
        }
    }

    pub(super) fn dispatch_apply(&self, cx: &mut Cx, fraction: f32) {
        match self.overrides(cx) {
            Some(class) => (class.apply_key)(cx, self, fraction),
            None => self.apply(cx, fraction),
        }
    }

    pub(super) fn dispatch_bind(&self, cx: &mut Cx, node: Option<&Node>) {
        match self.overrides(cx) {
            Some(class) => (class.bind_key)(cx, self, node),
            None => self.bind(cx, node),
        }
    }

    pub(super) fn dispatch_duplicate(&self, cx: &mut Cx) -> Option<Retained<Self>> {
        match self.overrides(cx) {
            Some(class) => (class.clone_key)(cx, self).get().map(|copy| copy.retain()),
            None => Some(self.duplicate(cx)),
        }
    }
}
