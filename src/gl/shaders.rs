//! The built-in programs, in GLSL 1.10.

use std::fmt::Write;

use glow::HasContext;

use super::{Gl, GlError, Stage};

/// How many textures one draw call can use.
pub const MAX_TEXTURES: usize = 8;

/// In the order of their locations. The first three are where games' shaders expect them.
const ATTRIBUTES: [&str; 4] = ["position", "color", "tex_coord", "slot"];

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shader {
    /// The vertex colour.
    Plain,
    /// The texel times the vertex colour.
    Textured,
    /// The vertex colour, with its alpha scaled by the texel's.
    AlphaMask,
    /// A ramp from the centre of the unit circle to its rim, and nothing outside it.
    Radial,
    /// The vertex colour, premultiplied, wherever the texture coordinate is within the unit circle.
    Shape,
    /// The vertex colour, on points as wide as the texture coordinate's x.
    Stroke,
}

impl Shader {
    pub(super) const COUNT: usize = Self::Stroke as usize + 1;
}

const VERTEX_SOURCE: &str = "
    uniform mat4 projection;
    attribute vec4 position;
    attribute vec4 color;
    attribute vec2 tex_coord;
    attribute float slot;
    varying vec4 tint;
    varying vec3 texel_at;
    void main() {
        gl_Position = projection * position;
        tint = color;
        texel_at = vec3(tex_coord, slot);
    #ifdef SIZED_POINTS
        gl_PointSize = tex_coord.x;
    #endif
    }";

/// GLSL 1.10 cannot index samplers by a varying, so a chain of conditions picks the texture.
fn fragment_source(shader: Shader, textures: usize) -> String {
    let at = if shader == Shader::Radial { "vec2(length(texel_at.xy), 0.5)" } else { "texel_at.xy" };
    let mut texel = String::new();
    for slot in (1..textures).rev() {
        write!(texel, "texel_at.z > {}.5 ? texture2D(textures[{slot}], {at}) : ", slot - 1).ok();
    }
    texel += &format!("texture2D(textures[0], {at})");
    let color = match shader {
        Shader::Plain | Shader::Stroke => "tint".to_owned(),
        Shader::Shape => "vec4(tint.rgb * tint.a, tint.a) * step(length(texel_at.xy), 1.0)".to_owned(),
        Shader::Textured => format!("tint * ({texel})"),
        Shader::AlphaMask => format!("vec4(tint.rgb, tint.a * ({texel}).a)"),
        Shader::Radial => format!("({texel}) * step(length(texel_at.xy), 1.0)"),
    };
    format!(
        "uniform sampler2D textures[{textures}];
        varying vec4 tint;
        varying vec3 texel_at;
        void main() {{ gl_FragColor = {color}; }}"
    )
}

pub(super) struct Program {
    name: glow::Program,
    projection_location: Option<glow::UniformLocation>,
    /// Games cannot reach this program, so its uniform stays as it was set.
    projection: [f32; 16],
}

impl Program {
    pub(super) fn link(gl: &Gl, shader: Shader, textures: usize) -> Result<Self, GlError> {
        let switches = if shader == Shader::Stroke { "#define SIZED_POINTS" } else { "" };
        let name = gl.create_program()?;
        gl.attach(name, Stage::Vertex, &format!("{switches}{VERTEX_SOURCE}")).map_err(GlError::Shader)?;
        gl.attach(name, Stage::Fragment, &fragment_source(shader, textures)).map_err(GlError::Shader)?;
        (0..).zip(ATTRIBUTES).for_each(|(location, attribute)| gl.bind_attribute(name, attribute, location));
        gl.link(name).map_err(GlError::Shader)?;
        gl.release_compiler();
        let (api, name) = (&gl.api, name.0);
        // SAFETY: The context is current, and the program is linked.
        unsafe {
            api.use_program(Some(name));
            let units: Vec<i32> = (0..textures as i32).collect();
            api.uniform_1_i32_slice(api.get_uniform_location(name, "textures").as_ref(), &units);
            Ok(Self { name, projection_location: api.get_uniform_location(name, "projection"), projection: [0.0; 16] })
        }
    }

    pub(super) fn name(&self) -> u32 {
        self.name.0.get()
    }

    /// `api`'s context is current.
    pub(super) fn select(&mut self, api: &glow::Context, projection: &[f32; 16]) {
        // SAFETY: The context is current, and the location is this program's.
        unsafe {
            api.use_program(Some(self.name));
            if self.projection != *projection {
                self.projection = *projection;
                api.uniform_matrix_4_f32_slice(self.projection_location.as_ref(), false, projection);
            }
        }
    }
}
