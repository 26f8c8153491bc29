//! The version, errors, and the strings that C is lent.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::thread::LocalKey;

use crate::api::Result;

/// The version of this header. It grows when functions are added.
pub const COCOS_RS_ABI_VERSION: u32 = 1;

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
    static LENT: RefCell<CString> = RefCell::default();
}

fn store(place: &'static LocalKey<RefCell<CString>>, text: &str) -> *const c_char {
    place.set(CString::new(text.replace('\0', "")).unwrap_or_default());
    place.with_borrow(|text| text.as_ptr())
}

pub(super) fn lend(text: &str) -> *const c_char {
    store(&LENT, text)
}

/// Runs the body of an export. A failure is recorded under the export's name, and gives the type's zero.
pub(super) fn attempt<T: Default, F: FnOnce() -> Result<T>>(body: F) -> T {
    body().unwrap_or_else(|error| {
        let export = std::any::type_name::<F>().split("::").find(|part| part.starts_with("cocos_rs_"));
        let message = format!("{}: {error}", export.unwrap_or_default());
        crate::app::install_logger();
        log::error!("{message}");
        store(&LAST_ERROR, &message);
        T::default()
    })
}

/// The library's COCOS_RS_ABI_VERSION. It serves a program whose own is no higher.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_rs_abi_version() -> u32 {
    COCOS_RS_ABI_VERSION
}

/// Why the latest call that failed did so, or an empty string. It lasts until the next failure.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_rs_last_error() -> *const c_char {
    LAST_ERROR.with_borrow(|text| text.as_ptr())
}
