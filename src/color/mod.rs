//! Colours, laid out as cocos2d-x lays out its own.

use bytemuck::{Pod, Zeroable};

/// A colour.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
}

/// A colour with an opacity.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
pub struct Rgba {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity.
    pub a: u8,
}

/// Each channel runs from 0 to 1.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RgbaFloat {
    /// Red.
    pub r: f32,
    /// Green.
    pub g: f32,
    /// Blue.
    pub b: f32,
    /// Opacity.
    pub a: f32,
}

/// The product of two channels, rounded down as cocos2d-x rounds it.
#[inline]
pub fn modulate(channel: u8, by: u8) -> u8 {
    (u16::from(channel) * u16::from(by) / 255) as u8
}

impl Rgb {
    /// As a tint, it changes nothing.
    pub const WHITE: Self = Self::new(255, 255, 255);
    /// No light.
    pub const BLACK: Self = Self::new(0, 0, 0);

    /// From its channels.
    pub const fn new(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b }
    }

    /// The same colour with an opacity.
    pub const fn with_alpha(self, a: u8) -> Rgba {
        Rgba::new(self.r, self.g, self.b, a)
    }

    /// This colour under the other as a tint.
    pub fn modulate(self, by: Self) -> Self {
        Self::new(modulate(self.r, by.r), modulate(self.g, by.g), modulate(self.b, by.b))
    }
}

impl Rgba {
    /// Opaque white.
    pub const WHITE: Self = Rgb::WHITE.with_alpha(255);

    /// From its channels.
    pub const fn new(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// The colour without its opacity.
    pub const fn rgb(self) -> Rgb {
        Rgb::new(self.r, self.g, self.b)
    }

    pub(crate) fn premultiplied(self) -> Self {
        self.rgb().modulate(Rgb::new(self.a, self.a, self.a)).with_alpha(self.a)
    }
}

/// Rounds down. A channel outside 0 to 1 wraps round, as it does in cocos2d-x.
impl From<RgbaFloat> for Rgba {
    fn from(RgbaFloat { r, g, b, a }: RgbaFloat) -> Self {
        let byte = |channel: f32| (channel * 255.0) as i32 as u8;
        Self::new(byte(r), byte(g), byte(b), byte(a))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn channels_round_down() {
        assert_eq!(Rgba::new(255, 100, 1, 128).premultiplied(), Rgba::new(128, 50, 0, 128));
        assert_eq!(Rgba::from(RgbaFloat { r: 1.0, g: 0.5, b: 0.0, a: 2.0 }), Rgba::new(255, 127, 0, 254));
    }
}
