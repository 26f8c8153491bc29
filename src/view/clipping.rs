//! OpenGL's viewport and scissor box, in design points.

use super::ViewLayout;
use super::letterbox::Letterbox;
use crate::geometry::Rect;
use crate::gl;
use crate::host::Cx;

impl ViewLayout {
    pub fn set_viewport(&self, cx: &mut Cx, points: Rect) {
        if let Some(gl) = gl::current(cx) {
            gl.viewport(self.points_to_window(cx, points));
        }
    }

    pub fn set_scissor(&self, cx: &mut Cx, points: Rect) {
        if let Some(gl) = gl::current(cx) {
            gl.scissor(self.points_to_window(cx, points));
        }
    }

    pub fn scissor(&self, cx: &mut Cx) -> Rect {
        gl::current(cx)
            .map_or(Rect::ZERO, |gl| self.pixels_to_points(Letterbox::around(cx, self).to_zoomed(gl.scissor_box())))
    }
}
