//! Scenes and layers.

use super::{Node, Rgba, Size, Vec2};
use crate::hosting::{NodeKind, host};

node_handle! {
    /// The root of one screen of a game. The [`Director`](super::Director) shows one at a time.
    Scene if |node| (host().is_kind)(node, NodeKind::Scene)
}

node_handle! {
    /// A node that is placed by its bottom left corner, and is as large as the window unless it is given a size.
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run(|stage| {
    /// stage.add_child(&Layer::color(Rgb::new(255, 0, 0), (40.0, 40.0)));
    /// assert_eq!(stage.pixel((20.0, 20.0)), Rgb::new(255, 0, 0));
    /// assert_eq!(stage.pixel((60.0, 20.0)), Rgb::BLACK);
    /// # Ok(()) });
    /// ```
    Layer if |node| (host().is_kind)(node, NodeKind::Layer)
}

impl Scene {
    /// An empty scene, as large as the window.
    pub fn new() -> Self {
        Self(Node::of_kind(NodeKind::Scene))
    }
}

impl Layer {
    /// A layer that draws nothing itself.
    pub fn new() -> Self {
        Self(Node::of_kind(NodeKind::Layer))
    }

    /// A rectangle of one colour.
    pub fn color(color: impl Into<Rgba>, size: impl Into<Size>) -> Self {
        let (color, size) = (color.into(), size.into());
        Self(Node::made(|cx| (host().new_color_layer)(cx, color, size)).expect("it loads nothing"))
    }

    /// A shading from one colour to another along a direction, such as `(0.0, -1.0)` for top to bottom.
    pub fn gradient(start: impl Into<Rgba>, end: impl Into<Rgba>, direction: impl Into<Vec2>) -> Self {
        let (start, end, direction) = (start.into(), end.into(), direction.into());
        Self(Node::made(|cx| (host().new_gradient_layer)(cx, start, end, direction)).expect("it loads nothing"))
    }
}

impl Default for Scene {
    fn default() -> Self {
        Self::new()
    }
}

impl Default for Layer {
    fn default() -> Self {
        Self::new()
    }
}
