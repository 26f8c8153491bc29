//! Nodes that show only a part of their children.

use super::{Node, Rect, enter};
use crate::clip::{RectangleClip, StencilClip, StencilMode};

node_handle! {
    /// Shows its children only where another node, the stencil, would draw. It is C++'s `ClippingNode`.
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run(|stage| {
    /// let hole = Sprite::solid(Rgb::WHITE, (20.0, 20.0)).at((50.0, 50.0));
    /// let mask = Mask::new(&hole).added_to(stage);
    /// mask.add_child(&Layer::color(Rgb::WHITE, (100.0, 100.0)));
    /// mask.set_inverted(true);
    /// assert_eq!([stage.pixel((50.0, 50.0)), stage.pixel((10.0, 10.0))], [Rgb::BLACK, Rgb::WHITE]);
    /// # Ok(()) });
    /// ```
    Mask(StencilClip)
}

node_handle! {
    /// Shows its children only within a rectangle, which moves and scales with it but does not turn. It costs less
    /// than a [`Mask`].
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run(|stage| {
    /// let window = Crop::new(Rect::new(0.0, 0.0, 30.0, 30.0)).added_to(stage);
    /// window.add_child(&Layer::color(Rgb::WHITE, (100.0, 100.0)));
    /// assert_eq!([stage.pixel((10.0, 10.0)), stage.pixel((50.0, 50.0))], [Rgb::WHITE, Rgb::BLACK]);
    /// # Ok(()) });
    /// ```
    Crop(RectangleClip)
}

impl Mask {
    /// The stencil lies in this node's space, and runs its actions while this is in the scene.
    pub fn new(stencil: &Node) -> Self {
        let mask = Self(Node::with_part(StencilClip::default()));
        mask.set_stencil(stencil);
        mask
    }

    /// Replaces the stencil.
    pub fn set_stencil(&self, stencil: &Node) {
        enter(|cx| self.part().set_stencil(cx, self.engine(), Some(stencil.engine())));
    }

    /// Whether the children show where the stencil is not.
    pub fn set_inverted(&self, inverted: bool) {
        self.part().mode.update(|mode| StencilMode { inverted, ..mode });
    }

    /// Below 1, only the stencil's pixels that are more opaque than this count. At 1, as at the start, all do.
    pub fn set_alpha_threshold(&self, alpha_threshold: f32) {
        self.part().mode.update(|mode| StencilMode { alpha_threshold, ..mode });
    }
}

impl Crop {
    /// The region is in the node's own space.
    pub fn new(region: Rect) -> Self {
        let crop = Self(Node::with_part(RectangleClip::default()));
        crop.set_region(region);
        crop
    }

    /// The part that shows.
    pub fn region(&self) -> Rect {
        self.part().region.get()
    }

    /// Changes [`Self::region`].
    pub fn set_region(&self, region: Rect) {
        self.part().region.set(region);
    }
}
