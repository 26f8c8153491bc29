//! 3.x's program states.

use std::ffi::c_void;
use std::rc::Rc;

use super::program::ProgramHandle;
use crate::host::{Counted, Cx, HostData, enter, slice};
use crate::node::Node;
use crate::shader::{ProgramState, Setting, stock};
use crate::texture::Texture;

pub struct StateHandle(pub Rc<ProgramState>);

/// It starts as a copy of the other, if there is one.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_state_new(other: Option<&StateHandle>) -> Box<StateHandle> {
    Box::new(StateHandle(Rc::new(other.map(|other| ProgramState::clone(&other.0)).unwrap_or_default())))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_state_free(state: Box<StateHandle>) {
    enter(|_| drop(state));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_state_set_program(state: &StateHandle, program: &ProgramHandle) {
    enter(|_| state.0.set_program(program.0.clone()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_state_apply_uniforms(state: &StateHandle) {
    enter(|cx| state.0.clone().apply_uniforms(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_state_set_integer(state: &StateHandle, location: i32, value: i32) {
    enter(|_| state.0.set(location, Setting::Integer(value)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_state_set_floats(
    state: &StateHandle,
    location: i32,
    values: *const f32,
    count: usize,
) {
    // SAFETY: The caller lends that many.
    enter(|_| state.0.set(location, Setting::Floats(unsafe { slice(values, count) }.into())));
}

/// With no texture, `name` is OpenGL's for one.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_state_set_texture(
    state: &StateHandle,
    location: i32,
    texture: Option<&Texture>,
    name: u32,
) {
    enter(|_| {
        state.0.set(location, texture.map_or(Setting::TextureName(name), |texture| Setting::Texture(texture.retain())))
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_state_set_callback(
    state: &StateHandle,
    location: i32,
    data: HostData,
    call: extern "C-unwind" fn(&mut Cx, *mut c_void),
) {
    enter(|_| state.0.set(location, Setting::Callback(Rc::new(move |cx| call(cx, data.pointer())))));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_set_state(node: &Node, state: Option<&StateHandle>) {
    enter(|_| stock::shade(node, state.map(|state| state.0.clone())));
}
