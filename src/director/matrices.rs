//! 3.x's way to the matrix stacks, which adds a projection stack for each further eye.

use crate::host::{Cx, engine_state};
use crate::matrix_stack::{MatrixStack, MatrixStacks};

#[derive(Default)]
struct FurtherEyes(Vec<MatrixStack>);
engine_state!(FurtherEyes);

/// A stack as a game names it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct StackName {
    /// A `MATRIX_STACK_TYPE`: model-view, projection or texture.
    pub kind: u32,
    /// Zero, except for a further eye's projection.
    pub eye: usize,
}

/// Logs an error if there is no such stack.
pub fn stack(cx: &mut Cx, name: StackName) -> Option<&mut MatrixStack> {
    let stack = match (name.kind, name.eye) {
        (0, 0) => Some(&mut cx.state::<MatrixStacks>().model_view),
        (1, 0) => Some(&mut cx.state::<MatrixStacks>().projection),
        (2, 0) => Some(&mut cx.state::<MatrixStacks>().texture),
        (1, eye) => cx.state::<FurtherEyes>().0.get_mut(eye - 1),
        _ => None,
    };
    if stack.is_none() {
        log::error!("there is no matrix stack of type {} with index {}", name.kind, name.eye);
    }
    stack
}

pub fn eye_count(cx: &mut Cx) -> usize {
    cx.state::<FurtherEyes>().0.len() + 1
}

/// Starts each eye's projection afresh. There is always at least one.
pub fn reset_projections(cx: &mut Cx, eyes: usize) {
    cx.state::<MatrixStacks>().projection = MatrixStack::default();
    cx.state::<FurtherEyes>().0 = (1..eyes).map(|_| MatrixStack::default()).collect();
}

pub fn reset_all(cx: &mut Cx) {
    *cx.state() = MatrixStacks::default();
    cx.state::<FurtherEyes>().0.clear();
}
