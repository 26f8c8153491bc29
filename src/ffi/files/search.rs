//! Search paths, and finding files on them.

use std::ffi::c_void;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::files::{self, FileName, LoadError, Probe, Provider, Search, SearchList, path_of, places};
use crate::host::{Str, StringSink, slice};
use crate::platform;
use crate::plist;

/// Collects what a host function returns, through [`cocos_files_reply`].
pub struct FileReply(Vec<u8>);

fn reply_of(call: impl FnOnce(&mut FileReply)) -> Vec<u8> {
    let mut reply = FileReply(Vec::new());
    call(&mut reply);
    reply.0
}

fn path_reply(call: impl FnOnce(&mut FileReply)) -> Option<PathBuf> {
    let reply = reply_of(call);
    (!reply.is_empty()).then(|| path_of(&reply).into())
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_files_reply(reply: &mut FileReply, bytes: Str<'_>) {
    reply.0 = bytes.bytes().into();
}

/// The host's steps of a search. An empty reply from `try_place` means that the file is not there.
#[repr(C)]
pub struct FileProbe {
    host: *mut c_void,
    rename: extern "C-unwind" fn(host: *mut c_void, name: Str<'_>, reply: &mut FileReply),
    try_place: extern "C-unwind" fn(
        host: *mut c_void,
        name: Str<'_>,
        resolution: Str<'_>,
        folder: Str<'_>,
        reply: &mut FileReply,
    ),
}

impl Probe for FileProbe {
    fn rename(&self, name: &[u8]) -> Vec<u8> {
        reply_of(|reply| (self.rename)(self.host, name.into(), reply))
    }

    fn try_place(&self, name: &[u8], resolution: &[u8], folder: &[u8]) -> Option<PathBuf> {
        path_reply(|reply| (self.try_place)(self.host, name.into(), resolution.into(), folder.into(), reply))
    }
}

/// Finds and reads every file that the engine loads. An empty reply is a failure.
#[repr(C)]
pub struct FileProvider {
    resolve: extern "C-unwind" fn(name: Str<'_>, reply: &mut FileReply),
    read: extern "C-unwind" fn(path: Str<'_>, reply: &mut FileReply),
}

impl Provider for FileProvider {
    fn resolve(&self, name: &[u8]) -> Option<PathBuf> {
        path_reply(|reply| (self.resolve)(name.into(), reply))
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, LoadError> {
        let bytes = reply_of(|reply| (self.read)(path.name_bytes().into(), reply));
        if bytes.is_empty() { Err(LoadError::broken(path, "the game's FileUtils gave no data")) } else { Ok(bytes) }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_files_set_provider(provider: FileProvider) {
    files::set_provider(Arc::new(provider));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_get_list(list: SearchList, out: StringSink) {
    files::search().list(list).iter().for_each(|name| out.put(name));
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_files_set_list(list: SearchList, names: *const Str<'_>, count: usize) {
    // SAFETY: The caller lends that many names.
    let names = unsafe { slice(names, count) }.iter().map(|name| name.bytes().to_vec()).collect();
    files::configure(|search| match list {
        SearchList::Folders | SearchList::GivenFolders => search.set_folders(names),
        SearchList::Resolutions => search.set_resolutions(names),
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_files_add_folder(folder: Str<'_>, in_front: bool) {
    files::configure(|search| search.add_folder(folder.bytes(), in_front));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_files_add_resolution(resolution: Str<'_>, in_front: bool) {
    files::configure(|search| search.add_resolution(resolution.bytes(), in_front));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_files_remove_folder(folder: Str<'_>) {
    files::configure(|search| search.remove_folder(folder.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_files_remove_all_folders() {
    files::configure(Search::remove_all_folders);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_root(out: StringSink) {
    out.put(files::search().root());
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_files_set_root(root: Str<'_>) {
    files::configure(|search| search.set_root(root.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_alias(name: Str<'_>, out: StringSink) {
    out.put(files::search().alias(name.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_files_set_aliases(table: &plist::Value) {
    files::configure(|search| {
        search.set_aliases(table.entries().map(|(name, alias)| (name.into(), alias.bytes().into())))
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_writable_folder(out: StringSink) {
    out.put(places::writable_folder());
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_files_set_writable_folder(folder: Str<'_>) {
    places::set_writable_folder(Some(folder.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_files_purge() {
    files::purge();
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_files_reset() {
    files::reset();
}

/// Puts each cached name into one sink and its path into the other.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_cached(names: StringSink, paths: StringSink) {
    for (name, path) in files::cached() {
        names.put(name);
        paths.put(path.name_bytes());
    }
}

/// Puts the path if there is such a file. Otherwise an absolute name is put as it is, and another not at all.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_find(name: Str<'_>, probe: FileProbe, out: StringSink) {
    match files::find(name.bytes(), &probe) {
        Some(path) => out.put(path.name_bytes()),
        None if platform::is_absolute(name.bytes()) => out.put(name.bytes()),
        None => {}
    }
}

/// Puts nothing if there is no such folder.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_find_folder(name: Str<'_>, out: StringSink) {
    if let Some(folder) = files::search().find_folder(name.bytes()) {
        out.put(folder);
    }
}

/// Puts the folder, then the file name, that one step of a search tries.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_place(name: Str<'_>, resolution: Str<'_>, folder: Str<'_>, out: StringSink) {
    let (folder, file) = Search::place(name.bytes(), resolution.bytes(), folder.bytes());
    out.put(folder);
    out.put(file);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_join(folder: Str<'_>, name: Str<'_>, out: StringSink) {
    out.put(path_of(&folder).join(path_of(&name)).name_bytes());
}

/// The name as it is, in the folder of the other file.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_beside(name: Str<'_>, other_file: Str<'_>, out: StringSink) {
    out.put([&Search::place(other_file.bytes(), b"", b"").0, name.bytes()].concat());
}

/// From the last dot on, in lower case.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_files_extension(name: Str<'_>, out: StringSink) {
    if let Some(dot) = name.bytes().iter().rposition(|byte| *byte == b'.') {
        out.put(name.bytes()[dot..].to_ascii_lowercase());
    }
}
