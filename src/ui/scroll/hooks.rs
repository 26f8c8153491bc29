//! What lists and page views change in the way that a scroll view moves.

use super::drag::CLASSIC_TOP_SPEED;
use super::{ScrollDirection, ScrollKind, ScrollWidget};
use crate::event::{Touch, TouchPhase};
use crate::geometry::Vec2;
use crate::host::{Cx, Dialect, dialect};
use crate::ui::{Kind, Widget};

macro_rules! inherited {
    ($($(#[$doc:meta])* $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {$(
        $(#[$doc])*
        fn $name(&self, cx: &mut Cx, scroll: &ScrollWidget<'_>, $($argument: $type),*) $(-> $result)? {
            scroll.base_of::<Self>().$name(cx, scroll, $($argument),*)
        }
    )*};
}

/// As with a [`Kind`], each method does what the base class does unless it is implemented.
pub trait Scrolling: Kind {
    inherited! {
        set_direction(direction: ScrollDirection);
        /// A touch that it follows, on itself or on a child.
        handle_touch(phase: TouchPhase, touch: &Touch);
        move_content(delta: Vec2, may_bounce: bool);
        /// What would bring the container back within bounds, if it first moved by `addition`.
        overshoot(addition: Vec2) -> Vec2;
        /// Starts the glide after a flick, which would go as far as `delta`.
        fling(delta: Vec2, velocity: Vec2);
        /// A glide ends when no more than this fraction of it is left.
        stop_epsilon() -> f32;
        glide_ended();
        /// Runs before a jump, which needs the container's final size.
        settle_layout();
        /// These two are for a list.
        items_changed();
        fit_item(item: Widget<'_>);
    }
}

impl Scrolling for ScrollKind {
    fn set_direction(&self, cx: &mut Cx, scroll: &ScrollWidget<'_>, direction: ScrollDirection) {
        self.direction.set(direction as i32);
        scroll.rebuild_bars(cx);
    }

    fn handle_touch(&self, cx: &mut Cx, scroll: &ScrollWidget<'_>, phase: TouchPhase, touch: &Touch) {
        match phase {
            TouchPhase::Began => scroll.press(cx),
            _ if !self.pressed.get() => {}
            TouchPhase::Moved => scroll.follow(cx, touch),
            TouchPhase::Ended | TouchPhase::Cancelled => scroll.release(cx, touch),
        }
    }

    fn move_content(&self, cx: &mut Cx, scroll: &ScrollWidget<'_>, delta: Vec2, may_bounce: bool) {
        scroll.set_offset(cx, scroll.offset() + scroll.flatten(delta));
        let overshoot = scroll.overshoot(cx, Vec2::ZERO);
        scroll.move_bars(cx, overshoot);
        if may_bounce {
            scroll.bounce_back(cx);
        }
    }

    fn overshoot(&self, cx: &mut Cx, scroll: &ScrollWidget<'_>, addition: Vec2) -> Vec2 {
        scroll.overshoot_of(cx, scroll.bounds(), addition)
    }

    fn fling(&self, cx: &mut Cx, scroll: &ScrollWidget<'_>, delta: Vec2, velocity: Vec2) {
        let seconds = match dialect() {
            Dialect::V2 => velocity.length() / CLASSIC_TOP_SPEED,
            Dialect::V3 => (velocity.length() / 5.0).sqrt().sqrt(),
        };
        scroll.glide_by(cx, delta, seconds, true);
    }

    fn stop_epsilon(&self, _: &mut Cx, _: &ScrollWidget<'_>) -> f32 {
        f32::EPSILON
    }

    fn glide_ended(&self, _: &mut Cx, _: &ScrollWidget<'_>) {}
    fn settle_layout(&self, _: &mut Cx, _: &ScrollWidget<'_>) {}
    fn items_changed(&self, _: &mut Cx, _: &ScrollWidget<'_>) {}
    fn fit_item(&self, _: &mut Cx, _: &ScrollWidget<'_>, _: Widget<'_>) {}
}

/// Each calls a virtual function.
macro_rules! virtuals {
    ($($name:ident($($argument:ident: $type:ty $(=> $hosted:expr)?),*) $(-> $result:ty)?;)*) => {$(
        pub fn $name(&self, cx: &mut Cx, $($argument: $type),*) $(-> $result)? {
            match self.widget.container_class() {
                Some(class) => {
                    $($(let $argument = $hosted;)?)*
                    (class.$name)(cx, self.widget.node, $($argument),*)
                }
                None => self.top().$name(cx, self, $($argument),*),
            }
        }
    )*};
}

impl<'a> ScrollWidget<'a> {
    virtuals! {
        set_direction(direction: ScrollDirection => direction as i32);
        handle_touch(phase: TouchPhase, touch: &Touch);
        move_content(delta: Vec2, may_bounce: bool);
        overshoot(addition: Vec2) -> Vec2;
        fling(delta: Vec2, velocity: Vec2);
        stop_epsilon() -> f32;
        items_changed();
        fit_item(item: Widget<'_> => item.node);
    }

    /// The behaviour of the widget's engine class.
    pub fn top(&self) -> &'a dyn Scrolling {
        self.widget.top().scrolling().unwrap_or(self.kind)
    }

    pub fn base_of<K: Kind + ?Sized>(&self) -> &'a dyn Scrolling {
        self.widget.base_of::<K>().scrolling().unwrap_or(self.kind)
    }
}
