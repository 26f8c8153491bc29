//! kazmath's calls, which name a stack by its OpenGL number or work on the one last chosen.

use crate::geometry::{Mat4, Matrix};
use crate::host::enter;
use crate::matrix_stack::{MatrixMode, MatrixStack, MatrixStacks};

fn mode_numbered(number: u32) -> Option<MatrixMode> {
    let mode = match number {
        0x1700 => MatrixMode::ModelView,
        0x1701 => MatrixMode::Projection,
        0x1702 => MatrixMode::Texture,
        _ => {
            log::error!("kazmath: {number:#x} is not KM_GL_MODELVIEW, KM_GL_PROJECTION or KM_GL_TEXTURE");
            return None;
        }
    };
    Some(mode)
}

#[track_caller]
fn with_chosen(change: impl FnOnce(&mut MatrixStack)) {
    enter(|cx| {
        let stacks = cx.state::<MatrixStacks>();
        change(stacks.stack(stacks.mode));
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_kazmath_choose(mode: u32) {
    if let Some(mode) = mode_numbered(mode) {
        enter(|cx| cx.state::<MatrixStacks>().mode = mode);
    }
}

/// The identity if there is no such stack.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_kazmath_top(mode: u32) -> Matrix {
    mode_numbered(mode).map_or(Matrix::IDENTITY, |mode| enter(|cx| cx.state::<MatrixStacks>().stack(mode).top.into()))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_kazmath_reset() {
    enter(|cx| *cx.state::<MatrixStacks>() = MatrixStacks::default());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_kazmath_push() {
    with_chosen(MatrixStack::push);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_kazmath_pop() {
    with_chosen(MatrixStack::pop);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_kazmath_load(matrix: Matrix) {
    with_chosen(|stack| stack.top = matrix.into());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_kazmath_multiply(matrix: Matrix) {
    with_chosen(|stack| stack.top *= Mat4::from(matrix));
}
