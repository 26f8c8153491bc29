//! `Timeline`.

use crate::action::Action;
use crate::host::{Counted, Slot, enter, unpinned};
use crate::node::Node;
use crate::timeline::{TimelineClass, TimelineKey, TimelineTrack, TimelineTrackInternals};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_timeline_track_construct(track: *mut TimelineTrack, class: &'static TimelineClass) {
    // SAFETY: The object has room for the engine's words, and the host has filled in the rest.
    let track = unsafe {
        (&raw mut (*track).engine).write(TimelineTrackInternals::new(Some(class)));
        &*track
    };
    track.engine.origin.note_engine_class(track.object());
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_timeline_track_destruct(track: *mut TimelineTrack) {
    // SAFETY: Its destructor is running, and nothing uses them after this.
    enter(|_| unsafe { (&raw mut (*track).engine).drop_in_place() });
}

/// Null past the end.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_timeline_track_key(track: &TimelineTrack, position: usize) -> *const TimelineKey {
    unpinned(track.key(position))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_track_insert(track: &TimelineTrack, key: Option<&TimelineKey>, at: usize) {
    enter(|cx| key.map(|key| track.insert(cx, key, at)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_track_remove(track: &TimelineTrack, key: Option<&TimelineKey>) {
    enter(|cx| key.map(|key| track.remove(cx, &key.pin())));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_track_player(track: &TimelineTrack) -> *const Action {
    enter(|cx| unpinned(track.player(cx)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_track_set_player(track: &TimelineTrack, player: Option<&Action>) {
    enter(|cx| track.set_player(cx, player));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_track_node(track: &TimelineTrack) -> *const Node {
    enter(|cx| unpinned(track.node(cx)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_track_bind(track: &TimelineTrack, node: Option<&Node>) {
    enter(|cx| track.pin().bind(cx, node.map(Node::pin).as_deref()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_track_seek(track: &TimelineTrack, frame: i32) {
    enter(|cx| track.pin().seek(cx, frame));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_track_advance(track: &TimelineTrack, frame: i32) {
    enter(|cx| track.pin().advance(cx, frame));
}

/// Gives the caller a reference.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_track_duplicate(track: &TimelineTrack) -> Slot<TimelineTrack> {
    enter(|cx| Some(track.pin().duplicate(cx)).into())
}
