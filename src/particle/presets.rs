//! The ready-made systems.

use super::{Emitter, GravityMotion, ParticleNode, Varied};
use crate::color::RgbaFloat;
use crate::geometry::{Size, Vec2};
use crate::host::{Cx, Pinned};
use crate::image_file::{Bitmap, PixelFormat};
use crate::texture::{self, Texture};

/// The ready-made particle systems of cocos2d-x.
#[allow(missing_docs, reason = "the names say it")]
#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParticlePreset {
    Fire,
    Fireworks,
    Sun,
    Galaxy,
    Flower,
    Meteor,
    Spiral,
    Explosion,
    Smoke,
    Snow,
    Rain,
}

use ParticlePreset::*;

impl ParticlePreset {
    pub(crate) fn usual_total(self) -> i32 {
        match self {
            Meteor => 150,
            Galaxy | Smoke => 200,
            Fire | Flower => 250,
            Sun => 350,
            Spiral => 500,
            Explosion | Snow => 700,
            Rain => 1000,
            Fireworks => 1500,
        }
    }

    fn position(self, screen: Size) -> Vec2 {
        let y = match self {
            Smoke => 0.0,
            Fire => 60.0,
            Rain => screen.height,
            Snow => screen.height + 10.0,
            _ => screen.height / 2.0,
        };
        Vec2::new(screen.width / 2.0, y)
    }

    fn emitter(self, total: i32, screen: Size) -> Emitter {
        let emitter = self.appearance(screen);
        let rate = match self {
            Snow | Rain => emitter.rate,
            Explosion => total as f32 / emitter.duration,
            _ => total as f32 / emitter.life.mean,
        };
        Emitter { rate, ..emitter }
    }

