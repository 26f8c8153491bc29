//! The bars that show how far a view has scrolled.

use std::cell::Cell;
use std::rc::Rc;

use smallvec::SmallVec;

use super::{ScrollDirection, ScrollWidget};
use crate::color::Rgb;
use crate::geometry::{Vec2, Vec3};
use crate::host::{Cx, Retained};
use crate::node::Node;
use crate::texture::content_scale;
use crate::ui::disc::{self, Shape};

const BAR_Z: i32 = 2;
const CAP: Shape = Shape { key: "/__halfCircleImage", width: 12, height: 6, is_round: true };
const BODY: Shape = Shape { key: "/__bodyImage", width: 12, height: 1, is_round: false };
/// Each point beyond an edge shortens a bar as much as this many more points of content would.
const SQUEEZE: f32 = 20.0;

/// How the bars of a scroll view look.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScrollBarStyle {
    /// How far the upright bar keeps from the view's edges, across and up.
    pub vertical_inset: Vec2,
    /// The same, for the level bar.
    pub horizontal_inset: Vec2,
    /// In points.
    pub width: f32,
    /// How long a bar takes to fade.
    pub hide_seconds: f32,
    /// Its tint.
    pub color: Rgb,
    /// How opaque it is while it shows.
    pub opacity: u8,
    /// Whether it shows only while the view moves.
    pub hides: bool,
}

impl Default for ScrollBarStyle {
    fn default() -> Self {
        let (inset, width, color) = (Vec2::new(20.0, 20.0), BODY.width as f32 / content_scale(), Rgb::new(52, 65, 87));
        Self {
            vertical_inset: inset,
            horizontal_inset: inset,
            width,
            hide_seconds: 0.2,
            color,
            opacity: 102,
            hides: true,
        }
    }
}

/// Where a bar starts along a view, and how long it is without its caps.
fn span(view: f32, content: f32, scrolled: f32, overshoot: f32, inset: f32) -> (f32, f32) {
    let whole = content + overshoot.abs() * SQUEEZE;
    let length = if whole > 0.0 { (view - 2.0 * inset).abs() * (view / whole) } else { 0.0 };
    let travel = content - view + overshoot.abs();
    let fraction = if travel == 0.0 { 0.0 } else { (scrolled / travel).clamp(0.0, 1.0) };
    ((view - length - 2.0 * inset) * fraction + inset, length)
}

/// It is built upright, from its lower end.
pub(super) struct Bar {
    node: Retained<Node>,
    /// The upper cap, the lower cap and the body.
    parts: [Retained<Node>; 3],
    is_vertical: bool,
    is_touched: Cell<bool>,
    seconds_left: Cell<f32>,
}

impl Bar {
    fn new(cx: &mut Cx, scroll: &ScrollWidget<'_>, is_vertical: bool) -> Self {
        let (node, parts) = (disc::group(cx), [CAP, CAP, BODY].map(|shape| shape.sprite(cx)));
        node.camera_mask.set(scroll.widget.node.camera_mask.get());
        node.dispatch().set_rotation(cx, if is_vertical { 0.0 } else { 90.0 });
        scroll.widget.add_renderer(cx, &node, BAR_Z);
        for part in &parts {
            part.dispatch().set_anchor(cx, Vec2::new(0.5, 0.0));
            disc::join(cx, &node, part, 0);
        }
        Self { node, parts, is_vertical, is_touched: Cell::default(), seconds_left: Cell::default() }
    }

    fn restyle(&self, cx: &mut Cx, style: ScrollBarStyle) {
        let [upper, lower, body] = &self.parts;
        let scale = style.width * content_scale() / BODY.width as f32;
        upper.dispatch().set_uniform_scale(cx, scale);
        lower.dispatch().set_uniform_scale(cx, -scale);
        body.dispatch().set_scale(cx, Vec3 { x: scale, y: body.scale_y.get(), z: 1.0 });
        self.node.dispatch().set_color(cx, style.color);
    }

