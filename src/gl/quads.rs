//! Drawing runs of quads straight from the engine's memory.
//!
//! The vertices change every frame, so a buffer object would only add a copy: a software driver reads client arrays
//! in place, and a hardware driver streams them itself. The indices never change, and do live in a buffer.

use std::cell::RefMut;
use std::ffi::{CStr, c_void};
use std::mem::{self, offset_of};
use std::ops::Range;

use glow::HasContext;

use super::shaders::{MAX_TEXTURES, Program, Shader};
use super::{BlendFunc, Gl, GlError};
use crate::color::Rgba;
use crate::geometry::{Mat4, Vec2, Vec3};

/// `V3F_C4B_T2F`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vertex {
    pub position: Vec3,
    pub color: Rgba,
    pub tex_coord: Vec2,
}

/// `V3F_C4B_T2F_Quad`: top left, bottom left, top right, bottom right.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Quad {
    pub corners: [Vertex; 4],
}

/// How a list of vertices is joined up.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Primitive {
    Points = 0,
    Lines = 1,
    LineLoop = 2,
    LineStrip = 3,
    TriangleFan = 6,
}

const QUAD_INDICES: [u16; 6] = [0, 1, 2, 3, 2, 1];
/// How many quads 16-bit indices reach. A longer array is drawn in windows of this length.
const WINDOW: usize = 1 << 14;
const SLOT_ATTRIBUTE: u32 = 3;
/// There is a program for each power of two, so that a draw with one texture pays for only one.
const PROGRAMS_PER_SHADER: usize = MAX_TEXTURES.ilog2() as usize + 1;

// glow takes only buffer offsets for the first, and does not have the second.
type AttribPointer = unsafe extern "system" fn(u32, i32, u32, u8, i32, *const c_void);
type DrawRangeElements = unsafe extern "system" fn(u32, u32, u32, i32, u32, usize);

pub(super) struct Pipeline {
    attrib_pointer: AttribPointer,
    draw_range_elements: DrawRangeElements,
    programs: [[Option<Program>; PROGRAMS_PER_SHADER]; Shader::COUNT],
    indices: Option<glow::Buffer>,
    indexed_quads: usize,
}

impl Pipeline {
    /// # Safety
    /// `address_of` gives the current context's function of that name.
    pub(super) unsafe fn new(
        mut address_of: impl FnMut(&CStr) -> Result<*const c_void, GlError>,
    ) -> Result<Self, GlError> {
        let (pointer, draw) = (address_of(c"glVertexAttribPointer")?, address_of(c"glDrawRangeElements")?);
        // SAFETY: These are the signatures of those functions.
        let (attrib_pointer, draw_range_elements) = unsafe {
            (
                mem::transmute::<*const c_void, AttribPointer>(pointer),
                mem::transmute::<*const c_void, DrawRangeElements>(draw),
            )
        };
        Ok(Self { attrib_pointer, draw_range_elements, programs: Default::default(), indices: None, indexed_quads: 0 })
    }

    fn program(&mut self, gl: &Gl, shader: Shader, textures: usize) -> Result<&mut Program, GlError> {
        let capacity = textures.next_power_of_two();
        match &mut self.programs[shader as usize][capacity.ilog2() as usize] {
            Some(program) => Ok(program),
            missing => Ok(missing.insert(Program::link(gl, shader, capacity)?)),
        }
    }

    /// Whoever draws next keeps the vertices alive, and stays within them.
    fn point_at(&self, vertices: *const Vertex) {
        let field = |offset| vertices.cast::<c_void>().wrapping_byte_add(offset);
        let (point_at, stride) = (self.attrib_pointer, size_of::<Vertex>() as i32);
        // SAFETY: The context is current, and nothing is read yet.
        unsafe {
            point_at(0, 3, glow::FLOAT, 0, stride, field(offset_of!(Vertex, position)));
            point_at(1, 4, glow::UNSIGNED_BYTE, 1, stride, field(offset_of!(Vertex, color)));
            point_at(2, 2, glow::FLOAT, 0, stride, field(offset_of!(Vertex, tex_coord)));
        }
    }

    fn bind_indices(&mut self, api: &glow::Context, quads: usize) -> Result<(), GlError> {
        // SAFETY: The context is current.
        unsafe {
            if self.indices.is_none() {
                self.indices = Some(api.create_buffer().map_err(GlError::Exhausted)?);
            }
            api.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, self.indices);
            if self.indexed_quads < quads {
                self.indexed_quads = quads.next_power_of_two();
                let indices_of = |quad| QUAD_INDICES.map(|corner| quad * 4 + corner);
                let indices: Vec<_> = (0..self.indexed_quads as u16).map(indices_of).collect();
                api.buffer_data_u8_slice(glow::ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(&indices), glow::STATIC_DRAW);
            }
        }
        Ok(())
    }
}

/// Draws parts of one array of quads. Once it is dropped, no buffer or vertex array object is bound.
pub struct QuadPass<'a> {
    gl: &'a Gl,
    pipeline: RefMut<'a, Pipeline>,
    quads: &'a [Quad],
    slots: &'a [[u8; 4]],
    projection: [f32; 16],
    program: Option<(Shader, usize)>,
    blend: Option<BlendFunc>,
    /// The quad that the attributes point at.
    window: Option<usize>,
}

