//! The settings that a game can keep in a configuration file.

use super::{Director, ProjectionKind};
use crate::image_file::PixelFormat;
use crate::{plist, texture};

/// Whether a file has settings in the one format that there is. If not, it logs why.
pub fn is_valid_file(name: &str) -> bool {
    let problem = match plist::load(name) {
        Err(error) => error.to_string(),
        Ok(file) if file["metadata"]["format"].integer() != 1 => format!("{name} has no metadata with a format of 1"),
        Ok(file) if !file["data"].is_dict() => format!("{name} has no dictionary named data"),
        Ok(_) => return true,
    };
    log::error!("loadConfigFile: {problem}");
    false
}

/// The 32-bit FNV-1 hash of a name in upper case, started from zero.
pub fn hash_name(name: &[u8]) -> u32 {
    const PRIME: u32 = 16_777_619;
    name.iter().fold(0, |hash, letter| hash.wrapping_mul(PRIME) ^ u32::from(letter.to_ascii_uppercase()))
}

impl Director {
    /// Takes its defaults from a configuration's values.
    pub fn configure(&self, frames_per_second: f64, display_statistics: bool, projection: &str, png_format: &str) {
        let interval = if frames_per_second > 0.0 { frames_per_second.recip() } else { Self::DEFAULT_INTERVAL };
        self.animation_interval.set(interval);
        self.engine.interval_before_pause.set(interval);
        self.display_statistics.set(display_statistics);
        match projection {
            "2d" => self.projection.set(ProjectionKind::Flat),
            "3d" => self.projection.set(ProjectionKind::Perspective),
            "custom" => self.projection.set(ProjectionKind::Custom),
            other => log::error!("cocos2d.x.gl.projection is \"{other}\", but must be 2d, 3d or custom"),
        }
        match png_format {
            "rgba8888" => texture::set_default_format(Some(PixelFormat::Rgba8888)),
            "rgba4444" => texture::set_default_format(Some(PixelFormat::Rgba4444)),
            "rgba5551" => texture::set_default_format(Some(PixelFormat::Rgb5a1)),
            other => log::error!(
                "cocos2d.x.texture.pixel_format_for_png is \"{other}\", but must be rgba8888, rgba4444 or rgba5551"
            ),
        }
    }
}
