//! Colour and opacity, and how they cascade from a parent to its children.

use super::Node;
use crate::color::{Rgb, modulate};
use crate::host::{Cx, Dialect, dialect};

impl Node {
    /// A 2.x node looks at its parent's opacity only if it cascades its own.
    pub fn set_opacity(&self, cx: &mut Cx, opacity: u8) {
        self.opacity.set(opacity);
        self.displayed_opacity.set(opacity);
        if dialect() == Dialect::V3 || self.cascade_opacity.get() {
            self.dispatch().update_cascade_opacity(cx);
        } else {
            self.recolor_part();
        }
    }

    pub fn set_color(&self, cx: &mut Cx, color: Rgb) {
        self.color.set(color);
        self.displayed_color.set(color);
        if dialect() == Dialect::V3 || self.cascade_color.get() {
            self.dispatch().update_cascade_color(cx);
        } else {
            self.recolor_part();
        }
    }

    pub fn update_cascade_opacity(&self, cx: &mut Cx) {
        let inherited = self.parent.get().map_or(255, |parent| parent.dispatch().opacity_for_children(cx));
        self.dispatch().update_displayed_opacity(cx, inherited);
    }

    pub fn update_cascade_color(&self, cx: &mut Cx) {
        let inherited = self.parent.get().map_or(Rgb::WHITE, |parent| parent.dispatch().color_for_children(cx));
        self.dispatch().update_displayed_color(cx, inherited);
    }

    pub fn update_displayed_opacity(&self, cx: &mut Cx, parent_opacity: u8) {
        self.displayed_opacity.set(modulate(self.opacity.get(), parent_opacity));
        self.dispatch().update_color(cx);
        if self.cascade_opacity.get() {
            self.hand_down_opacity(cx, self.displayed_opacity.get());
        } else {
            self.fade_protected(cx, self.displayed_opacity.get());
        }
    }

    pub fn update_displayed_color(&self, cx: &mut Cx, parent_color: Rgb) {
        self.displayed_color.set(self.color.get().modulate(parent_color));
        self.dispatch().update_color(cx);
        if self.cascade_color.get() {
            self.hand_down_color(cx, self.displayed_color.get());
        } else {
            self.tint_protected(cx, self.displayed_color.get());
        }
    }

    /// 3.x applies the change at once. 2.x only stores the flag.
    pub fn set_cascade_opacity(&self, cx: &mut Cx, cascade: bool) {
        if self.cascade_opacity.replace(cascade) == cascade || dialect() == Dialect::V2 {
            return;
        }
        if cascade {
            self.dispatch().update_cascade_opacity(cx);
        } else {
            self.stop_cascading_opacity(cx);
        }
    }

    pub fn set_cascade_color(&self, cx: &mut Cx, cascade: bool) {
        if self.cascade_color.replace(cascade) == cascade || dialect() == Dialect::V2 {
            return;
        }
        if cascade {
            self.dispatch().update_cascade_color(cx);
        } else {
            self.hand_down_color(cx, Rgb::WHITE);
        }
    }

    pub fn stop_cascading_opacity(&self, cx: &mut Cx) {
        self.displayed_opacity.set(self.opacity.get());
        self.hand_down_opacity(cx, 255);
    }

    /// What 2.x's `init` does to a node that has a colour.
    pub fn reset_tint(&self) {
        [&self.opacity, &self.displayed_opacity].iter().for_each(|opacity| opacity.set(255));
        [&self.color, &self.displayed_color].iter().for_each(|color| color.set(Rgb::WHITE));
        [&self.cascade_color, &self.cascade_opacity].iter().for_each(|cascade| cascade.set(false));
    }

    pub fn recolor_part(&self) {
        if let Some(part) = self.engine.part.get() {
            part.recolor(self);
        }
    }

    fn hand_down_opacity(&self, cx: &mut Cx, opacity: u8) {
        self.for_each_child(cx, |cx, child| child.dispatch().update_displayed_opacity(cx, opacity));
        self.fade_protected(cx, opacity);
    }

    /// Protected children follow their parent whether or not it cascades.
    fn fade_protected(&self, cx: &mut Cx, opacity: u8) {
        self.for_each_protected(cx, |cx, child| child.dispatch().update_displayed_opacity(cx, opacity));
    }

    pub fn hand_down_color(&self, cx: &mut Cx, color: Rgb) {
        self.for_each_child(cx, |cx, child| child.dispatch().update_displayed_color(cx, color));
        self.tint_protected(cx, color);
    }

    fn tint_protected(&self, cx: &mut Cx, color: Rgb) {
        self.for_each_protected(cx, |cx, child| child.dispatch().update_displayed_color(cx, color));
    }

    /// As in cocos2d-x, a new child makes a node drop what it has from a parent that does not cascade. So a
    /// translucent list that is then filled has opaque items.
    pub(super) fn tint_new_child(&self, cx: &mut Cx, child: &Node) {
        let (inherits_color, inherits_opacity) =
            self.parent.get().map_or((true, true), |parent| (parent.cascade_color.get(), parent.cascade_opacity.get()));
        if self.cascade_color.get() && !inherits_color && self.displayed_color.get() != self.color.get() {
            self.dispatch().update_cascade_color(cx);
        } else if self.cascade_color.get() {
            child.dispatch().update_displayed_color(cx, self.displayed_color.get());
        }
        if self.cascade_opacity.get() && !inherits_opacity && self.displayed_opacity.get() != self.opacity.get() {
            self.dispatch().update_cascade_opacity(cx);
        } else if self.cascade_opacity.get() {
            child.dispatch().update_displayed_opacity(cx, self.displayed_opacity.get());
        }
    }
}
