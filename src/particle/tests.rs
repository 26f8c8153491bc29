use std::f32::consts::TAU;

use super::file::read_emitter;
use super::lanes::{Lanes, sin_cos};
use super::spawn::Dice;
use super::swarm::{Brush, Swarm};
use super::*;
use crate::color::{Rgba, RgbaFloat};
use crate::geometry::{Affine, Mat4, Vec2};
use crate::host::Dialect::{V2, V3};
use crate::plist;
use crate::render::{Quad, TexCoords};

/// One particle for each life, each a point further right than the last.
fn swarm_of(emitter: Emitter, lives: &[f32]) -> Swarm {
    let mut swarm = Swarm::default();
    for (index, &life) in lives.iter().enumerate() {
        let emitter = Emitter { life: Varied::exactly(life), source: Vec2::new(index as f32, 0.0), ..emitter };
        let (motion, look) = emitter.spawn(&mut Dice::Own(1), Vec2::default());
        swarm.push(motion, look);
    }
    swarm
}

fn quads(swarm: &Swarm) -> Vec<Quad> {
    let (to_world, drift, mut quads) = (Mat4::IDENTITY, Affine::IDENTITY, Vec::new());
    swarm.write_quads(&Brush { to_world, drift, tex_coords: TexCoords::WHOLE, premultiplies: true }, &mut quads);
    quads
}

#[test]
fn sines_and_cosines_are_close_over_many_turns() {
    for turns in (-3000..3000).map(|step| step as f32 / 499.0) {
        let (sin, cos) = sin_cos(Lanes::splat(turns));
        assert!((sin.x - (turns * TAU).sin()).abs() < 1e-5 && (cos.w - (turns * TAU).cos()).abs() < 1e-5, "{turns}");
    }
}

#[test]
fn the_last_living_particle_takes_a_dead_ones_place() {
    let survivors = |lives: &[f32], dialect| {
        let mut swarm = swarm_of(Emitter::default(), lives);
        swarm.step_thrown(2.0, Vec2::default(), 1.0);
        swarm.bury_dead(dialect);
        quads(&swarm).iter().map(|quad| quad.corners[0].position.x).collect::<Vec<_>>()
    };
    assert_eq!(survivors(&[1.0, 9.0, 1.0, 9.0, 9.0, 9.0, 9.0, 1.0], V3), [6.0, 1.0, 5.0, 3.0, 4.0]);
    assert_eq!(survivors(&[9.0, 9.0, 1.0], V2), [0.0, 1.0]);
    assert_eq!(survivors(&[9.0, 9.0, 1.0], V3), [0.0]);
}

#[test]
fn colour_size_and_spin_follow_the_age() {
    let emitter = Emitter {
        start_color: RgbaFloat { r: 1.0, g: 0.0, b: 1.0, a: 1.0 },
        end_color: RgbaFloat { r: 1.0, g: 0.8, b: 1.0, a: 0.2 },
        end_size: Varied::exactly(40.0),
        end_spin: Varied::exactly(180.0),
        ..Emitter::default()
    };
    let mut swarm = swarm_of(emitter, &[2.0]);
    swarm.step_thrown(1.0, Vec2::new(0.0, -100.0), 1.0);
    let top_left = quads(&swarm)[0].corners[0];
    assert_eq!(top_left.color, Rgba::new(153, 61, 153, 153));
    assert_eq!((top_left.position.x.round(), top_left.position.y.round()), (10.0, -90.0));
}

#[test]
fn variation_fills_its_range() {
    let (emitter, mut dice) = (Emitter { life: Varied::new(5.0, 2.0), ..Emitter::default() }, Dice::Own(7));
    let mut lives: Vec<_> = (0..1000).map(|_| emitter.spawn(&mut dice, Vec2::default()).0.time_left).collect();
    lives.sort_by(f32::total_cmp);
    assert!((3.0..3.1).contains(&lives[0]) && (4.8..5.2).contains(&lives[500]) && (6.9..=7.0).contains(&lives[999]));
}

#[test]
fn only_3x_emits_on_the_very_moment() {
    let due = |dialect| {
        let system = ParticleSystem::new(None);
        assert!(system.init(10) && !system.set_total(MAX_PARTICLES + 1));
        system.emitter.set(Emitter { rate: 4.0, ..Emitter::default() });
        [0.5, 100.0].map(|dt| system.take_due(dt, dialect))
    };
    assert_eq!((due(V3), due(V2)), ([2, 10], [1, 10]));
}

#[test]
fn a_file_that_is_not_a_system_is_refused_with_its_cause() {
    let cause = |entries: &str| {
        let settings = plist::parse(format!("<plist><dict>{entries}</dict></plist>").as_bytes()).unwrap();
        read_emitter(&settings, V3).unwrap_err()
    };
    assert!(cause("").contains("maxParticles"));
    assert!(cause("<key>maxParticles</key><real>5</real><key>emitterType</key><real>2</real>").contains("emitterType"));
}
