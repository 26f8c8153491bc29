//! The keys of one property of one node.

use std::cell::{Cell, RefCell};

use super::cursor::{Cursor, Landing, Stride};
use super::{TimelineClass, TimelineKey, TimelineOrigin};
use crate::action::Action;
use crate::host::{Counted, Cx, Object, Pinned, Retained, Slot, Weak, allocate};
use crate::node::Node;

/// The start of a `Timeline`.
#[repr(C)]
pub struct TimelineTrack {
    object: Object,
    pub action_tag: Cell<i32>,
    pub engine: TimelineTrackInternals,
}

/// The part of a track that only the engine sees. C reserves 13 words.
pub struct TimelineTrackInternals {
    pub origin: TimelineOrigin,
    keys: RefCell<Vec<Retained<TimelineKey>>>,
    current: Slot<TimelineKey>,
    cursor: Cell<Cursor>,
    player: Cell<Option<Weak<Action>>>,
    node: Cell<Option<Weak<Node>>>,
}
const _: () = assert!(size_of::<TimelineTrackInternals>() == 13 * 8);

impl TimelineTrackInternals {
    pub fn new(class: Option<&'static TimelineClass>) -> Self {
        Self {
            origin: TimelineOrigin::new(class),
            keys: RefCell::default(),
            current: Slot::default(),
            cursor: Cell::default(),
            player: Cell::default(),
            node: Cell::default(),
        }
    }
}

impl Counted for TimelineTrack {
    #[inline]
    fn object(&self) -> &Object {
        &self.object
    }
}

impl TimelineTrack {
    pub fn create(cx: &mut Cx, class: Option<&'static TimelineClass>, action_tag: i32) -> Retained<Self> {
        let native = |object| Self { object, action_tag: Cell::default(), engine: TimelineTrackInternals::new(None) };
        let track = class.and_then(|class| (class.new_track)(cx).replace(None)).unwrap_or_else(|| allocate(native));
        track.action_tag.set(action_tag);
        track
    }

    pub fn key(&self, position: usize) -> Option<Pinned<TimelineKey>> {
        self.engine.keys.borrow().get(position).map(|key| key.pin())
    }

    /// A position past the end is the end.
    pub fn insert(&self, cx: &mut Cx, key: &TimelineKey, position: usize) {
        key.set_track(cx, Some(self));
        let keys = &mut *self.engine.keys.borrow_mut();
        keys.insert(position.min(keys.len()), key.retain());
    }

    pub fn remove(&self, cx: &mut Cx, key: &TimelineKey) {
        key.set_track(cx, None);
        self.engine.keys.borrow_mut().retain(|other| !other.is(key));
        if self.is_current(key) {
            self.engine.current.replace(None);
        }
    }

    pub fn player(&self, cx: &mut Cx) -> Option<Pinned<Action>> {
        self.engine.player.get()?.upgrade(cx)
    }

    pub fn set_player(&self, cx: &mut Cx, player: Option<&Action>) {
        self.engine.player.set(player.map(|player| player.weak(cx)));
    }

    pub fn node(&self, cx: &mut Cx) -> Option<Pinned<Node>> {
        self.engine.node.get()?.upgrade(cx)
    }

    pub fn bind(&self, cx: &mut Cx, node: Option<&Node>) {
        self.engine.node.set(node.map(|node| node.weak(cx)));
        self.keys().for_each(|key| key.dispatch_bind(cx, node));
    }

    /// Jumps to a frame, over any events between.
    pub fn seek(&self, cx: &mut Cx, frame: i32) {
        let Some((landing, again)) = self.move_cursor(|cursor, keys| cursor.seek(keys, frame.cast_unsigned())) else {
            return;
        };
        if again || self.key(landing.key).is_some_and(|key| !self.is_current(&key)) {
            self.land(cx, landing);
        }
        self.apply(cx, frame);
    }

    /// Plays on to a frame, through the events between.
    pub fn advance(&self, cx: &mut Cx, frame: i32) {
        if !self.engine.cursor.get().covers(frame.cast_unsigned()) {
            self.walk_to(cx, frame.cast_unsigned());
        }
        self.apply(cx, frame);
    }

    fn walk_to(&self, cx: &mut Cx, frame: u32) {
        // Once round is enough, unless an event keeps moving the playhead back.
        let count = self.engine.keys.borrow().len();
        for strides in 0..count {
            match self.move_cursor(|cursor, keys| cursor.stride(keys, frame, strides == 0)) {
                Stride::Stays => return,
                Stride::Lands(landing) => return self.land(cx, landing),
                Stride::Passes(passed) if self.key(passed.key).is_some_and(|key| key.enter_when_passed.get()) => {
                    self.enter(cx, passed);
                }
                Stride::Passes(_) => {}
            }
        }
    }

    fn move_cursor<R>(&self, change: impl FnOnce(&mut Cursor, &[Retained<TimelineKey>]) -> R) -> R {
        let mut cursor = self.engine.cursor.get();
        let result = change(&mut cursor, &self.engine.keys.borrow());
        self.engine.cursor.set(cursor);
        result
    }

    fn land(&self, cx: &mut Cx, landing: Landing) {
        self.engine.current.replace(self.key(landing.key).map(|key| key.retain()));
        self.enter(cx, landing);
    }

    fn enter(&self, cx: &mut Cx, Landing { key, goal, frame }: Landing) {
        if let (Some(key), Some(goal)) = (self.key(key), self.key(goal)) {
            key.dispatch_enter(cx, &goal, frame.cast_signed());
        }
    }

    fn apply(&self, cx: &mut Cx, frame: i32) {
        if let Some(key) = self.engine.current.get() {
            key.dispatch_apply(cx, self.engine.cursor.get().fraction(frame.cast_unsigned()));
        }
    }

    fn is_current(&self, key: &TimelineKey) -> bool {
        std::ptr::eq(self.engine.current.as_ptr(), key)
    }

    /// The list may change meanwhile.
    pub fn keys(&self) -> impl Iterator<Item = Pinned<TimelineKey>> {
        (0..).map_while(|position| self.key(position))
    }

    pub fn duplicate(&self, cx: &mut Cx) -> Retained<Self> {
        let copy = Self::create(cx, self.engine.origin.class, self.action_tag.get());
        for key in self.keys() {
            if let Some(key) = key.dispatch_duplicate(cx) {
                copy.insert(cx, &key, usize::MAX);
            }
        }
        copy
    }

    #[inline]
    pub(super) fn overrides(&self) -> Option<&'static TimelineClass> {
        self.engine.origin.overrides(&self.object)
    }
}
