//! Actions: changes to a node that take time, and the manager that steps them.
//!
//! An [`Action`] is a clock, a target and a [`Behavior`]. Its methods stand for the virtual functions: they run the
//! behaviour directly, unless the object is of a game's own class. A behaviour is either the block that follows the
//! header in a C++ object, or a Rust value in an action that has no C++ at all.

mod amplitude;
mod animate;
mod appearance;
mod behavior;
mod callback;
mod class;
mod curve;
mod follow;
mod footprint;
mod instant;
mod manager;
mod motion;
mod orbit;
mod pair;
mod repeat;
mod replica;
mod spline;
mod state;
#[cfg(test)]
mod tests;
mod transform;
mod wrapper;

pub use amplitude::AmplitudeAction;
pub use animate::{AnimateAction, FlipAction};
pub use appearance::{BlinkAction, FadeAction, FadeGoal, TintByAction, TintToAction};
pub use behavior::{Behavior, Clock, Delay, Idle, Moment};
pub use callback::{Call, HostCall, HostTween, Tween};
pub use class::ActionClass;
pub use curve::{Curve, CurveEnd, CurveShape};
pub use follow::FollowAction;
pub use instant::{PlaceAction, RemoveSelfAction, Visibility, VisibilityAction};
pub use manager::{ActionManager, ActionManagerClass, ActionSchedule};
pub use motion::{BezierAction, BezierPoints, JumpAction, MoveAction};
pub use orbit::{Bearing, OrbitAction, OrbitRange};
pub use pair::{SequenceAction, SpawnAction};
pub use repeat::{ForeverAction, RepeatAction};
pub use replica::{AnyBehavior, Playback};
pub use spline::{HostSpline, Spline, cardinal_spline_at};
pub use state::{Action, ActionBody};
pub use transform::{ResizeAction, RotateAction, ScaleAction, SkewAction};
pub use wrapper::{EaseAction, ReverseTimeAction, SpeedAction, TargetedAction};

use crate::host::{Dialect, dialect};

#[inline]
fn is_v2() -> bool {
    dialect() == Dialect::V2
}
