//! Trees of actions with no C++ in them, on 3.x's clock.

use std::cell::{Cell, RefCell};

use proptest::prelude::*;

use super::*;
use crate::host::{Cx, Retained, enter};
use crate::node::Node;

thread_local!(static TRACE: RefCell<Vec<String>> = RefCell::default());

fn trace() -> String {
    TRACE.take().join(" ")
}

/// Traces its start as `a(`, its updates as `a0.50` and its stop as `a)`. Its reverse has the capital letter.
#[derive(Default)]
struct Probe(Cell<char>);

impl Probe {
    fn note(&self, event: &str) {
        TRACE.with_borrow_mut(|trace| trace.push(format!("{}{event}", self.0.get())));
    }
}

impl Behavior for Probe {
    fn start(&self, _: &mut Cx, action: &Action, target: Option<&Node>) {
        action.attach(target);
        self.note("(");
    }

    fn update(&self, _: &mut Cx, _: &Action, time: f32) {
        self.note(&format!("{time:.2}"));
    }

    fn stop(&self, _: &mut Cx, _: &Action) {
        self.note(")");
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        copy.0.set(playback.pick(self.0.get(), self.0.get().to_ascii_uppercase()));
        Some(())
    }
}

fn probe(name: char, seconds: f32) -> Retained<Action> {
    Action::lasting(seconds, Probe(name.into()))
}

fn sequence(cx: &mut Cx, first: &Action, second: &Action) -> Retained<Action> {
    Action::build(|sequence: &SequenceAction, action| sequence.init(cx, action, first, second))
}

/// Starts the action and its clock, then takes the steps.
fn play(cx: &mut Cx, action: &Action, steps: &[f32]) -> String {
    action.start(cx, None);
    action.step(cx, 0.0);
    steps.iter().for_each(|&dt| action.step(cx, dt));
    trace()
}

#[test]
fn the_first_step_only_starts_the_clock() {
    enter(|cx| {
        let action = probe('a', 2.0);
        action.start(cx, None);
        action.step(cx, 60.0);
        action.step(cx, 1.0);
        assert!(!action.is_done(cx));
        action.step(cx, 5.0);
        assert!(action.is_done(cx));
        assert_eq!(trace(), "a( a0.00 a0.50 a1.00");
    });
}

#[test]
fn a_2x_interval_is_done_by_its_elapsed_time_alone() {
    let action = probe('a', 1.0);
    action.elapsed.set(1.0);
    assert!(Clock::Interval.is_done(&action, Dialect::V2));
    assert!(!Clock::Interval.is_done(&action, Dialect::V3));
}

#[test]
fn a_sequence_finishes_one_half_before_it_starts_the_other() {
    enter(|cx| {
        let both = sequence(cx, &probe('a', 1.0), &probe('b', 2.0));
        assert_eq!(play(cx, &both, &[2.0, 1.0]), "a( a0.00 a1.00 a) b( b0.50 b1.00");
    });
}

#[test]
fn a_reversed_sequence_swaps_and_reverses_its_halves() {
    enter(|cx| {
        let reversed = sequence(cx, &probe('a', 1.0), &probe('b', 2.0)).replica(cx, Playback::Reverse).unwrap();
        assert_eq!(play(cx, &reversed, &[2.5]), "B( B0.00 B1.00 B) A( A0.50");
    });
}

#[test]
fn a_spawn_lets_its_shorter_half_finish_early() {
    enter(|cx| {
        let both =
            Action::build(|spawn: &SpawnAction, action| spawn.init(cx, action, &probe('a', 1.0), &probe('b', 4.0)));
        assert_eq!(play(cx, &both, &[2.0]), "b( a( a0.00 b0.00 a1.00 a) b0.50");
    });
}

#[test]
fn repeating_forever_carries_the_overrun_into_the_next_round() {
    enter(|cx| {
        let forever =
            Action::build(|forever: &ForeverAction, action| action.wrap(cx, &forever.inner, &probe('a', 1.0)));
        assert_eq!(play(cx, &forever, &[3.25]), "a( a0.00 a1.00 a( a0.00 a0.25");
        assert!(!forever.is_done(cx));
    });
}

#[test]
fn nothing_that_heads_for_a_goal_has_a_reverse() {
    enter(|cx| {
        let whole = sequence(cx, &probe('a', 1.0), &Action::lasting(1.0, MoveAction::to(Default::default())));
        assert!(whole.replica(cx, Playback::Forward).is_some());
        assert!(whole.replica(cx, Playback::Reverse).is_none());
    });
}

proptest! {
    #![proptest_config(crate::property::seeded(64))]

    #[test]
    fn a_repeat_ends_every_round_once_whatever_the_frame_rate(times in 1u32..20, seconds in 0.05f32..2.0, dt in 0.01f32..5.0) {
        let trace = enter(|cx| {
            let inner = probe('a', seconds);
            let repeat = Action::build(|repeat: &RepeatAction, action| repeat.init(cx, action, &inner, times));
            repeat.start(cx, None);
            while !repeat.is_done(cx) {
                repeat.step(cx, dt);
            }
            trace()
        });
        prop_assert_eq!(trace.matches("a1.00 a)").count(), times as usize);
    }
}
