//! The settings from which particles are born.

use crate::color::RgbaFloat;
use crate::geometry::Vec2;

/// A quantity that each particle draws evenly from `mean - spread` to `mean + spread`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Varied {
    /// The middle of the range.
    pub mean: f32,
    /// How far it reaches to either side.
    pub spread: f32,
}

impl Varied {
    /// From its middle and its reach.
    pub const fn new(mean: f32, spread: f32) -> Self {
        Self { mean, spread }
    }

    /// One that does not vary.
    pub const fn exactly(mean: f32) -> Self {
        Self::new(mean, 0.0)
    }
}

/// How particles move. It is not an enum, since a C++ game can store any number.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EmitterMode(pub i32);

impl EmitterMode {
    /// [`Emitter::thrown`] applies.
    pub const GRAVITY: Self = Self(0);
    /// [`Emitter::circling`] applies.
    pub const RADIUS: Self = Self(1);
}

/// What a particle stays still in when its system moves.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PositionType(pub i32);

impl PositionType {
    /// The world.
    pub const FREE: Self = Self(0);
    /// The system's parent.
    pub const RELATIVE: Self = Self(1);
    /// The system.
    pub const GROUPED: Self = Self(2);
}

/// Particles are thrown, and then accelerate.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GravityMotion {
    /// An acceleration that all particles share.
    pub gravity: Vec2,
    /// At birth.
    pub speed: Varied,
    /// Anticlockwise around the system.
    pub tangential_acceleration: Varied,
    /// Away from the system.
    pub radial_acceleration: Varied,
    /// A particle starts turned the way that it is thrown.
    pub faces_direction: bool,
}

/// Particles circle the system.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RadiusMotion {
    /// The radius at birth.
    pub start: Varied,
    /// The radius at death.
    pub end: Varied,
    /// How fast they go round.
    pub degrees_per_second: Varied,
}

/// The rules by which particles are born. Times are in seconds, lengths in points and angles in degrees.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Emitter {
    /// How long it emits, or [`Self::FOREVER`].
    pub duration: f32,
    /// Particles a second.
    pub rate: f32,
    /// Where particles are born, in the node's space.
    pub source: Vec2,
    /// How far to either side of that.
    pub source_spread: Vec2,
    /// How long each lasts.
    pub life: Varied,
    /// The direction of the throw, anticlockwise from the x axis.
    pub angle: Varied,
    /// The side of the picture at birth.
    pub start_size: Varied,
    /// The same at death, or [`Self::SAME_AS_START`].
    pub end_size: Varied,
    /// The turn of the picture at birth.
    pub start_spin: Varied,
    /// The same at death.
    pub end_spin: Varied,
    /// The colour at birth.
    pub start_color: RgbaFloat,
    /// How far each channel of that varies.
    pub start_color_spread: RgbaFloat,
    /// The colour at death.
    pub end_color: RgbaFloat,
    /// How far each channel of that varies.
    pub end_color_spread: RgbaFloat,
    /// The motion in [`EmitterMode::GRAVITY`].
    pub thrown: GravityMotion,
    /// The motion in [`EmitterMode::RADIUS`].
    pub circling: RadiusMotion,
    /// Which motion applies.
    pub mode: EmitterMode,
    /// What particles stay still in.
    pub position_type: PositionType,
}

impl Emitter {
    /// As a duration.
    pub const FOREVER: f32 = -1.0;
    /// As the mean of an end size or an end radius.
    pub const SAME_AS_START: f32 = -1.0;
}
