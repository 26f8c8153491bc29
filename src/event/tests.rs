//! The dispatchers with closures for listeners, and no host.

use std::cell::RefCell;
use std::rc::Rc;

use proptest::prelude::*;

use super::*;
use crate::host::testing::{allocate, destroyed, probe};
use crate::host::{Counted, Cx, Retained, enter};

#[derive(Clone)]
struct Rig {
    dispatcher: Retained<Dispatcher>,
    calls: Rc<RefCell<Vec<i32>>>,
}

impl Rig {
    fn new() -> Self {
        let dispatcher = allocate(Dispatcher::new);
        dispatcher.enabled.set(true);
        Self { dispatcher, calls: Rc::default() }
    }

    /// The listener notes its label, does `action`, and follows any touch.
    fn listen(
        &self,
        cx: &mut Cx,
        name: &[u8],
        (label, priority): (i32, i32),
        action: impl Fn(&mut Cx, &Listener, &Event) + 'static,
    ) -> Retained<Listener> {
        let (listener, calls) = (allocate(Listener::new), self.calls.clone());
        let handler: Handler = Rc::new(move |cx, listener, event, _| {
            calls.borrow_mut().push(label);
            action(cx, listener, event);
            true
        });
        self.dispatcher.add_with_priority(cx, name, &listener, handler, priority);
        listener
    }

    fn send(&self, cx: &mut Cx, message: Message<'_>) -> Vec<i32> {
        self.dispatcher.dispatch(cx, None, &allocate(Event::new), message);
        self.calls.take()
    }
}

const PING: Message<'_> = Message::Custom(b"ping");

#[test]
fn a_stopped_event_goes_no_further() {
    enter(|cx| {
        let rig = Rig::new();
        rig.listen(cx, b"ping", (1, 1), |_, _, _| {});
        rig.listen(cx, b"ping", (2, -1), |_, _, event| event.stopped.set(true));
        assert_eq!(rig.send(cx, PING), [2]);
    });
}

#[test]
fn changes_in_a_callback_wait_for_the_end_of_the_dispatch() {
    enter(|cx| {
        let rig = Rig::new();
        let inner = rig.clone();
        let once = rig.listen(cx, b"ping", (1, 1), move |cx, listener, _| {
            inner.dispatcher.remove(cx, Address::of(listener));
            assert_eq!(listener.object().reference_count(), 2);
            inner.listen(cx, b"ping", (2, 2), |_, _, _| {});
            inner.dispatcher.dispatch(cx, None, &allocate(Event::new), PING);
        });
        assert_eq!(rig.send(cx, PING), [1]);
        assert_eq!(once.object().reference_count(), 1);
        assert_eq!(rig.send(cx, PING), [2]);
    });
}

#[test]
fn a_claim_missed_by_a_disabled_listener_does_not_carry_over_to_the_next_touch() {
    enter(|cx| {
        let (rig, touch) = (Rig::new(), allocate(Touch::new));
        let swallower = rig.listen(cx, names::TOUCH_ONE_BY_ONE, (1, 1), |_, _, _| {});
        swallower.swallows.set(true);
        rig.listen(cx, names::TOUCH_ALL_AT_ONCE, (2, 1), |_, _, _| {});
        assert_eq!(rig.send(cx, Message::Touch(TouchPhase::Began, &touch)), [1]);
        swallower.enabled.set(false);
        assert_eq!(rig.send(cx, Message::Touch(TouchPhase::Ended, &touch)), [2]);
        assert_eq!(rig.send(cx, Message::Touch(TouchPhase::Began, &touch)), [2]);
        swallower.enabled.set(true);
        assert_eq!(rig.send(cx, Message::Touch(TouchPhase::Moved, &touch)), [2]);
    });
}

#[test]
fn a_keypad_delegate_added_and_removed_in_one_callback_is_gone_afterwards() {
    enter(|cx| {
        let keypad = KeypadDelegates::default();
        let (first, second) = (probe("first"), probe("second"));
        keypad.add(Address::of(&*first), first.object(), false);
        keypad.dispatch(cx, |_, _| {
            keypad.add(Address::of(&*second), second.object(), false);
            keypad.remove(Address::of(&*second), false);
        });
        drop((first, second));
        cx.collect();
        assert_eq!(destroyed(), ["second"]);
    });
}

proptest! {
    #![proptest_config(crate::property::seeded(64))]

    /// A step of zero removes the oldest listener, and any other adds one of that priority.
    #[test]
    fn listeners_are_called_by_priority_and_then_by_age(steps in prop::collection::vec(-2..3, 0..60)) {
        enter(|cx| {
            let rig = Rig::new();
            let mut present: Vec<(i32, i32, Retained<Listener>)> = Vec::new();
            for (label, step) in (0..).zip(steps) {
                if step != 0 {
                    present.push((step, label, rig.listen(cx, b"ping", (label, step), |_, _, _| {})));
                } else if !present.is_empty() {
                    rig.dispatcher.remove(cx, Address::of(&*present.remove(0).2));
                }
                if label % 7 == 0 {
                    let mut expected: Vec<_> = present.iter().map(|(priority, label, _)| (*priority, *label)).collect();
                    expected.sort_unstable();
                    assert!(rig.send(cx, PING).into_iter().eq(expected.into_iter().map(|(_, label)| label)));
                }
                assert_eq!(rig.dispatcher.listens_to(b"ping"), !present.is_empty());
            }
        });
    }
}
