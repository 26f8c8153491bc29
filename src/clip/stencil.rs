//! Clipping to any shape. Each level of nesting has one bit of the stencil buffer.

use std::mem;

use crate::gl::{self, AlphaTest, StencilState};
use crate::host::{Cx, engine_state};
use crate::render::{self, Culling};

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StencilMode {
    /// Below one, only the pixels of the mask that are more opaque than this count. Otherwise its triangles do.
    pub alpha_threshold: f32,
    /// The content shows where the mask is not.
    pub inverted: bool,
}

impl Default for StencilMode {
    fn default() -> Self {
        Self { alpha_threshold: 1.0, inverted: false }
    }
}

struct Level {
    outer_stencil: StencilState,
    outer_alpha: AlphaTest,
    /// `None` if the buffer has too few.
    bit: Option<u32>,
}

#[derive(Default)]
struct Levels {
    open: Vec<Level>,
    has_warned: bool,
}
engine_state!(Levels);

/// Shows what `content` queues only where what `mask` queues would land. As in cocos2d-x, both must be at this global z.
pub fn stencil(
    cx: &mut Cx,
    global_z: f32,
    mode: StencilMode,
    mask: impl FnOnce(&mut Cx),
    content: impl FnOnce(&mut Cx),
) {
    render::renderer(cx).begin_group(global_z, Culling::On);
    render::renderer(cx).add_callback(global_z, move |cx| begin_mask(cx, mode));
    mask(cx);
    render::renderer(cx).add_callback(global_z, begin_content);
    content(cx);
    render::renderer(cx).add_callback(global_z, end);
    render::renderer(cx).end_group();
}

fn begin_mask(cx: &mut Cx, mode: StencilMode) {
    let Some(gl) = gl::current(cx) else { return };
    let (levels, available) = (cx.state::<Levels>(), gl.stencil_bits());
    let depth = levels.open.len() as u32;
    let bit = 1u32.checked_shl(depth).filter(|_| depth < available);
    levels.open.push(Level { outer_stencil: gl.stencil(), outer_alpha: gl.alpha_test(), bit });
    let Some(bit) = bit else {
        if !mem::replace(&mut levels.has_warned, true) {
            log::warn!("a stencil at depth {} does not clip: the stencil buffer has {available} bits", depth + 1);
        }
        return gl.set_alpha_test(AlphaTest::REJECT_ALL);
    };
    gl.set_stencil(StencilState::marking(bit, !mode.inverted));
    gl.fill_stencil(mode.inverted);
    if mode.alpha_threshold < 1.0 {
        gl.set_alpha_test(AlphaTest::above(mode.alpha_threshold));
    }
}

fn begin_content(cx: &mut Cx) {
    if let (Some(gl), Some(level)) = (gl::current(cx), cx.state::<Levels>().open.last()) {
        gl.set_alpha_test(level.outer_alpha);
        if let Some(bit) = level.bit {
            gl.set_stencil(StencilState::requiring(bit | (bit - 1)));
        }
    }
}

fn end(cx: &mut Cx) {
    if let (Some(level), Some(gl)) = (cx.state::<Levels>().open.pop(), gl::current(cx)) {
        gl.set_stencil(level.outer_stencil);
    }
}
