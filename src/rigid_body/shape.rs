//! The outlines that a body collides with.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use super::{IMMOVABLE, PhysicsBody};
use crate::chipmunk::{self, CpShape};
use crate::geometry::{Size, Vec2};
use crate::host::{Counted, Link, Object};

/// The values of `PhysicsShape::Type`.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhysicsShapeKind {
    Unknown,
    Circle,
    Box,
    Polygon,
    EdgeSegment,
    EdgeBox,
    EdgePolygon,
    EdgeChain,
}

/// What a shape is made of. Where two shapes meet, their restitutions are multiplied, and so are their frictions.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PhysicsMaterial {
    /// Mass for each square point.
    pub density: f32,
    /// From 0 for no bounce to 1 for a perfect one.
    pub restitution: f32,
    /// Zero is ice.
    pub friction: f32,
}

/// The start of a `PhysicsShape`.
#[repr(C)]
pub struct PhysicsShape {
    object: Object,
    pub body: Link<PhysicsBody>,
    pub kind: Cell<PhysicsShapeKind>,
    pub area: Cell<f32>,
    pub mass: Cell<f32>,
    pub moment: Cell<f32>,
    pub material: Cell<PhysicsMaterial>,
    pub scale: Cell<Vec2>,
    pub tag: Cell<i32>,
    pub categories: Cell<i32>,
    /// The categories that it bounces off, if they also bounce off it.
    pub collides_with: Cell<i32>,
    /// The categories whose contacts are reported, if they also ask for it.
    pub reports: Cell<i32>,
    pub group: Cell<i32>,
    pub sensor: Cell<bool>,
    geometry: Box<PhysicsGeometry>,
}

#[derive(Default)]
pub struct PhysicsGeometry {
    /// One, or one for each edge.
    pieces: OnceCell<Vec<Rc<CpShape>>>,
    /// A circle's before scaling, or the thickness around any other.
    radius: Cell<f32>,
}

impl Counted for PhysicsShape {
    fn object(&self) -> &Object {
        &self.object
    }
}

impl PhysicsShape {
    pub fn new(object: Object) -> Self {
        Self {
            object,
            body: Link::default(),
            kind: Cell::new(PhysicsShapeKind::Unknown),
            area: Cell::default(),
            mass: Cell::default(),
            moment: Cell::default(),
            material: Cell::default(),
            scale: Cell::new(Vec2::ONE),
            tag: Cell::default(),
            categories: Cell::new(!0),
            collides_with: Cell::new(!0),
            reports: Cell::default(),
            group: Cell::default(),
            sensor: Cell::default(),
            geometry: Box::default(),
        }
    }

    /// Gives it its outline, once. A circle has no points, and a box has its size as its only one.
    pub fn init(
        &self,
        kind: PhysicsShapeKind,
        points: &[Vec2],
        offset: Vec2,
        radius: f32,
        material: PhysicsMaterial,
    ) -> Result<(), String> {
        let pieces = make_pieces(kind, points, offset, radius)?;
        pieces.iter().for_each(|piece| piece.set_user_data(self));
        self.geometry.pieces.set(pieces).map_err(|_| "a physics shape already has its outline")?;
        self.geometry.radius.set(radius);
        self.kind.set(kind);
        self.material.set(material);
        self.weigh();
        self.set_material(material);
        Ok(())
    }

    pub(super) fn pieces(&self) -> &[Rc<CpShape>] {
        self.geometry.pieces.get().map_or(&[], Vec::as_slice)
    }

    fn is_edge(&self) -> bool {
        self.kind.get() as i32 >= PhysicsShapeKind::EdgeSegment as i32
    }

    /// A circle's centre, or the corners of any other. A polygon's are those of its hull.
    pub fn points(&self) -> Vec<Vec2> {
        let mut each = self.pieces().iter().map(|piece| piece.points(self.scale.get()));
        let mut points = each.next().unwrap_or_default();
        points.extend(each.map(|ends| ends[1]));
        if matches!(self.kind.get(), PhysicsShapeKind::EdgeBox | PhysicsShapeKind::EdgePolygon) {
            points.pop();
        }
        points
    }

    pub fn center(&self) -> Vec2 {
        match self.points()[..] {
            [] => Vec2::ZERO,
            [center] => center,
            [from, to] => (from + to) * 0.5,
            ref corners => chipmunk::polygon_centroid(corners),
        }
    }

    pub fn circle_radius(&self) -> f32 {
        self.geometry.radius.get() * self.scale.get().x.abs()
    }

    /// As in cocos2d-x, the two come out swapped, because the hull starts with a horizontal side.
    pub fn box_size(&self) -> Size {
        match self.points()[..] {
            [a, b, c, _] => Size::new((c - b).length(), (b - a).length()),
            _ => Size::ZERO,
        }
    }

    pub fn contains(&self, point: Vec2) -> bool {
        self.pieces().iter().any(|piece| piece.contains(point))
    }

    pub fn natural_area(&self) -> f32 {
        match self.kind.get() {
            PhysicsShapeKind::Circle => chipmunk::circle_area(self.circle_radius()),
            _ if self.is_edge() => 0.0,
            _ => chipmunk::polygon_area(&self.points(), self.geometry.radius.get()),
        }
    }

