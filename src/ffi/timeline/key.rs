//! `Frame` and the classes derived from it.

use crate::host::{Counted, Slot, Str, StringSink, enter, slice, unpinned};
use crate::node::Node;
use crate::timeline::{TimelineClass, TimelineKey, TimelineKeyInternals, TimelineTrack, TimelineValue};

/// Fills in the value and the engine's own words. The host gives the other fields their first values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_timeline_key_construct(key: *mut TimelineKey, class: &'static TimelineClass) {
    // SAFETY: The object has room for them, and they hold nothing yet.
    unsafe {
        (&raw mut (*key).value).write(TimelineValue::Custom.into());
        (&raw mut (*key).engine).write(TimelineKeyInternals::new(Some(class)));
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_timeline_key_destruct(key: *mut TimelineKey) {
    // SAFETY: Its destructor is running, and nothing uses them after this.
    enter(|_| unsafe { (&raw mut (*key).engine).drop_in_place() });
}

/// Each engine class's constructor gives the key its first value.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_timeline_key_become(key: &TimelineKey, value: &TimelineValue) {
    key.value.set(*value);
    key.engine.origin.note_engine_class(key.object());
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_timeline_key_text(key: &TimelineKey, out: StringSink) {
    out.put(&*key.text());
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_timeline_key_set_text(key: &TimelineKey, text: Str<'_>) {
    key.set_text(text.bytes());
}

/// The numbers are lent until they are next set.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_timeline_key_easing(key: &TimelineKey, count: &mut usize) -> *const f32 {
    let easing = key.engine.easing.borrow();
    *count = easing.len();
    easing.as_ptr()
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_timeline_key_set_easing(key: &TimelineKey, numbers: *const f32, count: usize) {
    // SAFETY: The caller lends that many.
    key.engine.easing.replace(unsafe { slice(numbers, count) }.into());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_key_node(key: &TimelineKey) -> *const Node {
    enter(|cx| unpinned(key.node(cx)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_key_bind(key: &TimelineKey, node: Option<&Node>) {
    enter(|cx| key.bind(cx, node));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_key_track(key: &TimelineKey) -> *const TimelineTrack {
    enter(|cx| unpinned(key.track(cx)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_key_set_track(key: &TimelineKey, track: Option<&TimelineTrack>) {
    enter(|cx| key.set_track(cx, track));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_key_enter(key: &TimelineKey, next: Option<&TimelineKey>, frame: i32) {
    enter(|cx| key.pin().enter(cx, next.unwrap_or(key), frame));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_key_apply(key: &TimelineKey, fraction: f32) {
    enter(|cx| key.pin().apply(cx, fraction));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_timeline_key_ease(key: &TimelineKey, fraction: f32) -> f32 {
    key.ease(fraction)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_key_blend(key: &TimelineKey, fraction: f32) {
    enter(|cx| key.pin().blend(cx, fraction));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_key_announce(key: &TimelineKey) {
    enter(|cx| key.pin().with_player(cx, |cx, player| player.dispatch_announce(cx, key)));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_timeline_key_copy_timing(key: &TimelineKey, source: &TimelineKey) {
    key.copy_timing(source);
}

/// Gives the caller a reference.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_key_duplicate(key: &TimelineKey) -> Slot<TimelineKey> {
    enter(|cx| Some(key.duplicate(cx)).into())
}
