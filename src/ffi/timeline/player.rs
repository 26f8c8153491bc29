//! `ActionTimeline`.

use std::ffi::c_void;
use std::rc::Rc;

use crate::action::{Action, ActionBody};
use crate::host::{Counted, Cx, HostData, Str, enter, unpinned};
use crate::timeline::{Cue, EventCue, TimelineAction, TimelineClass, TimelineClip};
use crate::timeline::{TimelineKey, TimelinePlayer, TimelineTrack};

/// One of the game's functions. `call` is null if it is empty.
#[repr(C)]
pub struct TimelineCallback {
    data: HostData,
    call: Option<extern "C-unwind" fn(&mut Cx, data: *mut c_void)>,
}

impl TimelineCallback {
    fn into_cue(self) -> Option<Cue> {
        let (call, data) = (self.call?, self.data);
        Some(Rc::new(move |cx| call(cx, data.pointer())))
    }
}

fn with_player<R>(action: &Action, body: impl FnOnce(&mut Cx, TimelineAction<'_>) -> R) -> R {
    enter(|cx| body(cx, TimelineAction::of(&action.pin()).expect("only an ActionTimeline calls")))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_timeline_construct(
    action: &Action,
    room: *mut TimelinePlayer,
    class: &'static TimelineClass,
) {
    let player = TimelinePlayer::new(Some(class));
    player.engine.origin.note_engine_class(action.object());
    // SAFETY: The room is part of the action's object, whose destructor calls `cocos_timeline_destruct`.
    unsafe {
        room.write(player);
        if let ActionBody::Hosted { behavior, .. } = &action.body {
            behavior.set(Some(&*room));
        }
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_timeline_destruct(action: &Action, player: *mut TimelinePlayer) {
    // SAFETY: The action no longer refers to the player, and nothing uses that after this.
    enter(|_| unsafe {
        if let ActionBody::Hosted { behavior, .. } = &action.body {
            behavior.set(None);
        }
        player.drop_in_place();
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_play(action: &Action, start: i32, end: i32, from: i32, looping: bool) {
    with_player(action, |cx, player| player.play(cx, start, end, from, looping));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_hold(action: &Action, frame: i32) {
    with_player(action, |cx, player| player.hold(cx, frame));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_timeline_set_frame(player: &TimelinePlayer, frame: i32) {
    player.set_frame(frame);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_seek(action: &Action, frame: i32) {
    with_player(action, |cx, player| player.seek(cx, frame));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_advance(action: &Action, frame: i32) {
    with_player(action, |cx, player| player.advance(cx, frame));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_end_frame(action: &Action, frame: i32) {
    with_player(action, |cx, player| player.end_frame(cx, frame));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_announce(action: &Action, key: &TimelineKey) {
    with_player(action, |cx, player| player.announce(cx, &key.pin()));
}

/// Null past the end.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_timeline_track(player: &TimelinePlayer, position: usize) -> *const TimelineTrack {
    unpinned(player.track(position))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_add_track(action: &Action, track: Option<&TimelineTrack>) {
    with_player(action, |cx, player| track.map(|track| player.add_track(cx, track)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_remove_track(action: &Action, track: Option<&TimelineTrack>) {
    with_player(action, |cx, player| track.map(|track| player.remove_track(cx, track)));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_timeline_has_clip(player: &TimelinePlayer, name: Str<'_>) -> bool {
    player.cues().clip(name.bytes()).is_some()
}

/// Logs an error, and leaves `out` alone, if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_timeline_clip(player: &TimelinePlayer, name: Str<'_>, out: &mut TimelineClip) -> bool {
    player.cues().require_clip(name.bytes()).map(|clip| *out = clip).is_some()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_add_clip(
    player: &TimelinePlayer,
    name: Str<'_>,
    clip: TimelineClip,
    on_end: TimelineCallback,
) -> bool {
    enter(|_| player.cues().add_clip(name.bytes(), clip, on_end.into_cue()))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_remove_clip(player: &TimelinePlayer, name: Str<'_>) {
    enter(|_| player.cues().remove_clip(name.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_on_clip_end(
    player: &TimelinePlayer,
    name: Str<'_>,
    callback: TimelineCallback,
) -> bool {
    enter(|_| player.cues().set_clip_end(name.bytes(), callback.into_cue()))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_on_event(
    player: &TimelinePlayer,
    data: HostData,
    call: Option<extern "C-unwind" fn(&mut Cx, data: *mut c_void, key: &TimelineKey)>,
) {
    let cue = move |call: extern "C-unwind" fn(&mut Cx, _, &TimelineKey)| -> EventCue {
        Rc::new(move |cx, key| call(cx, data.pointer(), key))
    };
    enter(|_| player.cues().on_event = call.map(cue));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_on_last_frame(player: &TimelinePlayer, callback: TimelineCallback) {
    enter(|_| player.cues().on_last_frame = callback.into_cue());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_on_frame_end(
    player: &TimelinePlayer,
    frame: i32,
    name: Str<'_>,
    callback: TimelineCallback,
) {
    enter(|_| player.cues().add_frame_end(frame, name.bytes(), callback.into_cue()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_remove_frame_end(player: &TimelinePlayer, frame: i32, name: Str<'_>) {
    enter(|_| player.cues().remove_frame_end(frame, name.bytes()));
}

/// Those of one frame, or of all if `frame` is null.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timeline_clear_frame_ends(player: &TimelinePlayer, frame: Option<&i32>) {
    enter(|_| player.cues().clear_frame_ends(frame.copied()));
}
