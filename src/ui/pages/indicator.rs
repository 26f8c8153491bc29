//! The row of dots that shows which page is open.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::PagesWidget;
use crate::color::Rgb;
use crate::geometry::Vec2;
use crate::host::{Cx, Retained};
use crate::nine_slice::{Picture, PictureName};
use crate::node::Node;
use crate::sheet::SpriteFrame;
use crate::sprite::SpriteNode;
use crate::ui::ScrollDirection;
use crate::ui::disc::{self, Shape};

const INDICATOR_Z: i32 = 10000;
const DOT: Shape = Shape { key: "/__circleImage", width: 32, height: 32, is_round: true };

/// How the dots of a page view look.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PageIndicatorStyle {
    /// Where they are, as a fraction of the view's size.
    pub place: Vec2,
    /// The points between them, at a scale of one.
    pub spacing: f32,
    /// At one, a dot is 32 pixels across.
    pub scale: f32,
    /// The tint of the dots of other pages.
    pub color: Rgb,
    /// The tint of the open page's dot.
    pub selected_color: Rgb,
    /// The opacity of the dots of other pages.
    pub opacity: u8,
    /// The opacity of the open page's dot.
    pub selected_opacity: u8,
}

impl Default for PageIndicatorStyle {
    fn default() -> Self {
        let (place, color, selected_color) = (Vec2::new(0.5, 0.1), Rgb::WHITE, Rgb::new(100, 100, 255));
        Self { place, spacing: 23.0, scale: 1.0, color, selected_color, opacity: 76, selected_opacity: u8::MAX }
    }
}

pub(super) struct Dots {
    node: Retained<Node>,
    /// It shows in place of one of the others.
    marker: Retained<Node>,
    dots: RefCell<Vec<Retained<Node>>>,
    marked: Cell<Option<usize>>,
    /// What they show in place of a disc.
    frame: RefCell<Option<Retained<SpriteFrame>>>,
}

impl Dots {
    fn dots(&self) -> Vec<Retained<Node>> {
        self.dots.borrow().clone()
    }

    fn add_sprite(&self, cx: &mut Cx) -> Retained<Node> {
        let (dot, frame) = (DOT.sprite(cx), self.frame.borrow().clone());
        if let Some((frame, sprite)) = frame.zip(SpriteNode::of(&dot)) {
            sprite.dispatch_set_frame(cx, &frame);
        }
        disc::join(cx, &self.node, &dot, 0);
        dot
    }

    fn mark(&self, cx: &mut Cx, index: Option<usize>) {
        let was = self.marked.replace(index);
        let dot = |index: Option<usize>| self.dots.borrow().get(index?).cloned();
        if let Some(dot) = dot(was).filter(|_| was != index) {
            dot.dispatch().set_visible(cx, true);
        }
        if let Some(dot) = dot(index).filter(|_| was != index) {
            dot.dispatch().set_visible(cx, false);
            self.marker.dispatch().set_position(cx, dot.position.get());
        }
    }
}

