use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::*;
use crate::action::{Action, Playback};
use crate::geometry::Vec2;
use crate::host::{Cx, Retained, enter};
use crate::hosting::{NodeKind, host};
use crate::node::Node;

const TAG: i32 = 7;
/// A little over a frame, so that rounding does not decide which one a step reaches.
const TICK: f32 = 1.01 / 60.0;

fn tagged_node(cx: &mut Cx) -> Retained<Node> {
    let node = (host().new_node)(cx, NodeKind::Plain).replace(None).unwrap();
    node.attach(EditorData { action_tag: TAG, ..EditorData::default() });
    node
}

fn start(cx: &mut Cx, node: &Node, keys: Vec<KeyPlan>) -> Retained<Action> {
    let tracks = vec![TrackPlan { action_tag: TAG, keys }];
    let action = TimelinePlan { duration: 10, speed: 1.0, clips: Vec::new(), tracks }.build(cx, None);
    action.start(cx, Some(node));
    action
}

fn at(index: u32, x: f32) -> KeyPlan {
    KeyPlan::new(index, TimelineValue::Position(Vec2::new(x, 0.0)))
}

fn events(frames: &[u32]) -> Vec<KeyPlan> {
    frames.iter().map(|&frame| KeyPlan::new(frame, TimelineValue::Event)).collect()
}

fn record_events(player: TimelineAction<'_>) -> Rc<RefCell<Vec<u32>>> {
    let heard = Rc::new(RefCell::new(Vec::new()));
    let log = heard.clone();
    player.cues().on_event = Some(Rc::new(move |_, key| log.borrow_mut().push(key.index.get())));
    heard
}

#[test]
fn a_value_holds_outside_its_keys_and_where_it_does_not_tween() {
    enter(|cx| {
        let node = tagged_node(cx);
        let action = start(cx, &node, vec![at(2, 10.0), KeyPlan { tween: false, ..at(4, 30.0) }, at(8, 70.0)]);
        let positions = [0, 3, 7, 9, 1].map(|frame| {
            TimelineAction::of(&action).unwrap().hold(cx, frame);
            node.position.get().x
        });
        assert_eq!(positions, [10.0, 20.0, 30.0, 70.0, 10.0]);
    });
}

#[test]
fn a_step_passes_through_events_and_a_jump_does_not() {
    enter(|cx| {
        let node = tagged_node(cx);
        let action = start(cx, &node, events(&[1, 3, 4, 9]));
        let player = TimelineAction::of(&action).unwrap();
        let heard = record_events(player);
        player.play(cx, 0, 10, 0, false);
        action.step(cx, 5.0 * TICK);
        assert_eq!(heard.take(), [1, 3, 4]);
        player.play(cx, 5, 10, 5, false);
        action.step(cx, 20.0 * TICK);
        assert_eq!((heard.take(), player.playing.get()), (vec![9], false));
    });
}

#[test]
fn an_event_that_keeps_rewinding_does_not_hang_the_step() {
    enter(|cx| {
        let node = tagged_node(cx);
        let action = start(cx, &node, events(&[1, 2, 3]));
        let player = TimelineAction::of(&action).unwrap();
        player.cues().on_event =
            Some(Rc::new(|cx, key| key.with_player(cx, |cx, player| player.play(cx, 0, 10, 0, true))));
        player.play(cx, 0, 10, 0, true);
        action.step(cx, 3.0 * TICK);
        assert_eq!(player.frame.get(), 0);
    });
}

#[test]
fn a_copy_plays_on_its_own_node_after_the_first_is_gone() {
    enter(|cx| {
        let (first, second) = (tagged_node(cx), tagged_node(cx));
        let action = start(cx, &first, vec![at(0, 0.0), at(10, 100.0)]);
        let copy = action.replica(cx, Playback::Forward).unwrap();
        copy.start(cx, Some(&second));
        first.release(cx);
        for action in [&action, &copy] {
            TimelineAction::of(action).unwrap().play(cx, 0, 10, 0, false);
            action.step(cx, 5.0 * TICK);
        }
        assert_eq!(second.position.get().x, 50.0);
    });
}

#[test]
fn steps_of_exactly_one_frame_tell_of_the_end_once() {
    enter(|cx| {
        let node = tagged_node(cx);
        let action = start(cx, &node, vec![at(0, 0.0)]);
        let (player, ends) = (TimelineAction::of(&action).unwrap(), Rc::new(Cell::new(0)));
        let counter = ends.clone();
        player.cues().on_last_frame = Some(Rc::new(move |_| counter.update(|count| count + 1)));
        for end in 1..200 {
            player.play(cx, 0, end, 0, false);
            (0..end + 3).for_each(|_| action.step(cx, 1.0 / 60.0));
            assert_eq!((ends.take(), player.playing.get()), (1, false), "to frame {end}");
        }
    });
}
