//! Entering and leaving the running scene. Whatever callbacks do, every enter has one exit.

use super::{Attachment, Node, Part};
use crate::host::{Cx, Dialect, dialect, engine_state};

#[derive(Default)]
struct RunningNodes(i32);
engine_state!(RunningNodes);

/// The values of `kNodeOnEnter` and its like.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LifeEvent {
    Enter,
    Exit,
    EnterTransitionDidFinish,
    ExitTransitionDidStart,
    Cleanup,
}

/// How a script engine follows a node. The dialects tell it at different points among the node's children.
pub type LifeObserver = extern "C-unwind" fn(&mut Cx, &Node, event: LifeEvent);

pub fn running_count(cx: &mut Cx) -> i32 {
    cx.state::<RunningNodes>().0
}

impl Node {
    /// Calls the virtual `onEnter`, and notes that an `onExit` is owed even if an override skips the base class.
    pub fn dispatch_enter(&self, cx: &mut Cx) {
        if !self.engine.entered.replace(true) {
            // It may be in the middle of its exit.
            self.set_running(cx, false);
        }
        self.dispatch().on_enter(cx);
    }

    /// Whether an `onExit` is owed.
    pub fn has_entered(&self) -> bool {
        self.engine.entered.get()
    }

    pub fn takes_over_from(&self, cx: &mut Cx, previous: Option<&Node>) -> bool {
        self.engine.part.get().is_some_and(|part| part.takes_over_from(cx, previous))
    }

    /// Calls the virtual `onExit`, if one is owed.
    pub fn dispatch_exit(&self, cx: &mut Cx) {
        if self.engine.entered.replace(false) {
            self.dispatch().on_exit(cx);
        }
    }

    /// A 2.x node is running while its children enter. A 3.x node is not, until they have.
    pub fn on_enter(&self, cx: &mut Cx) {
        self.engine.entered.set(true);
        self.transition_finished.set(false);
        let is_repeated = self.running.get();
        match dialect() {
            Dialect::V2 => {
                self.set_running(cx, true);
                self.report(cx, LifeEvent::Enter);
            }
            Dialect::V3 => self.for_each_component(cx, |cx, class, component| (class.on_enter)(cx, component)),
        }
        self.enter_children(cx, is_repeated);
        if self.engine.entered.get() {
            self.dispatch().resume(cx);
            self.set_running(cx, true);
            self.tell_attachments(cx, <dyn Attachment>::entered);
            self.report_in(Dialect::V3, cx, LifeEvent::Enter);
            self.with_companion(|companion| companion.dispatch_enter(cx));
            self.for_each_protected(cx, |cx, child| {
                if self.has_entered() && !child.has_entered() {
                    child.dispatch_enter(cx);
                }
            });
        }
    }

    /// One that is also some node's child hears from its parent instead.
    fn with_companion(&self, tell: impl FnOnce(&Node)) {
        if let Some(companion) = self.engine.part.get().and_then(Part::companion).filter(|node| !node.parent.is_set()) {
            tell(&companion);
        }
    }

    /// Only a game's own second call of `onEnter` has a child enter twice, as in the originals.
    fn enter_children(&self, cx: &mut Cx, is_repeated: bool) {
        let enter_where = |cx: &mut Cx, wanted: &dyn Fn(&Node) -> bool| {
            let mut any = false;
            self.for_each_child(cx, |cx, child| {
                if self.engine.entered.get() && !child.engine.leaving.get() && wanted(child) {
                    any = true;
                    child.dispatch_enter(cx);
                }
            });
            any
        };
        let epoch = super::order_epoch(cx);
        enter_where(cx, &|child| {
            !child.has_entered() || (is_repeated && (dialect() == Dialect::V3 || !child.running.get()))
        });
        // Siblings that those children added, while this node was not yet running, have had no `onEnter`.
        while epoch != super::order_epoch(cx) && enter_where(cx, &|child| !child.engine.entered.get()) {}
    }

    pub fn on_enter_transition_did_finish(&self, cx: &mut Cx) {
        self.transition_finished.set(true);
        self.report_in(Dialect::V2, cx, LifeEvent::EnterTransitionDidFinish);
        self.for_each_child(cx, |cx, child| child.dispatch().on_enter_transition_did_finish(cx));
        self.report_in(Dialect::V3, cx, LifeEvent::EnterTransitionDidFinish);
        self.with_companion(|companion| companion.dispatch().on_enter_transition_did_finish(cx));
        self.for_each_protected(cx, |cx, child| child.dispatch().on_enter_transition_did_finish(cx));
    }

    pub fn on_exit_transition_did_start(&self, cx: &mut Cx) {
        self.with_companion(|companion| companion.dispatch().on_exit_transition_did_start(cx));
        self.for_each_child(cx, |cx, child| child.dispatch().on_exit_transition_did_start(cx));
        self.report(cx, LifeEvent::ExitTransitionDidStart);
        self.for_each_protected(cx, |cx, child| child.dispatch().on_exit_transition_did_start(cx));
    }

    pub fn on_exit(&self, cx: &mut Cx) {
        self.engine.entered.set(false);
        self.with_companion(|companion| companion.dispatch_exit(cx));
        if dialect() == Dialect::V3 {
            self.for_each_component(cx, |cx, class, component| (class.on_exit)(cx, component));
        }
        // A callback may put it back in the scene, with those children that have not yet left.
        if self.has_entered() {
            return;
        }
        self.tell_attachments(cx, <dyn Attachment>::exited);
        self.dispatch().pause(cx);
        self.set_running(cx, false);
        let exit = |cx: &mut Cx, child: &Node| {
            if !self.has_entered() {
                child.dispatch_exit(cx);
            }
        };
        self.for_each_child(cx, exit);
        self.report(cx, LifeEvent::Exit);
        self.for_each_protected(cx, exit);
    }

    pub fn cleanup(&self, cx: &mut Cx) {
        self.report_in(Dialect::V3, cx, LifeEvent::Cleanup);
        self.dispatch().stop_actions_and_timers(cx);
        self.tell_attachments(cx, <dyn Attachment>::cleaned_up);
        self.report_in(Dialect::V2, cx, LifeEvent::Cleanup);
        self.for_each_child(cx, |cx, child| child.dispatch().cleanup(cx));
        self.for_each_protected(cx, |cx, child| child.dispatch().cleanup(cx));
    }

    pub fn observe_life(&self, observer: LifeObserver) {
        self.extras().life_observer.set(Some(observer));
    }

    fn report(&self, cx: &mut Cx, event: LifeEvent) {
        if let Some(observer) = self.engine.extras.get().and_then(|extras| extras.life_observer.get()) {
            observer(cx, self, event);
        }
    }

    fn report_in(&self, only: Dialect, cx: &mut Cx, event: LifeEvent) {
        if dialect() == only {
            self.report(cx, event);
        }
    }

    pub(super) fn set_running(&self, cx: &mut Cx, running: bool) {
        cx.state::<RunningNodes>().0 += i32::from(running) - i32::from(self.running.replace(running));
    }
}
