//! The layers that paint themselves: in one colour, or with a linear or a radial gradient.

mod linear;
mod radial;

pub use linear::{ColorLayer, LinearGradient};
pub use radial::RadialLayer;

use glam::Vec4;

use crate::color::Rgba;

/// Each channel from 0 to 1.
fn channels(Rgba { r, g, b, a }: Rgba) -> Vec4 {
    Vec4::from_array([r, g, b, a].map(f32::from)) / 255.0
}

fn nearest_color(channels: Vec4) -> Rgba {
    let [r, g, b, a] = (channels * 255.0 + 0.5).to_array().map(|channel| channel as u8);
    Rgba::new(r, g, b, a)
}
