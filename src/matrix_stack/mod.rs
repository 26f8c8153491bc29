//! The matrix stacks of 2.x's kazmath and 3.x's `Director`.
//!
//! The engine hands transforms down the tree as arguments. It loads the model-view stack only before it calls a
//! game's own `visit` or `draw`.

use crate::geometry::Mat4;
use crate::host::engine_state;

#[repr(u8)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MatrixMode {
    #[default]
    ModelView,
    Projection,
    Texture,
}

/// It always has a top.
#[derive(Default)]
pub struct MatrixStack {
    pub top: Mat4,
    saved: Vec<Mat4>,
}

impl MatrixStack {
    /// Saves a copy of the top.
    pub fn push(&mut self) {
        self.saved.push(self.top);
    }

    /// A pop with no push to match changes nothing.
    pub fn pop(&mut self) {
        self.top = self.saved.pop().unwrap_or(self.top);
    }
}

#[derive(Default)]
pub struct MatrixStacks {
    pub model_view: MatrixStack,
    pub projection: MatrixStack,
    pub texture: MatrixStack,
    /// The stack that kazmath's calls work on.
    pub mode: MatrixMode,
}
engine_state!(MatrixStacks);

impl MatrixStacks {
    pub fn stack(&mut self, mode: MatrixMode) -> &mut MatrixStack {
        match mode {
            MatrixMode::ModelView => &mut self.model_view,
            MatrixMode::Projection => &mut self.projection,
            MatrixMode::Texture => &mut self.texture,
        }
    }
}
