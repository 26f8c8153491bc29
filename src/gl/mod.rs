//! OpenGL behind safe functions. Games make their own calls between ours, so none of its state is taken for granted.
#![allow(unsafe_code)]

mod framebuffer;
mod programs;
mod quads;
mod shaders;
mod state;
mod stencil;
mod textures;

use std::cell::{Cell, RefCell};
use std::ffi::{CStr, c_void};
use std::mem;
use std::rc::Rc;

use glow::HasContext;

pub use framebuffer::{Clearing, Destination, Framebuffer};
pub use programs::{Numbers, ProgramName, Stage, Variable};
pub use quads::{Primitive, Quad, Vertex};
pub use shaders::{MAX_TEXTURES, Shader};
pub use state::BlendFunc;
pub use stencil::{AlphaTest, StencilState};
pub use textures::{Sampling, TexelLayout, TextureName};

use crate::host::{Cx, engine_state};

#[derive(Debug, thiserror::Error)]
pub enum GlError {
    #[error("OpenGL 2.0 or later is needed, and the driver has no {0}")]
    MissingFunction(String),
    #[error("the driver rejected a built-in shader: {0}")]
    Shader(String),
    #[error("the driver could not make an object: {0}")]
    Exhausted(String),
}

/// The context that is current on the engine's thread.
pub struct Gl {
    api: glow::Context,
    max_texture_size: u32,
    quads: RefCell<quads::Pipeline>,
    discarded: textures::Discarded,
    alpha_func: stencil::AlphaFunc,
    release_compiler: Option<ReleaseCompiler>,
    /// The vertex attributes that the game last asked for.
    game_attributes: Cell<u32>,
}

type ReleaseCompiler = unsafe extern "system" fn();

#[derive(Default)]
struct Current(Option<Rc<Gl>>);
engine_state!(Current);

/// Starts using the compatibility context that is current. It must stay current until [`unload`].
pub fn load(cx: &mut Cx, mut address_of: impl FnMut(&CStr) -> *const c_void) -> Result<(), GlError> {
    let mut required = |name: &CStr| {
        let address = address_of(name);
        if address.is_null() { Err(GlError::MissingFunction(name.to_string_lossy().into())) } else { Ok(address) }
    };
    required(c"glGetString")?;
    required(c"glCreateProgram")?;
    // SAFETY: That is the function's signature.
    let alpha_func = unsafe { mem::transmute::<*const c_void, stencil::AlphaFunc>(required(c"glAlphaFunc")?) };
    // SAFETY: These are the addresses of the functions that it asks for.
    let pipeline = unsafe { quads::Pipeline::new(required)? };
    // SAFETY: That is the function's signature, or null.
    let release =
        unsafe { mem::transmute::<*const c_void, Option<ReleaseCompiler>>(address_of(c"glReleaseShaderCompiler")) };
    // SAFETY: The context is current, and the addresses are its own.
    let api = unsafe { glow::Context::from_loader_function_cstr(address_of) };
    // SAFETY: The context is current.
    let max_texture_size = unsafe { api.get_parameter_i32(glow::MAX_TEXTURE_SIZE) } as u32;
    let (discarded, game_attributes) = Default::default();
    let release_compiler = release.filter(|_| api.supported_extensions().contains("GL_ARB_ES2_compatibility"));
    let gl = Gl {
        api,
        release_compiler,
        max_texture_size,
        quads: RefCell::new(pipeline),
        discarded,
        alpha_func,
        game_attributes,
    };
    gl.switch(glow::PROGRAM_POINT_SIZE, true);
    gl.check_shaders()?;
    cx.state::<Current>().0 = Some(Rc::new(gl));
    Ok(())
}

/// Forgets the context, which takes its objects with it when it is destroyed.
pub fn unload(cx: &mut Cx) {
    cx.state::<Current>().0 = None;
}

/// `None` while there is no view. Do not keep it across a call into the game, which may close the view.
pub fn current(cx: &mut Cx) -> Option<Rc<Gl>> {
    cx.state::<Current>().0.clone()
}

impl Gl {
    pub fn max_texture_size(&self) -> u32 {
        self.max_texture_size
    }

    /// The driver's vendor, renderer and version.
    pub fn describe(&self) -> [String; 3] {
        // SAFETY: The context is current, and every version has these strings.
        [glow::VENDOR, glow::RENDERER, glow::VERSION].map(|name| unsafe { self.api.get_parameter_string(name) })
    }

    /// Mesa keeps megabytes for its compiler, which few games need again once they are running.
    fn release_compiler(&self) {
        if let Some(release) = self.release_compiler {
            // SAFETY: The context is current, and has the function.
            unsafe { release() }
        }
    }

    pub fn has_extension(&self, name: &str) -> bool {
        self.api.supported_extensions().contains(name)
    }
}
