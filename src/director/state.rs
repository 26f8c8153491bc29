//! What a director is made of, and how it reaches its host.

use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::ptr;
use std::time::Instant;

use super::ProjectionKind;
use super::projection::ClipTransform;
use super::statistics::Statistics;
use crate::geometry::{Size, Vec2};
use crate::host::{Cx, Dialect, Link, Object, Pinned, Retained, Slot};
use crate::node::Node;
use crate::scheduler::Scheduler;

/// Members of a `Director` or `CCDirector`. They live in the object so that any thread can read them.
#[repr(C)]
pub struct Director {
    pub scheduler: Slot<Scheduler>,
    pub running_scene: Slot<Node>,
    pub notification_node: Slot<Node>,
    /// The host's view, or null. The engine reaches it through the class.
    pub view: Cell<*const c_void>,
    pub animation_interval: Cell<f64>,
    /// In points.
    pub win_size: Cell<Size>,
    pub delta_time: Cell<f32>,
    pub frame_rate: Cell<f32>,
    pub seconds_per_frame: Cell<f32>,
    pub total_frames: Cell<u32>,
    pub projection: Cell<ProjectionKind>,
    /// Frames are drawn, but the scheduler is not updated.
    pub paused: Cell<bool>,
    /// No frames are run at all.
    pub stopped: Cell<bool>,
    pub display_statistics: Cell<bool>,
    pub next_delta_is_zero: Cell<bool>,
    /// The running scene has left the stack, so it gets a `cleanup` when it exits.
    pub cleans_up_scene: Cell<bool>,
    pub ends_next_frame: Cell<bool>,
    pub restarts_next_frame: Cell<bool>,
    pub(super) engine: Box<DirectorInternals>,
}

pub struct DirectorInternals {
    pub class: &'static DirectorClass,
    pub dialect: Dialect,
    pub owner: Link<Object>,
    pub scenes: RefCell<Vec<Retained<Node>>>,
    pub next_scene: RefCell<Option<Pinned<Node>>>,
    pub last_frame: Cell<Instant>,
    /// The host has passed a time step, so the clock is no longer read.
    pub is_stepped_by_host: Cell<bool>,
    pub interval_before_pause: Cell<f64>,
    pub clip_transform: RefCell<ClipTransform>,
    pub statistics: RefCell<Statistics>,
}

/// What 3.x's director tells its listeners.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DirectorEvent {
    BeforeSetNextScene,
    AfterSetNextScene,
    ProjectionChanged,
    BeforeUpdate,
    AfterUpdate,
    BeforeDraw,
    AfterVisit,
    AfterDraw,
    Reset,
}

/// The host's side of a director. A function that only one dialect has is null in the other.
#[repr(C)]
pub struct DirectorClass {
    pub announce: Option<extern "C-unwind" fn(&mut Cx, &Director, event: DirectorEvent)>,
    /// Draws a scene through its camera. Without it, the scene is just visited.
    pub render_scene: Option<extern "C-unwind" fn(&mut Cx, &Director, scene: &Node)>,
    pub load_custom_projection: Option<extern "C-unwind" fn(&mut Cx, &Director)>,
    /// Tells the application how far apart to run frames.
    pub set_pace: extern "C-unwind" fn(&mut Cx, &Director, seconds: f64),

    // These are called only while there is a view.
    pub poll_events: Option<extern "C-unwind" fn(&mut Cx, &Director)>,
    pub swap_buffers: extern "C-unwind" fn(&mut Cx, &Director),
    pub set_viewport: extern "C-unwind" fn(&mut Cx, &Director, size: Size),
    pub design_size: extern "C-unwind" fn(&mut Cx, &Director) -> Size,
    pub visible_origin: extern "C-unwind" fn(&mut Cx, &Director) -> Vec2,
    pub end_view: extern "C-unwind" fn(&mut Cx, &Director),

    // The steps of an end or a restart.
    pub remove_listeners: extern "C-unwind" fn(&mut Cx, &Director),
    pub destroy_caches: extern "C-unwind" fn(&mut Cx, &Director),
    /// Schedules the action manager, and makes what `destroy_caches` destroys.
    pub start_services: extern "C-unwind" fn(&mut Cx, &Director),
    /// Gives up the reference that keeps the shared director alive.
    pub release: extern "C-unwind" fn(&mut Cx, &Director),
}

impl Director {
    pub(super) const DEFAULT_INTERVAL: f64 = 1.0 / 60.0;

    /// `owner` is the object that these members are part of.
    pub fn new(owner: &Object, class: &'static DirectorClass, dialect: Dialect) -> Self {
        let engine = DirectorInternals {
            class,
            dialect,
            owner: Link::default(),
            scenes: RefCell::default(),
            next_scene: RefCell::default(),
            last_frame: Cell::new(Instant::now()),
            is_stepped_by_host: Cell::default(),
            interval_before_pause: Cell::new(Self::DEFAULT_INTERVAL),
            clip_transform: RefCell::default(),
            statistics: RefCell::default(),
        };
        engine.owner.set(Some(owner));
        Self {
            scheduler: Slot::default(),
            running_scene: Slot::default(),
            notification_node: Slot::default(),
            view: Cell::new(ptr::null()),
            animation_interval: Cell::new(Self::DEFAULT_INTERVAL),
            win_size: Cell::default(),
            delta_time: Cell::default(),
            frame_rate: Cell::default(),
            seconds_per_frame: Cell::new(if dialect == Dialect::V3 { 1.0 } else { 0.0 }),
            total_frames: Cell::default(),
            projection: Cell::new(ProjectionKind::Perspective),
            paused: Cell::default(),
            stopped: Cell::default(),
            display_statistics: Cell::default(),
            next_delta_is_zero: Cell::default(),
            cleans_up_scene: Cell::default(),
            ends_next_frame: Cell::default(),
            restarts_next_frame: Cell::default(),
            engine: Box::new(engine),
        }
    }

    /// Keeps the director alive. Any callback may end it.
    pub fn pin(&self) -> Option<Pinned<Object>> {
        self.engine.owner.get()
    }

    /// Whether a view is one to change to.
    pub fn accepts_view(&self, view: *const c_void) -> bool {
        if view.is_null() {
            log::error!("setOpenGLView: the view is null");
        }
        !view.is_null() && view != self.view.get()
    }

    pub(super) fn is_v2(&self) -> bool {
        self.engine.dialect == Dialect::V2
    }

    /// The class, if the functions that need a view may be called.
    pub(super) fn view_class(&self) -> Option<&'static DirectorClass> {
        (!self.view.get().is_null()).then_some(self.engine.class)
    }

    pub(super) fn announce(&self, cx: &mut Cx, event: DirectorEvent) {
        if let Some(announce) = self.engine.class.announce {
            announce(cx, self, event);
        }
    }
}
