//! Windows.

mod desktop;
mod names;

use std::os::windows::io::AsRawHandle;
use std::path::{Path, PathBuf};
use std::{env, io, ptr};

pub use desktop::*;
pub use names::*;
use windows_sys::Win32::Globalization::{GetUserDefaultUILanguage, LCIDToLocaleName};
use windows_sys::Win32::Storage::FileSystem::{
    GetFileVersionInfoSizeW, GetFileVersionInfoW, VS_FIXEDFILEINFO, VerQueryValueW,
};
use windows_sys::Win32::System::Diagnostics::Debug::OutputDebugStringW;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::GetActiveWindow;
use windows_sys::Win32::UI::Shell::ShellExecuteW;
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_OK, MessageBoxW, SW_SHOWNORMAL};
use windows_sys::w;
use winit::platform::windows::IconExtWindows;
use winit::window::Icon;

use super::Alias;
use crate::host::Dialect;

fn wide(text: &str) -> Vec<u16> {
    text.encode_utf16().chain([0]).collect()
}

pub fn saves_folder(executable: &Path) -> PathBuf {
    match env::var_os("LOCALAPPDATA").filter(|folder| !folder.is_empty()) {
        Some(base) => Path::new(&base).join(executable.file_stem().unwrap_or_default()),
        None => executable.with_file_name(""),
    }
}

/// For when no `Resources` is beside the executable. Games were shipped with their files around it, and Visual Studio
/// started them in the folder of their files.
pub fn other_resource_folder(executable: &Path, dialect: Dialect) -> PathBuf {
    env::current_dir().ok().filter(|_| dialect == Dialect::V2).unwrap_or_else(|| executable.with_file_name(""))
}

pub fn font_aliases() -> Vec<Alias> {
    super::sans_serif_is(&["Arial", "Segoe UI", "Microsoft YaHei", "Yu Gothic", "Malgun Gothic"])
}

pub fn open_sound<T: Send + 'static>(open: fn() -> T) -> T {
    open()
}

/// By the name that a stock `game.rc` gives it.
pub fn executable_icon() -> Option<Icon> {
    Icon::from_resource_name("GLFW_ICON", None).ok()
}

/// The four numbers of the file version in its resources.
pub fn executable_version() -> Option<String> {
    let file = wide(env::current_exe().ok()?.to_str()?);
    // SAFETY: The strings end in zero, the block has the size that is passed, and the answer points into the block.
    let info = unsafe {
        let size = GetFileVersionInfoSizeW(file.as_ptr(), ptr::null_mut());
        let (mut block, mut info, mut length) = (vec![0_u32; size.div_ceil(4) as usize], ptr::null_mut(), 0);
        let is_there = GetFileVersionInfoW(file.as_ptr(), 0, size, block.as_mut_ptr().cast()) != 0
            && VerQueryValueW(block.as_ptr().cast(), w!("\\"), &mut info, &mut length) != 0
            && length as usize >= size_of::<VS_FIXEDFILEINFO>();
        is_there.then(|| info.cast::<VS_FIXEDFILEINFO>().read_unaligned())?
    };
    let [high, low] = [info.dwFileVersionMS, info.dwFileVersionLS];
    Some(format!("{}.{}.{}.{}", high >> 16, high as u16, low >> 16, low as u16))
}

pub fn locale() -> String {
    let mut name = [0; 85];
    // SAFETY: The buffer has the length that is passed.
    let length =
        unsafe { LCIDToLocaleName(GetUserDefaultUILanguage().into(), name.as_mut_ptr(), name.len() as i32, 0) };
    String::from_utf16_lossy(&name[..(length as usize).saturating_sub(1)])
}

pub fn open_url(url: &str) -> io::Result<()> {
    const LAST_ERROR_CODE: usize = 32;
    let (url, none) = (wide(url), ptr::null());
    // SAFETY: The strings end in zero.
    let result = unsafe { ShellExecuteW(ptr::null_mut(), w!("open"), url.as_ptr(), none, none, SW_SHOWNORMAL) };
    if result.addr() > LAST_ERROR_CODE { Ok(()) } else { Err(io::Error::last_os_error()) }
}

pub fn show_message(title: &str, text: &str) -> bool {
    // SAFETY: The strings end in zero.
    unsafe { MessageBoxW(GetActiveWindow(), wide(text).as_ptr(), wide(title).as_ptr(), MB_OK) != 0 }
}

/// A program that is started from the desktop has no console.
pub fn has_standard_error() -> bool {
    !io::stderr().as_raw_handle().is_null()
}

pub fn tell_debugger(line: &[u8]) {
    // SAFETY: The string ends in zero.
    unsafe { OutputDebugStringW(wide(&(String::from_utf8_lossy(line) + "\n")).as_ptr()) }
}
