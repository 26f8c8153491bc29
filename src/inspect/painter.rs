//! Drawing egui's triangles with the engine's renderer.

use egui::epaint::{ClippedPrimitive, ImageData, ImageDelta, Primitive};
use egui::{TextureId, TexturesDelta};
use glam::Vec3;
use rustc_hash::FxHashMap;

use crate::color::Rgba;
use crate::geometry::{Mat4, Vec2, matrix::orthographic};
use crate::gl;
use crate::host::Cx;
use crate::image_file::PixelFormat;
use crate::matrix_stack::MatrixStacks;
use crate::render::{self, BlendFunc, Material, Renderer, Vertex};
use crate::texture::GpuTexture;
use crate::window::Pixels;

#[derive(Default)]
pub struct Painter(FxHashMap<TextureId, GpuTexture>);

impl Painter {
    /// Leaves OpenGL and the statistics as the game had them.
    pub fn paint(
        &mut self,
        cx: &mut Cx,
        [width, height]: Pixels,
        textures: TexturesDelta,
        shapes: &[ClippedPrimitive],
    ) {
        let Some(gl) = gl::current(cx) else { return };
        textures.set.into_iter().for_each(|(id, change)| self.upload(cx, id, change));
        let (statistics, tests_depth) = (cx.state::<Renderer>().statistics, cx.state::<Renderer>().tests_depth());
        let (scissor, has_scissor) = (gl.scissor_box(), gl.scissor_test());
        let outer = gl.redirect(gl::Destination::window([0, 0, width as i32, height as i32]));
        let projection = &mut cx.state::<MatrixStacks>().projection;
        projection.push();
        projection.top = orthographic(Vec3::new(0.0, height as f32, -1.0), Vec3::new(width as f32, 0.0, 1.0));
        render::set_depth_test(cx, false);
        gl.set_scissor_test(true);
        for ClippedPrimitive { clip_rect: clip, primitive } in shapes {
            gl.scissor([clip.min.x, height as f32 - clip.max.y, clip.width(), clip.height()].map(|side| side as i32));
            self.draw(cx, primitive);
        }
        gl.scissor(scissor);
        gl.set_scissor_test(has_scissor);
        render::set_depth_test(cx, tests_depth);
        cx.state::<MatrixStacks>().projection.pop();
        gl.redirect(outer);
        cx.state::<Renderer>().statistics = statistics;
        self.0.retain(|id, _| !textures.free.contains(id));
    }

    fn upload(
        &mut self,
        cx: &mut Cx,
        id: TextureId,
        ImageDelta { image: ImageData::Color(image), pos, .. }: ImageDelta,
    ) {
        let pixels: Vec<u8> = image.pixels.iter().flat_map(egui::Color32::to_array).collect();
        let [width, height] = image.size.map(|side| side as u32);
        match (pos, self.0.get(&id)) {
            (Some([x, y]), Some(texture)) => _ = texture.update(cx, [x as u32, y as u32, width, height], &pixels),
            _ => self
                .0
                .extend(GpuTexture::new(cx, PixelFormat::Rgba8888, width, height, Some(&pixels)).map(|new| (id, new))),
        }
    }

    fn draw(&self, cx: &mut Cx, primitive: &Primitive) {
        let Primitive::Mesh(mesh) = primitive else { return };
        let Some(texture) = self.0.get(&mesh.texture_id) else { return };
        let vertex = |index: u32| {
            let egui::epaint::Vertex { pos, uv, color } = mesh.vertices[index as usize];
            let [r, g, b, a] = color.to_array();
            Vertex::flat(Vec2::new(pos.x, pos.y), Rgba { r, g, b, a }, Vec2::new(uv.x, uv.y))
        };
        let material = Material::textured(texture.name(), BlendFunc::PREMULTIPLIED);
        for triangle in mesh.indices.as_chunks::<3>().0 {
            render::renderer(cx).add_triangle(material, 0.0, &Mat4::IDENTITY, triangle.map(vertex));
        }
        render::flush(cx);
    }
}
