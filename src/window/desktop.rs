//! A window on X11 or Wayland.

use std::ffi::OsStr;
use std::num::NonZeroU32;
use std::time::{Duration, Instant};
use std::{env, mem, thread};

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
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::{CursorIcon, CustomCursor, Fullscreen, Icon, Window};

use super::comforts::{self, Comforts};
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
    comforts: Comforts,
    is_wayland: bool,
    /// The size that the game last heard of, or chose.
    reported_size: Pixels,
    /// The size that the game last chose or followed, in its own pixels.
    chosen_size: Pixels,
    /// Window pixels to one of those.
    density: f64,
    /// The game has asked to follow the size that the player gives the window.
    is_resizable: bool,
    game_fills_monitor: bool,
    /// The interval of frames that the swap was last suited to.
    paced_for: Option<Duration>,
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
        // Only the engine's own run loop asks for vsync. A host's may have other ideas.
        surface.set_swap_interval(&context, SwapInterval::DontWait).ok();

        Ok(Self {
            comforts: options.comforts,
            is_wayland: matches!(event_loop.display_handle()?.as_raw(), RawDisplayHandle::Wayland(_)),
            reported_size: window.inner_size().into(),
            chosen_size: options.size.unwrap_or_default(),
            density: 1.0,
            game_fills_monitor: false,
            paced_for: None,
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
        self.inbox.takes_fullscreen_key = self.comforts.fullscreen_key;
        self.allow_resizing();
        self.set_title(options.title);
        self.window.set_visible(true);
    }

    /// Window managers do not stretch a window of a fixed size to fill a monitor.
    fn allow_resizing(&self) {
        self.window.set_resizable(self.is_resizable || self.comforts.resizing || self.is_fullscreen());
    }

    fn is_fullscreen(&self) -> bool {
        self.game_fills_monitor || self.window.fullscreen().is_some()
    }

    /// Wayland never tears, and its swap would wait for ever while the window is hidden.
    pub fn suit_vsync_to(&mut self, frame_interval: Duration) {
        if self.comforts.vsync && !self.is_wayland && self.paced_for.replace(frame_interval) != Some(frame_interval) {
            let rate = self.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
            let waits = comforts::monitor_keeps_up(frame_interval, rate);
            let interval = if waits { SwapInterval::Wait(NonZeroU32::MIN) } else { SwapInterval::DontWait };
            self.surface.set_swap_interval(&self.context, interval).ok();
        }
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

    pub(super) fn scale_of_game_pixels(&self) -> f64 {
        self.window.scale_factor() / self.density
    }

    /// The size is in the game's pixels. A window that the player has made fill the monitor goes on doing so.
    pub(super) fn resize(&mut self, size: Pixels) {
        self.report_choice(size);
        (self.reported_size, self.inbox.size_may_differ) = (size, true);
        if self.window.fullscreen().is_none() {
            let monitor = self.window.current_monitor().map(|monitor| monitor.size().into());
            self.choose_density(monitor);
            self.resize_pixels(size.map(|side| (f64::from(side) * self.density) as u32));
        }
    }

    fn choose_density(&mut self, monitor: Option<Pixels>) {
        let scale_factor = if self.comforts.high_density { self.window.scale_factor() } else { 1.0 };
        self.density = comforts::density(scale_factor, self.chosen_size, monitor);
    }

    /// Waits for the new size, since a game may draw at once.
    pub(super) fn resize_pixels(&mut self, size: Pixels) {
        self.inbox.keeps_pixels = (!self.comforts.high_density).then_some(size);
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
        (self.game_fills_monitor, self.density) = (true, 1.0);
        self.allow_resizing();
        // Without a window manager, nothing else would.
        self.resize_pixels(monitor.size().into());
        if self.chosen_size == Pixels::default() {
            // It opens like this, which is no news.
            (self.chosen_size, self.reported_size) = (self.size(), self.size());
        }
        self.window.set_fullscreen(Some(Fullscreen::Borderless(Some(monitor))));
    }

    pub(super) fn leave_monitor(&mut self, size: Pixels) {
        self.game_fills_monitor = false;
        self.window.set_fullscreen(None);
        self.resize(size);
        self.allow_resizing();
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
        if mem::take(&mut self.inbox.fullscreen_key_was_pressed) {
            self.toggle_fullscreen();
        }
        if mem::take(&mut self.inbox.scale_may_differ) && !self.game_fills_monitor {
            self.choose_density(None);
        }
        if mem::take(&mut self.inbox.size_may_differ) && self.size() != self.reported_size {
            self.report_size();
        }
        if is_check_due {
            self.next_minimized_check = Instant::now() + MINIMIZED_CHECK_PERIOD;
            if self.window.is_minimized() == Some(!self.is_minimized) {
                self.is_minimized = !self.is_minimized;
                self.inbox.news.push_back(WindowNews::Minimized(self.is_minimized));
            }
        }
    }

    fn toggle_fullscreen(&mut self) {
        let fills = self.window.fullscreen().is_none();
        self.window.set_resizable(true);
        self.window.set_fullscreen(fills.then_some(Fullscreen::Borderless(None)));
    }

    fn report_size(&mut self) {
        let size = self.size();
        // It may be on another monitor now.
        (self.reported_size, self.paced_for) = (size, None);
        self.window.resize_surface(&self.surface, &self.context);
        self.allow_resizing();
        if self.is_resizable || self.game_fills_monitor {
            self.report_choice(size.map(|side| (f64::from(side) / self.density) as u32));
        }
        self.inbox.news.push_back(WindowNews::Input(WindowInput::Stretched(size)));
    }

    fn report_choice(&mut self, size: Pixels) {
        if mem::replace(&mut self.chosen_size, size) != size {
            self.inbox.news.push_back(WindowNews::Input(WindowInput::Resized(size)));
        }
    }

    pub(super) fn next_news(&mut self) -> Option<WindowNews> {
        self.inbox.news.pop_front()
    }
}
