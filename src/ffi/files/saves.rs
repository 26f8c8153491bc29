//! The one `UserDefault.xml`.

use crate::files::FileName;
use crate::files::saves::{SaveFile, reopen_shared, shared_path, with_shared};
use crate::host::{Str, StringSink};
use crate::value::{Scalar, ValueKind};

/// Creates the file if there is none. The folder of the first call holds for the whole process.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_saves_open(folder: Str<'_>) {
    reopen_shared(folder.bytes());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_saves_path(out: StringSink) {
    out.put(shared_path().name_bytes());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_saves_number(key: Str<'_>, kind: ValueKind, default_value: f64) -> f64 {
    with_shared(|file| file.number(key.bytes(), kind)).unwrap_or(default_value)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_saves_text(key: Str<'_>, default_value: Str<'_>, out: StringSink) {
    with_shared(|file| out.put(file.text(key.bytes()).unwrap_or(default_value.bytes())));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_saves_data(key: Str<'_>, default_value: Str<'_>, out: StringSink) {
    out.put(with_shared(|file| file.data(key.bytes())).as_deref().unwrap_or(default_value.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_saves_set(key: Str<'_>, value: Scalar<'_>) {
    with_shared(|file| file.set(key.bytes(), value));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_saves_set_data(key: Str<'_>, data: Str<'_>) {
    with_shared(|file| file.set_data(key.bytes(), data.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_saves_remove(key: Str<'_>) {
    with_shared(|file| file.remove(key.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_saves_flush() {
    with_shared(SaveFile::flush);
}
