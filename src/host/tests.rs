use super::pool::{self, Pools};
use super::testing::{destroyed, probe};
use super::{Counted, Dialect, Slot, enter};

#[test]
fn a_pin_delays_destruction_without_showing_in_the_count() {
    enter(|cx| {
        let object = probe("pinned");
        let pin = object.pin();
        assert_eq!(pin.object().reference_count(), 1);
        object.release(cx);
        cx.collect();
        assert_eq!(destroyed(), [""; 0]);
    });
    assert_eq!(destroyed(), ["pinned"]);
}

#[test]
fn retaining_a_doomed_object_saves_it() {
    let saved = enter(|cx| {
        let object = probe("saved");
        let pin = object.pin();
        object.release(cx);
        pin.retain()
    });
    assert_eq!(destroyed(), [""; 0]);
    enter(|cx| saved.release(cx));
    assert_eq!(destroyed(), ["saved"]);
}

#[test]
fn a_drop_destroys_nothing_until_the_next_collection() {
    enter(|cx| {
        drop([probe("first"), probe("second")]);
        assert_eq!(destroyed(), [""; 0]);
        cx.collect();
        assert_eq!(destroyed(), ["first", "second"]);
    });
}

#[test]
fn collecting_many_objects_does_not_recurse() {
    enter(|_| drop((0..200_000).map(|_| probe("one")).collect::<Vec<_>>()));
    assert_eq!(destroyed().len(), 200_000);
}

#[test]
fn a_weak_handle_never_reaches_a_later_object() {
    enter(|cx| {
        let object = probe("gone");
        let weak = object.weak(cx);
        assert!(weak.upgrade(cx).is_some_and(|found| found.is(&*object)));
        object.release(cx);
        let later = probe("later");
        later.weak(cx);
        assert!(weak.upgrade(cx).is_none());
    });
}

#[test]
fn a_slot_may_be_given_its_own_object() {
    enter(|cx| {
        let slot = Slot::default();
        slot.replace(Some(probe("kept")));
        slot.set(cx, slot.get().as_deref());
        cx.collect();
        assert_eq!(slot.read(|kept| kept.object().reference_count()), Some(1));
        assert_eq!(destroyed(), [""; 0]);
    });
}

#[test]
fn each_dialect_drains_in_its_own_order() {
    for (dialect, order) in [(Dialect::V2, ["new", "old"]), (Dialect::V3, ["old", "new"])] {
        enter(|cx| {
            pool::autorelease(cx, probe("old"));
            pool::autorelease(cx, probe("new"));
            pool::drain_current(cx, dialect);
        });
        assert_eq!(destroyed(), order);
    }
}

#[test]
fn popping_a_pool_leaves_the_outer_one_alone() {
    enter(|cx| {
        pool::autorelease(cx, probe("outer"));
        let inner = cx.state::<Pools>().push();
        pool::autorelease(cx, probe("inner"));
        pool::pop(cx, inner, Dialect::V3);
        assert_eq!((destroyed(), cx.state::<Pools>().depth()), (vec!["inner"], 1));
    });
}
