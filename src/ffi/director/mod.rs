//! The director.

mod matrices;

use std::ffi::c_void;
use std::ptr;

use crate::director::{Director, DirectorClass, ProjectionKind, configuration};
use crate::geometry::Vec2;
use crate::host::{Cx, Object, Str, dialect, enter};
use crate::node::Node;
use crate::texture;

/// An entry that keeps the director alive until it returns.
fn direct<R>(director: &Director, body: impl FnOnce(&mut Cx) -> R) -> R {
    enter(|cx| {
        let _pinned = director.pin();
        body(cx)
    })
}

fn with_scene(director: &Director, call: &str, scene: Option<&Node>, body: impl FnOnce(&mut Cx, &Node)) {
    match scene {
        Some(scene) => direct(director, |cx| body(cx, scene)),
        None => log::error!("{call}: the scene is null"),
    }
}

/// Fills in the block, which is among the members of `owner`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_director_construct(
    director: *mut Director,
    owner: &Object,
    class: &'static DirectorClass,
) {
    // SAFETY: The host has made room for the block.
    unsafe { director.write(Director::new(owner, class, dialect())) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_director_destruct(director: *mut Director) {
    // SAFETY: It was constructed, and this is its last use.
    enter(|cx| unsafe {
        (*director).dismantle(cx);
        ptr::drop_in_place(director);
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_configure(
    director: &Director,
    frames_per_second: f64,
    display_statistics: bool,
    projection: Str<'_>,
    png_format: Str<'_>,
) {
    enter(|_| director.configure(frames_per_second, display_statistics, &projection.text(), &png_format.text()));
}

/// Logs the reason if the file is not a configuration.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_configuration_file_is_valid(name: Str<'_>) -> bool {
    configuration::is_valid_file(&name.text())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_main_loop(director: &Director) {
    direct(director, |cx| director.main_loop(cx));
}

/// From now on the host gives each frame's step.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_set_delta_time(director: &Director, dt: f32) {
    enter(|_| director.set_delta_time(dt));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_run_frame(director: &Director) {
    direct(director, |cx| director.run_frame(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_start_animation(director: &Director) {
    direct(director, |cx| director.start_animation(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_set_animation_interval(director: &Director, seconds: f64) {
    direct(director, |cx| director.set_animation_interval(cx, seconds));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_pause(director: &Director) {
    direct(director, |cx| director.pause(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_resume(director: &Director) {
    direct(director, |cx| director.resume(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_run_with_scene(director: &Director, scene: Option<&Node>) {
    with_scene(director, "runWithScene", scene, |cx, scene| director.run_with_scene(cx, scene));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_replace_scene(director: &Director, scene: Option<&Node>) {
    with_scene(director, "replaceScene", scene, |cx, scene| director.replace_scene(cx, scene));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_push_scene(director: &Director, scene: Option<&Node>) {
    with_scene(director, "pushScene", scene, |_, scene| director.push_scene(scene));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_pop_scene(director: &Director) {
    enter(|_| director.pop_scene());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_pop_to_level(director: &Director, level: i32) {
    direct(director, |cx| director.pop_to_level(cx, level));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_set_notification_node(director: &Director, node: Option<&Node>) {
    direct(director, |cx| director.set_notification_node(cx, node));
}

/// Whether the host should go on to install `view`. Logs an error if it is null.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_director_accepts_view(director: &Director, view: *const c_void) -> bool {
    director.accepts_view(view)
}

/// Follows a new view, or a new design size.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_fit_view(director: &Director, is_new: bool) {
    direct(director, |cx| director.fit_view(cx, is_new));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_set_projection(director: &Director, kind: u32) {
    match [ProjectionKind::Flat, ProjectionKind::Perspective, ProjectionKind::Custom].get(kind as usize) {
        Some(&kind) => direct(director, |cx| director.set_projection(cx, kind)),
        None => log::error!("setProjection: {kind} is not a projection"),
    }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_set_viewport(director: &Director) {
    direct(director, |cx| director.set_viewport(cx));
}

/// Any thread may call.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_director_eye_distance(director: &Director) -> f32 {
    director.eye_distance()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_to_gl(director: &Director, point: Vec2) -> Vec2 {
    direct(director, |cx| director.to_gl(cx, point))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_to_ui(director: &Director, point: Vec2) -> Vec2 {
    direct(director, |cx| director.to_ui(cx, point))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_set_gl_defaults(director: &Director) {
    direct(director, |cx| director.set_gl_defaults(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_set_alpha_blending(enabled: bool) {
    enter(|cx| Director::set_alpha_blending(cx, enabled));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_director_set_depth_test(enabled: bool) {
    enter(|cx| Director::set_depth_test(cx, enabled));
}

/// Pixels of art for each point. Any thread may call.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_director_content_scale() -> f32 {
    texture::content_scale()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_director_set_content_scale(scale: f32) {
    texture::set_content_scale(scale);
}

/// The number by which 2.x's script bindings know a class.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_director_hash_name(name: Str<'_>) -> u32 {
    configuration::hash_name(name.bytes())
}
