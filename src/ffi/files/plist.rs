//! Property lists. A function that makes one logs a failure and returns null.

use std::ffi::c_void;

use super::disk::succeeded;
use crate::files::{self, LoadError, logged};
use crate::host::Str;
use crate::plist::{self, Value};
use crate::value::Scalar;

/// Adds a value to one of the host's containers and, if it is a container too, returns it to be filled.
pub type PlistAdd = extern "C-unwind" fn(container: *mut c_void, key: Str<'_>, value: Scalar<'_>) -> *mut c_void;

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_plist_load(name: Str<'_>) -> Option<Box<Value>> {
    logged(plist::load(name)).map(Box::new)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_plist_load_aliases(name: Str<'_>) -> Option<Box<Value>> {
    logged(plist::load_aliases(name)).map(Box::new)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_plist_parse(bytes: Str<'_>) -> Option<Box<Value>> {
    logged(plist::parse(bytes.bytes()).map_err(|cause| LoadError::broken("a property list in memory", cause)))
        .map(Box::new)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_plist_free(_value: Option<Box<Value>>) {}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_plist_save(value: &Value, path: Str<'_>) -> bool {
    succeeded("write", path, files::write(path, &plist::to_xml(value)))
}

/// Copies the outermost dictionary, or array, into an empty one of the host's. False if there is none.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_plist_copy(
    root: Option<&Value>,
    as_dict: bool,
    container: *mut c_void,
    add: PlistAdd,
) -> bool {
    root.and_then(|root| root.outermost(as_dict)).map(|value| fill(value, container, add)).is_some()
}

fn fill(value: &Value, container: *mut c_void, add: PlistAdd) {
    for (key, child) in value.children() {
        fill(child, add(container, key.into(), child.scalar()), add);
    }
}
