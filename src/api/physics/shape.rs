//! The outlines that bodies collide with.

use super::{Body, Material};
use crate::api::{Error, Result, Size, Vec2, enter};
use crate::rigid_body::{self, PhysicsShape, PhysicsShapeKind as Kind};

physics_handle! {
    /// An outline around its body's origin, which is the middle of the body's node. It scales with that node.
    ///
    /// Making one fails if a number is not finite, or if it has too few points.
    Shape(PhysicsShape)
}

impl Material {
    /// What a new shape is made of.
    pub const STANDARD: Self = Self { density: 0.1, restitution: 0.5, friction: 0.5 };
}

impl Shape {
    fn new(kind: Kind, points: &[Vec2], offset: Vec2, radius: f32) -> Result<Self> {
        let shape = enter(|cx| rigid_body::new_shape(cx, kind));
        shape.init(kind, points, offset, radius, Material::STANDARD).map_err(Error::Invalid)?;
        Ok(Self(shape))
    }

    /// A disc around the origin.
    pub fn circle(radius: f32) -> Result<Self> {
        Self::circle_at(Vec2::ZERO, radius)
    }

    /// A disc around another point.
    pub fn circle_at(center: impl Into<Vec2>, radius: f32) -> Result<Self> {
        Self::new(Kind::Circle, &[], center.into(), radius)
    }

    /// A solid block around the origin.
    pub fn rectangle(size: impl Into<Size>) -> Result<Self> {
        Self::new(Kind::Box, &[size.into().at(Vec2::ONE)], Vec2::ZERO, 0.0)
    }

    /// The convex hull of at most 4096 points.
    pub fn polygon(points: &[Vec2]) -> Result<Self> {
        Self::new(Kind::Polygon, points, Vec2::ZERO, 0.0)
    }

    /// Walls through the points, which reach this far to either side. Nothing can push a body that has them.
    pub fn edge_chain(points: &[Vec2], radius: f32) -> Result<Self> {
        Self::new(Kind::EdgeChain, points, Vec2::ZERO, radius)
    }

    /// The same, and back to the first.
    pub fn edge_loop(points: &[Vec2], radius: f32) -> Result<Self> {
        Self::new(Kind::EdgePolygon, points, Vec2::ZERO, radius)
    }

    /// Four such walls around the origin.
    pub fn edge_box(size: impl Into<Size>, radius: f32) -> Result<Self> {
        Self::new(Kind::EdgeBox, &[size.into().at(Vec2::ONE)], Vec2::ZERO, radius)
    }

    /// Sets what it is made of, and with that its mass and moment.
    pub fn made_of(self, material: Material) -> Self {
        self.0.set_material(material);
        if self.0.area.get() > 0.0 {
            self.0.set_moment(self.0.natural_moment());
        }
        self
    }

    /// Sets the categories that it is in, one to a bit. At first it is in all of them.
    pub fn in_categories(self, bits: u32) -> Self {
        self.0.categories.set(bits as i32);
        self
    }

    /// Sets the categories that it bounces off, at first all. Two shapes collide only if both want to.
    pub fn colliding_with(self, bits: u32) -> Self {
        self.0.collides_with.set(bits as i32);
        self
    }

    /// Sets the categories whose contacts are reported, at first none. Both shapes must ask for a contact.
    pub fn reporting(self, bits: u32) -> Self {
        self.0.reports.set(bits as i32);
        self
    }

    /// Shapes of one positive group always collide, and those of one negative group never do.
    pub fn in_group(self, group: i32) -> Self {
        self.0.set_group(group);
        self
    }

    /// A sensor reports contacts and pushes nothing.
    pub fn sensing(self, is_sensor: bool) -> Self {
        self.0.set_sensor(is_sensor);
        self
    }

    /// What it is made of.
    pub fn material(&self) -> Material {
        self.0.material.get()
    }

    /// The categories that it is in.
    pub fn categories(&self) -> u32 {
        self.0.categories.get() as u32
    }

    /// In square points. Walls have none.
    pub fn area(&self) -> f32 {
        self.0.area.get()
    }

    /// The body that has it.
    pub fn body(&self) -> Option<Body> {
        self.0.body.get().map(Body::of)
    }

    /// Whether a point of the world is inside it, where the last step left it.
    pub fn contains(&self, point: impl Into<Vec2>) -> bool {
        self.0.contains(point.into())
    }
}
