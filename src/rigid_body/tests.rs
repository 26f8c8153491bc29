use super::inertia::Inertia;
use super::*;
use crate::geometry::Vec2;
use crate::host::{Counted, Retained, allocate, enter};

const WOOD: PhysicsMaterial = PhysicsMaterial { density: 0.5, restitution: 0.0, friction: 1.0 };

fn shape(kind: PhysicsShapeKind, points: &[Vec2], radius: f32) -> Result<Retained<PhysicsShape>, String> {
    let shape = allocate(PhysicsShape::new);
    shape.init(kind, points, Vec2::ZERO, radius, WOOD).map(|()| shape)
}

#[test]
fn an_inertia_falls_back_to_its_stand_in_and_stays_immovable() {
    let empty = Inertia::standing_in(200.0);
    assert_eq!(empty.plus(30.0).plus(12.0).value, 42.0);
    assert_eq!(empty.plus(30.0).plus(-30.0), empty);
    assert_eq!(empty.plus(f32::NAN), empty);
    assert_eq!(empty.plus(IMMOVABLE).plus(-IMMOVABLE).plus(5.0).value, IMMOVABLE);
}

#[test]
fn a_body_recovers_its_mass_from_a_scale_of_zero_and_from_a_mirror() {
    enter(|cx| {
        let (body, block) = (allocate(PhysicsBody::new), shape(PhysicsShapeKind::Box, &[Vec2::new(6.0, 4.0)], 0.0));
        body.add_shape(cx, &block.unwrap(), true);
        let inertia = || (body.settings().mass.get().value, body.settings().moment.get().value);
        assert_eq!(inertia(), (12.0, 52.0));
        body.scale_shapes(Vec2::ZERO);
        assert_eq!(inertia(), (1.0, 200.0));
        body.scale_shapes(Vec2::new(-2.0, 2.0));
        assert_eq!(inertia(), (48.0, 832.0));
    });
}

#[test]
fn edges_give_back_the_points_that_they_were_made_of() {
    let points = [Vec2::ZERO, Vec2::new(6.0, 0.0), Vec2::new(0.0, 3.0)];
    for (kind, pieces) in [(PhysicsShapeKind::EdgeChain, 2), (PhysicsShapeKind::EdgePolygon, 3)] {
        let edges = shape(kind, &points, 1.0).unwrap();
        assert_eq!((edges.points(), edges.pieces().len()), (points.to_vec(), pieces));
        assert_eq!(edges.center(), Vec2::new(2.0, 1.0));
    }
}

#[test]
fn shapes_that_chipmunk_cannot_take_are_refused() {
    let refusal = |kind, points: &[Vec2], radius| shape(kind, points, radius).err().unwrap();
    assert!(refusal(PhysicsShapeKind::Polygon, &[], 0.0).contains("0 points"));
    assert!(refusal(PhysicsShapeKind::EdgeChain, &[Vec2::ZERO], 0.0).contains("1 points"));
    assert!(refusal(PhysicsShapeKind::Polygon, &[Vec2::ZERO; 4097], 0.0).contains("limit is 4096"));
    assert!(refusal(PhysicsShapeKind::Circle, &[], f32::NAN).contains("finite"));
}

#[test]
fn a_joint_goes_with_either_of_its_bodies() {
    enter(|cx| {
        let (a, b, joint) = (allocate(PhysicsBody::new), allocate(PhysicsBody::new), allocate(PhysicsJoint::new));
        assert!(joint.tie(JointKind::Pin, &a, &a).is_err());
        joint.tie(JointKind::Pin, &a, &b).unwrap();
        let weak = joint.weak(cx);
        joint.release(cx);
        assert!(weak.upgrade(cx).is_some());
        a.release(cx);
        cx.collect();
        assert!(weak.upgrade(cx).is_none() && b.state.joints.first().is_none());
    });
}

#[test]
fn recentering_moves_the_centroid() {
    let mut points = [Vec2::ZERO, Vec2::new(6.0, 0.0), Vec2::new(0.0, 3.0)];
    recenter(&mut points, Vec2::new(10.0, 0.0));
    assert_eq!(points[0], Vec2::new(8.0, -1.0));
}

#[test]
fn an_early_force_lasts_and_does_not_turn_with_the_body() {
    let pushed = |rules| {
        let (space, body) = (crate::chipmunk::CpSpace::<()>::new(), allocate(PhysicsBody::new));
        space.add_body(&body.state.motion);
        body.motion().set_angle(std::f32::consts::FRAC_PI_2);
        body.apply_force(rules, Vec2::new(10.0, 0.0), Vec2::ZERO);
        body.apply_impulse(rules, Vec2::new(100.0, 0.0), Vec2::ZERO);
        (0..3).for_each(|_| space.step(1.0, &mut |_, _| true));
        body.motion().clear_force();
        space.step(1.0, &mut |_, _| true);
        let Vec2 { x, y } = body.motion().velocity();
        (x.round(), y.round())
    };
    enter(|_| assert_eq!([ForceRules::Early, ForceRules::Late].map(pushed), [(130.0, 0.0), (0.0, 110.0)]));
}
