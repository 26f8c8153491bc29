//! A window on the desktop.

use std::cell::{Cell, RefCell};
use std::ffi::OsStr;
use std::num::{NonZeroIsize, NonZeroU32};
use std::time::{Duration, Instant};
use std::{env, mem, thread};

use glutin::config::{ConfigSurfaceTypes, GetGlConfig};
use glutin::context::PossiblyCurrentContext;
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use glutin_winit::GlWindow;
use image::RgbaImage;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::EventLoop;
use winit::monitor::MonitorHandle;
use winit::platform::pump_events::{EventLoopExtPumpEvents, PumpStatus};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle, Win32WindowHandle};
use winit::window::{CursorIcon, CustomCursor, Fullscreen, Icon, Window};

use super::comforts::{self, Comforts};
use super::events::{Collector, Inbox};
use super::{Cause, Pixels, WindowInput, WindowNews, WindowOptions, context};
use crate::geometry::Vec2;
use crate::host::Cx;
use crate::platform::{self, Queue};

/// How long a window manager gets to carry out a resize.
const RESIZE_PATIENCE: Duration = Duration::from_millis(250);

/// Minimising sends no event, and asking about it is a round trip to the display server.
const MINIMIZED_CHECK_PERIOD: Duration = Duration::from_millis(100);

pub struct DesktopWindow {
    context: PossiblyCurrentContext,
    surface: RefCell<Surface<WindowSurface>>,
    window: Window,
    event_loop: RefCell<EventLoop<()>>,
    queue: Queue,
    inbox: RefCell<Inbox>,
    comforts: Cell<Comforts>,
    is_wayland: bool,
    is_embedded: Cell<bool>,
    /// The size that the game last heard of, or chose.
    reported_size: Cell<Pixels>,
    /// The size that the game last chose or followed, in its own pixels.
    chosen_size: Cell<Pixels>,
    /// Window pixels to one of those.
    density: Cell<f64>,
    /// The game has asked to follow the size that the player gives the window.
    is_resizable: Cell<bool>,
    game_fills_monitor: Cell<bool>,
    /// The interval of frames that the swap was last suited to.
    paced_for: Cell<Option<Duration>>,
    is_minimized: Cell<bool>,
    next_minimized_check: Cell<Instant>,
}

impl DesktopWindow {
    /// The window starts hidden.
    pub(super) fn new(cx: &mut Cx, event_loop: EventLoop<()>, options: &WindowOptions) -> Result<Self, Cause> {
        let mut attributes =
            Window::default_attributes().with_visible(false).with_window_icon(platform::executable_icon());
        attributes.inner_size = options.size.map(|size| PhysicalSize::<u32>::from(size).into());
        let (window, config) = platform::create_window(&event_loop, attributes, |display| {
            context::choose_config(display, ConfigSurfaceTypes::WINDOW, options.bits)
        })?;
        let attributes = window.build_surface_attributes(SurfaceAttributesBuilder::new())?;
        // SAFETY: The window is dropped after the surface.
        let surface = unsafe { config.display().create_window_surface(&config, &attributes) }?;
        let context = context::start(cx, &config, &surface, Some(window.window_handle()?.as_raw()))?;
        // Only the engine's own run loop asks for vsync. A host's may have other ideas.
        surface.set_swap_interval(&context, SwapInterval::DontWait).ok();

        Ok(Self {
            comforts: options.comforts.into(),
            is_wayland: matches!(window.window_handle()?.as_raw(), RawWindowHandle::Wayland(_)),
            is_embedded: false.into(),
            reported_size: Cell::new(window.inner_size().into()),
            chosen_size: options.size.unwrap_or_default().into(),
            density: 1.0.into(),
            game_fills_monitor: false.into(),
            paced_for: None.into(),
            context,
            surface: surface.into(),
            window,
            queue: Queue::of(&event_loop),
            event_loop: event_loop.into(),
            inbox: RefCell::default(),
            is_resizable: true.into(),
            is_minimized: false.into(),
            next_minimized_check: Instant::now().into(),
        })
    }

    /// The `HWND` on Windows.
    pub fn native_handle(&self) -> usize {
        u64::from(self.window.id()) as usize
    }