impl PagesWidget<'_> {
    fn dots(&self) -> Option<Rc<Dots>> {
        self.indicator.0.borrow().clone()
    }

    pub fn has_indicator(&self) -> bool {
        self.dots().is_some()
    }

    /// As in cocos2d-x, a new one has the default style, and no dots until the pages next change.
    pub fn set_has_indicator(&self, cx: &mut Cx, has_indicator: bool) {
        match (self.dots(), has_indicator) {
            (Some(old), false) => {
                self.indicator.0.take();
                self.widget.remove_renderer(cx, &old.node);
            }
            (None, true) => {
                let (node, marker) = (disc::group(cx), DOT.sprite(cx));
                node.camera_mask.set(self.widget.node.camera_mask.get());
                self.widget.add_renderer(cx, &node, INDICATOR_Z);
                marker.set_visible(false);
                disc::join(cx, &node, &marker, 1);
                let (dots, marked, frame) = Default::default();
                self.indicator.0.replace(Some(Rc::new(Dots { node, marker, dots, marked, frame })));
                self.style.update(|style| PageIndicatorStyle { place: style.place, ..Default::default() });
                self.restyle_indicator(cx);
            }
            _ => {}
        }
    }

    /// Gives the indicator a dot for each page.
    pub fn count_dots(&self, cx: &mut Cx) {
        let (Some(indicator), wanted) = (self.dots(), self.list.items().len()) else { return };
        let count = indicator.dots.borrow().len();
        if count != wanted {
            indicator.mark(cx, None);
        }
        for _ in count..wanted {
            let dot = indicator.add_sprite(cx);
            indicator.dots.borrow_mut().push(dot);
        }
        let spare = indicator.dots.borrow_mut().split_off(wanted);
        spare.iter().for_each(|dot| indicator.node.remove_child(cx, dot, true));
        indicator.marker.set_visible(wanted > 0);
        self.restyle_indicator(cx);
    }

    pub(super) fn place_indicator(&self, cx: &mut Cx) {
        if let Some(indicator) = self.dots() {
            indicator.node.dispatch().set_position(cx, self.widget.size().at(self.style.get().place));
        }
    }

    pub fn indicator_position(&self) -> Vec2 {
        self.dots().map(|indicator| indicator.node.position.get()).unwrap_or_default()
    }

    /// It keeps the same place as a fraction when the view is resized.
    pub fn move_indicator(&self, cx: &mut Cx, position: Vec2) {
        if let (Some(indicator), size) = (self.dots(), self.widget.size()) {
            let place = Vec2::new(position.x / size.width, position.y / size.height);
            self.style.update(|style| PageIndicatorStyle { place, ..style });
            indicator.node.dispatch().set_position(cx, position);
        }
    }

    pub fn restyle_indicator(&self, cx: &mut Cx) {
        let (Some(indicator), style) = (self.dots(), self.style.get()) else { return };
        let paint = |cx: &mut Cx, dot: &Node, color: Rgb, opacity: u8| {
            dot.dispatch().set_color(cx, color);
            dot.dispatch().set_opacity(cx, opacity);
            dot.dispatch().set_uniform_scale(cx, style.scale);
        };
        paint(cx, &indicator.marker, style.selected_color, style.selected_opacity);
        let (dots, size) = (indicator.dots(), indicator.marker.content_size.get());
        for (index, dot) in dots.iter().enumerate() {
            paint(cx, dot, style.color, style.opacity);
            let steps = index as f32 - (dots.len() - 1) as f32 / 2.0;
            let position = match self.list.scroll.direction() {
                ScrollDirection::Horizontal => Vec2::new(steps * (size.width + style.spacing), size.height / 2.0),
                _ => Vec2::new(size.width / 2.0, -steps * (size.height + style.spacing)),
            };
            dot.dispatch().set_position(cx, position);
        }
        self.place_indicator(cx);
    }

    /// Says whether there is an indicator and the picture was found.
    pub fn set_indicator_picture(&self, cx: &mut Cx, name: PictureName<'_>) -> bool {
        let Some((indicator, picture)) = self.dots().and_then(|dots| Some((dots, name.load(cx)?))) else {
            return false;
        };
        for dot in indicator.dots().iter().chain([&indicator.marker]) {
            SpriteNode::of(dot).into_iter().for_each(|sprite| Picture::show_in(&picture, cx, sprite));
        }
        let frame = SpriteNode::of(&indicator.marker).and_then(|sprite| sprite.current_frame(cx));
        indicator.frame.replace(frame);
        self.restyle_indicator(cx);
        self.indicate(cx);
        true
    }

    pub fn indicate(&self, cx: &mut Cx) {
        let Some(indicator) = self.dots() else { return };
        let count = indicator.dots.borrow().len();
        if let Some(index) = usize::try_from(self.kind.current.get()).ok().filter(|index| *index < count) {
            indicator.mark(cx, Some(index));
        }
    }
}
