//! Drawing what is queued.

use std::mem;
use std::rc::Rc;

use super::Renderer;
use super::batches::Step;
use super::queue::Queue;
use crate::gl::{self, GlError, Primitive};
use crate::host::{Cx, Dialect, dialect};
use crate::inspect::{self, Phase};
use crate::matrix_stack::MatrixStacks;

/// Draws what is queued, under the current projection. Call it before changing that, or any other state of OpenGL.
/// Queued callbacks run, so this is a call into the game.
#[inline]
pub fn flush(cx: &mut Cx) {
    let renderer = cx.state::<Renderer>();
    if !renderer.queue.runs.is_empty() {
        inspect::lap(cx, Phase::Visit);
        draw_queue(cx);
        inspect::lap(cx, Phase::Render);
    } else if renderer.is_open {
        renderer.interrupt();
    }
}

/// How many quads a long run may add before it asks again. 2.x sorts nothing, so it draws whenever the stream would
/// outgrow the processor's cache. Like [`flush`], this is a call into the game.
#[inline]
pub fn make_room(cx: &mut Cx) -> usize {
    const CACHED_QUADS: usize = 2048;
    if dialect() == Dialect::V3 {
        return usize::MAX;
    }
    if cx.state::<Renderer>().queue.quads.len() >= CACHED_QUADS {
        flush(cx);
    }
    CACHED_QUADS - cx.state::<Renderer>().queue.quads.len().min(CACHED_QUADS - 1)
}

impl Renderer {
    /// The blend function of the latest quad.
    pub fn last_blend(&self) -> super::BlendFunc {
        self.joinable.0.blend
    }

    pub fn tests_depth(&self) -> bool {
        self.depth_test
    }

    pub(super) fn is_flushing(&self) -> bool {
        Rc::strong_count(&self.flushes) > 1
    }
}

fn draw_queue(cx: &mut Cx) {
    let renderer = cx.state::<Renderer>();
    let is_outermost = !renderer.is_flushing();
    let _in_progress = renderer.flushes.clone();
    let mut queue = mem::replace(&mut renderer.queue, renderer.spare_queues.pop().unwrap_or_default());
    renderer.interrupt();
    queue.make_plan(&mut renderer.statistics);
    // In 2.x these switches are the game's to set.
    if is_outermost && dialect() == Dialect::V3 {
        reset_switches(cx);
    }
    for step in 0..queue.plan.steps.len() {
        if let Err(error) = queue.take_step(cx, step) {
            log::error!("cannot draw: {error}");
        }
    }
    let renderer = cx.state::<Renderer>();
    let mut spare = mem::replace(&mut renderer.queue, queue);
    spare.groups.clear();
    spare.runs.clear();
    renderer.spare_queues.push(spare);
    renderer.discard();
    if let Some(gl) = gl::current(cx).filter(|_| is_outermost) {
        gl.delete_discarded();
    }
}

fn reset_switches(cx: &mut Cx) {
    let depth_test = cx.state::<Renderer>().depth_test;
    if let Some(gl) = gl::current(cx) {
        gl.set_depth_test(depth_test);
        gl.set_depth_write(depth_test);
        gl.set_face_culling(false);
        gl.set_blending(true);
    }
}

impl Queue {
    fn take_step(&mut self, cx: &mut Cx, step: usize) -> Result<(), GlError> {
        let projection = cx.state::<MatrixStacks>().projection.top;
        match (&self.plan.steps[step], gl::current(cx)) {
            (&Step::Callback(index), gl) => {
                // 3.x's own drawing leaves the attributes alone.
                if let Some(gl) = gl.filter(|_| dialect() == Dialect::V3) {
                    gl.restore_attributes();
                }
                self.callbacks[index](cx);
                flush(cx);
            }
            (_, None) => {}
            (Step::Batches(batches), Some(gl)) => {
                let mut pass = gl.begin_quads(&self.quads, &self.plan.slots, &projection)?;
                for batch in &self.plan.batches[batches.clone()] {
                    pass.draw(batch.shader, batch.blend, &batch.textures, batch.quads.clone())?;
                }
            }
            (&Step::Shaded { batch, shading }, Some(gl)) => {
                let (batch, shading) = (&self.plan.batches[batch], &self.shadings[shading]);
                gl.bind_texture(0, batch.textures[0]);
                gl.set_blend(batch.blend);
                if shading.effect.apply(cx, &shading.model_view)
                    && let Some(gl) = gl::current(cx)
                {
                    gl.begin_quads(&self.quads, &[], &projection)?.draw_as_set(batch.quads.clone());
                }
            }
            (&Step::Strokes(index), Some(gl)) => {
                let strokes = &self.strokes[index];
                gl.set_blend(strokes.blend);
                if strokes.primitive != Primitive::Points {
                    gl.set_line_width(strokes.line_width);
                }
                gl.draw_untextured(strokes.primitive, &self.stroke_vertices[strokes.vertices.clone()], &projection)?;
            }
        }
        Ok(())
    }
}
