//! An action's constructors, and those of its `init` functions that do more than store.

use crate::action::*;
use crate::animation::Animation;
use crate::geometry::{Rect, Size, Vec2};
use crate::grid::{GridAction, GridControl};
use crate::host::{Counted, Slot, Str, always_virtual, enter};
use crate::node::Node;
use crate::progress::ProgressAction;

/// What an engine class does, with the block that it keeps after the action's header.
#[repr(C)]
#[allow(dead_code, reason = "the host makes these")]
pub enum ActionPart<'a> {
    Idle,
    Moment,
    Delay,
    Sequence(&'a SequenceAction),
    Spawn(&'a SpawnAction),
    Repeat(&'a RepeatAction),
    Forever(&'a ForeverAction),
    Speed(&'a SpeedAction),
    Ease(&'a EaseAction),
    ReverseTime(&'a ReverseTimeAction),
    Targeted(&'a TargetedAction),
    Follow(&'a FollowAction),
    Move(&'a MoveAction),
    Jump(&'a JumpAction),
    Bezier(&'a BezierAction),
    Spline(&'a HostSpline),
    Rotate(&'a RotateAction),
    Scale(&'a ScaleAction),
    Skew(&'a SkewAction),
    Resize(&'a ResizeAction),
    Blink(&'a BlinkAction),
    Fade(&'a FadeAction),
    TintTo(&'a TintToAction),
    TintBy(&'a TintByAction),
    Tween(&'a HostTween),
    Call(&'a HostCall),
    Visibility(&'a VisibilityAction),
    RemoveSelf(&'a RemoveSelfAction),
    Place(&'a PlaceAction),
    Flip(&'a FlipAction),
    Animate(&'a AnimateAction),
    Orbit(&'a OrbitAction),
    Progress(&'a ProgressAction),
    Grid(&'a GridAction),
    GridControl(&'a GridControl),
    Amplitude(&'a AmplitudeAction),
}

impl<'a> ActionPart<'a> {
    fn behavior(self) -> &'a dyn AnyBehavior {
        match self {
            Self::Idle => &Idle,
            Self::Moment => &Moment,
            Self::Delay => &Delay,
            Self::Sequence(block) => block,
            Self::Spawn(block) => block,
            Self::Repeat(block) => block,
            Self::Forever(block) => block,
            Self::Speed(block) => block,
            Self::Ease(block) => block,
            Self::ReverseTime(block) => block,
            Self::Targeted(block) => block,
            Self::Follow(block) => block,
            Self::Move(block) => block,
            Self::Jump(block) => block,
            Self::Bezier(block) => block,
            Self::Spline(block) => block,
            Self::Rotate(block) => block,
            Self::Scale(block) => block,
            Self::Skew(block) => block,
            Self::Resize(block) => block,
            Self::Blink(block) => block,
            Self::Fade(block) => block,
            Self::TintTo(block) => block,
            Self::TintBy(block) => block,
            Self::Tween(block) => block,
            Self::Call(block) => block,
            Self::Visibility(block) => block,
            Self::RemoveSelf(block) => block,
            Self::Place(block) => block,
            Self::Flip(block) => block,
            Self::Animate(block) => block,
            Self::Orbit(block) => block,
            Self::Progress(block) => block,
            Self::Grid(block) => block,
            Self::GridControl(block) => block,
            Self::Amplitude(block) => block,
        }
    }
}

/// Fills in the engine's own words. The host gives the other fields their first values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_action_construct(action: *mut Action, class: &'static ActionClass) {
    // SAFETY: The object has room for them, and they hold nothing yet.
    unsafe { (&raw mut (*action).body).write(ActionBody::hosted(class)) }
}

/// Each engine class's constructor says what the class does. An object that keeps its present vtable is then run
/// without virtual calls. The host's destructor releases what the block retains.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_action_become(action: &Action, part: ActionPart<'_>) {
    if let ActionBody::Hosted { behavior, engine_vtable, .. } = &action.body {
        // SAFETY: The block is part of the same object.
        unsafe { behavior.set(Some(part.behavior())) };
        if !always_virtual() {
            engine_vtable.set(action.object().vtable());
        }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_action_init_duration(action: &Action, seconds: f32) {
    action.init_duration(seconds);
}

/// Checks a number of jumps or blinks. Here and below, `caller` names the class in an error.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_action_accepts_count(caller: Str<'_>, count: i32) -> bool {
    if count < 0 {
        log::error!("{}: the count {count} is negative", caller.text());
    }
    count >= 0
}

pub(super) fn required<'a, T>(caller: Str<'_>, name: &str, argument: Option<&'a T>) -> Option<&'a T> {
    if argument.is_none() {
        log::error!("{}: the {name} is null", caller.text());
    }
    argument
}

/// For a sequence or a spawn.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_init_pair(
    caller: Str<'_>,
    action: &Action,
    first: Option<&Action>,
    second: Option<&Action>,
) -> bool {
    let Some(first) = required(caller, "first action", first) else { return false };
    let Some(second) = required(caller, "second action", second) else { return false };
    enter(|cx| match action.part::<SequenceAction>() {
        Some(sequence) => sequence.init(cx, action, first, second),
        None => action.part::<SpawnAction>().into_iter().for_each(|spawn| spawn.init(cx, action, first, second)),
    });
    true
}

/// `slot` is where the action's block keeps what it wraps.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_wrap(
    caller: Str<'_>,
    action: &Action,
    slot: &Slot<Action>,
    inner: Option<&Action>,
) -> bool {
    required(caller, "action", inner).map(|inner| enter(|cx| action.wrap(cx, slot, inner))).is_some()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_init_repeat(
    action: &Action,
    repeat: &RepeatAction,
    inner: Option<&Action>,
    times: u32,
) -> bool {
    required("Repeat".into(), "action", inner).map(|inner| enter(|cx| repeat.init(cx, action, inner, times))).is_some()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_init_follow(
    follow: &FollowAction,
    followed: Option<&Node>,
    screen: Size,
    offset: Vec2,
    world: Rect,
) -> bool {
    let screen = Vec2::new(screen.width, screen.height);
    let init = |followed| enter(|cx| follow.init(cx, followed, screen, offset, world));
    required("Follow".into(), "node", followed).map(init).is_some()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_action_init_animate(
    action: &Action,
    animate: &AnimateAction,
    animation: Option<&Animation>,
) -> bool {
    let init = |animation| enter(|cx| animate.init(cx, action, animation));
    required("Animate".into(), "animation", animation).map(init).is_some()
}
