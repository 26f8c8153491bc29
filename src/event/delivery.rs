//! Sending an event to a 3.x dispatcher's listeners in turn.

use std::ops::Range;
use std::ptr;
use std::rc::Rc;

use smallvec::SmallVec;

use super::claims::{Claims, TouchKey};
use super::registry::Key;
use super::scene_order::sort_front_to_back;
use super::touch::Claimant;
use super::{Address, Dispatcher, Event, Handler, Listener, Message, Touch, TouchPhase, names};
use crate::camera;
use crate::host::{Counted, Cx, Pinned, Weak, prefetch};
use crate::node::{self, Node};

impl Dispatcher {
    /// `scene` is the running one. Without it, touches and the mouse reach only listeners of fixed priority.
    pub fn dispatch(&self, cx: &mut Cx, scene: Option<&Node>, event: &Event, message: Message<'_>) {
        if !self.enabled.get() {
            return;
        }
        // An exception may have cut the last dispatch short.
        self.settle(cx);
        let delivery = Delivery { dispatcher: self, scene, event };
        self.registry.nesting.during(|| match message {
            Message::Touches(phase, touches) => delivery.send_touches(cx, phase, touches),
            Message::Touch(phase, touch) => delivery.send_touches(cx, phase, &[touch.pin()]),
            _ => {
                let lineup = delivery.line_up(cx, message.name());
                delivery.send(cx, &lineup, message);
            }
        });
        self.settle(cx);
    }

    /// Whether a listener has claimed the touch.
    pub fn follows(&self, cx: &mut Cx, touch: &Touch) -> bool {
        cx.state::<Claims>().is_followed(TouchKey { dispatcher: Address::of(self), touch: Address::of(touch) })
    }
}

/// The listeners of one name in the order of their calls, as it was when the dispatch began.
struct Lineup<'a> {
    dispatcher: &'a Dispatcher,
    keys: Vec<Key>,
    of_nodes: Range<usize>,
}

impl<'a> Lineup<'a> {
    fn empty(dispatcher: &'a Dispatcher) -> Self {
        let keys = dispatcher.registry.spare_lists.borrow_mut().pop().unwrap_or_default();
        Self { dispatcher, keys, of_nodes: 0..0 }
    }
}

impl Drop for Lineup<'_> {
    fn drop(&mut self) {
        self.keys.clear();
        self.dispatcher.registry.spare_lists.borrow_mut().push(std::mem::take(&mut self.keys));
    }
}

/// A listener whose turn has come.
struct Turn {
    listener: Pinned<Listener>,
    handler: Handler,
    node: Option<Weak<Node>>,
}

impl Turn {
    fn is_seen(&self, cx: &mut Cx) -> bool {
        self.node.and_then(|node| node.upgrade(cx)).is_none_or(|node| node.is_seen(cx))
    }

    fn call(&self, cx: &mut Cx, event: &Event, message: Message<'_>) -> bool {
        let node = self.node.and_then(|node| node.upgrade(cx));
        if node.is_none() && self.node.is_some() {
            return false;
        }
        event.target.set(node.as_deref().map_or(ptr::null(), ptr::from_ref));
        let wanted = (self.handler)(cx, &self.listener, event, message);
        // A node that the callback let go of takes its listeners with it before the event goes on.
        drop(node);
        cx.collect();
        wanted
    }
}

struct TouchOffer<'a> {
    turn: &'a Turn,
    event: &'a Event,
    touch: &'a Touch,
    key: TouchKey,
}

impl Claimant for TouchOffer<'_> {
    fn deliver(&self, cx: &mut Cx, phase: TouchPhase) -> bool {
        self.turn.call(cx, self.event, Message::Touch(phase, self.touch)) && self.turn.listener.registered.get()
    }

    fn has_claim(&self, cx: &mut Cx) -> bool {
        self.turn.listener.object().existing_id().is_some_and(|id| cx.state::<Claims>().contains(self.key, id))
    }

    fn set_claim(&self, cx: &mut Cx, claimed: bool) {
        let id = self.turn.listener.object().id(cx);
        cx.state::<Claims>().set(self.key, id, claimed);
    }

    fn swallows(&self) -> bool {
        self.turn.listener.swallows.get() && self.turn.listener.registered.get()
    }
}