    fn appearance(self, screen: Size) -> Emitter {
        let rgba = |r, g, b, a| RgbaFloat { r, g, b, a };
        let thrown = |[speed, spread]: [f32; 2], [x, y]: [f32; 2]| GravityMotion {
            speed: Varied::new(speed, spread),
            gravity: Vec2::new(x, y),
            ..GravityMotion::default()
        };
        let usual = Emitter {
            duration: Emitter::FOREVER,
            angle: Varied::new(90.0, 360.0),
            end_size: Varied::exactly(Emitter::SAME_AS_START),
            end_color: rgba(0.0, 0.0, 0.0, 1.0),
            ..Emitter::default()
        };
        match self {
            Fire => Emitter {
                source_spread: Vec2::new(40.0, 20.0),
                life: Varied::new(3.0, 0.25),
                angle: Varied::new(90.0, 10.0),
                start_size: Varied::new(54.0, 10.0),
                start_color: rgba(0.76, 0.25, 0.12, 1.0),
                thrown: thrown([60.0, 20.0], [0.0, 0.0]),
                ..usual
            },
            Fireworks => Emitter {
                life: Varied::new(3.5, 1.0),
                angle: Varied::new(90.0, 20.0),
                start_size: Varied::new(8.0, 2.0),
                start_color: rgba(0.5, 0.5, 0.5, 1.0),
                start_color_spread: rgba(0.5, 0.5, 0.5, 0.1),
                end_color: rgba(0.1, 0.1, 0.1, 0.2),
                end_color_spread: rgba(0.1, 0.1, 0.1, 0.2),
                thrown: thrown([180.0, 50.0], [0.0, -90.0]),
                ..usual
            },
            Sun => Emitter {
                life: Varied::new(1.0, 0.5),
                start_size: Varied::new(30.0, 10.0),
                start_color: rgba(0.76, 0.25, 0.12, 1.0),
                thrown: thrown([20.0, 5.0], [0.0, 0.0]),
                ..usual
            },
            Galaxy => Emitter {
                life: Varied::new(4.0, 1.0),
                start_size: Varied::new(37.0, 10.0),
                start_color: rgba(0.12, 0.25, 0.76, 1.0),
                thrown: GravityMotion {
                    radial_acceleration: Varied::new(-80.0, 0.0),
                    tangential_acceleration: Varied::new(80.0, 0.0),
                    ..thrown([60.0, 10.0], [0.0, 0.0])
                },
                ..usual
            },
            Flower => Emitter {
                life: Varied::new(4.0, 1.0),
                start_size: Varied::new(30.0, 10.0),
                start_color: rgba(0.5, 0.5, 0.5, 1.0),
                start_color_spread: rgba(0.5, 0.5, 0.5, 0.5),
                thrown: GravityMotion {
                    radial_acceleration: Varied::new(-60.0, 0.0),
                    tangential_acceleration: Varied::new(15.0, 0.0),
                    ..thrown([80.0, 10.0], [0.0, 0.0])
                },
                ..usual
            },
            Meteor => Emitter {
                life: Varied::new(2.0, 1.0),
                start_size: Varied::new(60.0, 10.0),
                start_color: rgba(0.2, 0.4, 0.7, 1.0),
                start_color_spread: rgba(0.0, 0.0, 0.2, 0.1),
                thrown: thrown([15.0, 5.0], [-200.0, 200.0]),
                ..usual
            },
            Spiral => Emitter {
                life: Varied::new(12.0, 0.0),
                angle: Varied::new(90.0, 0.0),
                start_size: Varied::new(20.0, 0.0),
                start_color: rgba(0.5, 0.5, 0.5, 1.0),
                start_color_spread: rgba(0.5, 0.5, 0.5, 0.0),
                end_color: rgba(0.5, 0.5, 0.5, 1.0),
                end_color_spread: rgba(0.5, 0.5, 0.5, 0.0),
                thrown: GravityMotion {
                    radial_acceleration: Varied::new(-380.0, 0.0),
                    tangential_acceleration: Varied::new(45.0, 0.0),
                    ..thrown([150.0, 0.0], [0.0, 0.0])
                },
                ..usual
            },
            Explosion => Emitter {
                duration: 0.1,
                life: Varied::new(5.0, 2.0),
                start_size: Varied::new(15.0, 10.0),
                start_color: rgba(0.7, 0.1, 0.2, 1.0),
                start_color_spread: rgba(0.5, 0.5, 0.5, 0.0),
                end_color: rgba(0.5, 0.5, 0.5, 0.0),
                end_color_spread: rgba(0.5, 0.5, 0.5, 0.0),
                thrown: thrown([70.0, 40.0], [0.0, 0.0]),
                ..usual
            },
            Smoke => Emitter {
                source_spread: Vec2::new(20.0, 0.0),
                life: Varied::new(4.0, 1.0),
                angle: Varied::new(90.0, 5.0),
                start_size: Varied::new(60.0, 10.0),
                start_color: rgba(0.8, 0.8, 0.8, 1.0),
                start_color_spread: rgba(0.02, 0.02, 0.02, 0.0),
                thrown: thrown([25.0, 10.0], [0.0, 0.0]),
                ..usual
            },
            Snow => Emitter {
                rate: 10.0,
                source_spread: Vec2::new(screen.width / 2.0, 0.0),
                life: Varied::new(45.0, 15.0),
                angle: Varied::new(-90.0, 5.0),
                start_size: Varied::new(10.0, 5.0),
                start_color: rgba(1.0, 1.0, 1.0, 1.0),
                end_color: rgba(1.0, 1.0, 1.0, 0.0),
                thrown: GravityMotion {
                    radial_acceleration: Varied::new(0.0, 1.0),
                    tangential_acceleration: Varied::new(0.0, 1.0),
                    ..thrown([5.0, 1.0], [0.0, -1.0])
                },
                ..usual
            },
            Rain => Emitter {
                rate: 20.0,
                source_spread: Vec2::new(screen.width / 2.0, 0.0),
                life: Varied::new(4.5, 0.0),
                angle: Varied::new(-90.0, 5.0),
                start_size: Varied::new(4.0, 2.0),
                start_color: rgba(0.7, 0.8, 1.0, 1.0),
                end_color: rgba(0.7, 0.8, 1.0, 0.5),
                thrown: GravityMotion {
                    radial_acceleration: Varied::new(0.0, 1.0),
                    tangential_acceleration: Varied::new(0.0, 1.0),
                    ..thrown([130.0, 30.0], [10.0, -10.0])
                },
                ..usual
            },
        }
    }
}

impl ParticleNode<'_> {
    /// For a system that has its total.
    pub fn apply_preset(self, cx: &mut Cx, preset: ParticlePreset, screen: Size) {
        self.emitter.set(preset.emitter(self.total.get(), screen));
        self.node.dispatch().set_position(cx, preset.position(screen));
        if let Some(texture) = soft_dot(cx) {
            self.dispatch_set_texture(cx, &texture);
        }
        self.set_additive(matches!(preset, Fire | Sun | Galaxy | Flower | Meteor));
    }
}

/// White that fades evenly from the middle to the rim.
fn soft_dot(cx: &mut Cx) -> Option<Pinned<Texture>> {
    const KEY: &str = "/__firePngData";
    const SIDE: u32 = 32;
    const MIDDLE: Vec2 = Vec2::new(15.0, 15.0);
    const RIM: f32 = 14.4;
    const ALPHA_PER_PIXEL: f32 = 18.5;
    texture::find(cx, KEY).or_else(|| {
        let pixels = (0..SIDE * SIDE).flat_map(|index| {
            let distance = (Vec2::new((index % SIDE) as f32, (index / SIDE) as f32) - MIDDLE).length();
            [((RIM - distance) * ALPHA_PER_PIXEL) as u8; 4]
        });
        let bitmap = Bitmap::new(SIDE, SIDE, PixelFormat::Rgba8888, pixels.collect());
        texture::add_bitmap(cx, KEY, &Bitmap { premultiplied: true, ..bitmap })
    })
}
