//! Studio 1's UI animations, which are kept by the name of their layout's file.

use std::cell::{Cell, RefCell};
use std::ffi::CString;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::motion::WidgetMotion;
use crate::action::Action;
use crate::files::split_folder;
use crate::host::{Counted, Cx, Object, Pinned, Retained, Weak, allocate, engine_state};
use crate::hosting::{host, with_director};
use crate::node::Node;
use crate::scheduler::{Scheduler, Target, TimerCallback, TimerName, Timing};
use crate::timeline::Cue;

pub struct UiAnimationPlan {
    pub name: String,
    pub looping: bool,
    pub frame_seconds: f32,
    /// Each with the action tag of its widget.
    pub motions: Vec<(i32, WidgetMotion)>,
}

/// The start of an `ActionObject`.
#[repr(C)]
pub struct UiAnimation {
    object: Object,
    pub frame_seconds: Cell<f32>,
    /// The time that it was last posed at.
    pub time: Cell<f32>,
    pub total_seconds: Cell<f32>,
    pub looping: Cell<bool>,
    pub playing: Cell<bool>,
    pub engine: UiAnimationInternals,
}

/// The part of a UI animation that only the engine sees. C reserves 10 words.
#[derive(Default)]
pub struct UiAnimationInternals {
    pub name: RefCell<CString>,
    pub on_end: RefCell<Option<Cue>>,
    roles: RefCell<Vec<Rc<Role>>>,
}
const _: () = assert!(size_of::<UiAnimationInternals>() == 10 * 8);

/// An animation does not keep its widgets alive.
struct Role {
    widget: Weak<Node>,
    motion: Rc<WidgetMotion>,
    action: RefCell<Option<Retained<Action>>>,
}

const TIMER: &[u8] = b"ui animation";

impl Counted for UiAnimation {
    fn object(&self) -> &Object {
        &self.object
    }
}

impl UiAnimation {
    /// One that has no C++ object.
    pub fn native() -> Retained<Self> {
        allocate(|object| Self {
            object,
            frame_seconds: Cell::default(),
            time: Cell::default(),
            total_seconds: Cell::default(),
            looping: Cell::default(),
            playing: Cell::default(),
            engine: UiAnimationInternals::default(),
        })
    }

    pub(super) fn fill(&self, cx: &mut Cx, plan: UiAnimationPlan, widgets: &FxHashMap<i32, Weak<Node>>) {
        self.set_name(plan.name.as_bytes());
        self.looping.set(plan.looping);
        self.frame_seconds.set(plan.frame_seconds);
        let frames = plan.motions.iter().map(|(_, motion)| motion.frames()).fold(0.0, f32::max);
        self.total_seconds.set(frames * plan.frame_seconds);
        self.stop(cx);
        let role =
            |(tag, motion)| Some(Role { widget: *widgets.get(&tag)?, motion: Rc::new(motion), action: None.into() });
        self.engine.roles.replace(plan.motions.into_iter().filter_map(role).map(Rc::new).collect());
    }

    pub fn set_name(&self, name: &[u8]) {
        self.engine.name.replace(CString::new(name).unwrap_or_default());
    }

    fn for_each_widget(&self, cx: &mut Cx, mut act: impl FnMut(&mut Cx, &Role, &Node)) {
        for role in (0..).map_while(|index| self.engine.roles.borrow().get(index).cloned()) {
            if let Some(widget) = role.widget.upgrade(cx) {
                act(cx, &role, &widget);
            }
        }
    }

    /// Shows the widgets as they are at a time.
    pub fn pose(&self, cx: &mut Cx, seconds: f32) {
        self.time.set(seconds);
        let frame = if seconds == 0.0 { 0.0 } else { seconds / self.frame_seconds.get() };
        self.for_each_widget(cx, |cx, role, widget| role.motion.pose(cx, widget, frame));
    }

    /// Starts from the beginning.
    pub fn play(&self, cx: &mut Cx) {
        self.stop(cx);
        self.pose(cx, 0.0);
        self.for_each_widget(cx, |cx, role, widget| {
            let action = role.motion.action(self.frame_seconds.get());
            (host().action_manager)(cx, widget).pin().add(cx, &action, widget, !widget.running.get());
            role.action.replace(Some(action));
        });
        self.playing.set(true);
        let this = self.weak(cx);
        let watch = TimerCallback::keyed(TIMER, move |cx, _| _ = this.upgrade(cx).map(|this| this.end_if_done(cx)));
        if let Some(scheduler) = scheduler(cx) {
            let timing = Timing { interval: 0.0, repeat: Timing::FOREVER, delay: 0.0 };
            scheduler.schedule(cx, Target::object(self), watch, timing, false);
        }
    }

    /// Leaves the widgets where they are.
    pub fn stop(&self, cx: &mut Cx) {
        self.for_each_widget(cx, |cx, role, widget| {
            if let Some(action) = role.action.take() {
                (host().action_manager)(cx, widget).pin().remove(cx, &action);
            }
        });
        if self.playing.replace(false)
            && let Some(scheduler) = scheduler(cx)
        {
            scheduler.unschedule(Target::object(self).address, TimerName::Key(TIMER));
        }
    }

    fn end_if_done(&self, cx: &mut Cx) {
        let (mut has_widgets, mut is_done) = (false, true);
        self.for_each_widget(cx, |cx, role, _| {
            let action = role.action.borrow().clone();
            has_widgets = true;
            is_done &= action.is_none_or(|action| action.is_done(cx));
        });
        if !is_done {
            return;
        }
        // The callback comes last, so that it can stop a loop or play again.
        let is_abandoned = !has_widgets && !self.engine.roles.borrow().is_empty();
        if self.looping.get() && !is_abandoned {
            self.play(cx)
        } else {
            self.stop(cx)
        }
        let on_end = self.engine.on_end.borrow().clone().filter(|_| !is_abandoned);
        on_end.inspect(|on_end| on_end(cx));
    }
}

fn scheduler(cx: &mut Cx) -> Option<Pinned<Scheduler>> {
    with_director(cx, |_, director| director.scheduler.get())
}

/// Each file's animations move the widgets that were last made from it. Its folder is no part of its name.
#[derive(Default)]
pub struct UiAnimations(FxHashMap<Vec<u8>, Vec<Retained<UiAnimation>>>);
engine_state!(UiAnimations);

impl UiAnimations {
    pub fn insert(&mut self, file: &[u8], animations: Vec<Retained<UiAnimation>>) {
        self.0.insert(split_folder(file).1.into(), animations);
    }

    pub fn find(&self, file: &[u8], name: &[u8]) -> Option<Pinned<UiAnimation>> {
        let mut animations = self.0.get(split_folder(file).1)?.iter();
        animations.find(|animation| animation.engine.name.borrow().as_bytes() == name).map(|found| found.pin())
    }

    pub fn clear(cx: &mut Cx) {
        let all = std::mem::take(&mut cx.state::<Self>().0);
        all.values().flatten().for_each(|animation| animation.stop(cx));
    }
}