struct Delivery<'a> {
    dispatcher: &'a Dispatcher,
    scene: Option<&'a Node>,
    event: &'a Event,
}

impl<'a> Delivery<'a> {
    fn send(&self, cx: &mut Cx, lineup: &Lineup<'_>, message: Message<'_>) {
        self.go_through(cx, lineup, message, |cx, turn| {
            turn.call(cx, self.event, message);
            self.event.stopped.get()
        });
    }

    fn send_touches(&self, cx: &mut Cx, phase: TouchPhase, touches: &[Pinned<Touch>]) {
        let is_wanted = phase == TouchPhase::Began
            || touches.iter().any(|touch| cx.state::<Claims>().is_followed(self.key_of(touch)));
        let one_by_one =
            if is_wanted { self.line_up(cx, names::TOUCH_ONE_BY_ONE) } else { Lineup::empty(self.dispatcher) };
        let all_at_once = self.line_up(cx, names::TOUCH_ALL_AT_ONCE);

        let mut left_over = SmallVec::<[Pinned<Touch>; 4]>::new();
        for touch in touches {
            let swallowed = self.send_touch(cx, &one_by_one, phase, touch);
            if self.event.stopped.get() {
                return;
            }
            left_over.extend((!swallowed).then(|| touch.clone()));
        }
        if !left_over.is_empty() {
            self.send(cx, &all_at_once, Message::Touches(phase, &left_over));
        }
    }

    /// Returns whether a listener kept the touch from the rest.
    fn send_touch(&self, cx: &mut Cx, lineup: &Lineup<'_>, phase: TouchPhase, touch: &Touch) -> bool {
        let key = self.key_of(touch);
        // Listeners that were paused as a touch ended still claim it, and the next touch may have its address. A
        // nested dispatch is different: that is a game passing on a touch which it goes on following itself.
        let is_outermost = self.dispatcher.registry.nesting.depth() == 1;
        if is_outermost && phase == TouchPhase::Began {
            cx.state::<Claims>().forget(key);
        }
        let swallowed = self.go_through(cx, lineup, Message::Touch(phase, touch), |cx, turn| {
            TouchOffer { turn, event: self.event, touch, key }.offer(cx, phase) || self.event.stopped.get()
        });
        if is_outermost && phase.is_last() {
            cx.state::<Claims>().forget(key);
        }
        swallowed
    }

    fn key_of(&self, touch: &Touch) -> TouchKey {
        TouchKey { dispatcher: Address::of(self.dispatcher), touch: Address::of(touch) }
    }

    /// Gives each active listener its turn, until `stops` says so. Returns whether it did.
    fn go_through(
        &self,
        cx: &mut Cx,
        lineup: &Lineup<'_>,
        message: Message<'_>,
        mut stops: impl FnMut(&mut Cx, &Turn) -> bool,
    ) -> bool {
        let Range { start, end } = lineup.of_nodes;
        if !message.is_from_pointer() {
            return self.run(cx, &lineup.keys, Listener::is_active, &mut stops);
        }
        self.run(cx, &lineup.keys[..start], Listener::is_active, &mut stops)
            || self.run_through_cameras(cx, &lineup.keys[start..end], &mut stops)
            || self.run(cx, &lineup.keys[end..], Listener::is_active, &mut stops)
    }

    fn run(
        &self,
        cx: &mut Cx,
        keys: &[Key],
        is_due: fn(&Listener) -> bool,
        stops: &mut impl FnMut(&mut Cx, &Turn) -> bool,
    ) -> bool {
        keys.iter().enumerate().any(|(index, key)| {
            keys.get(index + 6).inspect(|later| self.prefetch(**later));
            self.turn_of(*key, is_due).is_some_and(|turn| stops(cx, &turn))
        })
    }

