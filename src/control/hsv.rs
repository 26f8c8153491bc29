//! Hue, saturation and value.

use crate::color::Rgb;

/// Each channel runs from 0 to 1.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RgbaDouble {
    pub r: f64,
    pub g: f64,
    pub b: f64,
    pub a: f64,
}

/// The hue is in degrees. As in cocos2d-x, that of black is -1, and that of any other grey is not a number.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hsv {
    pub h: f64,
    pub s: f64,
    pub v: f64,
}

impl From<RgbaDouble> for Hsv {
    fn from(RgbaDouble { r, g, b, .. }: RgbaDouble) -> Self {
        let v = r.max(g).max(b);
        let chroma = v - r.min(g).min(b);
        let sixths = match v {
            ..=0.0 => return Self { h: -1.0, s: 0.0, v },
            _ if v == r => (g - b) / chroma,
            _ if v == g => 2.0 + (b - r) / chroma,
            _ => 4.0 + (r - g) / chroma,
        };
        Self { h: (sixths * 60.0).rem_euclid(360.0), s: chroma / v, v }
    }
}

impl From<Hsv> for RgbaDouble {
    /// Without saturation, a colour that has a hue is black.
    fn from(Hsv { h, s, v }: Hsv) -> Self {
        let sixths = if (0.0..360.0).contains(&h) { h / 60.0 } else { 0.0 };
        let channel = |offset: f64| {
            let along = (offset + sixths) % 6.0;
            if s <= 0.0 && !h.is_nan() { 0.0 } else { v * (1.0 - s * along.min(4.0 - along).clamp(0.0, 1.0)) }
        };
        Self { r: channel(5.0), g: channel(3.0), b: channel(1.0), a: 1.0 }
    }
}

impl Hsv {
    pub(super) fn of(Rgb { r, g, b }: Rgb) -> Self {
        let [r, g, b] = [r, g, b].map(|channel| f64::from(f32::from(channel) / 255.0));
        RgbaDouble { r, g, b, a: 1.0 }.into()
    }

    pub(super) fn color(self) -> Rgb {
        let RgbaDouble { r, g, b, .. } = self.into();
        Rgb::new((r * 255.0) as u8, (g * 255.0) as u8, (b * 255.0) as u8)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_primaries_and_secondaries_lie_sixty_degrees_apart() {
        let colors = [(255, 0, 0), (255, 255, 0), (0, 255, 0), (0, 255, 255), (0, 0, 255), (255, 0, 255)];
        assert_eq!(colors.map(|(r, g, b)| Hsv::of(Rgb::new(r, g, b)).h), [0.0, 60.0, 120.0, 180.0, 240.0, 300.0]);
    }

    proptest! {
        #![proptest_config(crate::property::seeded(256))]

        #[test]
        fn a_colour_comes_back_from_its_hsv(r in 0.0..1.0, g in 0.0..1.0, b in 0.0..1.0, is_grey: bool) {
            let color = if is_grey { RgbaDouble { r, g: r, b: r, a: 1.0 } } else { RgbaDouble { r, g, b, a: 1.0 } };
            let back = RgbaDouble::from(Hsv::from(color));
            prop_assert!((back.r - color.r).abs() + (back.g - color.g).abs() + (back.b - color.b).abs() < 1e-9);
        }
    }
}
