//! Bodies.

use std::cell::Cell;
use std::ffi::c_void;

use super::{construct, destruct};
use crate::geometry::Vec2;
use crate::host::{Counted, enter, unpinned};
use crate::rigid_body::{ForceRules, PhysicsBody, PhysicsBodySettings, PhysicsShape, RosterMirror};

/// Where a body keeps the settings that the solver reads. The host may write them.
#[repr(C)]
pub struct PhysicsBodyLimits<'a> {
    feels_gravity: &'a Cell<bool>,
    speed: &'a Cell<f32>,
    spin: &'a Cell<f32>,
}

/// For a game that was written before cocos2d-x 3.11.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_use_early_forces() {
    ForceRules::Early.give_to_game();
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_body_construct(body: *mut PhysicsBody, shapes: RosterMirror, joints: RosterMirror) {
    // SAFETY: Its constructor calls this.
    let body = unsafe { construct(body, PhysicsBody::new) };
    body.state.shapes.mirror.set(Some(shapes));
    body.state.joints.mirror.set(Some(joints));
    body.motion().set_user_data(body);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_body_destruct(body: *mut PhysicsBody) {
    // SAFETY: Its destructor calls this.
    unsafe { destruct(body) }
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_settings(body: &PhysicsBody) -> &PhysicsBodySettings {
    body.settings()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_limits(body: &PhysicsBody) -> PhysicsBodyLimits<'_> {
    let motion = body.motion();
    PhysicsBodyLimits { feels_gravity: &motion.feels_gravity, speed: &motion.speed_limit, spin: &motion.spin_limit }
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_in_chipmunk(body: &PhysicsBody) -> *mut c_void {
    body.motion().as_ptr()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_body_meet_node(body: &PhysicsBody) {
    enter(|cx| body.pin().meet_node(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_body_join_world(body: &PhysicsBody) {
    enter(|cx| body.pin().join_world(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_body_leave_world(body: &PhysicsBody) {
    enter(|cx| body.pin().leave_world(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_body_set_enabled(body: &PhysicsBody, enabled: bool) {
    enter(|cx| body.pin().set_enabled(cx, enabled));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_body_set_dynamic(body: &PhysicsBody, dynamic: bool) {
    enter(|cx| body.pin().set_dynamic(cx, dynamic));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_set_turns(body: &PhysicsBody, turns: bool) {
    body.set_turns(turns);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_body_add_shape(body: &PhysicsBody, shape: Option<&PhysicsShape>, weighs: bool) {
    enter(|cx| shape.map(|shape| body.pin().add_shape(cx, &shape.pin(), weighs)));
}

/// The address is only compared.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_body_remove_shape(body: &PhysicsBody, shape: *const PhysicsShape, weighs: bool) {
    enter(|cx| body.state.shapes.at_address(shape).map(|shape| body.pin().remove_shape(cx, &shape, weighs)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_body_remove_all_shapes(body: &PhysicsBody, weighs: bool) {
    enter(|cx| body.pin().remove_all_shapes(cx, weighs));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_shape_with_tag(body: &PhysicsBody, tag: i32) -> *const PhysicsShape {
    unpinned(body.state.shapes.find(|shape| shape.tag.get() == tag))
}

/// Its shapes add to this.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_start_with_mass(body: &PhysicsBody, value: f32) {
    body.change_mass(|mass| mass.starting_at(value));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_start_with_moment(body: &PhysicsBody, value: f32) {
    body.change_moment(|moment| moment.starting_at(value));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_set_mass(body: &PhysicsBody, mass: f32) {
    body.set_mass(mass);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_add_mass(body: &PhysicsBody, mass: f32) {
    body.add_mass(mass);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_set_moment(body: &PhysicsBody, moment: f32) {
    body.set_moment(moment);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_add_moment(body: &PhysicsBody, moment: f32) {
    body.add_moment(moment);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_position(body: &PhysicsBody) -> Vec2 {
    body.position()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_rotation(body: &PhysicsBody) -> f32 {
    body.rotation()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_set_position_offset(body: &PhysicsBody, offset: Vec2) {
    body.set_position_offset(offset);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_set_rotation_offset(body: &PhysicsBody, degrees: f32) {
    body.set_rotation_offset(degrees);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_to_world(body: &PhysicsBody, point: Vec2) -> Vec2 {
    body.motion().to_world(point)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_to_local(body: &PhysicsBody, point: Vec2) -> Vec2 {
    body.motion().to_local(point)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_velocity(body: &PhysicsBody) -> Vec2 {
    body.motion().velocity()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_set_velocity(body: &PhysicsBody, velocity: Vec2) {
    body.motion().set_velocity(velocity);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_velocity_at_local(body: &PhysicsBody, point: Vec2) -> Vec2 {
    body.motion().velocity_at_local(point)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_velocity_at_world(body: &PhysicsBody, point: Vec2) -> Vec2 {
    body.motion().velocity_at_world(point)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_spin(body: &PhysicsBody) -> f32 {
    body.motion().spin()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_set_spin(body: &PhysicsBody, spin: f32) {
    body.motion().set_spin(spin);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_apply_force(body: &PhysicsBody, force: Vec2, point: Vec2) {
    body.apply_force(ForceRules::of_game(), force, point);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_apply_impulse(body: &PhysicsBody, impulse: Vec2, point: Vec2) {
    body.apply_impulse(ForceRules::of_game(), impulse, point);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_clear_force(body: &PhysicsBody) {
    body.motion().clear_force();
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_set_torque(body: &PhysicsBody, torque: f32) {
    body.set_torque(ForceRules::of_game(), torque);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_is_resting(body: &PhysicsBody) -> bool {
    body.motion().is_resting()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_set_resting(body: &PhysicsBody, resting: bool) {
    body.motion().set_resting(resting);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_body_damp(body: &PhysicsBody, dt: f32) {
    body.damp(dt);
}