    fn place(&self, cx: &mut Cx, scroll: &ScrollWidget<'_>, overshoot: Vec2) {
        let (style, scrolled) = (scroll.bar_style.get(), -scroll.offset());
        let (view, content) = (scroll.widget.size(), scroll.inner.content_size.get());
        let (position, length) = if self.is_vertical {
            let (start, length) = span(view.height, content.height, scrolled.y, overshoot.y, style.vertical_inset.y);
            (Vec2::new(view.width - style.vertical_inset.x, start), length)
        } else {
            let (start, length) = span(view.width, content.width, scrolled.x, overshoot.x, style.horizontal_inset.x);
            (Vec2::new(start, style.horizontal_inset.y), length)
        };
        let [upper, _, body] = &self.parts;
        body.dispatch().set_scale(cx, Vec3 { x: body.scale_x.get(), y: length * content_scale(), z: 1.0 });
        upper.dispatch().set_position(cx, Vec2::new(0.0, length));
        self.node.dispatch().set_position(cx, position);
    }

    fn show(&self, cx: &mut Cx, opacity: u8) {
        self.node.dispatch().set_opacity(cx, opacity);
    }
}

impl ScrollWidget<'_> {
    fn bars(&self) -> SmallVec<[Rc<Bar>; 2]> {
        self.internals.bars.borrow().iter().cloned().collect()
    }

    pub fn has_bars(&self) -> bool {
        self.kind.has_bars.get()
    }

    pub fn set_has_bars(&self, cx: &mut Cx, has_bars: bool) {
        if self.kind.has_bars.replace(has_bars) != has_bars {
            self.rebuild_bars(cx);
        }
    }

    /// As in cocos2d-x, new bars have the default style.
    pub(super) fn rebuild_bars(&self, cx: &mut Cx) {
        for bar in self.internals.bars.take() {
            self.widget.remove_renderer(cx, &bar.node);
        }
        self.bar_style.take();
        for (is_vertical, unless) in [(true, ScrollDirection::Horizontal), (false, ScrollDirection::Vertical)] {
            if self.has_bars() && self.direction() != unless {
                let bar = Bar::new(cx, self, is_vertical);
                bar.restyle(cx, self.bar_style.get());
                bar.place(cx, self, Vec2::ZERO);
                bar.show(cx, 0);
                self.internals.bars.borrow_mut().push(Rc::new(bar));
            }
        }
    }

    pub fn restyle_bars(&self, cx: &mut Cx) {
        self.bars().iter().for_each(|bar| bar.restyle(cx, self.bar_style.get()));
    }

    /// As in cocos2d-x, a bar that is touched or fading when it is told not to hide stays hidden.
    pub fn set_bars_hide(&self, cx: &mut Cx, hides: bool) {
        self.bar_style.update(|style| ScrollBarStyle { hides, ..style });
        for bar in self.bars() {
            let shows = !hides && !bar.is_touched.get() && bar.seconds_left.get() <= 0.0;
            bar.show(cx, if shows { self.bar_style.get().opacity } else { 0 });
        }
    }

    pub fn move_bars(&self, cx: &mut Cx, overshoot: Vec2) {
        let style = self.bar_style.get();
        for bar in self.bars() {
            if style.hides {
                bar.seconds_left.set(style.hide_seconds);
                bar.show(cx, style.opacity);
            }
            bar.place(cx, self, overshoot);
        }
    }

    /// A bar that shows stays while a finger is down, and fades once it lifts.
    pub(super) fn touch_bars(&self, is_touched: bool) {
        let style = self.bar_style.get();
        for bar in self.internals.bars.borrow().iter().filter(|_| style.hides) {
            bar.is_touched.set(is_touched);
            if !is_touched && bar.seconds_left.get() > 0.0 {
                bar.seconds_left.set(style.hide_seconds);
            }
        }
    }

    pub(super) fn fade_bars(&self, cx: &mut Cx, dt: f32) {
        let style = self.bar_style.get();
        for bar in self.bars().iter().filter(|bar| style.hides && !bar.is_touched.get() && bar.seconds_left.get() > 0.0)
        {
            bar.seconds_left.update(|left| (left - dt).max(0.0));
            bar.show(cx, (f32::from(style.opacity) * (bar.seconds_left.get() / style.hide_seconds).min(1.0)) as u8);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::span;

    #[test]
    fn a_bar_runs_between_its_insets_and_shortens_beyond_an_edge() {
        assert_eq!([0.0, 200.0].map(|scrolled| span(200.0, 400.0, scrolled, 0.0, 20.0)), [(20.0, 80.0), (100.0, 80.0)]);
        assert_eq!(span(200.0, 400.0, -20.0, -20.0, 20.0), (20.0, 40.0));
        assert_eq!(span(0.0, 0.0, 0.0, 0.0, 20.0), (20.0, 0.0));
    }
}
