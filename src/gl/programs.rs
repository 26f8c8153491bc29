//! Compiling and linking GLSL.

use glow::HasContext;

use super::{Gl, GlError};

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Vertex,
    Fragment,
}

/// A program object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProgramName(pub(super) glow::Program);

impl ProgramName {
    pub fn get(self) -> u32 {
        self.0.0.get()
    }
}

/// A uniform or an attribute that a linked program uses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub name: String,
    pub location: i32,
    /// How many elements it has.
    pub size: i32,
    /// OpenGL's name for its type.
    pub kind: u32,
}

/// The numbers for a uniform, or for an array of them, after how many make a vector or a matrix's side.
#[derive(Clone, Copy, Debug)]
pub enum Numbers<'a> {
    Integers(usize, &'a [i32]),
    Floats(usize, &'a [f32]),
    Matrices(usize, &'a [f32]),
}

/// An error is the driver's log.
impl Gl {
    pub fn create_program(&self) -> Result<ProgramName, GlError> {
        // SAFETY: The context is current.
        unsafe { self.api.create_program() }.map(ProgramName).map_err(GlError::Exhausted)
    }

    /// Compiles a shader and gives it to the program. The result is the shader's name.
    pub fn attach(&self, program: ProgramName, stage: Stage, source: &str) -> Result<u32, String> {
        let kind = if stage == Stage::Vertex { glow::VERTEX_SHADER } else { glow::FRAGMENT_SHADER };
        // SAFETY: The context is current. Once attached, a deleted shader lasts as long as its program.
        unsafe {
            let shader = self.api.create_shader(kind)?;
            self.api.shader_source(shader, source);
            self.api.compile_shader(shader);
            let result = if self.api.get_shader_compile_status(shader) {
                self.api.attach_shader(program.0, shader);
                Ok(shader.0.get())
            } else {
                Err(self.api.get_shader_info_log(shader))
            };
            self.api.delete_shader(shader);
            result
        }
    }

    pub fn delete_program(&self, program: ProgramName) {
        // SAFETY: The context is current.
        unsafe { self.api.delete_program(program.0) }
    }

    pub fn use_program(&self, program: ProgramName) {
        // SAFETY: The context is current.
        unsafe { self.api.use_program(Some(program.0)) }
    }

    /// An array goes by its bare name.
    pub fn uniforms(&self, program: ProgramName) -> Vec<Variable> {
        // SAFETY: The context is current, and the indices are below the count.
        unsafe {
            let active = (0..self.api.get_active_uniforms(program.0))
                .filter_map(|at| self.api.get_active_uniform(program.0, at));
            let located = active.filter_map(|glow::ActiveUniform { name, size, utype }| {
                let location = self.api.get_uniform_location(program.0, &name)?.0 as i32;
                Some(Variable { name: name.trim_end_matches("[0]").into(), location, size, kind: utype })
            });
            located.collect()
        }
    }

    pub fn attributes(&self, program: ProgramName) -> Vec<Variable> {
        // SAFETY: The context is current, and the indices are below the count.
        unsafe {
            let active = (0..self.api.get_active_attributes(program.0))
                .filter_map(|at| self.api.get_active_attribute(program.0, at));
            let located = active.filter_map(|glow::ActiveAttribute { name, size, atype }| {
                Some(Variable {
                    location: self.api.get_attrib_location(program.0, &name)? as i32,
                    name,
                    size,
                    kind: atype,
                })
            });
            located.collect()
        }
    }

    /// For the program in use. A negative location, or a width that GLSL lacks, sets nothing.
    pub fn set_uniform(&self, location: i32, numbers: Numbers<'_>) {
        let (api, location) = (&self.api, u32::try_from(location).ok().map(glow::NativeUniformLocation));
        let at = location.as_ref();
        // SAFETY: The context is current, and each call takes its count from the slice.
        unsafe {
            match numbers {
                Numbers::Integers(1, values) => api.uniform_1_i32_slice(at, values),
                Numbers::Integers(2, values) => api.uniform_2_i32_slice(at, values),
                Numbers::Integers(3, values) => api.uniform_3_i32_slice(at, values),
                Numbers::Integers(4, values) => api.uniform_4_i32_slice(at, values),
                Numbers::Floats(1, values) => api.uniform_1_f32_slice(at, values),
                Numbers::Floats(2, values) => api.uniform_2_f32_slice(at, values),
                Numbers::Floats(3, values) => api.uniform_3_f32_slice(at, values),
                Numbers::Floats(4, values) => api.uniform_4_f32_slice(at, values),
                Numbers::Matrices(2, values) => api.uniform_matrix_2_f32_slice(at, false, values),
                Numbers::Matrices(3, values) => api.uniform_matrix_3_f32_slice(at, false, values),
                Numbers::Matrices(4, values) => api.uniform_matrix_4_f32_slice(at, false, values),
                _ => {}
            }
        }
    }

    /// It takes effect at the next link.
    pub fn bind_attribute(&self, program: ProgramName, name: &str, location: u32) {
        // SAFETY: The context is current.
        unsafe { self.api.bind_attrib_location(program.0, location, name) }
    }

    pub fn link(&self, program: ProgramName) -> Result<(), String> {
        // SAFETY: The context is current.
        unsafe {
            self.api.link_program(program.0);
            if self.api.get_program_link_status(program.0) {
                Ok(())
            } else {
                Err(self.api.get_program_info_log(program.0))
            }
        }
    }
}
