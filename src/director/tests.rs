use std::cell::RefCell;
use std::ptr::NonNull;

use super::*;
use crate::geometry::{Size, Vec2};
use crate::host::testing::{Probe, probe};
use crate::host::{Counted, Cx, Dialect, Retained, enter};

thread_local!(static CALLS: RefCell<Vec<String>> = RefCell::default());

macro_rules! recorder {
    ($($argument:ident: $type:ty)? => $text:literal) => {{
        extern "C-unwind" fn record(_: &mut Cx, _: &Director, $($argument: $type)?) {
            CALLS.with_borrow_mut(|calls| calls.push(format!($text)));
        }
        record
    }};
}

extern "C-unwind" fn design_size(_: &mut Cx, _: &Director) -> Size {
    Size::new(480.0, 320.0)
}

extern "C-unwind" fn visible_origin(_: &mut Cx, _: &Director) -> Vec2 {
    Vec2::ZERO
}

static CLASS: DirectorClass = DirectorClass {
    announce: Some(recorder!(event: DirectorEvent => "{event:?}")),
    render_scene: None,
    load_custom_projection: None,
    set_pace: recorder!(seconds: f64 => "pace {seconds}"),
    poll_events: Some(recorder!(=> "poll")),
    swap_buffers: recorder!(=> "swap"),
    set_viewport: recorder!(_size: Size => "viewport"),
    design_size,
    visible_origin,
    end_view: recorder!(=> "end view"),
    remove_listeners: recorder!(=> "remove listeners"),
    destroy_caches: recorder!(=> "destroy caches"),
    start_services: recorder!(=> "start services"),
    release: recorder!(=> "release"),
};

/// A director with a view, and the object that it must not outlive.
fn director(dialect: Dialect) -> (Director, Retained<Probe>) {
    let owner = probe("director");
    let director = Director::new(owner.object(), &CLASS, dialect);
    director.view.set(NonNull::dangling().as_ptr());
    enter(|cx| director.fit_view(cx, true));
    CALLS.take();
    (director, owner)
}

fn frame(director: &Director) -> Vec<String> {
    enter(|cx| director.main_loop(cx));
    CALLS.take()
}

#[test]
fn a_paused_director_draws_slowly_without_updating() {
    let (director, _owner) = director(Dialect::V3);
    enter(|cx| director.set_animation_interval(cx, 0.5));
    assert_eq!(
        frame(&director),
        ["pace 0.5", "poll", "BeforeUpdate", "AfterUpdate", "BeforeDraw", "AfterDraw", "swap"]
    );
    enter(|cx| director.pause(cx));
    assert_eq!(frame(&director), ["pace 0.25", "poll", "BeforeDraw", "AfterDraw", "swap"]);
    enter(|cx| director.resume(cx));
    assert_eq!(CALLS.take(), ["pace 0.5"]);
}

#[test]
fn only_3x_skips_the_first_step_after_starting() {
    for (dialect, expected) in [(Dialect::V2, [2.0, 2.0]), (Dialect::V3, [0.0, 2.0])] {
        let (director, _owner) = director(dialect);
        enter(|cx| director.start_animation(cx));
        let steps = [(); 2].map(|()| {
            director.set_delta_time(2.0);
            frame(&director);
            director.delta_time.get()
        });
        assert_eq!(steps, expected);
    }
}

#[test]
fn a_stopped_director_still_ends() {
    let (director, _owner) = director(Dialect::V3);
    director.stopped.set(true);
    assert!(frame(&director).is_empty());
    director.ends_next_frame.set(true);
    assert_eq!(frame(&director), ["Reset", "remove listeners", "destroy caches", "end view", "release"]);
}

#[test]
fn conversion_flips_y_and_goes_back_under_every_projection() {
    for dialect in [Dialect::V2, Dialect::V3] {
        for kind in [ProjectionKind::Flat, ProjectionKind::Perspective] {
            let (director, _owner) = director(dialect);
            enter(|cx| {
                director.set_projection(cx, kind);
                let point = director.to_gl(cx, Vec2::new(100.0, 20.0));
                // The eye of 2.x is a little too close.
                let tolerance = if (dialect, kind) == (Dialect::V2, ProjectionKind::Perspective) { 0.4 } else { 1e-3 };
                assert!((point - Vec2::new(100.0, 300.0)).length() < tolerance, "{point:?}");
                assert!((director.to_ui(cx, point) - Vec2::new(100.0, 20.0)).length() < 1e-3);
            });
        }
    }
}
