//! The view: its layout, its touches, its window and its text input.

mod ime;
mod window;

use std::cell::Cell;
use std::ffi::c_void;

use crate::event::TouchPhase;
use crate::geometry::{Rect, Size, Vec2};
use crate::gl;
use crate::host::{Embedded, Object, dialect, enter, slice};
use crate::view::touches::{self, Finger, FingersDown};
use crate::view::{View, ViewClass, ViewHandle, ViewLayout, Views};

/// Fills in the layout, which lies in the view. The view gets the window's input until a newer one exists.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_view_construct(
    view: *mut c_void,
    layout: &Cell<ViewLayout>,
    table: &'static ViewClass,
) {
    layout.set(ViewLayout::default());
    let view = View { handle: ViewHandle { object: view, class: table }, layout: Embedded::default() };
    // SAFETY: The host calls `cocos_view_destruct` before the layout goes.
    unsafe { view.layout.set(Some(layout)) };
    enter(|cx| cx.state::<Views>().0.push(view));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_view_destruct(view: *mut c_void) {
    enter(|cx| cx.state::<Views>().0.retain(|other| other.handle.object != view));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_view_set_frame_size(layout: &mut ViewLayout, size: Size) {
    layout.set_frame_size(size, dialect());
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_view_set_zoom(layout: &mut ViewLayout, zoom: f32) {
    layout.set_zoom(zoom);
}

/// Says whether the scale and the viewport are new, so that the director must be told.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_view_set_design_size(layout: &mut ViewLayout, size: Size, policy: i32) -> bool {
    layout.set_design_size(size, policy.into()) && layout.fit()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_view_visible_rect(layout: &ViewLayout) -> Rect {
    layout.visible_rect()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_view_set_viewport(layout: &ViewLayout, points: Rect) {
    enter(|cx| layout.set_viewport(cx, points));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_view_set_scissor(layout: &ViewLayout, points: Rect) {
    enter(|cx| layout.set_scissor(cx, points));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_view_scissor(layout: &ViewLayout) -> Rect {
    enter(|cx| layout.scissor(cx))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_view_is_scissor_enabled() -> bool {
    enter(|cx| gl::current(cx).is_some_and(|gl| gl.scissor_test()))
}

/// Each array has `count` items. Those of forces may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_view_handle_touches(
    phase: TouchPhase,
    count: i32,
    ids: *const isize,
    xs: *const f32,
    ys: *const f32,
    forces: *const f32,
    max_forces: *const f32,
) {
    let count = usize::try_from(count).unwrap_or(0);
    // SAFETY: The caller promises the lengths, and the arrays are read before any game code runs.
    let (ids, [xs, ys, forces, max_forces]) =
        unsafe { (slice(ids, count), [xs, ys, forces, max_forces].map(|values| slice(values, count))) };
    let fingers = ids.iter().enumerate().map(|(index, &id)| {
        let [x, y, force, max_force] = [xs, ys, forces, max_forces].map(|values| *values.get(index).unwrap_or(&0.0));
        Finger { id, position: Vec2::new(x, y), force, max_force }
    });
    enter(|cx| touches::handle(cx, phase, fingers, dialect()));
}

/// `visit` runs no game code.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_view_for_each_touch(
    visit: extern "C-unwind" fn(data: *mut c_void, touch: &Object),
    data: *mut c_void,
) {
    enter(|cx| cx.state::<FingersDown>().touches().for_each(|touch| visit(data, touch)));
}
