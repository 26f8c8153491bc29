//! A texture that drawing can be sent to.

use std::rc::Rc;

use crate::geometry::Mat4;
use crate::gl::{self, Clearing, Destination, Framebuffer};
use crate::host::{Cx, Dialect, Retained, dialect, engine_state};
use crate::image_file::{Bitmap, PixelFormat};
use crate::matrix_stack::MatrixStacks;
use crate::render::{self, Culling, Renderer};
use crate::texture::{self, Texture};

pub struct Surface {
    pub texture: Retained<Texture>,
    framebuffer: Framebuffer,
}

/// How a surface sees what is drawn.
#[derive(Clone, Copy)]
pub struct View {
    pub projection: Mat4,
    pub model_view: Mat4,
    pub viewport: [i32; 4],
}

#[derive(Default)]
struct Redirections {
    /// How many surfaces have begun and not ended.
    recording: usize,
    /// What each surface that the flush has reached has replaced.
    outer: Vec<Destination>,
}
engine_state!(Redirections);

impl Surface {
    /// It starts clear. A failure is logged.
    pub fn new(cx: &mut Cx, format: PixelFormat, size: [u32; 2], depth_format: u32) -> Option<Rc<Self>> {
        let texture = texture::create(cx).filter(|texture| texture.init_with_pixels(cx, format, size, &[]))?;
        Self::over(cx, texture, depth_format)
    }

    pub fn over(cx: &mut Cx, texture: Retained<Texture>, depth_format: u32) -> Option<Rc<Self>> {
        let size = [texture.pixels_wide.get(), texture.pixels_high.get()];
        let framebuffer = gl::current(cx)?.create_framebuffer(texture.name(), size, depth_format);
        if framebuffer.is_none() {
            log::error!("cannot draw into a texture of this pixel format, with the depth format {depth_format:#x}");
        }
        Some(Rc::new(Self { texture, framebuffer: framebuffer? }))
    }

    pub fn whole(&self) -> [i32; 4] {
        [0, 0, self.texture.pixels_wide.get(), self.texture.pixels_high.get()]
    }

    /// Sends what is queued from here to [`Self::end`] to the texture.
    pub fn begin(self: &Rc<Self>, cx: &mut Cx, global_z: f32, view: View) {
        let surface = self.clone();
        catch_up(cx);
        cx.state::<Redirections>().recording += 1;
        load(cx.state(), &view);
        let renderer = cx.state::<Renderer>();
        renderer.begin_group(global_z, Culling::On);
        renderer.add_callback(f32::NEG_INFINITY, move |cx| {
            let outer = gl::current(cx).map(|gl| gl.redirect(surface.framebuffer.with_viewport(view.viewport)));
            cx.state::<Redirections>().outer.extend(outer);
            let projection = &mut cx.state::<MatrixStacks>().projection;
            projection.push();
            projection.top = view.projection;
        });
        catch_up(cx);
    }

    pub fn clear(cx: &mut Cx, clearing: Clearing) {
        let clear = move |cx: &mut Cx| _ = gl::current(cx).inspect(|gl| gl.clear_buffers(&clearing));
        cx.state::<Renderer>().add_callback(f32::NEG_INFINITY, clear);
        catch_up(cx);
    }

    pub fn end(self: &Rc<Self>, cx: &mut Cx) {
        let Some(recording) = cx.state::<Redirections>().recording.checked_sub(1) else {
            return log::error!("RenderTexture::end: it has not begun");
        };
        cx.state::<Redirections>().recording = recording;
        let (renderer, in_use) = (cx.state::<Renderer>(), self.clone());
        renderer.add_callback(f32::INFINITY, move |cx| {
            cx.state::<Redirections>().outer.pop().zip(gl::current(cx)).map(|(outer, gl)| gl.redirect(outer));
            cx.state::<MatrixStacks>().projection.pop();
            drop(in_use);
        });
        renderer.end_group();
        catch_up(cx);
        let stacks = cx.state::<MatrixStacks>();
        stacks.projection.pop();
        stacks.model_view.pop();
    }

    /// What has been flushed to it, with the bottom row first.
    pub fn read(&self, cx: &mut Cx) -> Option<Bitmap> {
        let (gl, area @ [.., width, height]) = (gl::current(cx)?, self.whole());
        let outer = gl.redirect(self.framebuffer.with_viewport(area));
        let pixels = gl.read_pixels(area);
        gl.redirect(outer);
        Some(Bitmap::new(width as u32, height as u32, PixelFormat::Rgba8888, pixels))
    }
}

fn load(stacks: &mut MatrixStacks, view: &View) {
    stacks.projection.push();
    stacks.model_view.push();
    (stacks.projection.top, stacks.model_view.top) = (view.projection, view.model_view);
}

/// A 2.x game expects each step to have happened by the time it makes an OpenGL call of its own.
fn catch_up(cx: &mut Cx) {
    if dialect() == Dialect::V2 {
        render::flush(cx);
    }
}