    /// About its body's origin, for the mass that it has.
    pub fn natural_moment(&self) -> f32 {
        match (self.kind.get(), self.mass.get()) {
            _ if self.is_edge() => 0.0,
            (_, IMMOVABLE) => IMMOVABLE,
            (PhysicsShapeKind::Circle, mass) => chipmunk::circle_moment(mass, self.circle_radius(), self.center()),
            (_, mass) => chipmunk::polygon_moment(mass, &self.points(), Vec2::ZERO, self.geometry.radius.get()),
        }
    }

    fn weigh(&self) {
        let (area, density) = (self.natural_area(), self.material.get().density);
        self.area.set(area);
        self.mass.set(if self.is_edge() || density == IMMOVABLE { IMMOVABLE } else { density * area });
        self.moment.set(if self.is_edge() { IMMOVABLE } else { self.natural_moment() });
    }

    /// A circle cannot be stretched, so it keeps its size unless the two factors are equal.
    pub(super) fn set_scale(&self, scale: Vec2) {
        let is_stretched_circle = self.kind.get() == PhysicsShapeKind::Circle && scale.x != scale.y;
        if !is_stretched_circle && self.scale.replace(scale) != scale {
            self.pieces().iter().for_each(|piece| piece.set_scale(scale));
            self.weigh();
        }
    }

    pub fn set_mass(&self, mass: f32) {
        if mass >= 0.0 {
            let old = self.mass.replace(mass);
            self.body.get().inspect(|body| [-old, mass].into_iter().for_each(|change| body.add_mass(change)));
        }
    }

    pub fn set_moment(&self, moment: f32) {
        if moment >= 0.0 {
            let old = self.moment.replace(moment);
            self.body.get().inspect(|body| [-old, moment].into_iter().for_each(|change| body.add_moment(change)));
        }
    }

    /// Its mass follows the density, and its moment does not.
    pub fn set_density(&self, density: f32) {
        if density < 0.0 {
            return;
        }
        self.material.set(PhysicsMaterial { density, ..self.material.get() });
        if density == IMMOVABLE {
            self.set_mass(IMMOVABLE);
        } else if self.area.get() > 0.0 {
            self.set_mass(density * self.area.get());
        }
    }

    pub fn set_surface(&self, restitution: f32, friction: f32) {
        self.material.set(PhysicsMaterial { restitution, friction, ..self.material.get() });
        self.pieces().iter().for_each(|piece| piece.set_surface(restitution, friction));
    }

    pub fn set_material(&self, material: PhysicsMaterial) {
        self.set_density(material.density);
        self.set_surface(material.restitution, material.friction);
    }

    pub fn set_sensor(&self, sensor: bool) {
        self.sensor.set(sensor);
        self.pieces().iter().for_each(|piece| piece.set_sensor(sensor));
    }

    /// Shapes of one positive group always collide. Those of one negative group never do, nor are they reported.
    pub fn set_group(&self, group: i32) {
        self.group.set(group);
        self.pieces().iter().for_each(|piece| piece.set_group(group.min(0).unsigned_abs() as usize));
    }

    pub(super) fn collides(&self, other: &Self) -> bool {
        match self.group.get() {
            group if group != 0 && group == other.group.get() => group > 0,
            _ => self.is_mutual(other, |shape| shape.collides_with.get()),
        }
    }

    pub(super) fn is_reported(&self, other: &Self) -> bool {
        self.is_mutual(other, |shape| shape.reports.get())
    }

    fn is_mutual(&self, other: &Self, mask: fn(&Self) -> i32) -> bool {
        self.categories.get() & mask(other) != 0 && other.categories.get() & mask(self) != 0
    }
}

fn make_pieces(kind: PhysicsShapeKind, points: &[Vec2], offset: Vec2, radius: f32) -> Result<Vec<Rc<CpShape>>, String> {
    use PhysicsShapeKind as Kind;
    if !points.iter().chain([&offset, &Vec2::new(radius, 0.0)]).all(|point| point.x.is_finite() && point.y.is_finite())
    {
        return Err(format!("a physics shape ({kind:?}) has a size or a point that is not a finite number"));
    }
    let corners = |size: Vec2| crate::draw::curves::rectangle(size * -0.5, size * 0.5);
    let edges = |points: &[Vec2], count: usize| {
        let ends = points.iter().zip(points.iter().cycle().skip(1)).take(count);
        ends.map(|(&from, &to)| CpShape::segment(from + offset, to + offset, radius)).collect()
    };
    Ok(match (kind, points) {
        (Kind::Circle, []) => vec![CpShape::circle(radius, offset)],
        (Kind::Box, &[size]) => vec![CpShape::polygon(&corners(size), offset, radius)],
        (Kind::Polygon, _) if points.len() > CpShape::MAX_CORNERS => {
            return Err(format!(
                "a physics polygon has {} points: the limit is {}",
                points.len(),
                CpShape::MAX_CORNERS
            ));
        }
        (Kind::Polygon, [_, ..]) => vec![CpShape::polygon(points, offset, radius)],
        (Kind::EdgeBox, &[size]) => edges(&corners(size), 4),
        (Kind::EdgePolygon, [_, _, ..]) => edges(points, points.len()),
        (Kind::EdgeSegment | Kind::EdgeChain, [_, _, ..]) => edges(points, points.len() - 1),
        _ => return Err(format!("a physics shape ({kind:?}) cannot be made of {} points", points.len())),
    })
}

/// Moves a polygon so that its centroid is at `center`.
pub fn recenter(points: &mut [Vec2], center: Vec2) {
    let shift = center - chipmunk::polygon_centroid(points);
    points.iter_mut().for_each(|point| *point += shift);
}
