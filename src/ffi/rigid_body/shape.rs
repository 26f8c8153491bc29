//! Shapes. A negative count of points is taken as none.

use super::{construct, destruct};
use crate::chipmunk;
use crate::geometry::{Size, Vec2};
use crate::host::{slice, slice_mut};
use crate::rigid_body::{self, IMMOVABLE, PhysicsMaterial, PhysicsShape, PhysicsShapeKind};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_shape_construct(shape: *mut PhysicsShape) {
    // SAFETY: Its constructor calls this.
    unsafe { construct(shape, PhysicsShape::new) };
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_shape_destruct(shape: *mut PhysicsShape) {
    // SAFETY: Its destructor calls this.
    unsafe { destruct(shape) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_shape_init(
    shape: &PhysicsShape,
    kind: PhysicsShapeKind,
    points: *const Vec2,
    count: i32,
    offset: Vec2,
    radius: f32,
    material: PhysicsMaterial,
) -> bool {
    // SAFETY: The caller lends that many.
    let points = unsafe { slice(points, count.max(0) as usize) };
    shape.init(kind, points, offset, radius, material).inspect_err(|cause| log::error!("{cause}")).is_ok()
}

/// Fills as much of `out` as there are points for, and returns how many the shape has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_shape_points(shape: &PhysicsShape, out: *mut Vec2, room: i32) -> i32 {
    let points = shape.points();
    // SAFETY: The caller has room for that many.
    unsafe { slice_mut(out, room.max(0) as usize) }.iter_mut().zip(&points).for_each(|(slot, point)| *slot = *point);
    points.len() as i32
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_shape_point(shape: &PhysicsShape, index: i32) -> Vec2 {
    let point = shape.points().get(index as usize).copied();
    point.unwrap_or_else(|| {
        log::error!("getPoint: the shape has no point {index}");
        Vec2::ZERO
    })
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_shape_center(shape: &PhysicsShape) -> Vec2 {
    shape.center()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_shape_circle_radius(shape: &PhysicsShape) -> f32 {
    shape.circle_radius()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_shape_box_size(shape: &PhysicsShape) -> Size {
    shape.box_size()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_shape_contains(shape: &PhysicsShape, point: Vec2) -> bool {
    shape.contains(point)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_shape_natural_area(shape: &PhysicsShape) -> f32 {
    shape.natural_area()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_shape_natural_moment(shape: &PhysicsShape) -> f32 {
    shape.natural_moment()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_shape_set_mass(shape: &PhysicsShape, mass: f32) {
    shape.set_mass(mass);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_shape_set_moment(shape: &PhysicsShape, moment: f32) {
    shape.set_moment(moment);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_shape_set_density(shape: &PhysicsShape, density: f32) {
    shape.set_density(density);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_shape_set_surface(shape: &PhysicsShape, restitution: f32, friction: f32) {
    shape.set_surface(restitution, friction);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_shape_set_sensor(shape: &PhysicsShape, sensor: bool) {
    shape.set_sensor(sensor);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_shape_set_group(shape: &PhysicsShape, group: i32) {
    shape.set_group(group);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_shape_area_of_circle(radius: f32) -> f32 {
    chipmunk::circle_area(radius)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_shape_moment_of_circle(mass: f32, radius: f32, offset: Vec2) -> f32 {
    if mass == IMMOVABLE { IMMOVABLE } else { chipmunk::circle_moment(mass, radius, offset) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_shape_area_of_polygon(points: *const Vec2, count: i32) -> f32 {
    // SAFETY: The caller lends that many.
    chipmunk::polygon_area(unsafe { slice(points, count.max(0) as usize) }, 0.0)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_shape_moment_of_polygon(
    mass: f32,
    points: *const Vec2,
    count: i32,
    offset: Vec2,
    radius: f32,
) -> f32 {
    // SAFETY: The caller lends that many.
    let points = unsafe { slice(points, count.max(0) as usize) };
    if mass == IMMOVABLE { IMMOVABLE } else { chipmunk::polygon_moment(mass, points, offset, radius) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_shape_center_of_polygon(points: *const Vec2, count: i32) -> Vec2 {
    // SAFETY: The caller lends that many.
    chipmunk::polygon_centroid(unsafe { slice(points, count.max(0) as usize) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_shape_recenter_polygon(points: *mut Vec2, count: i32, center: Vec2) {
    // SAFETY: The caller lends that many.
    rigid_body::recenter(unsafe { slice_mut(points, count.max(0) as usize) }, center);
}