    /// From now on frames go to a host's `HWND`. This window stays hidden, and takes the input that the host passes on.
    pub fn embed_in(&self, host: NonZeroIsize) -> Result<(), Cause> {
        let ([width, height], config) = (context::non_zero(self.size()), self.context.config());
        let handle = Win32WindowHandle::new(host).into();
        let attributes = SurfaceAttributesBuilder::<WindowSurface>::new().build(handle, width, height);
        // SAFETY: Windows checks the handle at each use.
        let surface = unsafe { config.display().create_window_surface(&config, &attributes) }?;
        self.context.make_current(&surface)?;
        surface.set_swap_interval(&self.context, SwapInterval::DontWait).ok();
        *self.surface.try_borrow_mut()? = surface;
        self.hide();
        self.is_embedded.set(true);
        self.comforts.update(|comforts| Comforts { fullscreen_key: false, high_density: false, ..comforts });
        Ok(())
    }

    pub(super) fn show(&self, options: &WindowOptions) {
        self.is_resizable.set(options.resizable);
        self.inbox.borrow_mut().takes_fullscreen_key = self.comforts.get().fullscreen_key;
        self.allow_resizing();
        self.set_title(options.title);
        self.window.set_visible(!self.is_embedded.get());
    }

    /// Window managers do not stretch a window of a fixed size to fill a monitor.
    fn allow_resizing(&self) {
        let is_allowed = self.is_resizable.get() || self.comforts.get().resizing || self.is_fullscreen();
        self.window.set_resizable(is_allowed);
    }

    fn is_fullscreen(&self) -> bool {
        self.game_fills_monitor.get() || self.window.fullscreen().is_some()
    }

    /// Wayland never tears, and its swap would wait for ever while the window is hidden.
    pub fn suit_vsync_to(&self, frame_interval: Duration) {
        if self.comforts.get().vsync
            && !self.is_wayland
            && self.paced_for.replace(Some(frame_interval)) != Some(frame_interval)
        {
            let rate = self.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
            let waits = comforts::monitor_keeps_up(frame_interval, rate);
            let interval = if waits { SwapInterval::Wait(NonZeroU32::MIN) } else { SwapInterval::DontWait };
            self.surface.borrow().set_swap_interval(&self.context, interval).ok();
        }
    }

    pub(super) fn hide(&self) {
        self.window.set_visible(false);
    }

    pub(super) fn swap_buffers(&self) {
        if let Err(error) = self.surface.borrow().swap_buffers(&self.context) {
            log::error!("cannot show the frame: {error}");
        }
    }

    pub(super) fn size(&self) -> Pixels {
        self.window.inner_size().into()
    }

    pub(super) fn scale_of_game_pixels(&self) -> f64 {
        self.window.scale_factor() / self.density.get()
    }

    /// The size is in the game's pixels. A window that the player has made fill the monitor goes on doing so.
    pub(super) fn resize(&self, size: Pixels) {
        self.report_choice(size);
        self.reported_size.set(size);
        self.inbox.borrow_mut().size_may_differ = true;
        if self.window.fullscreen().is_none() {
            let monitor = self.window.current_monitor().map(|monitor| monitor.size().into());
            self.choose_density(monitor);
            self.resize_pixels(size.map(|side| (f64::from(side) * self.density.get()) as u32));
        }
    }

    fn choose_density(&self, monitor: Option<Pixels>) {
        let scale_factor = if self.comforts.get().high_density { self.window.scale_factor() } else { 1.0 };
        self.density.set(comforts::density(scale_factor, self.chosen_size.get(), monitor));
    }

