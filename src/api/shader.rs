//! A game's own GLSL.

use std::rc::Rc;

use super::{Error, Node, Result, RgbaFloat, Texture, Vec2, enter};
use crate::files;
use crate::host::{Dialect, dialect};
use crate::shader::stock::StockSource;
use crate::shader::{GameProgram, ProgramState, Setting};

/// A GLSL 1.10 program, with values for its uniforms. Its clones share them.
///
/// A fragment shader gets `v_fragmentColor`, `v_texCoord`, the node's `CC_Texture0`, and the seconds in `CC_Time.y`.
///
/// ```
/// # use cocos_rs::prelude::*;
/// # testing::run(|stage| {
/// let flash = Shader::new("uniform float glow; void main() { gl_FragColor = vec4(glow, 0.0, 0.0, 1.0); }")?;
/// flash.set("glow", 1.0)?;
/// Sprite::solid(Rgb::WHITE, (20.0, 20.0)).at((50.0, 50.0)).added_to(stage).set_shader(Some(&flash));
/// assert_eq!(stage.pixel((50.0, 50.0)), Rgb::new(255, 0, 0));
/// assert!(Shader::new("void main() {\n oops; }").unwrap_err().to_string().contains("0:2"));
/// # Ok(()) });
/// ```
#[derive(Clone)]
pub struct Shader(Rc<ProgramState>);

/// A value for a uniform: an `i32`, an `f32`, an array of two, three, four or sixteen of those, a [`Vec2`], an
/// [`RgbaFloat`] or a [`Texture`].
pub struct Uniform(Setting);

macro_rules! uniforms {
    ($($value:ident: $type:ty => $setting:expr;)*) => {$(
        impl From<$type> for Uniform {
            fn from($value: $type) -> Self {
                Self($setting)
            }
        }
    )*};
}

fn floats(values: &[f32]) -> Setting {
    Setting::Floats(values.into())
}

uniforms! {
    value: i32 => Setting::Integer(value);
    value: f32 => floats(&[value]);
    vector: [f32; 2] => floats(&vector);
    vector: [f32; 3] => floats(&vector);
    vector: [f32; 4] => floats(&vector);
    matrix: [f32; 16] => floats(&matrix);
    point: Vec2 => floats(&[point.x, point.y]);
    color: RgbaFloat => floats(&[color.r, color.g, color.b, color.a]);
    texture: &Texture => Setting::Texture(texture.0.clone());
}

impl Shader {
    /// A fragment shader, after the usual vertex shader. An error has the driver's log.
    pub fn new(fragment: &str) -> Result<Self> {
        Self::compile(Self::usual_vertex(), fragment.as_bytes())
    }

    /// A fragment shader in a file.
    pub fn load(fragment: &str) -> Result<Self> {
        let file = files::read(fragment)?;
        Self::compile(Self::usual_vertex(), &file.bytes)
            .map_err(|cause| files::LoadError::broken(&file.path, cause).into())
    }

    /// The vertex shader has `a_position`, `a_color` and `a_texCoord`. It projects with `CC_PMatrix`, or in a 2.x game
    /// with `CC_MVPMatrix`.
    pub fn with_vertex(vertex: &str, fragment: &str) -> Result<Self> {
        Self::compile(vertex.as_bytes(), fragment.as_bytes())
    }

    fn usual_vertex() -> &'static [u8] {
        if dialect() == Dialect::V2 { StockSource::TexturedVertex } else { StockSource::PlacedVertex }.text().to_bytes()
    }

    fn compile(vertex: &[u8], fragment: &[u8]) -> Result<Self> {
        let program = GameProgram::default();
        enter(|cx| program.compile(cx, [vertex, fragment], "", ""))
            .and_then(|()| program.link())
            .map_err(Error::Invalid)?;
        Ok(Self(Rc::new(ProgramState::new(Rc::new(program)))))
    }

    /// The same program, with values of its own from now on.
    pub fn fork(&self) -> Self {
        Self(Rc::new(ProgramState::clone(&self.0)))
    }

    /// It fails if the program has no such uniform, or makes no use of it.
    pub fn set(&self, name: &str, value: impl Into<Uniform>) -> Result<()> {
        let location = self.0.program().location(name);
        let location =
            location.ok_or_else(|| Error::Invalid(format!("the shader uses no uniform named \"{name}\"")))?;
        enter(|_| self.0.set(location, value.into().0));
        Ok(())
    }
}

impl std::fmt::Debug for Shader {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_tuple("Shader").field(&self.0.program().name()).finish()
    }
}

impl Node {
    /// Draws the node itself with a shader, or as usual again. Its children keep their own.
    pub fn set_shader(&self, shader: Option<&Shader>) {
        enter(|_| self.engine().set_shading(shader.map(|shader| shader.0.clone() as _)));
    }
}
