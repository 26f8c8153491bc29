//! Clipping to a rectangle of the screen.

use crate::geometry::Rect;
use crate::host::{Cx, engine_state};
use crate::{gl, render, view};

/// What each clip in force has replaced: the box in pixels, and whether the test was on.
#[derive(Default)]
struct OuterBoxes(Vec<([i32; 4], bool)>);
engine_state!(OuterBoxes);

/// Shows what `content` queues at this global z only within an area, in design points, and within any scissor box
/// around it.
pub fn scissor(cx: &mut Cx, global_z: f32, area: Rect, content: impl FnOnce(&mut Cx)) {
    render::renderer(cx).add_callback(global_z, move |cx| begin(cx, area));
    content(cx);
    render::renderer(cx).add_callback(global_z, end);
}

fn begin(cx: &mut Cx, area: Rect) {
    let Some(gl) = gl::current(cx) else { return };
    let (own, outer, was_on) = (view::layout(cx).points_to_window(cx, area), gl.scissor_box(), gl.scissor_test());
    cx.state::<OuterBoxes>().0.push((outer, was_on));
    gl.scissor(overlap(own, if was_on { outer } else { own }));
    gl.set_scissor_test(true);
}

fn end(cx: &mut Cx) {
    if let (Some((outer, was_on)), Some(gl)) = (cx.state::<OuterBoxes>().0.pop(), gl::current(cx)) {
        gl.scissor(outer);
        gl.set_scissor_test(was_on);
    }
}

fn overlap(first: [i32; 4], second: [i32; 4]) -> [i32; 4] {
    let along = |axis: usize| {
        let end = |area: [i32; 4]| area[axis].saturating_add(area[axis + 2]);
        let start = first[axis].max(second[axis]);
        (start, end(first).min(end(second)).saturating_sub(start).max(0))
    };
    let ((x, width), (y, height)) = (along(0), along(1));
    [x, y, width, height]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boxes_that_miss_each_other_overlap_in_nothing() {
        assert_eq!(overlap([0, 0, 10, 10], [5, -5, 20, 8]), [5, 0, 5, 3]);
        assert_eq!(overlap([0, 0, 10, 10], [20, 0, 5, 5])[2], 0);
        assert_eq!(overlap([i32::MAX, 0, i32::MAX, 1], [i32::MIN, 0, 5, 1])[2], 0);
    }
}