impl Gl {
    pub(super) fn check_shaders(&self) -> Result<(), GlError> {
        self.quads.borrow_mut().program(self, Shader::Textured, 1).map(|_| ())
    }

    /// `slots` says which of a draw's textures each corner uses. It need only reach the last draw that has several.
    pub fn begin_quads<'a>(
        &'a self,
        quads: &'a [Quad],
        slots: &'a [[u8; 4]],
        projection: &Mat4,
    ) -> Result<QuadPass<'a>, GlError> {
        let mut pipeline = self.quads.borrow_mut();
        self.use_client_arrays();
        pipeline.bind_indices(&self.api, quads.len().min(WINDOW))?;
        let projection = projection.to_cols_array();
        Ok(QuadPass { gl: self, pipeline, quads, slots, projection, program: None, blend: None, window: None })
    }

    /// Draws in the vertices' colours, blended as last asked. A point is as wide as its texture coordinate's x.
    pub fn draw_untextured(&self, primitive: Primitive, vertices: &[Vertex], to_clip: &Mat4) -> Result<(), GlError> {
        let mut pipeline = self.quads.borrow_mut();
        pipeline.program(self, Shader::Stroke, 1)?.select(&self.api, &to_clip.to_cols_array());
        self.use_client_arrays();
        pipeline.point_at(vertices.as_ptr());
        // SAFETY: The context is current, and the arrays that the program reads are `vertices`.
        unsafe { self.api.draw_arrays(primitive as u32, 0, vertices.len() as i32) };
        Ok(())
    }

    /// Whether the program in use is one of a game's.
    pub fn uses_foreign_program(&self) -> bool {
        // SAFETY: The context is current.
        let current = unsafe { self.api.get_parameter_i32(glow::CURRENT_PROGRAM) } as u32;
        current != 0 && !self.quads.borrow().programs.iter().flatten().flatten().any(|own| own.name() == current)
    }

    fn use_client_arrays(&self) {
        self.bind_vertex_array(0);
        // SAFETY: The context is current, and whoever draws next says where the arrays are.
        unsafe {
            self.api.bind_buffer(glow::ARRAY_BUFFER, None);
            (0..SLOT_ATTRIBUTE).for_each(|attribute| self.api.enable_vertex_attrib_array(attribute));
            self.api.disable_vertex_attrib_array(SLOT_ATTRIBUTE);
        }
    }
}

impl QuadPass<'_> {
    pub fn draw(
        &mut self,
        shader: Shader,
        blend: BlendFunc,
        textures: &[u32],
        quads: Range<usize>,
    ) -> Result<(), GlError> {
        let (api, uses_slots) = (&self.gl.api, textures.len() > 1);
        assert!(!uses_slots || quads.end <= self.slots.len());
        let program = Some((shader, textures.len().next_power_of_two()));
        if self.program != program {
            self.pipeline.program(self.gl, shader, textures.len())?.select(api, &self.projection);
            self.program = program;
        }
        if self.blend.replace(blend) != Some(blend) {
            self.gl.set_blend(blend);
        }
        // Backwards, so that the first unit is left active, as games expect.
        for (unit, &name) in textures.iter().enumerate().rev() {
            self.gl.bind_texture(unit as u32, name);
        }
        // SAFETY: The context is current, and the slots cover the quads.
        unsafe {
            if uses_slots {
                api.enable_vertex_attrib_array(SLOT_ATTRIBUTE);
            }
            self.draw_as_set(quads);
            if uses_slots {
                api.disable_vertex_attrib_array(SLOT_ATTRIBUTE);
            }
        }
        Ok(())
    }

    /// Draws with the program, textures and blending that are in force.
    pub fn draw_as_set(&mut self, mut quads: Range<usize>) {
        assert!(quads.end <= self.quads.len());
        while !quads.is_empty() {
            let window = quads.start / WINDOW * WINDOW;
            self.move_window(window);
            let (first, end) = (quads.start - window, (quads.end - window).min(WINDOW));
            let (count, offset) = (((end - first) * QUAD_INDICES.len()) as i32, first * size_of_val(&QUAD_INDICES));
            let draw = self.pipeline.draw_range_elements;
            // SAFETY: The context is current, and the range lies within the indices and the vertices.
            unsafe { draw(glow::TRIANGLES, first as u32 * 4, end as u32 * 4 - 1, count, glow::UNSIGNED_SHORT, offset) }
            quads.start = window + end;
        }
    }

    fn move_window(&mut self, first: usize) {
        if self.window.replace(first) != Some(first) {
            self.pipeline.point_at(self.quads[first..].as_ptr().cast());
            if let Some(slots @ [_, ..]) = self.slots.get(first..) {
                // SAFETY: The context is current. The pass borrows the array, and checks each draw against its length.
                unsafe {
                    (self.pipeline.attrib_pointer)(SLOT_ATTRIBUTE, 1, glow::UNSIGNED_BYTE, 0, 1, slots.as_ptr().cast())
                }
            }
        }
    }
}

impl Drop for QuadPass<'_> {
    fn drop(&mut self) {
        // SAFETY: The context is current.
        unsafe { self.gl.api.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, None) }
    }
}
