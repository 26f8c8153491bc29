//! The matrix stacks, as 3.x's director offers them.

use std::ptr;

use crate::director::matrices::{self, StackName};
use crate::geometry::{Mat4, Matrix};
use crate::host::enter;
use crate::matrix_stack::MatrixStack;

fn change(name: StackName, how: impl FnOnce(&mut MatrixStack)) {
    enter(|cx| matrices::stack(cx, name).map(how));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_push_matrix(name: StackName) {
    change(name, MatrixStack::push);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_pop_matrix(name: StackName) {
    change(name, MatrixStack::pop);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_load_matrix(name: StackName, matrix: Matrix) {
    change(name, |stack| stack.top = matrix.into());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_multiply_matrix(name: StackName, matrix: Matrix) {
    change(name, |stack| stack.top *= Mat4::from(matrix));
}

/// The top of the stack, which later calls change in place.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_matrix(name: StackName) -> *const Matrix {
    enter(|cx| ptr::from_ref(matrices::stack(cx, name).map_or(&Mat4::IDENTITY, |stack| &stack.top)).cast())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_reset_matrices() {
    enter(matrices::reset_all);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_reset_projections(eyes: usize) {
    enter(|cx| matrices::reset_projections(cx, eyes));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_eye_count() -> usize {
    enter(matrices::eye_count)
}
