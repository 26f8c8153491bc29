//! Moving and zooming the content: at once, over a time, or by coasting.

use super::{ScrollNews, ScrollTimer, ScrollerNode};
use crate::action::{Action, Call, MoveAction, SequenceAction, Tween};
use crate::control::nodes::run;
use crate::geometry::{Vec2, Vec3};
use crate::host::{Counted, Cx, Dialect, dialect};
use crate::hosting::host;

/// The share of its speed that a coasting view keeps from one frame to the next, whatever the frame rate.
const FRICTION: f32 = 0.95;
const RESTING_SPEED: f32 = 1.0;

impl ScrollerNode<'_> {
    /// How long an animated scroll or zoom takes, as does the spring back from beyond an end.
    pub const SPRING_SECONDS: f32 = 0.15;

    pub fn set_offset(self, cx: &mut Cx, offset: Vec2) {
        let Some(container) = self.container.get() else { return };
        let [min, max] = if self.bounces.get() { [offset; 2] } else { self.offset_limits(cx) };
        container.dispatch().set_position(cx, offset.min(max).max(min));
        self.tell(cx, ScrollNews::Scrolled);
    }

    /// In 2.x an earlier glide goes on beside the new one.
    pub fn glide_to(self, cx: &mut Cx, offset: Vec2, seconds: f32) {
        self.stop_glide(cx);
        let Some(container) = self.container.get() else { return };
        let view = self.node.weak(cx);
        let arrive = Action::new(Call::new(move |cx, _| {
            if let Some(view) = view.upgrade(cx).as_deref().and_then(ScrollerNode::of) {
                view.end_glide(cx);
            }
        }));
        let travel = Action::lasting(seconds, MoveAction::to(Vec3 { x: offset.x, y: offset.y, z: 0.0 }));
        let glide = Action::build(|both: &SequenceAction, action| both.init(cx, action, &travel, &arrive));
        run(cx, &container, &glide);
        if dialect() == Dialect::V3 {
            self.engine.glide.set(cx, Some(&glide));
        }
        self.set_timer(cx, ScrollTimer::Gliding, true);
    }

    pub fn stop_glide(self, cx: &mut Cx) {
        let Some(glide) = self.engine.glide.replace(None) else { return };
        if let Some(container) = self.container.get() {
            let actions = (host().action_manager)(cx, &container).pin();
            actions.remove_matching(cx, container.object(), 1, |action| action.is(&*glide));
        }
        self.end_glide(cx);
    }

    /// Stops it where it is.
    pub fn halt(self, cx: &mut Cx) {
        self.set_timer(cx, ScrollTimer::Coasting, false);
        self.set_timer(cx, ScrollTimer::Gliding, false);
        if let Some(container) = self.container.get() {
            (host().action_manager)(cx, &container).pin().remove_all_from(cx, container.object());
        }
    }

    pub fn end_glide(self, cx: &mut Cx) {
        self.set_timer(cx, ScrollTimer::Gliding, false);
        self.tell(cx, ScrollNews::Scrolled);
    }

    pub fn on_timer(self, cx: &mut Cx, timer: ScrollTimer) {
        match timer {
            _ if self.dragging.get() => self.set_timer(cx, timer, false),
            ScrollTimer::Gliding => self.tell(cx, ScrollNews::Scrolled),
            ScrollTimer::Coasting => self.coast(cx),
        }
    }

    fn coast(self, cx: &mut Cx) {
        let offset = self.offset(cx) + self.velocity.get();
        let [min, max] =
            if self.bounces.get() { [self.min_inset.get(), self.max_inset.get()] } else { self.offset_limits(cx) };
        self.velocity.update(|velocity| velocity * FRICTION);
        self.set_offset(cx, offset);

        // 2.x also looks along the axis on which it does not scroll.
        let [across, down] = self.axes().map(|scrolls| scrolls || dialect() == Dialect::V2);
        let is_at_end =
            across && (offset.x <= min.x || offset.x >= max.x) || down && (offset.y <= min.y || offset.y >= max.y);
        let velocity = self.velocity.get();
        if is_at_end || velocity.x.abs().max(velocity.y.abs()) <= RESTING_SPEED {
            self.set_timer(cx, ScrollTimer::Coasting, false);
            self.settle(cx, true);
        }
    }

    /// Brings the content back within its limits. If it is smaller than the view, it goes to the top left.
    pub fn settle(self, cx: &mut Cx, animated: bool) {
        let (offset, [min, max], [across, down]) = (self.offset(cx), self.offset_limits(cx), self.axes());
        let x = if across { offset.x.max(min.x).min(max.x) } else { offset.x };
        let y = if down { offset.y.min(max.y).max(min.y) } else { offset.y };
        match Vec2::new(x, y) {
            goal if goal == offset => {}
            goal if animated => self.glide_to(cx, goal, Self::SPRING_SECONDS),
            goal => self.set_offset(cx, goal),
        }
    }

    /// The middle of the view stays where it is, or the middle of a pinch.
    pub fn set_zoom(self, cx: &mut Cx, zoom: f32) {
        let Some(container) = self.container.get().filter(|_| zoom != self.zoom(cx) && !zoom.is_nan()) else { return };
        // A pinch's middle is in the view's space, but cocos2d-x takes it for a point of the world.
        let pivot = match self.pinch_length.get() {
            0.0 => self.node.point_to_world(cx, self.view_size.get().at(Vec2::MIDDLE)),
            _ => self.touch_point.get(),
        };
        let under_pivot = container.point_from_world(cx, pivot);
        container.dispatch().set_uniform_scale(cx, zoom.min(self.max_scale.get()).max(self.min_scale.get()));
        let drift = pivot - container.point_to_world(cx, under_pivot);
        self.tell(cx, ScrollNews::Zoomed);
        let offset = self.offset(cx) + drift;
        self.set_offset(cx, offset);
    }

    pub fn zoom_over(self, cx: &mut Cx, zoom: f32, seconds: f32) {
        let from = self.zoom(cx);
        if seconds <= 0.0 {
            self.set_zoom(cx, zoom);
        } else if from != zoom {
            let tween = Tween::new(from, zoom, |cx, node, zoom| {
                ScrollerNode::of(node).into_iter().for_each(|view| view.set_zoom(cx, zoom));
            });
            run(cx, self.node, &Action::lasting(seconds, tween));
        }
    }
}