    /// Waits for the new size, since a game may draw at once.
    pub(super) fn resize_pixels(&self, size: Pixels) {
        self.inbox.borrow_mut().keeps_pixels = (!self.comforts.get().high_density).then_some(size);
        if self.size() == size {
            return;
        }
        if self.window.request_inner_size(PhysicalSize::<u32>::from(size)).is_none() {
            let deadline = Instant::now() + RESIZE_PATIENCE;
            while self.size() != size && Instant::now() < deadline {
                thread::sleep(Duration::from_millis(1));
            }
        }
        self.window.resize_surface(&self.surface.borrow(), &self.context);
        self.inbox.borrow_mut().size_may_differ = true;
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

    pub(super) fn fill_monitor(&self, index: usize) {
        let Some(monitor) = self.monitors().into_iter().nth(index) else { return };
        self.game_fills_monitor.set(true);
        self.density.set(1.0);
        self.allow_resizing();
        // Without a window manager, nothing else would.
        self.resize_pixels(monitor.size().into());
        if self.chosen_size.get() == Pixels::default() {
            // It opens like this, which is no news.
            self.chosen_size.set(self.size());
            self.reported_size.set(self.size());
        }
        self.window.set_fullscreen(Some(Fullscreen::Borderless(Some(monitor))));
    }

    pub(super) fn leave_monitor(&self, size: Pixels) {
        self.game_fills_monitor.set(false);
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

    /// `None` restores the executable's, or else the desktop's.
    pub fn set_icon(&self, picture: Option<RgbaImage>) {
        let icon = |picture: RgbaImage| Icon::from_rgba(picture.to_vec(), picture.width(), picture.height()).ok();
        self.window.set_window_icon(picture.and_then(icon).or_else(platform::executable_icon));
    }

    /// The hotspot is in fractions of the picture from its bottom left.
    pub fn set_cursor(&self, picture: RgbaImage, hotspot: Vec2) -> Result<(), Cause> {
        let (width, height) = (u16::try_from(picture.width())?, u16::try_from(picture.height())?);
        let pixel = |fraction: f32, side: u16| ((fraction * f32::from(side)) as u16).min(side.saturating_sub(1));
        let (x, y) = (pixel(hotspot.x, width), pixel(1.0 - hotspot.y, height));
        let source = CustomCursor::from_rgba(picture.into_raw(), width, height, x, y)?;
        self.window.set_cursor(self.event_loop.try_borrow()?.create_custom_cursor(source));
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
        let top = self.reported_size.get()[1].cast_signed().saturating_sub(y).saturating_sub(height);
        self.window.set_ime_cursor_area(PhysicalPosition::new(x, top), PhysicalSize::new(width, height));
    }

    pub fn is_minimized(&self) -> bool {
        self.is_minimized.get()
    }

    pub(super) fn pump(&self, engine_owns_loop: bool) {
        // winit's own errands, such as those for the input method, can wait for the next check.
        let is_check_due = Instant::now() >= self.next_minimized_check.get();
        let leaves_messages = self.is_embedded.get() && !engine_owns_loop;
        let mut collector = Collector { inbox: &self.inbox, leaves_messages };
        // A game's window procedure may draw a frame in the middle of a pump.
        if let Ok(mut event_loop) = self.event_loop.try_borrow_mut()
            && (is_check_due || !self.queue.is_surely_empty(&event_loop))
        {
            let has_exited =
                matches!(event_loop.pump_app_events(Some(Duration::ZERO), &mut collector), PumpStatus::Exit(_));
            if has_exited && !leaves_messages || self.queue.take_quit_request() {
                self.report(WindowNews::CloseRequested);
            }
        }
        if self.take(|inbox| &mut inbox.fullscreen_key_was_pressed) {
            self.toggle_fullscreen();
        }
        if self.take(|inbox| &mut inbox.scale_may_differ) && !self.game_fills_monitor.get() {
            self.choose_density(None);
        }
        // Windows gives a minimised window no size.
        if self.take(|inbox| &mut inbox.size_may_differ) && ![self.reported_size.get(), [0, 0]].contains(&self.size()) {
            self.report_size();
        }
        if is_check_due {
            self.next_minimized_check.set(Instant::now() + MINIMIZED_CHECK_PERIOD);
            if let Some(is_so) = self.window.is_minimized()
                && self.is_minimized.replace(is_so) != is_so
            {
                self.report(WindowNews::Minimized(is_so));
            }
        }
    }

    fn take(&self, flag: fn(&mut Inbox) -> &mut bool) -> bool {
        mem::take(flag(&mut self.inbox.borrow_mut()))
    }

    fn report(&self, news: WindowNews) {
        self.inbox.borrow_mut().news.push_back(news);
    }

    fn toggle_fullscreen(&self) {
        let fills = self.window.fullscreen().is_none();
        self.window.set_resizable(true);
        self.window.set_fullscreen(fills.then_some(Fullscreen::Borderless(None)));
    }

    fn report_size(&self) {
        let size = self.size();
        // It may be on another monitor now.
        self.paced_for.set(None);
        self.reported_size.set(size);
        self.window.resize_surface(&self.surface.borrow(), &self.context);
        self.allow_resizing();
        if self.is_resizable.get() || self.game_fills_monitor.get() {
            self.report_choice(size.map(|side| (f64::from(side) / self.density.get()) as u32));
        }
        self.report(WindowNews::Input(WindowInput::Stretched(size)));
    }

    fn report_choice(&self, size: Pixels) {
        if self.chosen_size.replace(size) != size {
            self.report(WindowNews::Input(WindowInput::Resized(size)));
        }
    }

    pub(super) fn next_news(&self) -> Option<WindowNews> {
        self.inbox.borrow_mut().news.pop_front()
    }
}
