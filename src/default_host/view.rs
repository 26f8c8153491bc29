//! The view, which hands its input to the engine's own dispatcher.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr;

use super::director::shared_director;
use crate::app::{self, WindowMode};
use crate::event::TouchPhase;
use crate::geometry::{Size, Vec2};
use crate::host::heap_touch::{deliver_touches, new_touch, place_touch};
use crate::host::{Cx, Dialect, Embedded, engine_state};
use crate::view::touches::{self, Finger};
use crate::view::{FitPolicy, View, ViewClass, ViewHandle, ViewLayout, Views};
use crate::window::{self, PixelBits};

/// The view has no object, and its layout outlasts it.
struct Layout(&'static Cell<ViewLayout>);
engine_state!(Layout);

impl Default for Layout {
    fn default() -> Self {
        Self(Box::leak(Box::default()))
    }
}

static CLASS: ViewClass = ViewClass {
    handle_touch: [handle_touch::<0>, handle_touch::<1>, handle_touch::<2>, handle_touch::<3>],
    new_touch,
    place_touch,
    deliver_touches,
    mouse: None,
    key: None,
    keypad: None,
    focused: None,
    resized: Some(function!(|cx: &mut Cx, _: *mut c_void, frame: Size| {
        refit(cx, false, |layout| layout.set_frame_size(frame, Dialect::V3))
    })),
    announce_resize: None,
    poll_events: function!(|cx: &mut Cx, _: *mut c_void| app::poll_events(cx)),
    should_close: Some(function!(|cx: &mut Cx, _: *mut c_void| -> bool { app::should_close(cx) })),
    is_ready: function!(|cx: &mut Cx, _: *mut c_void| -> bool { window::get(cx).is_open() }),
};

/// Opens the window, and makes it the director's view.
pub fn open_view(
    cx: &mut Cx,
    title: &str,
    frame: Size,
    mode: WindowMode,
    (design, policy): (Size, FitPolicy),
) -> Result<(), String> {
    let mut layout = ViewLayout::default();
    if !layout.set_design_size(design, policy) {
        return Err(format!("a size of {} x {} has no area", design.width, design.height));
    }
    let bits = PixelBits { alpha: 8, depth: 24, stencil: 8, samples: 0 };
    layout.set_frame_size(app::try_open_window(cx, frame, 1.0, title, bits, mode)?, Dialect::V3);

    let place = cx.state::<Layout>().0;
    let handle = ViewHandle { object: ptr::from_ref(place).cast_mut().cast(), class: &CLASS };
    cx.state::<Views>().0.push(View { handle, layout: Embedded::of_static(place) });
    shared_director(cx).view.set(handle.object);
    refit(cx, true, |old| *old = layout);
    Ok(())
}

fn refit(cx: &mut Cx, is_new: bool, change: impl FnOnce(&mut ViewLayout)) {
    let place = cx.state::<Layout>().0;
    let mut layout = place.get();
    change(&mut layout);
    layout.fit();
    place.set(layout);
    shared_director(cx).fit_view(cx, is_new);
}

extern "C-unwind" fn handle_touch<const PHASE: u32>(cx: &mut Cx, _: *mut c_void, id: isize, position: Vec2) {
    if let Some(phase) = TouchPhase::from_number(PHASE) {
        touches::handle(cx, phase, [Finger { id, position, ..Finger::default() }], Dialect::V3);
    }
}
