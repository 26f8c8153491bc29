//! Text fields and what is typed into them.

use std::ffi::c_void;
use std::ptr;

use crate::host::{Cx, Str, dialect, enter};
use crate::view::ime::{self, ImeClass, TextFields};

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ime_add(delegate: *mut c_void, table: &'static ImeClass) {
    enter(|cx| cx.state::<TextFields>().add(delegate, table));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ime_remove(delegate: *mut c_void) {
    enter(|cx| cx.state::<TextFields>().remove(delegate));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ime_attach(delegate: *mut c_void) -> bool {
    enter(|cx| ime::attach(cx, delegate, dialect()))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ime_detach(delegate: *mut c_void) -> bool {
    enter(|cx| ime::detach(cx, delegate))
}

/// The delegate that has the keyboard, or null.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ime_attached() -> *mut c_void {
    enter(|cx| cx.state::<TextFields>().attached().unwrap_or(ptr::null_mut()))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ime_insert_text(text: Str) {
    enter(|cx| ime::insert_text(cx, text.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ime_delete_backward() {
    enter(ime::delete_backward);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ime_control_key(code: i32) {
    enter(|cx| ime::control_key(cx, code));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ime_for_each(
    visit: extern "C-unwind" fn(cx: &mut Cx, data: *mut c_void, delegate: *mut c_void),
    data: *mut c_void,
) {
    enter(|cx| ime::for_each_field(cx, |cx, delegate| visit(cx, data, delegate)));
}
