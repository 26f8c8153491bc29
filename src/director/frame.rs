//! The order of a frame.

use super::{Director, DirectorEvent};
use crate::camera::{self, Eye};
use crate::geometry::Mat4;
use crate::host::pool::{self, Pools};
use crate::host::{Cx, Dialect};
use crate::inspect::{self, Phase};
use crate::matrix_stack::MatrixStacks;
use crate::node::{Node, Trail, VisitFlags};
use crate::render::{self, DrawStatistics, Renderer};
use crate::{audio, replay, rigid_body, texture};

impl Director {
    /// One turn of the run loop: a frame, or the end or restart that was asked for.
    pub fn main_loop(&self, cx: &mut Cx) {
        if self.ends_next_frame.replace(false) {
            self.end_now(cx);
        } else if self.restarts_next_frame.replace(false) {
            self.restart_now(cx);
        } else if !self.stopped.get() {
            self.run_frame(cx);
            let current = cx.state::<Pools>().current();
            match self.engine.dialect {
                Dialect::V2 => pool::pop(cx, current, Dialect::V2),
                Dialect::V3 => pool::drain(cx, current, Dialect::V3),
            }
        }
    }

    pub fn run_frame(&self, cx: &mut Cx) {
        self.measure_delta_time(cx);
        audio::advance(self.game_time_step());
        if let Some(poll_events) = self.view_class().and_then(|class| class.poll_events) {
            poll_events(cx, self);
        }
        replay::commit_frame(cx);
        inspect::lap(cx, Phase::Other);
        self.update(cx);
        inspect::lap(cx, Phase::Update);
        render::clear(cx);
        self.announce(cx, DirectorEvent::BeforeDraw);
        self.show_next_scene(cx);
        self.draw(cx);
        inspect::lap(cx, Phase::Visit);
        inspect::show(cx, self);
        inspect::lap(cx, Phase::Other);
        self.total_frames.set(self.total_frames.get().wrapping_add(1));
        if let Some(class) = self.view_class() {
            (class.swap_buffers)(cx, self);
        }
        inspect::lap(cx, Phase::Present);
        if self.display_statistics.get() {
            self.measure_frame_cost();
        }
        cx.collect();
    }

    /// 2.x cannot be handed a step, so a host with its own clock pauses the director and updates the scheduler itself.
    fn game_time_step(&self) -> f32 {
        let stepped = self.scheduler.get().and_then(|scheduler| scheduler.take_stepped_time());
        stepped.filter(|_| self.paused.get()).unwrap_or(self.delta_time.get()).max(0.0)
    }

    fn update(&self, cx: &mut Cx) {
        let is_running = !self.paused.get();
        if is_running {
            self.announce(cx, DirectorEvent::BeforeUpdate);
            audio::deliver_callbacks(cx);
            if let Some(scheduler) = self.scheduler.get() {
                scheduler.update(cx, self.delta_time.get());
            }
        } else {
            audio::forget_finished(cx);
        }
        texture::deliver_loaded(cx);
        if is_running {
            self.announce(cx, DirectorEvent::AfterUpdate);
        }
    }

    fn draw(&self, cx: &mut Cx) {
        Trail::restart(cx);
        cx.state::<MatrixStacks>().model_view.push();
        self.running_scene.get().inspect(|scene| rigid_body::step_scene(cx, scene, self.delta_time.get()));
        cx.state::<Renderer>().statistics = DrawStatistics::default();
        if let Some(scene) = self.running_scene.get() {
            match self.engine.class.render_scene {
                Some(render_scene) => render_scene(cx, self, &scene),
                None if camera::render_scene(cx, &scene, None, &Eye::default()) => {}
                None => self.visit_root(cx, &scene),
            }
            self.announce(cx, DirectorEvent::AfterVisit);
        }
        if let Some(node) = self.notification_node.get() {
            self.visit_root(cx, &node);
        }
        render::flush(cx);
        if !self.is_v2() {
            self.frame_rate.set(self.delta_time.get().recip());
        }
        if self.display_statistics.get() {
            self.draw_statistics(cx);
        }
        self.announce(cx, DirectorEvent::AfterDraw);
        cx.state::<MatrixStacks>().model_view.pop();
    }

    fn visit_root(&self, cx: &mut Cx, root: &Node) {
        let transform = self.root_transform(cx);
        root.dispatch_visit(cx, &transform, VisitFlags::default());
    }

    /// 2.x keeps the view from its eye on the model-view stack.
    pub(super) fn root_transform(&self, cx: &mut Cx) -> Mat4 {
        if self.is_v2() { cx.state::<MatrixStacks>().model_view.top } else { Mat4::IDENTITY }
    }
}
