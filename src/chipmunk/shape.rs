//! A circle, segment or convex polygon that collides.

use std::ptr;
use std::rc::Rc;

use super::sys::{Pointer, call, cpPointQueryInfo, cpShapeFilter};
use crate::geometry::{Affine, Vec2};

/// Its points are in its body's space. It has a body only while it is in a space.
pub struct CpShape {
    pub(super) raw: Pointer,
    made_as: CpGeometry,
}

enum CpGeometry {
    Circle { radius: f32, center: Vec2 },
    Segment(Vec2, Vec2),
    Polygon(Vec<Vec2>),
}

impl CpShape {
    /// Chipmunk keeps a polygon's points on the stack, and finds its hull by recursion.
    pub const MAX_CORNERS: usize = 4096;

    pub fn circle(radius: f32, center: Vec2) -> Rc<Self> {
        let raw = call!(cpCircleShapeNew(ptr::null_mut(), radius, center));
        Rc::new(Self { raw, made_as: CpGeometry::Circle { radius, center } })
    }

    pub fn segment(from: Vec2, to: Vec2, radius: f32) -> Rc<Self> {
        let raw = call!(cpSegmentShapeNew(ptr::null_mut(), from, to, radius));
        Rc::new(Self { raw, made_as: CpGeometry::Segment(from, to) })
    }

    /// The convex hull of the points, of which there must be from one to [`Self::MAX_CORNERS`].
    pub fn polygon(points: &[Vec2], offset: Vec2, radius: f32) -> Rc<Self> {
        assert!((1..=Self::MAX_CORNERS).contains(&points.len()));
        let shift = Affine { tx: offset.x, ty: offset.y, ..Affine::IDENTITY };
        let raw = call!(cpPolyShapeNew(ptr::null_mut(), points.len() as i32, points.as_ptr(), shift, radius));
        let hull = (0..call!(cpPolyShapeGetCount(raw))).map(|index| call!(cpPolyShapeGetVert(raw, index)));
        Rc::new(Self { raw, made_as: CpGeometry::Polygon(hull.collect()) })
    }

    /// A circle's centre, a segment's ends or a polygon's corners, at a scale. Corners stay anticlockwise in a mirror.
    pub fn points(&self, scale: Vec2) -> Vec<Vec2> {
        let scaled = |point: &Vec2| Vec2::new(point.x * scale.x, point.y * scale.y);
        match &self.made_as {
            CpGeometry::Circle { center, .. } => vec![*center * scale.x.abs()],
            CpGeometry::Segment(from, to) => vec![scaled(from), scaled(to)],
            CpGeometry::Polygon(corners) if scale.x * scale.y < 0.0 => corners.iter().rev().map(scaled).collect(),
            CpGeometry::Polygon(corners) => corners.iter().map(scaled).collect(),
        }
    }

    /// The scale is from the size that it was made at. A circle takes only its x.
    pub fn set_scale(&self, scale: Vec2) {
        let points = self.points(scale);
        match self.made_as {
            CpGeometry::Circle { radius, .. } => {
                call!(cpCircleShapeSetOffset(self.raw, points[0]));
                call!(cpCircleShapeSetRadius(self.raw, radius * scale.x.abs()));
            }
            CpGeometry::Segment(..) => call!(cpSegmentShapeSetEndpoints(self.raw, points[0], points[1])),
            CpGeometry::Polygon(_) => call!(cpPolyShapeSetVertsRaw(self.raw, points.len() as i32, points.as_ptr())),
        }
    }

    pub fn set_user_data<T>(&self, data: &T) {
        call!(cpShapeSetUserData(self.raw, ptr::from_ref(data).cast()));
    }

    pub fn set_sensor(&self, sensor: bool) {
        call!(cpShapeSetSensor(self.raw, sensor.into()));
    }

    pub fn set_surface(&self, restitution: f32, friction: f32) {
        call!(cpShapeSetElasticity(self.raw, restitution.max(0.0)));
        call!(cpShapeSetFriction(self.raw, friction.max(0.0)));
    }

    /// Shapes of one group, other than zero, pass through each other unreported.
    pub fn set_group(&self, group: usize) {
        call!(cpShapeSetFilter(self.raw, cpShapeFilter { group, ..cpShapeFilter::ALL }));
    }

    /// The point is the world's, and the shape is where the last step left it.
    pub fn contains(&self, point: Vec2) -> bool {
        call!(cpShapePointQuery(self.raw, point, &mut cpPointQueryInfo::default())) < 0.0
    }
}

impl Drop for CpShape {
    fn drop(&mut self) {
        call!(cpShapeFree(self.raw));
    }
}

pub fn circle_area(radius: f32) -> f32 {
    call!(cpAreaForCircle(0.0, radius))
}

pub fn circle_moment(mass: f32, radius: f32, center: Vec2) -> f32 {
    call!(cpMomentForCircle(mass, 0.0, radius, center))
}

/// It is negative if the points run clockwise.
pub fn polygon_area(points: &[Vec2], radius: f32) -> f32 {
    call!(cpAreaForPoly(points.len() as i32, points.as_ptr(), radius))
}

pub fn polygon_moment(mass: f32, points: &[Vec2], offset: Vec2, radius: f32) -> f32 {
    call!(cpMomentForPoly(mass, points.len() as i32, points.as_ptr(), offset, radius))
}

pub fn polygon_centroid(points: &[Vec2]) -> Vec2 {
    call!(cpCentroidForPoly(points.len() as i32, points.as_ptr()))
}
