//! Worlds and their queries.

use std::ffi::c_void;
use std::rc::Rc;

use super::{construct, destruct};
use crate::geometry::{Rect, Vec2};
use crate::host::{Counted, Cx, HostData, Pinned, enter, unpinned};
use crate::node::Node;
use crate::rigid_body::{self, PhysicsBody, PhysicsJoint, PhysicsShape, PhysicsWorld, RosterMirror};

/// Hears of each shape that a query finds, until it returns false. The last three are a ray's.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct PhysicsFinder {
    data: *mut c_void,
    found: extern "C-unwind" fn(
        &mut Cx,
        data: *mut c_void,
        &PhysicsShape,
        point: Vec2,
        normal: Vec2,
        fraction: f32,
    ) -> bool,
}

impl PhysicsFinder {
    fn offer(self, cx: &mut Cx, world: &PhysicsWorld, shapes: Vec<Pinned<PhysicsShape>>) {
        for shape in shapes.iter().filter(|shape| world.has_shape(shape)) {
            if !(self.found)(cx, self.data, shape, Vec2::ZERO, Vec2::ZERO, 0.0) {
                break;
            }
        }
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_world_construct(world: *mut PhysicsWorld, scene: &Node, bodies: RosterMirror) {
    // SAFETY: Its constructor calls this.
    let world = unsafe { construct(world, PhysicsWorld::new) };
    world.state.bodies.mirror.set(Some(bodies));
    world.settle_in(scene);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_world_destruct(world: *mut PhysicsWorld) {
    // SAFETY: Its destructor calls this.
    unsafe { destruct(world) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_world_step_scene(scene: &Node, dt: f32) {
    enter(|cx| rigid_body::step_scene(cx, &scene.pin(), dt));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_world_step(world: &PhysicsWorld, dt: f32) {
    enter(|cx| world.pin().step_by_hand(cx, dt));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_world_set_gravity(world: &PhysicsWorld, gravity: Vec2) {
    world.set_gravity(gravity);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_world_set_speed(world: &PhysicsWorld, speed: f32) {
    world.set_speed(speed);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_world_set_update_rate(world: &PhysicsWorld, frames: i32) {
    world.set_update_rate(frames);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_world_set_substeps(world: &PhysicsWorld, substeps: i32) {
    world.set_substeps(substeps);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_world_set_fixed_rate(world: &PhysicsWorld, steps_per_second: i32) {
    world.set_fixed_rate(steps_per_second);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_world_set_debug_mask(world: &PhysicsWorld, mask: i32) {
    enter(|cx| world.pin().set_debug_mask(cx, mask));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_world_set_hook(
    world: &PhysicsWorld,
    after: bool,
    data: HostData,
    call: extern "C-unwind" fn(&mut Cx, data: *mut c_void),
) {
    let hook = if after { &world.state.after_step } else { &world.state.before_step };
    enter(|_| drop(hook.replace(Some(Rc::new(move |cx| call(cx, data.pointer()))))));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_world_body_with_tag(world: &PhysicsWorld, tag: i32) -> *const PhysicsBody {
    unpinned(world.state.bodies.find(|body| body.settings().tag.get() == tag))
}

/// The address is only compared.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_world_remove_body(world: &PhysicsWorld, body: *const PhysicsBody) {
    enter(|cx| world.state.bodies.at_address(body).map(|body| world.pin().remove_body(cx, &body)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_world_remove_all_bodies(world: &PhysicsWorld) {
    enter(|cx| world.pin().remove_all_bodies(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_world_add_joint(world: &PhysicsWorld, joint: Option<&PhysicsJoint>) {
    enter(|_| joint.map(|joint| world.add_joint(joint)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_world_remove_joint(world: &PhysicsWorld, joint: *const PhysicsJoint, destroy: bool) {
    enter(|_| world.remove_joint(joint, destroy));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_world_remove_all_joints(world: &PhysicsWorld, destroy: bool) {
    enter(|_| world.remove_all_joints(destroy));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_world_cast_ray(world: &PhysicsWorld, from: Vec2, to: Vec2, finder: PhysicsFinder) {
    enter(|cx| {
        let world = world.pin();
        for hit in world.cast_ray(cx, from, to).iter().filter(|hit| world.has_shape(&hit.shape)) {
            if !(finder.found)(cx, finder.data, &hit.shape, hit.point, hit.normal, hit.fraction) {
                break;
            }
        }
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_world_query_rect(world: &PhysicsWorld, rect: Rect, finder: PhysicsFinder) {
    enter(|cx| {
        let world = world.pin();
        let shapes = world.shapes_in(cx, rect);
        finder.offer(cx, &world, shapes);
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_world_admit_bodies(world: &PhysicsWorld) {
    enter(|cx| world.pin().admit_bodies(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_world_query_point(world: &PhysicsWorld, point: Vec2, finder: PhysicsFinder) {
    enter(|cx| finder.offer(cx, &world.pin(), world.shapes_at(point)));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_world_shape_at(world: &PhysicsWorld, point: Vec2) -> *const PhysicsShape {
    unpinned(world.shape_at(point))
}
