//! Programs. A failure is logged.

use std::ffi::{c_char, c_void};
use std::rc::Rc;

use crate::files::logged;
use crate::geometry::Matrix;
use crate::gl::{Numbers, Variable};
use crate::host::{Str, enter, slice};
use crate::matrix_stack::MatrixStacks;
use crate::node::Node;
use crate::shader::stock::{self, StockSource};
use crate::shader::{GameProgram, ProgramState};

pub struct ProgramHandle(pub(super) Rc<GameProgram>);

#[unsafe(no_mangle)]
pub extern "C" fn cocos_program_new() -> Box<ProgramHandle> {
    Box::new(ProgramHandle(Rc::default()))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_program_free(_program: Box<ProgramHandle>) {}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_program_compile(
    program: &ProgramHandle,
    vertex: Str<'_>,
    fragment: Str<'_>,
    header: Str<'_>,
    defines: Str<'_>,
) -> bool {
    logged(enter(|cx| program.0.compile(cx, [vertex.bytes(), fragment.bytes()], &header.text(), &defines.text())))
        .is_some()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_program_compile_files(
    program: &ProgramHandle,
    vertex: Str<'_>,
    fragment: Str<'_>,
    header: Str<'_>,
    defines: Str<'_>,
) -> bool {
    logged(enter(|cx| program.0.compile_files(cx, [vertex, fragment], &header.text(), &defines.text()))).is_some()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_program_link(program: &ProgramHandle) -> bool {
    logged(program.0.link()).is_some()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_program_reset(program: &ProgramHandle) {
    program.0.reset();
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_program_name(program: &ProgramHandle) -> u32 {
    program.0.name()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_program_select(program: &ProgramHandle) {
    program.0.select();
}

/// `part` is 0 for the vertex shader, 1 for the fragment shader and 2 for the link.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_program_log(program: &ProgramHandle, part: usize, out: crate::host::StringSink) {
    out.put(&program.0.logs.borrow()[part]);
}

/// Shows the host the attributes, and the uniforms that are not the engine's.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_program_list(
    program: &ProgramHandle,
    target: *mut c_void,
    put: extern "C-unwind" fn(
        target: *mut c_void,
        is_uniform: bool,
        name: Str<'_>,
        location: i32,
        size: i32,
        kind: u32,
    ),
) {
    for (is_uniform, list) in [(true, &program.0.uniforms), (false, &program.0.attributes)] {
        for Variable { name, location, size, kind } in &*list.borrow() {
            put(target, is_uniform, name.into(), *location, *size, *kind);
        }
    }
}

/// With no matrix, the model-view is the top of its stack.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_program_set_engine_uniforms(program: &ProgramHandle, model_view: Option<&Matrix>) {
    enter(|cx| {
        let model_view = model_view.map_or(cx.state::<MatrixStacks>().model_view.top, |&matrix| matrix.into());
        program.0.set_engine_uniforms(cx, &model_view);
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_program_set_integers(
    program: &ProgramHandle,
    location: i32,
    width: usize,
    values: *const i32,
    count: usize,
) {
    // SAFETY: The caller lends that many vectors.
    program.0.set(location, Numbers::Integers(width, unsafe { slice(values, width * count) }));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_program_set_floats(
    program: &ProgramHandle,
    location: i32,
    width: usize,
    values: *const f32,
    count: usize,
) {
    // SAFETY: The caller lends that many vectors.
    program.0.set(location, Numbers::Floats(width, unsafe { slice(values, width * count) }));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_program_set_matrices(
    program: &ProgramHandle,
    location: i32,
    side: usize,
    values: *const f32,
    count: usize,
) {
    // SAFETY: The caller lends that many matrices.
    program.0.set(location, Numbers::Matrices(side, unsafe { slice(values, side * side * count) }));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_stock_source(source: StockSource) -> *const c_char {
    source.text().as_ptr()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_stock_exists(key: Str<'_>) -> bool {
    stock::exists(&key.text())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_stock_build(program: &ProgramHandle, key: Str<'_>) {
    enter(|cx| stock::build(cx, &program.0, &key.text()));
}

/// Empty for a node that the engine does not draw.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_stock_usual(node: &Node) -> Str<'static> {
    stock::usual(node).unwrap_or_default().into()
}

/// For 2.x, which has no states.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_set_program(node: &Node, program: Option<&ProgramHandle>) {
    enter(|_| stock::shade(node, program.map(|program| Rc::new(ProgramState::new(program.0.clone())))));
}
