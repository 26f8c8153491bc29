//! A window on X11 or Wayland.

use std::ffi::OsStr;
use std::time::{Duration, Instant};
use std::{env, thread};

use glutin::config::ConfigSurfaceTypes;
use glutin::context::PossiblyCurrentContext;
use glutin::display::{Display, DisplayApiPreference};
use glutin::prelude::*;
use glutin::surface::{Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use glutin_winit::GlWindow;
use image::RgbaImage;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::EventLoop;
use winit::monitor::MonitorHandle;
use winit::platform::pump_events::{EventLoopExtPumpEvents, PumpStatus};
use winit::platform::x11::{EventLoopBuilderExtX11, register_xlib_error_hook};
use winit::raw_window_handle::HasDisplayHandle;
use winit::window::{CursorIcon, CustomCursor, Fullscreen, Icon, Window};

use super::events::Inbox;
use super::x11_queue::X11Queue;
use super::{Cause, OpenError, Pixels, WindowInput, WindowNews, WindowOptions, context};
use crate::geometry::Vec2;
use crate::host::Cx;

/// How long a window manager gets to carry out a resize.
const RESIZE_PATIENCE: Duration = Duration::from_millis(250);

/// Minimising sends no event, and asking about it is a round trip to the display server.
const MINIMIZED_CHECK_PERIOD: Duration = Duration::from_millis(100);

/// The link to the display server. winit allows a process only one.
pub struct Connection(EventLoop<()>);

impl Connection {
    pub fn open() -> Result<Self, OpenError> {
        let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let mut builder = EventLoop::builder();
        builder.with_any_thread(true);
        // X11 comes first, since Wayland lets a program neither place its window nor learn that it is minimised.
        let server = match (variable("DISPLAY"), variable("WAYLAND_DISPLAY")) {
            (Some(name), _) => {
                builder.with_x11();
                format!("DISPLAY={name}")
            }
            (None, Some(name)) => format!("WAYLAND_DISPLAY={name}"),
            (None, None) => return Err(OpenError::NoDisplay("neither DISPLAY nor WAYLAND_DISPLAY is set".into())),
        };
        // The error starts with a place in winit's sources, which means nothing to a player.
        let reason = |error: String| error.split_once(": ").map_or(error.clone(), |(_, reason)| reason.to_owned());
        builder
            .build()
            .map(Self)
            .map_err(|error| OpenError::NoDisplay(format!("{server}: {}", reason(error.to_string()))))
    }
}

pub struct DesktopWindow {
    context: PossiblyCurrentContext,
    surface: Surface<WindowSurface>,
    window: Window,
    event_loop: EventLoop<()>,
    x11_queue: Option<X11Queue>,
    inbox: Inbox,
    /// The size that the game last heard of.
    reported_size: Pixels,
    is_resizable: bool,
    is_minimized: bool,
    next_minimized_check: Instant,
}

impl DesktopWindow {
    /// The window starts hidden.
    pub(super) fn new(cx: &mut Cx, Connection(event_loop): Connection, options: &WindowOptions) -> Result<Self, Cause> {
        let preference = DisplayApiPreference::GlxThenEgl(Box::new(register_xlib_error_hook));
        // SAFETY: The event loop owns the native display, and is dropped after everything that is made from it.
        let display = unsafe { Display::new(event_loop.display_handle()?.as_raw(), preference) }?;
        let config = context::choose_config(&display, ConfigSurfaceTypes::WINDOW, options.bits)?;

        let mut attributes = Window::default_attributes().with_visible(false);
        attributes.inner_size = options.size.map(|size| PhysicalSize::<u32>::from(size).into());
        let window = glutin_winit::finalize_window(&event_loop, attributes, &config)?;
        let attributes = window.build_surface_attributes(SurfaceAttributesBuilder::new())?;
        // SAFETY: The window is dropped after the surface.
        let surface = unsafe { display.create_window_surface(&config, &attributes) }?;
        let context = context::start(cx, &config, &surface)?;
        // The run loop keeps the game's own rate. A driver that insists on the monitor's only makes swaps wait.
        surface.set_swap_interval(&context, SwapInterval::DontWait).ok();

        Ok(Self {
            reported_size: window.inner_size().into(),
            context,
            surface,
            window,
            // SAFETY: The event loop owns the display, and lasts as long as this.
            x11_queue: unsafe { X11Queue::of(event_loop.display_handle()?.as_raw()) },
            event_loop,
            inbox: Inbox::default(),
            is_resizable: true,
            is_minimized: false,
            next_minimized_check: Instant::now(),
        })
    }

    pub(super) fn show(&mut self, options: &WindowOptions) {
        self.is_resizable = options.resizable;
        self.window.set_resizable(options.resizable || options.size.is_none());
        self.set_title(options.title);
        self.window.set_visible(true);
        self.reported_size = self.size();
    }

    pub(super) fn hide(&mut self) {
        self.window.set_visible(false);
    }

    pub(super) fn swap_buffers(&self) {
        if let Err(error) = self.surface.swap_buffers(&self.context) {
            log::error!("cannot show the frame: {error}");
        }
    }

    pub(super) fn size(&self) -> Pixels {
        self.window.inner_size().into()
    }

    pub(super) fn scale_factor(&self) -> f64 {
        self.window.scale_factor()
    }

    /// Waits for the new size, since a game may draw at once.
    pub(super) fn resize(&mut self, size: Pixels) {
        if self.size() == size {
            return;
        }
        if self.window.request_inner_size(PhysicalSize::<u32>::from(size)).is_none() {
            let deadline = Instant::now() + RESIZE_PATIENCE;
            while self.size() != size && Instant::now() < deadline {
                thread::sleep(Duration::from_millis(1));
            }
        }
        self.window.resize_surface(&self.surface, &self.context);
        self.inbox.size_may_differ = true;
    }

    fn monitors(&self) -> Vec<MonitorHandle> {
        let primary = self.window.primary_monitor();
        let mut monitors: Vec<_> = self.window.available_monitors().collect();
        monitors.sort_by_key(|monitor| Some(monitor) != primary.as_ref());
        monitors
    }

    pub(super) fn monitor_sizes(&self) -> Vec<Pixels> {
        self.monitors().iter().map(|monitor| monitor.size().into()).collect()
    }

    pub(super) fn fill_monitor(&mut self, index: usize) {
        let Some(monitor) = self.monitors().into_iter().nth(index) else { return };
        // Window managers do not stretch a window of a fixed size, and without one nothing else would.
        self.window.set_resizable(true);
        self.resize(monitor.size().into());
        self.window.set_fullscreen(Some(Fullscreen::Borderless(Some(monitor))));
    }

    pub(super) fn leave_monitor(&mut self, size: Pixels) {
        self.window.set_fullscreen(None);
        self.resize(size);
        self.window.set_resizable(self.is_resizable);
        self.center();
    }

    pub fn center(&self) {
        let Some(monitor) = self.window.current_monitor() else { return };
        let (corner, room, size) = (monitor.position(), monitor.size(), self.window.outer_size());
        let margin = |room: u32, side: u32| (room.saturating_sub(side) / 2) as i32;
        let (x, y) = (corner.x + margin(room.width, size.width), corner.y + margin(room.height, size.height));
        self.window.set_outer_position(PhysicalPosition::new(x, y));
        // A round trip sends the request now. Otherwise the window would jump when the first frame is shown.
        self.window.outer_position().ok();
    }

    /// An empty title stands for the program's name.
    pub fn set_title(&self, title: &str) {
        let program = env::current_exe().unwrap_or_default();
        let given = title.split('\0').next().filter(|title| !title.is_empty());
        self.window.set_title(given.or(program.file_stem().and_then(OsStr::to_str)).unwrap_or_default());
    }

    /// `None` restores the desktop's default.
    pub fn set_icon(&self, picture: Option<RgbaImage>) {
        let icon = |picture: RgbaImage| Icon::from_rgba(picture.to_vec(), picture.width(), picture.height()).ok();
        self.window.set_window_icon(picture.and_then(icon));
    }

    /// The hotspot is in fractions of the picture from its bottom left.
    pub fn set_cursor(&self, picture: RgbaImage, hotspot: Vec2) -> Result<(), Cause> {
        let (width, height) = (u16::try_from(picture.width())?, u16::try_from(picture.height())?);
        let pixel = |fraction: f32, side: u16| ((fraction * f32::from(side)) as u16).min(side.saturating_sub(1));
        let (x, y) = (pixel(hotspot.x, width), pixel(1.0 - hotspot.y, height));
        let source = CustomCursor::from_rgba(picture.into_raw(), width, height, x, y)?;
        self.window.set_cursor(self.event_loop.create_custom_cursor(source));
        Ok(())
    }

    pub fn set_default_cursor(&self) {
        self.window.set_cursor(CursorIcon::Default);
    }

    pub fn set_cursor_visible(&self, visible: bool) {
        self.window.set_cursor_visible(visible);
    }

    /// Lets an input method compose text. While it may, it keeps some keys for itself.
    pub fn allow_input_method(&self, allowed: bool) {
        self.window.set_ime_allowed(allowed);
    }

    /// The area of the text that is being composed, in OpenGL's pixels.
    pub fn place_input_method(&self, [x, y, width, height]: [i32; 4]) {
        let top = self.reported_size[1].cast_signed().saturating_sub(y).saturating_sub(height);
        self.window.set_ime_cursor_area(PhysicalPosition::new(x, top), PhysicalSize::new(width, height));
    }

    pub fn is_minimized(&self) -> bool {
        self.is_minimized
    }

    pub(super) fn pump(&mut self) {
        // winit's own errands, such as those for the input method, can wait for the next check.
        let is_check_due = Instant::now() >= self.next_minimized_check;
        if (is_check_due || !self.x11_queue.as_ref().is_some_and(X11Queue::is_empty))
            && let PumpStatus::Exit(_) = self.event_loop.pump_app_events(Some(Duration::ZERO), &mut self.inbox)
        {
            self.inbox.news.push_back(WindowNews::CloseRequested);
        }
        if std::mem::take(&mut self.inbox.size_may_differ) && self.size() != self.reported_size {
            self.reported_size = self.size();
            self.window.resize_surface(&self.surface, &self.context);
            self.inbox.news.push_back(WindowNews::Input(WindowInput::Resized(self.reported_size)));
        }
        if is_check_due {
            self.next_minimized_check = Instant::now() + MINIMIZED_CHECK_PERIOD;
            if self.window.is_minimized() == Some(!self.is_minimized) {
                self.is_minimized = !self.is_minimized;
                self.inbox.news.push_back(WindowNews::Minimized(self.is_minimized));
            }
        }
    }

    pub(super) fn next_news(&mut self) -> Option<WindowNews> {
        self.inbox.news.pop_front()
    }
}
