//! Choosing a pixel format and making an OpenGL context, for both kinds of window.

use std::num::NonZeroU32;

use glutin::config::{ColorBufferType, Config, ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, GlProfile, PossiblyCurrentContext};
use glutin::display::{Display, GetGlDisplay};
use glutin::prelude::*;
use glutin::surface::{Surface, SurfaceTypeTrait};
use winit::raw_window_handle::RawWindowHandle;

use super::{Cause, Pixels};
use crate::gl;
use crate::host::Cx;

/// The buffers that a game asks for. Colour always gets 8 bits a channel where the driver has them.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct PixelBits {
    pub alpha: i32,
    pub depth: i32,
    pub stencil: i32,
    pub samples: i32,
}

impl PixelBits {
    /// How badly another format serves: first by the buffers that it lacks, then by its distance. Less is better.
    fn mismatch(self, offer: Self) -> (usize, u32, u64) {
        let pairs = [(self.alpha, offer.alpha), (self.depth, offer.depth), (self.stencil, offer.stencil)];
        let missing = pairs.iter().filter(|&&(wanted, offered)| wanted > 0 && offered == 0).count();
        let distance = pairs.iter().map(|&(wanted, offered)| u64::from(wanted.abs_diff(offered))).sum();
        (missing, self.samples.abs_diff(offer.samples), distance)
    }
}

pub fn choose_config(display: &Display, kind: ConfigSurfaceTypes, wanted: PixelBits) -> Result<Config, Cause> {
    let any = ConfigTemplateBuilder::new().with_alpha_size(0).with_depth_size(0).with_stencil_size(0);
    let template = any.with_surface_type(kind).with_api(glutin::config::Api::OPENGL).build();
    // SAFETY: The template names no native window.
    let configs = unsafe { display.find_configs(template) }?;
    let best = configs.min_by_key(|config| {
        let offer = PixelBits {
            alpha: config.alpha_size().into(),
            depth: config.depth_size().into(),
            stencil: config.stencil_size().into(),
            samples: config.num_samples().into(),
        };
        let is_true_color =
            config.color_buffer_type() == Some(ColorBufferType::Rgb { r_size: 8, g_size: 8, b_size: 8 });
        // A compositor would show the desktop through a window whose visual has alpha.
        let is_see_through = config.supports_transparency() == Some(true);
        (!is_true_color, is_see_through, wanted.mismatch(offer))
    });
    Ok(best.ok_or("the driver offers no pixel format")?)
}

/// Makes a context current on the surface and loads OpenGL. It has the compatibility profile, since games call
/// old OpenGL themselves.
pub fn start<T: SurfaceTypeTrait>(
    cx: &mut Cx,
    config: &Config,
    surface: &Surface<T>,
    window: Option<RawWindowHandle>,
) -> Result<PossiblyCurrentContext, Cause> {
    let api = ContextAttributesBuilder::new().with_context_api(ContextApi::OpenGl(None));
    let attributes = api.with_profile(GlProfile::Compatibility).build(window);
    let display = config.display();
    // SAFETY: The window is the surface's, or lasts as long as the process.
    let context = unsafe { display.create_context(config, &attributes) }?.make_current(surface)?;
    gl::load(cx, |name| display.get_proc_address(name))?;
    Ok(context)
}

pub fn non_zero(size: Pixels) -> [NonZeroU32; 2] {
    size.map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bits(alpha: i32, depth: i32, stencil: i32, samples: i32) -> PixelBits {
        PixelBits { alpha, depth, stencil, samples }
    }

    #[test]
    fn a_deeper_buffer_beats_a_missing_one() {
        let wanted = bits(0, 16, 1, 0);
        assert!(wanted.mismatch(bits(8, 24, 8, 0)) < wanted.mismatch(bits(0, 16, 0, 0)));
    }

    #[test]
    fn multisampling_comes_only_when_asked_for() {
        let (plain, smooth) = (bits(8, 32, 8, 0), bits(8, 24, 8, 4));
        assert!(bits(8, 24, 8, 0).mismatch(plain) < bits(8, 24, 8, 0).mismatch(smooth));
        assert!(bits(8, 32, 8, 4).mismatch(smooth) < bits(8, 32, 8, 4).mismatch(plain));
    }
}
