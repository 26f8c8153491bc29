//! The renderer, and the state of OpenGL that games set through the engine.

mod commands;

use crate::color::RgbaFloat;
use crate::geometry::{Matrix, Size};
use crate::gl::{self, BlendFunc, Gl};
use crate::host::enter;
use crate::render::{self, DrawStatistics, Renderer};

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_flush() {
    enter(render::flush);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_discard() {
    enter(|cx| cx.state::<Renderer>().discard());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_clear() {
    enter(render::clear);
}

/// The pointer stays valid, and the host may write through it between calls.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_clear_color() -> *mut RgbaFloat {
    enter(|cx| &raw mut cx.state::<Renderer>().clear_color)
}

/// The pointer stays valid, and the host may write through it between calls.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_statistics() -> *mut DrawStatistics {
    enter(|cx| &raw mut cx.state::<Renderer>().statistics)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_set_depth_test(enabled: bool) {
    enter(|cx| render::set_depth_test(cx, enabled));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_is_visible(transform: Matrix, size: Size) -> bool {
    enter(|cx| render::is_visible(cx, &transform.into(), size))
}

fn with_gl(change: impl FnOnce(&Gl)) {
    enter(|cx| gl::current(cx).map(|gl| change(&gl)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_gl_set_blend(blend: BlendFunc) {
    with_gl(|gl| gl.set_blend(blend));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_gl_reset_blend_equation() {
    with_gl(Gl::reset_blend_equation);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_gl_enable_attributes(mask: u32) {
    with_gl(|gl| gl.enable_attributes(mask));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_gl_bind_vertex_array(name: u32) {
    with_gl(|gl| gl.bind_vertex_array(name));
}
