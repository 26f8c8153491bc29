//! Layouts, and nodes that keep their distance from a parent's edges.

use super::{Arrangement, Edge, Widget, edit, make};
use crate::api::{Node, NodeHandle, Rect, Result, Rgb, Rgba, Size, SpriteFrame, Texture, Vec2, enter};
use crate::host::Cx;
use crate::nine_slice::{PictureName, PictureSource};
use crate::ui::{self, LayoutKind, LayoutWidget, ShadeType};

widget_handle! {
    /// A widget that holds others. It is placed by its bottom left, and arranges them when it is next drawn.
    Layout(LayoutKind): Widget
}

impl Layout {
    /// Its children stay where they are put.
    pub fn new(size: impl Into<Size>) -> Result<Self> {
        Self::arranged(Arrangement::Absolute, size)
    }

    /// See [`Widget::place_in_line`] and [`Widget::place_relative`].
    pub fn arranged(arrangement: Arrangement, size: impl Into<Size>) -> Result<Self> {
        let layout = make::<LayoutKind, Self>()?;
        layout.set_size(size);
        layout.set_arrangement(arrangement);
        Ok(layout)
    }

    fn edit<R>(&self, body: impl FnOnce(&mut Cx, LayoutWidget<'_>) -> R) -> R {
        edit(self, |cx, widget| body(cx, LayoutWidget::of(widget.node).expect("the handle is to a layout")))
    }

    /// How it places the widgets in it.
    pub fn arrangement(&self) -> Arrangement {
        self.edit(|_, layout| layout.arrangement())
    }

    /// Changes [`Self::arrangement`].
    pub fn set_arrangement(&self, arrangement: Arrangement) {
        self.edit(|cx, layout| layout.set_arrangement(cx, arrangement));
    }

    /// Arranges its children now. It does not notice by itself when one of them changes size.
    pub fn arrange(&self) {
        self.edit(|cx, layout| layout.force_layout(cx));
    }

    /// Whether it hides what lies outside it, and keeps touches from that.
    pub fn set_clips(&self, clips: bool) {
        self.edit(|_, layout| layout.clips.set(clips));
    }

    /// Whether the focus goes round from one end of a row or column to the other.
    pub fn set_loops_focus(&self, loops: bool) {
        self.edit(|_, layout| layout.loops_focus.set(loops));
    }

    /// Fills it with one colour.
    pub fn set_background_color(&self, color: impl Into<Rgba>) {
        let color = color.into();
        self.shade(ShadeType::Solid, color.a, |layout| layout.background.color.set(color.rgb()));
    }

    /// Shades it along a direction, such as `(0.0, -1.0)` for top to bottom.
    pub fn set_background_gradient(&self, start: Rgb, end: Rgb, direction: impl Into<Vec2>) {
        let direction = direction.into();
        self.shade(ShadeType::Gradient, u8::MAX, |layout| {
            layout.background.start_color.set(start);
            layout.background.end_color.set(end);
            layout.background.direction.set(direction);
        });
    }

    fn shade(&self, shade: ShadeType, opacity: u8, set_colors: impl FnOnce(LayoutWidget<'_>)) {
        self.edit(|cx, layout| {
            set_colors(layout);
            layout.background.shade_type.set(shade as i32);
            layout.background.opacity.set(opacity);
            layout.background.repaint(cx, layout.widget);
        });
    }

    /// Shows an image file in its middle, over any colour.
    pub fn set_background_image(&self, file: &str) -> Result<()> {
        Texture::load(file).map(|_| self.show(PictureName::new(file, PictureSource::File)))
    }

    /// The same, for a frame of a sheet that has been loaded.
    pub fn set_background_frame(&self, name: &str) -> Result<()> {
        SpriteFrame::named(name).map(|_| self.show(PictureName::new(name, PictureSource::Sheet)))
    }

    fn show(&self, name: PictureName<'_>) {
        self.edit(|cx, layout| layout.background.set_image(cx, layout.widget, name));
    }

    /// Has the picture cover the layout by stretching this part of it, measured from its top left.
    pub fn stretch_background(&self, center: Rect) {
        self.edit(|cx, layout| {
            layout.background.set_sliced(cx, layout.widget, true);
            layout.background.set_insets(center);
        });
    }

    /// Removes the colour and the picture.
    pub fn clear_background(&self) {
        self.shade(ShadeType::None, u8::MAX, |_| ());
        self.edit(|cx, layout| layout.background.remove_image(cx, layout.widget));
    }
}

/// How a node follows its parent's size along one axis, as in Cocos Studio's editor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EdgeRule {
    /// The edges that it keeps its distance from. Between both, one that does not stretch keeps its share of the room.
    pub edge: Edge,
    /// Whether it grows with its parent.
    pub stretches: bool,
}

impl Node {
    /// Measures where the node now lies in its parent, for that one's [`Self::refit_children`] to keep it so.
    pub fn keep_to_edges(&self, across: EdgeRule, up: EdgeRule) {
        enter(|cx| {
            ui::edit_rules(cx, self.engine(), |cx, ruled| {
                let Size { width, height } = ruled.node.content_size.get();
                ruled.set_lengths(cx, [Some(width), Some(height)]);
                ruled.set_position(cx, ruled.node.position.get());
                for (axis, rule) in [across, up].into_iter().enumerate() {
                    ruled.edit(axis, |rules| rules.set_edge(rule.edge));
                    ruled.edit(axis, |rules| rules.set_stretches(rule.stretches));
                }
            });
        });
    }

    /// Sizes and places the nodes within that keep to edges, after this one's size has changed.
    pub fn refit_children(&self) {
        enter(|cx| ui::lay_out_children(cx, self.node().engine()));
    }
}
