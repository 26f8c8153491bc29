//! Loading files, and views of what they hold. A view lasts as long as its rig, and an index must be in range.

use std::ffi::c_void;
use std::ptr;
use std::rc::Rc;

use crate::armature::{
    self, BoneFrame, BonePose, BoneTrackTiming, Rig, RigDisplayKind, RigLibrary, RigMovementTiming, RigPicture,
    RigSheets,
};
use crate::files::logged;
use crate::geometry::{Size, Vec2};
use crate::host::{Cx, Dialect, HostData, Str, StringSink, dialect, enter};

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rigs_load(file: Str<'_>, sheets: RigSheets) {
    enter(|cx| logged(armature::load(cx, file.bytes(), sheets)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rigs_load_in_background(
    file: Str<'_>,
    sheets: RigSheets,
    report: extern "C-unwind" fn(&mut Cx, data: *mut c_void, progress: f32),
    data: HostData,
) {
    enter(|cx| {
        armature::load_in_background(cx, file.bytes(), sheets, move |cx, progress| {
            report(cx, data.pointer(), progress)
        });
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rigs_add_sheet(file: Str<'_>, list: Str<'_>, image: Str<'_>) {
    enter(|cx| logged(armature::add_sheet(cx, file.bytes(), list.bytes(), image.bytes())));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rigs_forget_file(file: Str<'_>) {
    enter(|cx| armature::forget_file(cx, file.bytes(), true));
}

/// 2.x leaves the sheets loaded.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rigs_forget_all() {
    enter(|cx| {
        let files = cx.state::<RigLibrary>().files();
        files.iter().for_each(|file| armature::forget_file(cx, file, dialect() == Dialect::V3));
    });
}

fn with_library<R>(body: impl FnOnce(&mut RigLibrary) -> R) -> R {
    enter(|cx| body(cx.state()))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rigs_load_their_sheets() -> bool {
    with_library(|library| library.loads_sheets)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rigs_position_scale() -> f32 {
    with_library(|library| library.position_scale.unwrap_or(1.0))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rigs_set_position_scale(scale: f32) {
    with_library(|library| library.position_scale = Some(scale));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rig_names(out: StringSink) {
    with_library(|library| library.rigs.keys().for_each(|name| out.put(name)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rig_named(name: Str<'_>) -> *const Rig {
    with_library(|library| library.rigs.get(&*name.text()).map_or(ptr::null(), Rc::as_ptr))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rig_forget(name: Str<'_>) {
    with_library(|library| library.rigs.remove(&*name.text()));
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_rig_retain(rig: *const Rig) {
    // SAFETY: Every rig that the host sees is in an `Rc`.
    unsafe { Rc::increment_strong_count(rig) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_rig_release(rig: *const Rig) {
    // SAFETY: The host has retained it.
    unsafe { Rc::decrement_strong_count(rig) }
}

#[repr(C)]
pub struct RigView<'a> {
    name: Str<'a>,
    version: f32,
    bones: usize,
    movements: usize,
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_rig_view(rig: &Rig) -> RigView<'_> {
    RigView { name: (&rig.name).into(), version: rig.version, bones: rig.bones.len(), movements: rig.movements.len() }
}

#[repr(C)]
pub struct RigBoneView<'a> {
    name: Str<'a>,
    parent: Str<'a>,
    rest: *mut BonePose,
    displays: usize,
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_rig_bone(rig: &Rig, bone: usize) -> RigBoneView<'_> {
    let bone = &rig.bones[bone];
    let (name, parent) = ((&bone.name).into(), (&bone.parent).into());
    RigBoneView { name, parent, rest: bone.rest.as_ptr(), displays: bone.displays.len() }
}

#[repr(C)]
pub struct RigDisplayView<'a> {
    kind: RigDisplayKind,
    name: Str<'a>,
    pose: BonePose,
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_rig_display(rig: &Rig, bone: usize, display: usize) -> RigDisplayView<'_> {
    let display = &rig.bones[bone].displays[display];
    RigDisplayView { kind: display.kind, name: (&display.name).into(), pose: display.pose }
}

#[repr(C)]
pub struct RigMovementView<'a> {
    name: Str<'a>,
    timing: *mut RigMovementTiming,
    tracks: usize,
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_rig_movement(rig: &Rig, movement: usize) -> RigMovementView<'_> {
    let movement = &rig.movements[movement];
    RigMovementView { name: (&movement.name).into(), timing: movement.timing.as_ptr(), tracks: movement.tracks.len() }
}

#[repr(C)]
pub struct RigTrackView<'a> {
    bone: Str<'a>,
    timing: *mut BoneTrackTiming,
    keys: usize,
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_rig_track(rig: &Rig, movement: usize, track: usize) -> RigTrackView<'_> {
    let track = &rig.movements[movement].tracks[track];
    RigTrackView { bone: (&track.bone).into(), timing: track.timing.as_ptr(), keys: track.keys.len() }
}

#[repr(C)]
pub struct RigKeyView<'a> {
    frame: *mut BoneFrame,
    event: Str<'a>,
    movement: Str<'a>,
    sound: Str<'a>,
    sound_effect: Str<'a>,
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_rig_key(rig: &Rig, movement: usize, track: usize, key: usize) -> RigKeyView<'_> {
    let key = &rig.movements[movement].tracks[track].keys[key];
    let [event, movement, sound, sound_effect] =
        [&key.event, &key.movement, &key.sound, &key.sound_effect].map(Str::from);
    RigKeyView { frame: key.frame.as_ptr(), event, movement, sound, sound_effect }
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_rig_blank_frame() -> BoneFrame {
    BoneFrame::default()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rig_picture_names(out: StringSink) {
    with_library(|library| library.pictures.keys().for_each(|name| out.put(name)));
}

/// Use it at once.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rig_picture_named(name: Str<'_>) -> *const RigPicture {
    with_library(|library| library.pictures.get(&*name.text()).map_or(ptr::null(), Rc::as_ptr))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rig_picture_forget(name: Str<'_>) {
    with_library(|library| library.pictures.remove(&*name.text()));
}

#[repr(C)]
pub struct RigPictureView<'a> {
    name: Str<'a>,
    size: Size,
    anchor: Vec2,
    contours: usize,
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_rig_picture_view(picture: &RigPicture) -> RigPictureView<'_> {
    let RigPicture { name, size, anchor, contours } = picture;
    RigPictureView { name: name.into(), size: *size, anchor: *anchor, contours: contours.len() }
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_rig_contour(picture: &RigPicture, contour: usize, count: &mut usize) -> *const Vec2 {
    *count = picture.contours[contour].len();
    picture.contours[contour].as_ptr()
}
