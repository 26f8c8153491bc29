//! A ribbon that follows a moving point and fades away.

use std::cell::{Cell, RefCell};

use super::polygon::normal;
use crate::color::Rgb;
use crate::geometry::{Mat4, Vec2};
use crate::host::{Cx, Slot, dialect};
use crate::node::{Node, Part, VisitFlags};
use crate::render::{self, BlendFunc, Material, Quad, Vertex};
use crate::texture::Texture;

/// The cosines of 70 and 170 degrees: the angles at a joint below which it is a hairpin, and above which straight.
const HAIRPIN: f32 = 0.342_020_14;
const STRAIGHT: f32 = -0.984_807_7;

/// The members of a `MotionStreak` or `CCMotionStreak`.
#[repr(C)]
pub struct Streak {
    trail: Box<StreakTrail>,
    pub texture: Slot<Texture>,
    pub blend: Cell<BlendFunc>,
    /// The point that it follows. The node itself stays where it is.
    pub head: Cell<Vec2>,
    pub width: Cell<f32>,
    /// The share of a joint's opacity that goes each second.
    fade_rate: Cell<f32>,
    min_step_squared: Cell<f32>,
    max_joints: Cell<u32>,
    /// A joint's edges are placed once, and not again as its neighbours come and go.
    pub fast: Cell<bool>,
    /// The head has been placed.
    pub started: Cell<bool>,
}

/// Oldest first.
#[derive(Default)]
pub struct StreakTrail(RefCell<Vec<Joint>>);

#[derive(Clone, Copy)]
struct Joint {
    point: Vec2,
    /// From the point to the ribbon's first edge.
    reach: Vec2,
    color: Rgb,
    opacity: f32,
}

impl Default for Streak {
    fn default() -> Self {
        let (trail, texture, head, width, fade_rate, min_step_squared, max_joints, fast, started) = Default::default();
        let blend = Cell::new(BlendFunc::STRAIGHT);
        Self { trail, texture, blend, head, width, fade_rate, min_step_squared, max_joints, fast, started }
    }
}

impl Streak {
    /// A joint lasts `fade` seconds. The next is at least `min_step` away, or a fifth of the width if that is -1.
    pub fn init(&self, fade: f32, min_step: f32, width: f32, frames_per_second: f64) {
        let min_step = if min_step == -1.0 { width / 5.0 } else { min_step };
        self.min_step_squared.set(min_step * min_step);
        self.width.set(width);
        self.fade_rate.set(fade.recip());
        self.max_joints.set(((f64::from(fade) * frames_per_second) as u32).saturating_add(2));
        self.blend.set(BlendFunc::STRAIGHT);
        self.head.set(Vec2::ZERO);
        self.fast.set(true);
        self.started.set(false);
        self.reset();
    }

    pub fn move_to(&self, head: Vec2) {
        self.head.set(head);
        self.started.set(true);
    }

    pub fn reset(&self) {
        self.trail.0.borrow_mut().clear();
    }

    /// Recolours the ribbon that is there already.
    pub fn tint(&self, color: Rgb) {
        self.trail.0.borrow_mut().iter_mut().for_each(|joint| joint.color = color);
    }

    /// Ages the ribbon, and extends it to the head in this colour.
    pub fn advance(&self, dt: f32, color: Rgb) {
        if !self.started.get() {
            return;
        }
        let joints = &mut *self.trail.0.borrow_mut();
        joints.retain_mut(|joint| {
            joint.opacity -= dt * self.fade_rate.get();
            joint.opacity > 0.0
        });
        let (head, kept) = (self.head.get(), joints.len());
        let is_near = |(joint, share): (&Joint, f32)| {
            let step = joint.point - head;
            step.dot(step) < self.min_step_squared.get() * share
        };
        if kept < self.max_joints.get() as usize && !joints.iter().rev().zip([1.0, 2.0]).any(is_near) {
            joints.push(Joint { point: head, reach: Vec2::ZERO, color, opacity: 1.0 });
        }
        if joints.len() > 1 {
            let first = if self.fast.get() && kept > 1 { kept } else { 0 };
            (first..joints.len()).for_each(|index| widen(joints, index, self.width.get() / 2.0));
        }
    }
}

/// Places the edges at one joint, so that the ribbon does not twist on its way from the joint before.
fn widen(joints: &mut [Joint], index: usize, half_width: f32) {
    let (point, dialect) = (joints[index].point, dialect());
    let previous = index.checked_sub(1).map(|index| joints[index]);
    let across = match (previous, joints.get(index + 1)) {
        (Some(previous), Some(next)) => {
            let [back, ahead] = [previous.point, next.point].map(|other| (other - point).normalized(dialect));
            match back.dot(ahead) {
                cosine if cosine > HAIRPIN => normal(-back, ahead, dialect),
                cosine if cosine > STRAIGHT => (back + ahead).normalized(dialect),
                _ => normal(previous.point, next.point, dialect),
            }
        }
        (Some(previous), None) => normal(point, previous.point, dialect),
        (None, next) => normal(next.map_or(point, |next| next.point), point, dialect),
    };
    let reach = across * half_width;
    // The diagonals of an untwisted piece cross.
    let is_untwisted = previous.is_none_or(|previous| {
        let (start, other_start) = (previous.point + previous.reach, previous.point - previous.reach);
        let (diagonal, other) = (point - reach - start, point + reach - other_start);
        (0.0..=1.0).contains(&((other_start - start).cross(other) / diagonal.cross(other)))
    });
    joints[index].reach = if is_untwisted { reach } else { -reach };
}

impl Part for Streak {
    fn draw(&self, cx: &mut Cx, node: &Node, transform: &Mat4, _: VisitFlags) {
        let Some(texture) = self.texture.read(Texture::name) else { return };
        let (joints, material) = (self.trail.0.borrow(), Material::textured(texture, self.blend.get()));
        let rib = |index: usize| {
            let Joint { point, reach, color, opacity } = joints[index];
            let (color, along) = (color.with_alpha((opacity * 255.0) as u8), index as f32 / joints.len() as f32);
            [(point + reach, 0.0), (point - reach, 1.0)].map(|(edge, u)| Vertex::flat(edge, color, Vec2::new(u, along)))
        };
        for index in 1..joints.len() {
            let ([a, b], [c, d]) = (rib(index - 1), rib(index));
            render::renderer(cx).add_quad(material, node.global_z.get(), transform, &Quad { corners: [a, b, c, d] });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn followed(path: &[(f32, f32)], dt: f32) -> Vec<Joint> {
        let streak = Streak::default();
        streak.init(1.0, 2.0, 4.0, 60.0);
        for &(x, y) in path {
            streak.move_to(Vec2::new(x, y));
            streak.advance(dt, Rgb::WHITE);
        }
        streak.trail.0.take()
    }

    #[test]
    fn small_steps_add_no_joints_and_old_ones_go() {
        assert_eq!(followed(&[(0.0, 0.0), (1.0, 0.0), (1.5, 0.0), (5.0, 0.0)], 0.0).len(), 2);
        assert_eq!(followed(&[(0.0, 0.0), (10.0, 0.0), (20.0, 0.0), (30.0, 0.0)], 0.5).len(), 2);
    }

    #[test]
    fn turning_back_does_not_twist_the_ribbon() {
        let joints = followed(&[(0.0, 0.0), (20.0, 0.0), (10.0, 0.0)], 0.0);
        assert!(joints.iter().all(|joint| joint.reach == Vec2::new(0.0, -2.0)));
    }
}
