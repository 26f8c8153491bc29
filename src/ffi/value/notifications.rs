//! Notification centers.

use std::ffi::c_void;

use crate::host::{Cx, HostData, Object, Str, dialect, enter};
use crate::value::{Interest, NotificationCenter, Sender};

#[unsafe(no_mangle)]
pub extern "C" fn cocos_notification_center_new() -> Box<NotificationCenter> {
    Box::default()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_notification_center_free(center: Box<NotificationCenter>) {
    enter(|_| drop(center));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_notification_center_add(
    center: &mut NotificationCenter,
    target: Option<&Object>,
    name: Str<'_>,
    interest: Interest,
    observer: HostData,
    notify: extern "C-unwind" fn(cx: &mut Cx, observer: *mut c_void, sender: Sender),
) {
    let callback = move |cx: &mut Cx, sender| notify(cx, observer.pointer(), sender);
    enter(|cx| match target {
        Some(target) => center.add(cx, dialect(), target, name.bytes(), interest, callback),
        None => log::error!("addObserver: the target for \"{}\" is null", name.text()),
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_notification_center_remove(
    center: &mut NotificationCenter,
    target: Option<&Object>,
    name: Str<'_>,
) {
    enter(|_| target.map(|target| center.remove(target, name.bytes())));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_notification_center_remove_all(
    center: &mut NotificationCenter,
    target: Option<&Object>,
) -> usize {
    enter(|_| target.map_or(0, |target| center.remove_all(target)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_notification_center_post(
    center: *const NotificationCenter,
    name: Str<'_>,
    sender: Sender,
) {
    // SAFETY: The center is alive, and the borrow ends before an observer can change or free it.
    let delivery = unsafe { (*center).post(name.bytes(), sender) };
    enter(|cx| delivery.run(cx));
}

/// -1 if the name has no observer.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_notification_center_first_handler(center: &NotificationCenter, name: Str<'_>) -> i32 {
    center.first_handler(name.bytes()).unwrap_or(-1)
}
