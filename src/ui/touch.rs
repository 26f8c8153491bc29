//! Following a touch, and passing word of it up to the widgets around.

use std::rc::Rc;

use super::{Widget, WidgetSignal};
use crate::event::{Address, Handler, Listener, Message, Touch, TouchPhase, names};
use crate::geometry::{Rect, Vec2};
use crate::host::{Counted, Cx, Dialect, Retained, allocate, dialect, unpinned};
use crate::node::Node;
use crate::{camera, hosting};

/// Whether a rectangle in a node's space shows at a point of the window, for the camera that is taking the touch.
pub fn covers(cx: &mut Cx, node: &Node, rect: Rect, point: Vec2) -> bool {
    let has_area = rect.size.width > 0.0 && rect.size.height > 0.0;
    has_area && camera::point_in_node(cx, node, point).is_some_and(|point| rect.contains(point))
}

/// Where a touch is, from the window's bottom left.
pub fn touch_location(cx: &mut Cx, touch: &Touch) -> Vec2 {
    hosting::with_director(cx, |cx, director| director.to_gl(cx, touch.trail.point.get()))
}

fn listen_by_kind(cx: &mut Cx, node: &Node) -> Retained<Listener> {
    let (listener, weak) = (allocate(Listener::new), node.weak(cx));
    let handler: Handler = Rc::new(move |cx, _, _, message| {
        let (Message::Touch(phase, touch), Some(node)) = (message, weak.upgrade(cx)) else { return false };
        Widget::of(&node).is_some_and(|widget| widget.top().touch(cx, widget, phase, touch))
    });
    hosting::dispatcher(cx).add_for_node(cx, names::TOUCH_ONE_BY_ONE, &listener, handler, node);
    listener
}

impl Widget<'_> {
    pub fn set_touch_enabled(self, cx: &mut Cx, enabled: bool) {
        if self.touch_enabled.replace(enabled) == enabled {
            return;
        }
        if let Some(old) = self.touch_listener.replace(None) {
            hosting::dispatcher(cx).remove(cx, Address::of(&*old));
        }
        if enabled {
            self.touch_listener.replace(match self.hosted(|class| class.listen) {
                Some(listen) => listen(cx, self.node).replace(None),
                None => Some(listen_by_kind(cx, self.node)),
            });
            self.set_swallows(true);
        }
    }

    /// It lasts only until touches are next enabled.
    pub fn set_swallows(self, swallows: bool) {
        if let Some(listener) = self.touch_listener.get() {
            listener.swallows.set(swallows);
        }
    }

    pub fn swallows(self) -> bool {
        self.touch_listener.read(|listener| listener.swallows.get()) == Some(true)
    }

    pub(super) fn follow_touch(self, cx: &mut Cx, phase: TouchPhase, touch: &Touch) -> bool {
        let point = touch_location(cx, touch);
        match phase {
            TouchPhase::Began => {
                self.hit.set(false);
                if !self.is_hit_at(cx, point) {
                    return false;
                }
                self.hit.set(true);
                self.set_highlighted(cx, true);
            }
            TouchPhase::Moved => {
                self.touch_moved.set(point);
                let is_on = self.through_hit_camera(cx, |cx| self.virtuals().hit_test(cx, point));
                self.set_highlighted(cx, is_on);
            }
            TouchPhase::Ended => self.touch_ended.set(point),
            TouchPhase::Cancelled => {}
        }
        if self.propagates_touches.get() {
            self.propagate_touch(cx, phase, self, touch);
        }
        if phase.is_last() {
            // A scroll view around it may have taken the highlight away just now.
            let is_click = phase == TouchPhase::Ended && self.highlighted.get();
            self.set_highlighted(cx, false);
            if is_click { self.virtuals().released(cx) } else { self.virtuals().cancelled(cx) }
        } else {
            self.emit(cx, WidgetSignal::Touch, phase as i32);
        }
        true
    }

    fn is_hit_at(self, cx: &mut Cx, point: Vec2) -> bool {
        let mut is_shown = || {
            self.node.dispatch().is_visible(cx) && self.node.ancestors().all(|above| above.dispatch().is_visible(cx))
        };
        // In 2.x a hidden widget still takes touches.
        if !(self.enabled.get() && self.are_ancestors_enabled() && (dialect() == Dialect::V2 || is_shown())) {
            return false;
        }
        self.touch_began.set(point);
        let is_hit = self.virtuals().hit_test(cx, point) && self.is_within_clips(cx, point);
        if is_hit {
            let camera = camera::visiting(cx);
            self.internals.camera.set(camera.as_ref().map(|camera| camera.weak(cx)));
            self.hit_camera.set(unpinned(camera));
        }
        is_hit
    }

    pub fn are_ancestors_enabled(self) -> bool {
        self.node.ancestors().all(|above| Widget::of(&above).is_none_or(|above| above.enabled.get()))
    }

    /// Whether every clipping layout around it covers a point of the window.
    pub fn is_within_clips(self, cx: &mut Cx, point: Vec2) -> bool {
        self.node.ancestors().all(|above| {
            let clipper = Widget::of(&above).filter(|above| above.top().clips(*above) == Some(true));
            clipper.is_none_or(|clipper| clipper.virtuals().hit_test(cx, point))
        })
    }

    /// Runs a test with the camera through which the touch began.
    pub fn through_hit_camera(self, cx: &mut Cx, test: impl FnOnce(&mut Cx) -> bool) -> bool {
        match self.internals.camera.get().and_then(|camera| camera.upgrade(cx)) {
            Some(camera) => camera::through(cx, &camera, |cx, _| test(cx)) == Some(true),
            None => test(cx),
        }
    }

    /// Lets the parent intercept a touch, if it is a widget.
    pub fn propagate_touch(self, cx: &mut Cx, phase: TouchPhase, sender: Widget<'_>, touch: &Touch) {
        self.with_parent(|parent| {
            let own_camera = parent.internals.camera.replace(self.internals.camera.get());
            let own_pointer = parent.hit_camera.replace(self.hit_camera.get());
            parent.virtuals().intercept_touch(cx, phase, sender, touch);
            parent.internals.camera.set(own_camera);
            parent.hit_camera.set(own_pointer);
        });
    }
}
