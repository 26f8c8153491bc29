//! Arithmetic on four particles at once.

use std::array;
use std::f32::consts::TAU;

use crate::color::Rgba;

/// One quantity of four particles, in a SIMD register.
pub type Lanes = glam::Vec4;
pub const LANES: usize = 4;

/// Adding this rounds a small number to an integer, which is then in the low bits of the sum.
const ROUNDER: f32 = 1.5 * (1 << 23) as f32;

/// The sine and cosine of angles in whole turns, to within 1e-5.
#[inline(always)]
pub fn sin_cos(turns: Lanes) -> (Lanes, Lanes) {
    (sin(turns), sin(turns + 0.25))
}

#[inline(always)]
fn sin(turns: Lanes) -> Lanes {
    let within_half = turns - ((turns + ROUNDER) - ROUNDER);
    let within_quarter = within_half.min(0.5 - within_half).max(-0.5 - within_half);
    let x = within_quarter * TAU;
    let square = x * x;
    let series = (square * (1.0 / 362_880.0) - 1.0 / 5040.0) * square + 1.0 / 120.0;
    ((series * square - 1.0 / 6.0) * square + 1.0) * x
}

/// Four colours from their red, green, blue and alpha, each from 0 to 1.
#[inline(always)]
pub fn pack_colors([r, g, b, a]: [Lanes; 4]) -> [Rgba; LANES] {
    let rounded = |channel: Lanes| (channel.max(Lanes::ZERO).min(Lanes::ONE) * 255.0 + ROUNDER).to_array();
    let (r, g, b, a) = (rounded(r), rounded(g), rounded(b), rounded(a));
    let byte = |sum: f32| sum.to_bits() & 0xff;
    let word = |lane: usize| byte(r[lane]) | byte(g[lane]) << 8 | byte(b[lane]) << 16 | byte(a[lane]) << 24;
    bytemuck::cast::<[u32; LANES], _>(array::from_fn(|lane| word(lane).to_le()))
}
