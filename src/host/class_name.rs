//! A C++ object's class, from the type information that the Itanium ABI keeps before a vtable.

use std::ffi::{CStr, c_char, c_void};

use super::Object;

/// The words before the address that a vtable pointer holds.
#[repr(C)]
#[derive(Clone, Copy)]
pub(super) struct VtablePrefix {
    /// From this base of an object to its start.
    pub offset_to_top: isize,
    /// Null without RTTI. The second word of a `type_info` is its mangled name.
    pub type_info: *const [*const c_char; 2],
}

impl VtablePrefix {
    /// # Safety
    /// The pointer is null, or was a C++ object's vtable pointer.
    pub unsafe fn of(vtable: *const c_void) -> Option<Self> {
        // SAFETY: Vtables last as long as the program.
        (cfg!(not(target_env = "msvc")) && !vtable.is_null()).then(|| unsafe { vtable.cast::<Self>().sub(1).read() })
    }

    pub fn class_name(self) -> Option<String> {
        // SAFETY: So do a `type_info` and its name.
        let mangled = unsafe { CStr::from_ptr(self.type_info.as_ref()?[1]) }.to_str().ok()?;
        // GCC stars the name of a class that is local to its file.
        cpp_demangle::Symbol::new(mangled.trim_start_matches('*')).ok()?.demangle().ok()
    }
}

impl Object {
    /// `None` unless C++ made it.
    pub(crate) fn class_name(&self) -> Option<String> {
        // SAFETY: The header starts with the host's vtable pointer, or with null.
        unsafe { VtablePrefix::of(self.vtable()) }?.class_name()
    }
}
