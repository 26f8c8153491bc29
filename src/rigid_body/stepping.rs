//! How a frame's time becomes steps.

use super::PhysicsWorld;
use super::world::StepHook;
use crate::host::Cx;
use crate::node::Node;

/// The director calls this in each frame, between the updates and the drawing.
pub fn step_scene(cx: &mut Cx, scene: &Node, dt: f32) {
    if let Some(world) = PhysicsWorld::of(scene).filter(|world| world.auto_step.get()) {
        world.update(cx, dt, PhysicsWorld::pass_time);
    }
}

/// The hook may replace itself.
fn call(cx: &mut Cx, hook: &StepHook) {
    let held = hook.borrow().clone();
    held.inspect(|hook| hook(cx));
}

impl PhysicsWorld {
    pub fn set_speed(&self, speed: f32) {
        if speed >= 0.0 {
            self.speed.set(speed);
        }
    }

    pub fn set_update_rate(&self, frames: i32) {
        if frames > 0 {
            self.update_rate.set(frames);
        }
    }

    /// More than one also has it step in every frame.
    pub fn set_substeps(&self, substeps: i32) {
        if substeps > 0 {
            self.substeps.set(substeps);
        }
        if substeps > 1 {
            self.update_rate.set(1);
        }
    }

    pub fn set_fixed_rate(&self, steps_per_second: i32) {
        if steps_per_second > 0 {
            self.fixed_rate.set(steps_per_second);
        }
    }

    /// One step of just that length, whatever the speed and the rates are.
    pub fn step_by_hand(&self, cx: &mut Cx, dt: f32) {
        if self.auto_step.get() {
            return log::warn!("a physics world cannot be stepped by hand until its auto step is turned off");
        }
        self.update(cx, dt, Self::step);
    }

    fn update(&self, cx: &mut Cx, dt: f32, advance: fn(&Self, &mut Cx, f32)) {
        if self.state.space.is_locked() {
            return log::error!("a physics world cannot be stepped from one of its contact listeners");
        }
        let Some(scene) = self.scene.get() else { return };
        call(cx, &self.state.before_step);
        self.do_chores(cx);
        self.admit_bodies(cx);
        self.put_bodies_at_nodes(cx, &scene);
        self.admit_joints(cx);
        if (f32::EPSILON..f32::INFINITY).contains(&dt) {
            advance(self, cx, dt);
            self.draw_debug(cx, &scene);
            self.put_nodes_at_bodies(cx, &scene);
            call(cx, &self.state.after_step);
        }
    }

    fn pass_time(&self, cx: &mut Cx, dt: f32) {
        let (mut time, mut frames) = self.state.backlog.get();
        time += dt;
        if self.fixed_rate.get() > 0 {
            let interval = (self.fixed_rate.get() as f32).recip();
            let length = interval * self.speed.get();
            // An interval too short to show in the sum would never use the time up.
            while time > interval && time - interval < time {
                time -= interval;
                self.step(cx, length);
            }
        } else if frames + 1 < self.update_rate.get() {
            frames += 1;
        } else {
            let length = time * self.speed.get() / self.substeps.get() as f32;
            for _ in 0..self.substeps.get() {
                self.step(cx, length);
                self.state.bodies.for_each(|body| body.damp(length));
            }
            (time, frames) = (0.0, 0);
        }
        self.state.backlog.set((time, frames));
    }

    fn step(&self, cx: &mut Cx, dt: f32) {
        self.state.space.step(dt, &mut |phase, arbiter| self.referee(cx, phase, arbiter));
        self.do_chores(cx);
    }
}
