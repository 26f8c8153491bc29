//! The layouts that pixels can have.

use std::ffi::CStr;

use crate::color::Rgba;

/// Numbered as 3.x numbers them. The 16-bit formats are in the machine's byte order, with red in the top bits.
#[repr(i32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PixelFormat {
    Bgra8888 = 1,
    #[default]
    Rgba8888,
    Rgb888,
    Rgb565,
    /// Alpha alone.
    A8,
    /// Grey.
    I8,
    /// Grey, then alpha.
    Ai88,
    Rgba4444,
    Rgb5a1,
}

use PixelFormat::*;

impl PixelFormat {
    pub const ALL: [Self; 9] = [Bgra8888, Rgba8888, Rgb888, Rgb565, A8, I8, Ai88, Rgba4444, Rgb5a1];

    pub fn from_number(number: i32) -> Option<Self> {
        Self::ALL.into_iter().find(|&format| format as i32 == number)
    }

    pub fn name(self) -> &'static CStr {
        match self {
            Bgra8888 => c"BGRA8888",
            Rgba8888 => c"RGBA8888",
            Rgb888 => c"RGB888",
            Rgb565 => c"RGB565",
            A8 => c"A8",
            I8 => c"I8",
            Ai88 => c"AI88",
            Rgba4444 => c"RGBA4444",
            Rgb5a1 => c"RGB5A1",
        }
    }

    pub fn bytes_per_pixel(self) -> usize {
        match self {
            Bgra8888 | Rgba8888 => 4,
            Rgb888 => 3,
            Rgb565 | Ai88 | Rgba4444 | Rgb5a1 => 2,
            A8 | I8 => 1,
        }
    }

    pub fn bytes_for(self, width: u32, height: u32) -> usize {
        (width as usize * height as usize).saturating_mul(self.bytes_per_pixel())
    }

    pub fn has_alpha(self) -> bool {
        !matches!(self, Rgb888 | Rgb565 | I8)
    }

    pub(super) fn read(self, pixel: &[u8]) -> Rgba {
        let field = |shift: u32, bits: u32| {
            let largest = (1 << bits) - 1;
            ((u16::from_ne_bytes([pixel[0], pixel[1]]) >> shift & largest) * 255 / largest) as u8
        };
        match self {
            Bgra8888 => Rgba::new(pixel[2], pixel[1], pixel[0], pixel[3]),
            Rgba8888 => Rgba::new(pixel[0], pixel[1], pixel[2], pixel[3]),
            Rgb888 => Rgba::new(pixel[0], pixel[1], pixel[2], 255),
            Rgb565 => Rgba::new(field(11, 5), field(5, 6), field(0, 5), 255),
            A8 => Rgba::new(0, 0, 0, pixel[0]),
            I8 => Rgba::new(pixel[0], pixel[0], pixel[0], 255),
            Ai88 => Rgba::new(pixel[0], pixel[0], pixel[0], pixel[1]),
            Rgba4444 => Rgba::new(field(12, 4), field(8, 4), field(4, 4), field(0, 4)),
            Rgb5a1 => Rgba::new(field(11, 5), field(6, 5), field(1, 5), field(0, 1)),
        }
    }

    /// Low bits are dropped, not rounded.
    pub(super) fn write(self, color: Rgba, out: &mut Vec<u8>) {
        let Rgba { r, g, b, a } = color;
        let packed = |widths: [u32; 4]| {
            let append = |word: u16, (channel, bits): (u8, u32)| word << bits | u16::from(channel) >> (8 - bits);
            [r, g, b, a].into_iter().zip(widths).fold(0, append).to_ne_bytes()
        };
        match self {
            Bgra8888 => out.extend([b, g, r, a]),
            Rgba8888 => out.extend([r, g, b, a]),
            Rgb888 => out.extend([r, g, b]),
            Rgb565 => out.extend(packed([5, 6, 5, 0])),
            A8 => out.push(a),
            I8 => out.push(luma(color)),
            Ai88 => out.extend([luma(color), a]),
            Rgba4444 => out.extend(packed([4, 4, 4, 4])),
            Rgb5a1 => out.extend(packed([5, 5, 5, 1])),
        }
    }
}

/// By the weights of Rec. 601.
fn luma(Rgba { r, g, b, .. }: Rgba) -> u8 {
    ((u32::from(r) * 299 + u32::from(g) * 587 + u32::from(b) * 114 + 500) / 1000) as u8
}
