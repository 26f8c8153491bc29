//! Pictures in the host's memory. Any thread may call these, and each failure is logged.

mod capture;

use std::ffi::c_void;
use std::fmt::Display;

use crate::files::{self, logged};
use crate::host::{self, Dialect, Str, dialect};
use crate::image_file::{self, Bitmap, Decoded, ImageError, ImageFileType, PixelFormat};

/// A borrowed picture: tightly packed rows, the top one first.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ImageView<'a> {
    pixels: Str<'a>,
    width: u32,
    height: u32,
    format: PixelFormat,
    premultiplied: bool,
    /// The file that it came from, if any.
    pub path: Str<'a>,
}

impl ImageView<'_> {
    pub(super) fn to_bitmap(self) -> Result<Bitmap, ImageError> {
        let bitmap = Bitmap::copied(self.width, self.height, self.format, self.pixels.bytes())?;
        Ok(Bitmap { premultiplied: self.premultiplied, ..bitmap })
    }
}

/// Where an export puts the picture that it returns. `put` copies it and runs no game code.
#[repr(C)]
pub struct ImageSink {
    target: *mut c_void,
    put: extern "C-unwind" fn(target: *mut c_void, image: ImageView<'_>, file_type: ImageFileType),
}

impl ImageSink {
    pub(super) fn put(self, Decoded { bitmap, file_type, .. }: &Decoded, path: &[u8]) {
        // A `CCImage` knows only these two formats.
        let widen = dialect() == Dialect::V2 && bitmap.format != PixelFormat::Rgb888;
        let bitmap = bitmap.converted(if widen { PixelFormat::Rgba8888 } else { bitmap.format });
        let Bitmap { width, height, format, premultiplied, .. } = *bitmap;
        let (pixels, path) = (Str::from(&bitmap.pixels), Str::from(path));
        (self.put)(self.target, ImageView { pixels, width, height, format, premultiplied, path }, *file_type);
    }
}

/// Logs that something could not be done, and why.
pub(super) fn or_log<T>(what: impl Display, result: Result<T, impl Display>) -> Option<T> {
    result.inspect_err(|cause| log::error!("cannot {what}: {cause}")).ok()
}

/// Pixels whose length the API leaves to be worked out. They are empty if the size is not a picture's.
///
/// # Safety
/// Unless it is null, `data` holds a picture of that format and size for the lifetime.
pub(super) unsafe fn pixels_at<'a>(data: *const c_void, format: PixelFormat, [width, height]: [u32; 2]) -> &'a [u8] {
    let length = image_file::check_size(width, height).map_or(0, |()| format.bytes_for(width, height));
    // SAFETY: The caller promises it.
    unsafe { host::slice(data.cast(), length) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_image_load(name: Str, out: ImageSink) -> bool {
    let loaded = files::locate(name.bytes()).and_then(|path| Ok((image_file::load(&path)?, path)));
    logged(loaded).map(|(file, path)| out.put(&file, path.as_os_str().as_encoded_bytes())).is_some()
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_image_decode(data: *const c_void, length: isize, out: ImageSink) -> bool {
    // SAFETY: The caller lends that many bytes.
    let bytes = unsafe { host::slice(data.cast(), length.max(0) as usize) };
    or_log("decode an image in memory", image_file::decode(bytes, dialect())).map(|file| out.put(&file, b"")).is_some()
}

/// `data` is RGBA8888.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_image_from_pixels(
    data: *const c_void,
    width: u32,
    height: u32,
    premultiplied: bool,
    out: ImageSink,
) -> bool {
    // SAFETY: The caller lends a picture of that size.
    let pixels = unsafe { pixels_at(data, PixelFormat::Rgba8888, [width, height]) };
    let bitmap = or_log("make an image of raw pixels", Bitmap::copied(width, height, PixelFormat::Rgba8888, pixels));
    let raw = |bitmap| Decoded::new(Bitmap { premultiplied, ..bitmap }, ImageFileType::Raw);
    bitmap.map(|bitmap| out.put(&raw(bitmap), b"")).is_some()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_image_save(image: ImageView, path: Str, opaque: bool) -> bool {
    let saved = image.to_bitmap().and_then(|bitmap| bitmap.save(files::path_of(&path), opaque));
    or_log(format_args!("save the image {}", path.text()), saved).is_some()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_image_set_png_premultiplication(enabled: bool) {
    image_file::set_png_premultiplication(enabled);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_image_set_pvr_premultiplied(premultiplied: bool) {
    image_file::set_pvr_premultiplied(premultiplied);
}
