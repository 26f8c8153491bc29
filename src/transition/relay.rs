//! Handing over from one scene to the next. However a transition ends, each scene that entered exits once.

use std::cell::{Cell, RefCell};

use crate::action::{Action, OrbitAction};
use crate::geometry::{Mat4, Vec2};
use crate::grid::grid_of;
use crate::host::{Counted, Cx, Pinned, Slot, Weak};
use crate::hosting::{self, NodeKind, host};
use crate::node::{Attachment, Node, Part, VisitFlags};
use crate::scheduler::{Target, TimerCallback, Timing};

/// The members of a `TransitionScene` or `CCTransitionScene`.
#[repr(C)]
#[derive(Default)]
pub struct Relay {
    pub new_scene: Slot<Node>,
    pub old_scene: Slot<Node>,
    pub duration: Cell<f32>,
    pub new_on_top: Cell<bool>,
    /// The old scene is being replaced, and not covered.
    pub cleans_up_old: Cell<bool>,
    /// Pictures of the two scenes stand in for them.
    pub draws_neither: Cell<bool>,
}

/// What the transition has started on the two scenes.
#[derive(Default)]
struct Duties {
    actions: RefCell<Vec<(Weak<Node>, Weak<Action>)>>,
    has_arrived: Cell<bool>,
}

impl Relay {
    pub fn init(&self, cx: &mut Cx, node: &Node, new_scene: &Node, seconds: f32) {
        let running = hosting::with_director(cx, |_, director| director.running_scene.get());
        self.duration.set(seconds);
        self.new_scene.set(cx, Some(new_scene));
        self.set_old_scene(cx, running.as_deref());
        node.attachment_or_default::<Duties>();
    }

    /// With nothing to leave, or nothing but the new scene, it leaves an empty one.
    fn set_old_scene(&self, cx: &mut Cx, running: Option<&Node>) -> bool {
        let running = running.filter(|running| self.new_scene.get().is_some_and(|new| !new.is(*running)));
        let empty = running.is_none().then(|| (host().new_node)(cx, NodeKind::Scene).replace(None)).flatten();
        self.old_scene.set(cx, running.or(empty.as_deref()));
        running.is_some()
    }

    pub fn scenes(&self) -> Option<[Pinned<Node>; 2]> {
        Some([self.old_scene.get()?, self.new_scene.get()?])
    }

    /// Runs an action on one of the scenes, for no longer than the transition lasts.
    pub fn run(cx: &mut Cx, node: &Node, scene: &Node, action: &Action) {
        (host().action_manager)(cx, scene).pin().add(cx, action, scene, !scene.running.get());
        node.attachment_or_default::<Duties>().actions.borrow_mut().push((scene.weak(cx), action.weak(cx)));
    }

    pub fn swap_visibility(&self, cx: &mut Cx) {
        for (scene, visible) in self.scenes().iter().flatten().zip([false, true]) {
            scene.dispatch().set_visible(cx, visible);
        }
    }

    /// Puts both scenes straight, and has the new one take over soon after.
    pub fn finish(&self, cx: &mut Cx, node: &Node) {
        self.swap_visibility(cx);
        self.scenes().iter().flatten().for_each(|scene| straighten(cx, scene));
        let transition = node.weak(cx);
        let hand_over = move |cx: &mut Cx, _| {
            if let Some(node) = transition.upgrade(cx) {
                node.part::<Self>().inspect(|relay| relay.hand_over(cx, &node));
            }
        };
        let (timing, paused) = (Timing { interval: 0.0, repeat: 0, delay: 0.0 }, !node.running.get());
        let callback = TimerCallback::keyed(b"cocos_rs_hand_over", hand_over);
        (host().scheduler)(cx, node).pin().schedule(cx, Target::object(node), callback, timing, paused);
    }

