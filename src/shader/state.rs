//! A program with values for its uniforms, which a node can be drawn with.

use std::cell::RefCell;
use std::rc::Rc;

use smallvec::SmallVec;

use super::{GameProgram, stock};
use crate::geometry::Mat4;
use crate::gl::{self, Numbers};
use crate::host::{Cx, Retained};
use crate::render::Effect;
use crate::texture::Texture;

/// The units below it are for `CC_Texture0` to `CC_Texture3`.
const FIRST_UNIT: u32 = 4;

#[derive(Clone)]
pub enum Setting {
    Integer(i32),
    /// A vector, or a matrix of four by four.
    Floats(SmallVec<[f32; 4]>),
    Texture(Retained<Texture>),
    TextureName(u32),
    /// It sets the uniform itself.
    Callback(Rc<dyn Fn(&mut Cx)>),
}

#[derive(Clone, Default)]
pub struct ProgramState {
    program: RefCell<Rc<GameProgram>>,
    /// By location.
    settings: RefCell<Vec<(i32, Setting)>>,
}

impl ProgramState {
    pub fn new(program: Rc<GameProgram>) -> Self {
        Self { program: program.into(), settings: RefCell::default() }
    }

    /// Draws as a sprite does, but drops the pixels whose alpha is not above a threshold.
    pub fn cutout(cx: &mut Cx, threshold: f32) -> Option<Rc<Self>> {
        let state = Self::new(stock::shared(cx, stock::CUTOUT)?);
        state.set(state.program().location("CC_alpha_value")?, Setting::Floats([threshold][..].into()));
        Some(Rc::new(state))
    }

    pub fn program(&self) -> Rc<GameProgram> {
        self.program.borrow().clone()
    }

    /// The values go with the old one.
    pub fn set_program(&self, program: Rc<GameProgram>) {
        self.program.replace(program);
        self.settings.take();
    }

    pub fn set(&self, location: i32, setting: Setting) {
        let mut settings = self.settings.borrow_mut();
        match settings.iter_mut().find(|(other, _)| *other == location) {
            Some((_, old)) => *old = setting,
            None => settings.push((location, setting)),
        }
    }

    /// A callback may change the settings.
    pub fn apply_uniforms(&self, cx: &mut Cx) {
        let (program, mut unit) = (self.program(), FIRST_UNIT);
        for (location, setting) in (0..).map_while(|index| self.settings.borrow().get(index).cloned()) {
            let mut bind = |name: u32| {
                program.select().inspect(|gl| gl.bind_texture(unit, name));
                program.set(location, Numbers::Integers(1, &[unit as i32]));
                unit += 1;
            };
            match setting {
                Setting::Integer(value) => program.set(location, Numbers::Integers(1, &[value])),
                Setting::Floats(matrix) if matrix.len() == 16 => program.set(location, Numbers::Matrices(4, &matrix)),
                Setting::Floats(vector) => program.set(location, Numbers::Floats(vector.len(), &vector)),
                Setting::Texture(texture) => bind(texture.name()),
                Setting::TextureName(name) => bind(name),
                Setting::Callback(callback) => callback(cx),
            }
        }
        gl::current(cx).inspect(|gl| gl.activate_first_unit());
    }
}

impl Effect for ProgramState {
    fn apply(&self, cx: &mut Cx, model_view: &Mat4) -> bool {
        let program = self.program();
        let is_usable = program.set_engine_uniforms(cx, model_view).is_some();
        self.apply_uniforms(cx);
        is_usable && program.select().is_some()
    }

    fn reads_model_view(&self) -> bool {
        self.program.borrow().reads_model_view()
    }
}
