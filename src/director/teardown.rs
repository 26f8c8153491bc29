//! Ending and restarting. The two dialects let go of things in different orders, which games see.

use std::ptr;

use super::statistics::Statistics;
use super::{Director, DirectorEvent, scenes};
use crate::app;
use crate::host::{Cx, Slot, pool};
use crate::node::Node;
use crate::scheduler::Scheduler;

impl Director {
    pub(super) fn end_now(&self, cx: &mut Cx) {
        // 2.x ends the process before this frame's pool is drained, and what waits there is no leak.
        if app::settings().check {
            pool::drain_current(cx, self.engine.dialect);
        }
        self.reset(cx);
        if let Some(class) = self.view_class() {
            (class.end_view)(cx, self);
            self.view.set(ptr::null());
        }
        (self.engine.class.release)(cx, self);
    }

    pub(super) fn restart_now(&self, cx: &mut Cx) {
        self.reset(cx);
        (self.engine.class.start_services)(cx, self);
        pool::drain_current(cx, self.engine.dialect);
        self.start_animation(cx);
    }

    fn reset(&self, cx: &mut Cx) {
        if self.is_v2() {
            self.silence(cx);
            self.retire(cx, &self.running_scene);
        } else {
            self.retire(cx, &self.running_scene);
            self.announce(cx, DirectorEvent::Reset);
            self.silence(cx);
            self.retire(cx, &self.notification_node);
        }
        self.clear_scenes(cx);
        self.stopped.set(true);
        self.engine.statistics.replace(Statistics::default());
        (self.engine.class.destroy_caches)(cx, self);
    }

    fn silence(&self, cx: &mut Cx) {
        if let Some(scheduler) = self.scheduler.get() {
            scheduler.unschedule_all(Scheduler::SYSTEM_PRIORITY);
        }
        cx.collect();
        (self.engine.class.remove_listeners)(cx, self);
    }

    fn retire(&self, cx: &mut Cx, root: &Slot<Node>) {
        if let Some(root) = root.get() {
            if self.is_v2() {
                scenes::exit(cx, &root)
            } else {
                root.dispatch().on_exit(cx)
            }
            root.dispatch().cleanup(cx);
        }
        root.set(cx, None);
    }

    fn clear_scenes(&self, cx: &mut Cx) {
        self.engine.next_scene.take();
        self.engine.scenes.take();
        cx.collect();
    }

    /// Releases every object while the director can still answer their destructors.
    pub fn dismantle(&self, cx: &mut Cx) {
        self.running_scene.set(cx, None);
        self.notification_node.set(cx, None);
        self.clear_scenes(cx);
        self.scheduler.set(cx, None);
    }
}