    /// It yields to any scene that the game has asked for since.
    pub fn hand_over(&self, cx: &mut Cx, node: &Node) {
        let Some([old, new]) = self.scenes() else { return };
        hosting::with_director(cx, |cx, director| {
            if director.running_scene.get().is_some_and(|running| running.is(node)) && director.next_scene().is_none() {
                director.replace_scene(cx, &new);
                old.dispatch().set_visible(cx, true);
            }
        });
    }
}

fn straighten(cx: &mut Cx, scene: &Node) {
    scene.dispatch().set_position(cx, Vec2::ZERO);
    scene.dispatch().set_uniform_scale(cx, 1.0);
    scene.dispatch().set_rotation(cx, 0.0);
    OrbitAction::straighten(scene);
}

impl Part for Relay {
    fn draw(&self, cx: &mut Cx, _: &Node, transform: &Mat4, flags: VisitFlags) {
        let Some([old, new]) = self.scenes().filter(|_| !self.draws_neither.get()) else { return };
        for scene in if self.new_on_top.get() { [old, new] } else { [new, old] } {
            scene.dispatch_visit(cx, transform, flags);
        }
    }

    fn takes_over_from(&self, cx: &mut Cx, previous: Option<&Node>) -> bool {
        let mut held = std::iter::successors(previous.map(Node::pin), |node| node.part::<Self>()?.old_scene.get());
        match held.position(|node| node.part::<Self>().is_some_and(|other| std::ptr::eq(other, self))) {
            Some(0) => true,
            // A later transition has it for its old scene, and must end before this one can start again.
            Some(_) => false,
            None => self.set_old_scene(cx, previous),
        }
    }
}

fn parties(node: &Node) -> Option<(&Relay, [Pinned<Node>; 2])> {
    node.part::<Relay>().and_then(|relay| Some((relay, relay.scenes()?)))
}

impl Attachment for Duties {
    fn entered(&self, cx: &mut Cx, node: &Node) {
        let Some((relay, [old, new])) = parties(node) else { return };
        relay.cleans_up_old.set(hosting::with_director(cx, |_, director| director.cleans_up_scene.get()));
        hosting::enable_input(cx, false);
        if !old.has_entered() {
            old.dispatch_enter(cx);
        }
        old.dispatch().on_exit_transition_did_start(cx);
        if !new.has_entered() {
            new.dispatch_enter(cx);
        }
    }

    fn exited(&self, cx: &mut Cx, node: &Node) {
        let Some((relay, [old, new])) = parties(node) else { return };
        let next = hosting::with_director(cx, |_, director| director.next_scene());
        self.has_arrived.set(next.is_some_and(|next| next.is(&*new)));
        for (scene, action) in self.actions.take() {
            if let (Some(scene), Some(action)) = (scene.upgrade(cx), action.upgrade(cx)) {
                (host().action_manager)(cx, &scene).pin().remove(cx, &action);
                grid_of(&scene).inspect(|grid| grid.active.set(false));
                straighten(cx, &scene);
            }
        }
        [&old, &new].iter().for_each(|scene| scene.dispatch().set_visible(cx, true));
        hosting::enable_input(cx, true);
        old.dispatch_exit(cx);
        if self.has_arrived.get() {
            return new.dispatch().on_enter_transition_did_finish(cx);
        }
        if new.has_entered() {
            new.dispatch().on_exit_transition_did_start(cx);
            new.dispatch_exit(cx);
        }
        // If a scene has been pushed over it, popping that goes straight to the new one.
        hosting::with_director(cx, |_, director| director.substitute(node, &new));
        if relay.cleans_up_old.replace(false) {
            old.dispatch().cleanup(cx);
        }
    }

    fn cleaned_up(&self, cx: &mut Cx, node: &Node) {
        let Some((relay, [old, new])) = parties(node) else { return };
        if relay.cleans_up_old.replace(false) {
            old.dispatch().cleanup(cx);
        }
        if !self.has_arrived.get() && !new.has_entered() {
            new.dispatch().cleanup(cx);
        }
    }
}
