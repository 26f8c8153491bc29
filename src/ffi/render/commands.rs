//! 3.x's render commands.

use std::ffi::c_void;
use std::rc::Rc;

use crate::ffi::shader::StateHandle;
use crate::geometry::{Mat4, Matrix};
use crate::host::{Cx, HostData, enter, slice};
use crate::render::{self, BlendFunc, Material, Renderer, Vertex, VertexSpace};
use crate::shader::stock;

/// Without indices, the vertices are quads.
#[repr(C)]
pub struct TriangleList {
    vertices: *const Vertex,
    vertex_count: usize,
    indices: *const u16,
    index_count: usize,
    texture: u32,
    blend: BlendFunc,
    global_z: f32,
    transform: Matrix,
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_add_callback(
    global_z: f32,
    data: HostData,
    call: extern "C-unwind" fn(&mut Cx, *mut c_void),
) {
    enter(|cx| cx.state::<Renderer>().add_callback(global_z, move |cx| call(cx, data.pointer())));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_render_add_triangles(list: &TriangleList, state: Option<&StateHandle>) {
    // SAFETY: The caller lends both arrays.
    let (vertices, indices) =
        unsafe { (slice(list.vertices, list.vertex_count), slice(list.indices, list.index_count)) };
    let material = Material::textured(list.texture, list.blend);
    let add = |cx: &mut Cx, transform: &Mat4| {
        let renderer = render::renderer(cx);
        renderer.add_triangles(material, list.global_z, transform, vertices, indices);
        for &corners in vertices.as_chunks().0.iter().filter(|_| list.indices.is_null()) {
            renderer.add_quad(material, list.global_z, transform, &render::Quad { corners });
        }
    };
    enter(|cx| match state.filter(|state| state.0.program().stock.get() != Some(stock::PLACED_TEXTURED)) {
        Some(state) => Renderer::shade(cx, Rc::clone(&state.0) as _, VertexSpace::World, &list.transform.into(), add),
        None => add(cx, &list.transform.into()),
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_new_group() -> u32 {
    enter(|cx| cx.state::<Renderer>().new_group())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_add_group(global_z: f32, id: u32) {
    enter(|cx| cx.state::<Renderer>().add_group(global_z, id));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_enter_group(id: u32) {
    enter(|cx| cx.state::<Renderer>().enter_added_group(id));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_end_group() {
    enter(|cx| cx.state::<Renderer>().end_group());
}
