//! Rendering with no display: an EGL device and a pbuffer, so that framebuffer 0 exists.

use std::ffi::c_void;
use std::mem;

use glutin::api::egl;
use glutin::config::{Config, ConfigSurfaceTypes};
use glutin::context::PossiblyCurrentContext;
use glutin::display::{Display, GetGlDisplay};
use glutin::prelude::*;
use glutin::surface::{PbufferSurface, Surface, SurfaceAttributesBuilder};

use super::{Cause, Pixels, WindowOptions, context};
use crate::host::Cx;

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
    /// Uses the first device that works. A machine may list a card that this user cannot open.
    pub fn new(cx: &mut Cx, options: &WindowOptions) -> Result<Self, Cause> {
        let mut result = Err("EGL lists no device".into());
        for device in egl::device::Device::query_devices()? {
            result = result.or_else(|_| Self::on_device(cx, &device, options));
        }
        result
    }

    fn on_device(cx: &mut Cx, device: &egl::device::Device, options: &WindowOptions) -> Result<Self, Cause> {
        // SAFETY: No native display is passed.
        let display = Display::Egl(unsafe { egl::display::Display::with_device(device, None) }?);
        let config = context::choose_config(&display, ConfigSurfaceTypes::PBUFFER, options.bits)?;
        let size = options.size.unwrap_or(MONITOR);
        let surface = pbuffer(&config, size)?;
        let context = context::start(cx, &config, &surface)?;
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
