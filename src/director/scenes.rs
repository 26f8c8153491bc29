//! The stack of scenes. A change to it shows in the next frame, between the update and the drawing.

use super::{Director, DirectorEvent};
use crate::host::{Counted, Cx, Pinned};
use crate::node::Node;

impl Director {
    pub fn run_with_scene(&self, cx: &mut Cx, scene: &Node) {
        self.push_scene(scene);
        self.start_animation(cx);
    }

    pub fn push_scene(&self, scene: &Node) {
        self.engine.scenes.borrow_mut().push(scene.retain());
        self.show_top_next(false);
    }

    pub fn replace_scene(&self, cx: &mut Cx, scene: &Node) {
        let has_begun = if self.is_v2() { self.depth() > 0 } else { self.running_scene.get().is_some() };
        if !has_begun {
            return self.run_with_scene(cx, scene);
        }
        let scene = scene.retain();
        match self.next_scene() {
            Some(overtaken) if self.is_v2() => stop_if_abandoned(cx, &overtaken),
            Some(overtaken) if overtaken.is(&*scene) => return,
            Some(overtaken) => self.discard(cx, &overtaken),
            None => {}
        }
        let mut scenes = self.engine.scenes.borrow_mut();
        scenes.pop();
        scenes.push(scene);
        drop(scenes);
        self.show_top_next(true);
    }

    /// Popping the last scene ends the director.
    pub fn pop_scene(&self) {
        if self.engine.scenes.borrow_mut().pop().is_none() {
            log::error!("popScene: there is no scene to pop");
        } else if self.depth() == 0 {
            self.ends_next_frame.set(true);
        } else {
            self.show_top_next(true);
        }
    }

    /// Leaves `level` scenes on the stack. Level zero ends the director.
    pub fn pop_to_level(&self, cx: &mut Cx, level: i32) {
        let level = match usize::try_from(level) {
            Err(_) => return log::error!("popToSceneStackLevel: the level {level} is negative"),
            Ok(0) => return self.ends_next_frame.set(true),
            Ok(level) if level >= self.depth() => return,
            Ok(level) => level,
        };
        // 3.x lets the running scene exit in the next frame. 2.x has it exit now, and again then.
        if !self.is_v2() && self.top().zip(self.running_scene.get()).is_some_and(|(top, running)| top.is(&*running)) {
            self.engine.scenes.borrow_mut().pop();
        }
        for _ in level..self.depth() {
            if let Some(top) = self.top() {
                self.discard(cx, &top);
            }
            self.engine.scenes.borrow_mut().pop();
            cx.collect();
        }
        self.show_top_next(!self.is_v2());
    }

    /// A node that is drawn over every scene. Only 3.x has it enter and exit.
    pub fn set_notification_node(&self, cx: &mut Cx, node: Option<&Node>) {
        let node = node.map(Node::pin);
        if let Some(old) = self.notification_node.get().filter(|_| !self.is_v2()) {
            exit(cx, &old);
            old.dispatch().cleanup(cx);
        }
        self.notification_node.set(cx, node.as_deref());
        if let Some(node) = node.filter(|_| !self.is_v2()) {
            enter(cx, &node);
        }
    }

    /// A transition has the scene before it exit, and the scene after it enter.
    pub(super) fn show_next_scene(&self, cx: &mut Cx) {
        if self.next_scene().is_none() {
            return;
        }
        self.announce(cx, DirectorEvent::BeforeSetNextScene);
        let running = self.running_scene.get();
        let is_transition = self.next_scene().is_some_and(|next| next.takes_over_from(cx, running.as_deref()));
        // A scene that is already on show is the one that a transition has brought in.
        let brought_in = self.next_scene().filter(|next| next.has_entered());
        if let Some(running) = running.filter(|_| !is_transition) {
            exit(cx, &running);
            if self.cleans_up_scene.get() {
                running.dispatch().cleanup(cx);
            }
        }
        // Those callbacks may have asked for another.
        if let Some(passed_over) = &brought_in
            && passed_over.has_entered()
            && self.next_scene().is_some_and(|next| !next.is(&**passed_over))
        {
            exit(cx, passed_over);
        }
        if let Some(next) = self.engine.next_scene.take() {
            self.running_scene.set(cx, Some(&next));
            if !(brought_in.is_some() && next.has_entered()) {
                enter(cx, &next);
            }
        }
        self.announce(cx, DirectorEvent::AfterSetNextScene);
    }

    /// Stops a scene that will not be shown again.
    fn discard(&self, cx: &mut Cx, scene: &Node) {
        if scene.running.get() {
            if self.is_v2() { exit(cx, scene) } else { scene.dispatch().on_exit(cx) }
        }
        scene.dispatch().cleanup(cx);
    }

    fn show_top_next(&self, cleans_up: bool) {
        self.cleans_up_scene.set(cleans_up);
        self.engine.next_scene.replace(self.top());
    }

    /// Has a scene that waits on the stack give its place to another.
    pub fn substitute(&self, old: &Node, new: &Node) {
        self.engine
            .scenes
            .borrow_mut()
            .iter_mut()
            .filter(|scene| scene.is(old))
            .for_each(|scene| *scene = new.retain());
    }

    pub fn next_scene(&self) -> Option<Pinned<Node>> {
        self.engine.next_scene.borrow().clone()
    }

    fn top(&self) -> Option<Pinned<Node>> {
        self.engine.scenes.borrow().last().map(|scene| scene.pin())
    }

    fn depth(&self) -> usize {
        self.engine.scenes.borrow().len()
    }
}

fn enter(cx: &mut Cx, root: &Node) {
    root.dispatch_enter(cx);
    root.dispatch().on_enter_transition_did_finish(cx);
}

pub(super) fn exit(cx: &mut Cx, root: &Node) {
    root.dispatch().on_exit_transition_did_start(cx);
    root.dispatch().on_exit(cx);
}

/// 2.x sends no `cleanup` to a scene that never ran, so its timers would keep its nodes alive, as orphans.
fn stop_if_abandoned(cx: &mut Cx, scene: &Node) {
    fn stop(cx: &mut Cx, node: &Node) {
        node.dispatch().stop_actions_and_timers(cx);
        node.for_each_child(cx, stop);
    }
    if !scene.running.get() && scene.object().owner_count() == 1 {
        stop(cx, scene);
    }
}
