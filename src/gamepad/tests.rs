use std::cell::RefCell;

use super::*;
use crate::host::enter;

thread_local!(static HEARD: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) });

extern "C-unwind" fn connected(_: &mut Cx, id: u32, name: Str) {
    HEARD.with_borrow_mut(|heard| heard.push(format!("{id} is {}", name.text())));
}

extern "C-unwind" fn disconnected(_: &mut Cx, id: u32) {
    HEARD.with_borrow_mut(|heard| heard.push(format!("{id} is gone")));
}

/// Of the axes it notes only one. Start stops the discovery.
extern "C-unwind" fn reported(cx: &mut Cx, _: u32, key: i32, value: f32, is_axis: bool) {
    if !is_axis || key == PadKey::LeftX.number() {
        HEARD.with_borrow_mut(|heard| heard.push(format!("{key} {value}")));
    }
    if key == PadKey::Start.number() {
        stop(cx);
    }
}

fn plug_in() {
    static CLASS: PadClass = PadClass { connected, disconnected, reported };
    enter(|cx| *cx.state::<Pads>() = Pads { is_wanted: true, class: Some(&CLASS), ..Pads::default() });
    assert_eq!(frame(0, [PadNews::Connected(3, "pad".into())]), ["3 is pad", "1000 0"]);
}

fn frame(number: u64, news: impl IntoIterator<Item = PadNews>) -> Vec<String> {
    enter(|cx| {
        news.into_iter().for_each(|news| deliver(cx, news));
        report_state(cx, number);
    });
    HEARD.take()
}

fn moved(key: PadKey, value: f32) -> PadNews {
    PadNews::Moved(3, key, value)
}

#[test]
fn a_held_button_repeats_once_in_each_later_frame() {
    plug_in();
    assert_eq!(frame(1, [moved(PadKey::A, 1.0), moved(PadKey::A, 0.9)]), ["1004 1", "1000 0"]);
    assert_eq!(frame(1, []), [""; 0]);
    assert_eq!(frame(2, [moved(PadKey::LeftX, -3.0)]), ["1000 -1", "1004 1"]);
}

#[test]
fn a_press_shorter_than_a_frame_is_heard() {
    plug_in();
    assert_eq!(frame(1, [moved(PadKey::B, 1.0), moved(PadKey::B, 0.0)]), ["1005 1", "1005 0", "1000 0"]);
}

#[test]
fn an_unplugged_pad_lets_go_first() {
    plug_in();
    frame(1, [moved(PadKey::A, 1.0), moved(PadKey::LeftX, 0.5)]);
    assert_eq!(frame(2, [PadNews::Disconnected(3), moved(PadKey::B, 1.0)]), ["1000 0", "1004 0", "3 is gone"]);
}

#[test]
fn a_listener_may_stop_the_discovery() {
    plug_in();
    assert_eq!(
        frame(1, [moved(PadKey::Start, 1.0), moved(PadKey::A, 1.0), PadNews::Connected(4, "".into())]),
        ["1021 1"]
    );
}