    /// A touch's callback nearly always starts by asking where its node is.
    #[inline]
    fn prefetch(&self, key: Key) {
        if let Some(entry) = self.dispatcher.registry.index.borrow().entries.get(key) {
            prefetch(entry.listener.address(), size_of::<Listener>() + 64);
            prefetch(Rc::as_ptr(&entry.handler).addr(), 1);
            entry.node.inspect(|(_, node)| prefetch(node.address(), size_of::<Node>()));
        }
    }

    /// Each camera, from the one drawn last, offers a pointer to the nodes that it sees.
    fn run_through_cameras(&self, cx: &mut Cx, keys: &[Key], stops: &mut impl FnMut(&mut Cx, &Turn) -> bool) -> bool {
        // The listeners are chosen together, before the first of them can pause another.
        let active = self.active_in_scene(keys);
        let Some(scene) = self.scene.filter(|_| !active.keys.is_empty()) else { return false };
        let mut stops_if_seen = |cx: &mut Cx, turn: &Turn| turn.is_seen(cx) && stops(cx, turn);
        let mut run =
            |cx: &mut Cx| self.run(cx, &active.keys, |listener| listener.registered.get(), &mut stops_if_seen);
        match &camera::cameras_of(cx, scene)[..] {
            [] => run(cx),
            cameras => cameras.iter().rev().any(|node| camera::through(cx, node, |cx, _| run(cx)) == Some(true)),
        }
    }

    fn active_in_scene(&self, keys: &[Key]) -> Lineup<'a> {
        let mut active = Lineup::empty(self.dispatcher);
        if self.scene.is_some() {
            let entries = &self.dispatcher.registry.index.borrow().entries;
            let is_active = |key: &&Key| entries.get(**key).is_some_and(|entry| entry.listener.is_active());
            active.keys.extend(keys.iter().filter(is_active));
        }
        active
    }

    #[inline]
    fn turn_of(&self, key: Key, is_due: fn(&Listener) -> bool) -> Option<Turn> {
        let index = self.dispatcher.registry.index.borrow();
        let entry = index.entries.get(key).filter(|entry| is_due(&entry.listener))?;
        let node = entry.node.map(|(_, node)| node);
        Some(Turn { listener: entry.listener.pin(), handler: entry.handler.clone(), node })
    }

    fn line_up(&self, cx: &mut Cx, name: &[u8]) -> Lineup<'a> {
        let mut lineup = Lineup::empty(self.dispatcher);
        if !self.dispatcher.listens_to(name) {
            return lineup;
        }
        if let Some(scene) = self.scene {
            self.sort_by_scene(cx, name, scene);
        }
        let index = &mut *self.dispatcher.registry.index.borrow_mut();
        let Some(channel) = index.channels.get_mut(name) else { return lineup };
        channel.sweep(&index.entries);
        let priority = |key: &Key| index.entries[*key].listener.priority.get();
        if !std::mem::replace(&mut channel.fixed_are_sorted, true) {
            channel.fixed.sort_by_key(priority);
        }
        let (early, late) = channel.fixed.split_at(channel.fixed.partition_point(|key| priority(key) < 0));
        lineup.of_nodes = early.len()..early.len() + channel.of_nodes.len();
        [early, &channel.of_nodes, late].iter().for_each(|keys| lineup.keys.extend_from_slice(keys));
        lineup
    }

    /// Works on a copy, since an overridden `sortAllChildren` may change the listeners.
    fn sort_by_scene(&self, cx: &mut Cx, name: &[u8], scene: &Node) {
        let index = &self.dispatcher.registry.index;
        let stamp = |cx: &mut Cx| Some((Address::of(scene), node::order_epoch(cx)));
        let mut copy = Lineup::empty(self.dispatcher);
        match index.borrow().channels.get(name) {
            Some(channel) if channel.of_nodes.len() > 1 && channel.sorted_for != stamp(cx) => {
                copy.keys.extend_from_slice(&channel.of_nodes);
            }
            _ => return,
        }
        sort_front_to_back(cx, scene, &mut copy.keys, |key| Some(index.borrow().entries.get(key)?.node?.1));
        if let Some(channel) = index.borrow_mut().channels.get_mut(name) {
            std::mem::swap(&mut channel.of_nodes, &mut copy.keys);
            channel.sorted_for = stamp(cx);
        }
    }
}
