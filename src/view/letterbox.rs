//! Showing the frame in a window of another size, without the game's knowing: scaled evenly, between black bars.

use super::{ViewLayout, layout};
use crate::color::RgbaFloat;
use crate::geometry::{Rect, Size, Vec2};
use crate::gl::{self, Clearing};
use crate::host::{Cx, engine_state};
use crate::window::Pixels;

/// The window's size as the view last heard it, unless the game has chosen one since.
#[derive(Default)]
pub(super) struct HeardSize(pub Option<Pixels>);
engine_state!(HeardSize);

/// Where the zoomed frame lies in the window. The bars are equal, so it is the same from the top and from the bottom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Letterbox {
    scale: f32,
    corner: Vec2,
}

impl Letterbox {
    const NONE: Self = Self { scale: 1.0, corner: Vec2::ZERO };

    pub fn around(cx: &mut Cx, layout: &ViewLayout) -> Self {
        cx.state::<HeardSize>().0.map_or(Self::NONE, |window| Self::fitting(layout, window))
    }

    fn fitting(layout: &ViewLayout, window: Pixels) -> Self {
        let (Size { width, height }, [across, down]) =
            (layout.frame_size * layout.zoom, window.map(|side| side as f32));
        // A frame that follows the window is rounded down to whole pixels of its own.
        let is_close = |room: f32, side: f32| (room - side).abs() < layout.zoom.max(1.0);
        let scale = (across / width).min(down / height);
        if is_close(across, width) && is_close(down, height) || !scale.is_normal() {
            return Self::NONE;
        }
        Self { scale, corner: Vec2::new(across - width * scale, down - height * scale) / 2.0 }
    }

    /// Each is an x, a y, a width and a height.
    pub fn to_window(self, zoomed: [i32; 4]) -> [i32; 4] {
        map_area(zoomed, |point| point * self.scale + self.corner)
    }

    pub fn to_zoomed(self, window: [i32; 4]) -> [i32; 4] {
        map_area(window, |point| self.point_to_zoomed(point))
    }

    pub fn point_to_zoomed(self, point: Vec2) -> Vec2 {
        (point - self.corner) / self.scale
    }
}

/// It rounds the edges, so that areas that touch still do.
fn map_area([x, y, width, height]: [i32; 4], map: impl Fn(Vec2) -> Vec2) -> [i32; 4] {
    let edges = |x: i32, y: i32| {
        let Vec2 { x, y } = map(Vec2::new(x as f32, y as f32));
        (x.round() as i32, y.round() as i32)
    };
    let ((left, bottom), (right, top)) = (edges(x, y), edges(x.saturating_add(width), y.saturating_add(height)));
    [left, bottom, right.saturating_sub(left), top.saturating_sub(bottom)]
}

impl ViewLayout {
    /// A rectangle of the design, in the window's pixels as OpenGL takes them.
    pub fn points_to_window(&self, cx: &mut Cx, points: Rect) -> [i32; 4] {
        Letterbox::around(cx, self).to_window(self.points_to_pixels(points))
    }
}

/// The part of the window that shows the frame.
pub fn frame_in_window(cx: &mut Cx) -> [i32; 4] {
    let layout = layout(cx);
    let Size { width, height } = layout.frame_size * layout.zoom;
    Letterbox::around(cx, &layout).to_window([0, 0, width as i32, height as i32])
}

/// Covers the game's clear colour, and whatever a cropped design has drawn beyond the frame.
pub fn paint_bars(cx: &mut Cx) {
    let layout = layout(cx);
    let window = cx.state::<HeardSize>().0.filter(|&window| Letterbox::fitting(&layout, window) != Letterbox::NONE);
    let (Some([across, down]), Some(gl)) = (window.map(|size| size.map(u32::cast_signed)), gl::current(cx)) else {
        return;
    };
    let [x, y, width, height] = frame_in_window(cx);
    let (right, top, outer, was_on) = (x + width, y + height, gl.scissor_box(), gl.scissor_test());
    gl.set_scissor_test(true);
    for bar in [[0, 0, x, down], [right, 0, across - right, down], [0, 0, across, y], [0, top, across, down - top]] {
        if bar[2] > 0 && bar[3] > 0 {
            gl.scissor(bar);
            gl.clear_buffers(&Clearing::color(RgbaFloat { a: 1.0, ..RgbaFloat::default() }));
        }
    }
    gl.scissor(outer);
    gl.set_scissor_test(was_on);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letterbox(zoom: f32, window: Pixels) -> Letterbox {
        let mut layout = ViewLayout::default();
        (layout.frame_size, layout.zoom) = (Size::new(480.0, 320.0), zoom);
        Letterbox::fitting(&layout, window)
    }

    #[test]
    fn a_wider_window_gets_bars_at_its_sides() {
        let wide = letterbox(1.0, [1200, 640]);
        assert_eq!(wide.to_window([0, 0, 480, 320]), [120, 0, 960, 640]);
        assert_eq!(wide.to_zoomed([140, 20, 100, 40]), [10, 10, 50, 20]);
        assert_eq!(wide.point_to_zoomed(Vec2::new(600.0, 320.0)), Vec2::new(240.0, 160.0));
    }

    #[test]
    fn a_window_that_fits_or_has_no_area_changes_nothing() {
        assert_eq!(
            [letterbox(0.5, [240, 160]), letterbox(3.0, [1442, 961]), letterbox(1.0, [0, 0])],
            [Letterbox::NONE; 3]
        );
    }
}
