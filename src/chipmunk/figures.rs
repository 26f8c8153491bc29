//! A space's contents as figures to draw.

use super::CpSpace;
use super::space::{gather, push};
use super::sys::{Pointer, RoleColor, call, cpSpaceDebugDrawOptions};
use crate::geometry::Vec2;
use crate::host::slice;

/// What a figure stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CpRole {
    Solid,
    Sensor,
    Joint,
    Contact,
}

/// Its points are the world's.
pub enum CpFigure {
    Circle { center: Vec2, radius: f32 },
    Segment { from: Vec2, to: Vec2, radius: f32 },
    Polygon(Vec<Vec2>),
    Dot(Vec2),
}

impl<T> CpSpace<T> {
    /// The bits of the mask ask for shapes, joints and contacts, from the lowest up.
    pub fn figures(&self, mask: i32) -> Vec<(CpRole, CpFigure)> {
        gather(|data| {
            let mut options = cpSpaceDebugDrawOptions {
                circle,
                segment,
                fat_segment,
                polygon,
                dot,
                flags: mask,
                outline: tag(CpRole::Solid),
                fill_of,
                constraint: tag(CpRole::Joint),
                contact: tag(CpRole::Contact),
                data,
            };
            call!(cpSpaceDebugDraw(self.raw, &mut options));
        })
    }
}

fn tag(role: CpRole) -> RoleColor {
    RoleColor(f32::from(role as u8), 0.0, 0.0, 0.0)
}

fn add(list: Pointer, tag: RoleColor, figure: CpFigure) {
    let role = [CpRole::Solid, CpRole::Sensor, CpRole::Joint, CpRole::Contact][tag.0 as usize];
    // SAFETY: Only the callbacks below come here, with the list that `figures` gave them.
    unsafe { push(list, (role, figure)) }
}

extern "C" fn fill_of(shape: Pointer, _: Pointer) -> RoleColor {
    tag(if call!(cpShapeGetSensor(shape)) == 0 { CpRole::Solid } else { CpRole::Sensor })
}

extern "C" fn circle(center: Vec2, _: f32, radius: f32, _: RoleColor, fill: RoleColor, list: Pointer) {
    add(list, fill, CpFigure::Circle { center, radius });
}

extern "C" fn segment(from: Vec2, to: Vec2, tag: RoleColor, list: Pointer) {
    add(list, tag, CpFigure::Segment { from, to, radius: 0.0 });
}

extern "C" fn fat_segment(from: Vec2, to: Vec2, radius: f32, _: RoleColor, fill: RoleColor, list: Pointer) {
    add(list, fill, CpFigure::Segment { from, to, radius });
}

unsafe extern "C" fn polygon(count: i32, corners: *const Vec2, _: f32, _: RoleColor, fill: RoleColor, list: Pointer) {
    // SAFETY: Chipmunk lends that many.
    add(list, fill, CpFigure::Polygon(unsafe { slice(corners, count as usize) }.to_vec()));
}

extern "C" fn dot(_: f32, center: Vec2, tag: RoleColor, list: Pointer) {
    add(list, tag, CpFigure::Dot(center));
}
