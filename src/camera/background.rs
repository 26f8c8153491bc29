//! What a camera paints before it draws.

use crate::color::Rgba;
use crate::geometry::{Mat4, Rect};
use crate::gl::{self, Clearing};
use crate::host::Cx;
use crate::matrix_stack::MatrixStacks;
use crate::render::{self, BlendFunc, Material, TexCoords};

/// The default paints nothing.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Background {
    /// Blended over what earlier cameras drew.
    pub color: Rgba,
    /// From -1 on the near plane to 1 on the far one.
    pub depth: f32,
    pub sets_depth: bool,
}

impl Background {
    pub fn paint(self, cx: &mut Cx) {
        if self.sets_depth {
            self.fill_depth(cx, 1.0);
        }
        if self.color.a > 0 {
            self.fill_color(cx);
        }
        if self.sets_depth {
            self.fill_depth(cx, self.depth);
        }
    }

    fn fill_depth(self, cx: &mut Cx, depth: f32) {
        render::flush(cx);
        if let Some(gl) = gl::current(cx) {
            gl.clear_buffers(&Clearing::depth((depth + 1.0) / 2.0));
        }
    }

    fn fill_color(self, cx: &mut Cx) {
        render::flush(cx);
        let projection = std::mem::take(&mut cx.state::<MatrixStacks>().projection.top);
        let (material, screen) = (Material::plain(BlendFunc::STRAIGHT), Rect::new(-1.0, -1.0, 2.0, 2.0));
        render::renderer(cx).add_rect(material, 0.0, &Mat4::IDENTITY, screen, TexCoords::WHOLE, self.color);
        render::flush(cx);
        cx.state::<MatrixStacks>().projection.top = projection;
    }
}
