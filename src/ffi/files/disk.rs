//! Reading, writing and managing files by their paths.

use std::ffi::c_void;
use std::io;
use std::sync::atomic::AtomicPtr;

use crate::files::{self, LoadError, PathTest, ReadStatus, background, disk, logged, path_of};
use crate::host::{Str, StringSink};
use crate::platform;

/// Logs a failure.
pub(super) fn succeeded(verb: &str, path: Str<'_>, result: io::Result<()>) -> bool {
    result.inspect_err(|error| log::error!("cannot {verb} \"{}\": {error}", path.text())).is_ok()
}

/// A relative path starts at the resource root.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_files_exists(path: Str<'_>, test: PathTest) -> bool {
    !path.bytes().is_empty() && test.passes(&path_of(files::search().root()).join(path_of(&path)))
}

/// Zero for an empty path, and -1 if nothing is there.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_files_size(path: Str<'_>) -> i64 {
    if path.bytes().is_empty() { 0 } else { path_of(&path).metadata().map_or(-1, |metadata| metadata.len() as i64) }
}

/// Reads the path that the host's search gave for a name. An empty path, or the name itself, may be a failed search.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_read(
    name: Str<'_>,
    path: Str<'_>,
    log_missing: bool,
    out: StringSink,
) -> ReadStatus {
    let Err(error) = disk::read(&path_of(&path)).map(|bytes| out.put(bytes)) else { return ReadStatus::Ok };
    match error.status() {
        ReadStatus::NotExists if log_missing => log::error!("{}", LoadError::missing(name)),
        ReadStatus::NotExists => {}
        _ => log::error!("{error}"),
    }
    error.status()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_read_from_zip(archive: Str<'_>, entry: Str<'_>, out: StringSink) -> bool {
    logged(disk::read_from_zip(&path_of(&archive), &entry.text())).map(|bytes| out.put(bytes)).is_some()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_write(path: Str<'_>, bytes: Str<'_>) -> bool {
    succeeded("write", path, files::write(path, bytes.bytes()))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_create_folder(path: Str<'_>) -> bool {
    succeeded("create", path, disk::create_folder(path.bytes()))
}

/// It is no error worth a message if nothing is there: games remove old saves without looking.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_remove(path: Str<'_>, contents: bool) -> bool {
    match disk::remove(&path_of(&path), contents) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => false,
        result => succeeded("remove", path, result),
    }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_rename(from: Str<'_>, to: Str<'_>) -> bool {
    succeeded("rename", from, disk::rename(&path_of(&from), &path_of(&to)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_list(folder: Str<'_>, recursive: bool, out: StringSink) {
    disk::list(folder.bytes(), recursive).iter().for_each(|path| out.put(path));
}

/// Calls `run` once, on the thread for file operations, after the jobs before it.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_in_background(job: *mut c_void, run: extern "C-unwind" fn(job: *mut c_void)) {
    let job = AtomicPtr::new(job);
    background::run(move || run(job.into_inner()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_finish_background() {
    background::finish();
}

/// The name by which `fopen` finds a file.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_name_for_c(path: Str, out: StringSink) {
    out.put(platform::name_for_c(path.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_files_is_absolute(path: Str) -> bool {
    platform::is_absolute(path.bytes())
}
