//! Rendering with no window. It goes to a pbuffer, so that framebuffer 0 exists.

use std::ffi::c_void;
use std::mem;

use glutin::config::{Config, ConfigSurfaceTypes};
use glutin::context::PossiblyCurrentContext;
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{PbufferSurface, Surface, SurfaceAttributesBuilder};

use super::{Cause, Pixels, WindowOptions, context};
use crate::host::Cx;
use crate::platform::{self, OffscreenDisplay};

/// The monitor that a full-screen game finds.
pub const MONITOR: Pixels = [1920, 1080];

type GlFlush = unsafe extern "system" fn();

pub struct Offscreen {
    config: Config,
    context: PossiblyCurrentContext,
    surface: Surface<PbufferSurface>,
    size: Pixels,
    was_resized: bool,
    flush: GlFlush,
}

impl Offscreen {
    pub fn new(cx: &mut Cx, options: &WindowOptions) -> Result<Self, Cause> {
        platform::with_offscreen_display(|display| Self::on(cx, display, options))
    }

    fn on(
        cx: &mut Cx,
        OffscreenDisplay { display, window }: OffscreenDisplay,
        options: &WindowOptions,
    ) -> Result<Self, Cause> {
        let mut kinds = ConfigSurfaceTypes::PBUFFER;
        kinds.set(ConfigSurfaceTypes::WINDOW, window.is_some());
        let config = context::choose_config(&display, kinds, options.bits)?;
        let size = options.size.unwrap_or(MONITOR);
        let surface = pbuffer(&config, size)?;
        let context = context::start(cx, &config, &surface, window)?;
        // SAFETY: This is the function's signature, or null.
        let flush = unsafe { mem::transmute::<*const c_void, Option<GlFlush>>(display.get_proc_address(c"glFlush")) };
        Ok(Self {
            config,
            context,
            surface,
            size,
            was_resized: false,
            flush: flush.ok_or("the driver has no glFlush")?,
        })
    }

    pub fn size(&self) -> Pixels {
        self.size
    }

    pub fn resize(&mut self, size: Pixels) {
        if size == self.size {
            return;
        }
        match pbuffer(&self.config, size).and_then(|surface| self.context.make_current(&surface).map(|()| surface)) {
            Ok(surface) => (self.surface, self.size, self.was_resized) = (surface, size, true),
            Err(error) => log::error!("cannot resize the frame to {} x {}: {error}", size[0], size[1]),
        }
    }

    pub fn take_new_size(&mut self) -> Option<Pixels> {
        mem::take(&mut self.was_resized).then_some(self.size)
    }

    /// A pbuffer has no swap to start the drawing, and a driver would save up frames and then stall on them all.
    pub fn finish_frame(&self) {
        // SAFETY: The context is current.
        unsafe { (self.flush)() }
    }
}

fn pbuffer(config: &Config, size: Pixels) -> glutin::error::Result<Surface<PbufferSurface>> {
    let [width, height] = context::non_zero(size);
    let attributes = SurfaceAttributesBuilder::<PbufferSurface>::new().build(width, height);
    // SAFETY: A pbuffer refers to no native object.
    unsafe { config.display().create_pbuffer_surface(config, &attributes) }
}
