//! Actions: putting them together, running them and stopping them.

use std::fmt;

use super::callback::Callback;
use super::{Director, Ease, Node, Rect, Vec2, enter};
use crate::action::{
    self, Behavior, Call, Delay, EaseAction, FollowAction, ForeverAction, Moment, Playback, RepeatAction,
    ReverseTimeAction, SequenceAction, SpawnAction, SpeedAction, TargetedAction, Tween,
};
use crate::host::{self, Counted, Cx, Retained};
use crate::hosting::host;

/// A change to a node that takes a known time. Make one, combine it with others, and give it to [`Node::run`].
///
/// ```
/// # use cocos_rs::prelude::*;
/// # testing::run(|stage| {
/// let coin = Node::new().added_to(stage);
/// let rise = Action::move_by(0.5, (0.0, 40.0)).ease(Ease::SineOut);
/// coin.run(rise.with(Action::fade_out(0.5)).then(Action::remove_self()));
/// stage.advance(0.6);
/// assert_eq!((coin.position().y, coin.opacity(), coin.parent()), (40.0, 0, None));
/// # Ok(()) });
/// ```
///
/// Running it uses it up, so clone it for a second node. Clones share the closures inside.
#[must_use = "an action does nothing until a node runs it"]
pub struct Action(pub(crate) Retained<action::Action>);

/// Anything that a node can run. One that has no known end cannot be part of another, so it is not an [`Action`].
#[must_use = "an action does nothing until a node runs it"]
pub struct RootAction(pub(crate) Retained<action::Action>);

/// An action that has been given to a node. Dropping this does not stop it.
#[derive(Clone, Copy)]
pub struct RunningAction {
    action: host::Weak<action::Action>,
    node: host::Weak<crate::node::Node>,
}

impl Action {
    /// An action of a behaviour that has been given its settings.
    pub(crate) fn lasting(seconds: f32, behavior: impl Behavior + Default) -> Self {
        enter(|_| Self(action::Action::lasting(seconds, behavior)))
    }

    /// The same, for a behaviour whose settings are cells.
    pub(crate) fn set_up<B: Behavior + Default>(seconds: f32, set_up: impl FnOnce(&B)) -> Self {
        Self::build(|_, behavior, action| {
            action.init_duration(seconds);
            set_up(behavior);
        })
    }

    /// For a behaviour that takes no time, or takes its time from its parts.
    pub(crate) fn build<B: Behavior + Default>(init: impl FnOnce(&mut Cx, &B, &action::Action)) -> Self {
        enter(|cx| Self(action::Action::build(|behavior, action| init(cx, behavior, action))))
    }

    /// Lets time pass.
    pub fn wait(seconds: f32) -> Self {
        Self::lasting(seconds, Delay)
    }

    /// Calls a closure with the node.
    pub fn call(call: impl FnMut(&Node) + 'static) -> Self {
        let callback = Callback::new(call);
        let call =
            Call::new(move |cx, node| _ = Node::from_engine(node).map(|node| callback.call(cx, |call| call(&node))));
        enter(|_| Self(action::Action::new(call)))
    }

    /// Calls a closure in each frame, with the node and a value on its way from one number to another.
    pub fn tween(seconds: f32, from: f32, to: f32, apply: impl FnMut(&Node, f32) + 'static) -> Self {
        let callback = Callback::new(apply);
        let tween = Tween::new(from, to, move |cx, node, value| {
            Node::from_engine(node).map(|node| callback.call(cx, |apply| apply(&node, value)));
        });
        Self::lasting(seconds, tween)
    }

    /// Each action in turn.
    pub fn sequence(actions: impl IntoIterator<Item = Self>) -> Self {
        actions.into_iter().reduce(Self::then).unwrap_or_else(Self::nothing)
    }

    /// All the actions at once.
    pub fn spawn(actions: impl IntoIterator<Item = Self>) -> Self {
        actions.into_iter().reduce(Self::with).unwrap_or_else(Self::nothing)
    }

    fn nothing() -> Self {
        Self::build(|_, Moment, _| {})
    }

    /// This, and then the other.
    pub fn then(self, next: Self) -> Self {
        Self::build(|cx, sequence: &SequenceAction, action| sequence.init(cx, action, &self.0, &next.0))
    }

    /// This and the other at once, for as long as the longer takes.
    pub fn with(self, other: Self) -> Self {
        Self::build(|cx, spawn: &SpawnAction, action| spawn.init(cx, action, &self.0, &other.0))
    }

    /// This, so many times over.
    pub fn repeat(self, times: u32) -> Self {
        if times == 0 {
            return Self::nothing();
        }
        Self::build(|cx, repeat: &RepeatAction, action| repeat.init(cx, action, &self.0, times))
    }

    /// This, until it is stopped.
    pub fn forever(self) -> RootAction {
        Self::build(|cx, forever: &ForeverAction, action| action.wrap(cx, &forever.inner, &self.0)).into()
    }

    /// This, with its time bent by a curve.
    pub fn ease(self, ease: Ease) -> Self {
        Self::build(|cx, eased: &EaseAction, action| {
            eased.curve.set(ease.curve());
            action.wrap(cx, &eased.inner, &self.0);
        })
    }

    /// This, done to another node than the one that runs it.
    pub fn on(self, node: &Node) -> Self {
        Self::build(|cx, targeted: &TargetedAction, action| {
            targeted.forced_target.set(cx, Some(node.engine()));
            action.wrap(cx, &targeted.inner, &self.0);
        })
    }

    /// The action that undoes this. One that goes to a goal, such as [`Self::move_to`], has none.
    pub fn reversed(&self) -> Option<Self> {
        enter(|cx| self.0.replica(cx, Playback::Reverse)).map(Self)
    }

    /// This, with its time running backwards.
    pub fn rewound(self) -> Self {
        Self::build(|cx, backwards: &ReverseTimeAction, action| action.wrap(cx, &backwards.inner, &self.0))
    }

    /// The seconds that it takes.
    pub fn duration(&self) -> f32 {
        self.0.duration.get()
    }
}

impl Clone for Action {
    fn clone(&self) -> Self {
        Self(enter(|cx| self.0.replica(cx, Playback::Forward)).expect("every action made in Rust can be copied"))
    }
}

impl RootAction {
    /// Scrolls the node that runs it, such as a map, to keep one of its children in the middle of the window. With
    /// a `world`, nothing outside that comes into view.
    pub fn follow(followed: &Node, world: Option<Rect>) -> Self {
        let (screen, world) = (Director::size().at(Vec2::ONE), world.unwrap_or_default());
        Action::build(|cx, follow: &FollowAction, _| follow.init(cx, followed.engine(), screen, Vec2::ZERO, world))
            .into()
    }

    /// The action at a multiple of its pace, which [`RunningAction::set_speed`] can change later.
    pub fn with_speed(action: impl Into<Self>, speed: f32) -> Self {
        let inner = action.into();
        let wrap = |cx: &mut Cx, paced: &SpeedAction, action: &action::Action| {
            paced.speed.set(speed);
            action.wrap(cx, &paced.inner, &inner.0);
        };
        Action::build(wrap).into()
    }
}

impl From<Action> for RootAction {
    fn from(action: Action) -> Self {
        Self(action.0)
    }
}

impl RunningAction {
    /// Whether it has yet to finish or be stopped.
    pub fn is_running(self) -> bool {
        enter(|cx| {
            let action = self.action.upgrade(cx);
            action.is_some_and(|action| action.target.is_set() && action.object().reference_count() > 0)
        })
    }

    /// Stops it where it is.
    pub fn stop(self) {
        enter(|cx| {
            if let (Some(action), Some(node)) = (self.action.upgrade(cx), self.node.upgrade(cx)) {
                (host().action_manager)(cx, &node).pin().remove(cx, &action);
            }
        });
    }

    /// Changes the pace of an action that came from [`RootAction::with_speed`].
    pub fn set_speed(self, speed: f32) {
        let Some(action) = enter(|cx| self.action.upgrade(cx)) else { return };
        match action.part::<SpeedAction>() {
            Some(paced) => paced.speed.set(speed),
            None => log::error!("set_speed: the action did not come from RootAction::with_speed"),
        }
    }
}

impl Node {
    /// Starts an action, beside any that are running. It waits while the node is not in the running scene, and keeps
    /// the node alive until the next frame.
    pub fn run(&self, action: impl Into<RootAction>) -> RunningAction {
        let (RootAction(action), node) = (action.into(), self.engine());
        enter(|cx| {
            (host().action_manager)(cx, node).pin().add(cx, &action, node, !node.running.get());
            RunningAction { action: action.weak(cx), node: node.weak(cx) }
        })
    }

    /// Stops all its actions where they are.
    pub fn stop_actions(&self) {
        enter(|cx| (host().action_manager)(cx, self.engine()).pin().remove_all_from(cx, self.engine().object()));
    }

    /// How many actions it is running.
    pub fn action_count(&self) -> usize {
        enter(|cx| (host().action_manager)(cx, self.engine()).count(self.engine().object(), None))
    }
}

impl fmt::Debug for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Action").field("duration", &self.duration()).finish()
    }
}

impl fmt::Debug for RootAction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("RootAction").finish_non_exhaustive()
    }
}

impl fmt::Debug for RunningAction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("RunningAction").field(&self.action.id()).finish()
    }
}
