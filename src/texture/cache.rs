//! Textures by name, each loaded once.

use std::fmt::Write;
use std::path::Path;

use rustc_hash::FxHashMap;

use super::{Texture, create, default_format};
use crate::files::{self, LoadError, logged};
use crate::host::{Counted, Cx, Dialect, Pinned, Retained, dialect, engine_state, pool};
use crate::image_file::{self, Bitmap, Decoded, PixelFormat};

/// A file's texture is kept under its full path, and any other under the key that the game gave.
#[derive(Default)]
pub struct TextureCache {
    textures: FxHashMap<Box<[u8]>, Retained<Texture>>,
    /// What each name given to [`load`] led to, so that asking again need not resolve it.
    shortcuts: FxHashMap<Box<[u8]>, Pinned<Texture>>,
    /// The state of the search paths for which `shortcuts` holds.
    generation: u64,
}
engine_state!(TextureCache);

impl TextureCache {
    /// In order of key.
    pub fn entries(&self) -> Vec<(&[u8], &Texture)> {
        let mut entries: Vec<_> = self.textures.iter().map(|(key, texture)| (&**key, &**texture)).collect();
        entries.sort_unstable_by_key(|&(key, _)| key);
        entries
    }

    pub fn count(&self) -> usize {
        self.textures.len()
    }

    pub fn key_of(&self, texture: &Texture) -> Option<&[u8]> {
        self.textures.iter().find(|(_, other)| other.is(texture)).map(|(key, _)| &**key)
    }

    /// A line for each texture, and one for their total.
    pub fn report(&self) -> String {
        let (mut report, mut total) = (String::new(), 0);
        for (key, texture) in self.entries() {
            let (key, count, name) = (String::from_utf8_lossy(key), texture.object().reference_count(), texture.name());
            let (width, height) = (texture.pixels_wide.get() as usize, texture.pixels_high.get() as usize);
            let depth = texture.pixel_format().map_or(0, PixelFormat::bytes_per_pixel);
            let (bits, bytes) = (depth * 8, width * height * depth);
            writeln!(report, "\"{key}\" rc={count} id={name} {width} x {height} @ {bits} bpp => {} KB", bytes / 1024)
                .ok();
            total += bytes;
        }
        let (count, megabytes) = (self.count(), total as f32 / (1024.0 * 1024.0));
        report + &format!("TextureCache dumpDebugInfo: {count} textures, for {} KB ({megabytes:.2} MB)\n", total / 1024)
    }

    pub(super) fn at_path(&self, path: &Path) -> Option<Pinned<Texture>> {
        self.get(key_for(path))
    }

    fn get(&self, key: &[u8]) -> Option<Pinned<Texture>> {
        self.textures.get(key).map(|texture| texture.pin())
    }

    fn insert(&mut self, key: &[u8], texture: Retained<Texture>) -> Pinned<Texture> {
        let pinned = texture.pin();
        if self.textures.insert(key.into(), texture).is_some() {
            self.shortcuts.clear();
        }
        pinned
    }

    fn shortcut(&mut self, name: &[u8]) -> Option<Pinned<Texture>> {
        let generation = files::generation();
        if self.generation != generation {
            self.generation = generation;
            self.shortcuts.clear();
        }
        self.shortcuts.get(name).cloned()
    }
}

fn key_for(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

/// The texture of an image file. A failure is logged.
pub fn load(cx: &mut Cx, name: impl AsRef<[u8]>) -> Option<Pinned<Texture>> {
    logged(try_load(cx, name.as_ref()))
}

pub fn try_load(cx: &mut Cx, name: &[u8]) -> Result<Pinned<Texture>, LoadError> {
    if let Some(texture) = cx.state::<TextureCache>().shortcut(name) {
        return Ok(texture);
    }
    // 2.x takes a name that is no file for a full path, and so finds the textures that were added under a key.
    if dialect() == Dialect::V2
        && files::resolve(name).is_none()
        && let Some(texture) = find(cx, name)
    {
        return Ok(texture);
    }
    let path = files::locate(name)?;
    let texture = match cx.state::<TextureCache>().at_path(&path) {
        Some(texture) => texture,
        None => add_file(cx, &path, &image_file::load(path.as_path())?, default_format())
            .ok_or_else(|| LoadError::broken(name, "OpenGL did not take the picture"))?,
    };
    cx.state::<TextureCache>().shortcuts.insert(name.into(), texture.clone());
    Ok(texture)
}

pub(super) fn add_file(
    cx: &mut Cx,
    path: &Path,
    file: &Decoded,
    format: Option<PixelFormat>,
) -> Option<Pinned<Texture>> {
    let texture = create(cx)?;
    fill(cx, &texture, path, file, format).then(|| cx.state::<TextureCache>().insert(key_for(path), texture))
}

fn fill(cx: &mut Cx, texture: &Texture, path: &Path, file: &Decoded, format: Option<PixelFormat>) -> bool {
    let filled = texture.init_with_file(cx, file, format);
    match filled {
        true => texture.set_path(path.to_owned()),
        false => log::error!("{} did not become a texture", path.display()),
    }
    filled
}

/// The texture that the key already has, or else a new one of the bitmap, in the default format.
pub fn add_bitmap(cx: &mut Cx, key: impl AsRef<[u8]>, bitmap: &Bitmap) -> Option<Pinned<Texture>> {
    let resolved = if dialect() == Dialect::V2 { files::resolve(key.as_ref()) } else { None };
    let key = resolved.as_deref().map_or(key.as_ref(), key_for);
    if let Some(texture) = cx.state::<TextureCache>().get(key) {
        return Some(texture);
    }
    let texture = create(cx).filter(|texture| texture.init_converted(cx, bitmap, default_format()))?;
    if dialect() == Dialect::V2 {
        pool::autorelease(cx, texture.clone());
    }
    Some(cx.state::<TextureCache>().insert(key, texture))
}

/// Looks for the key as it is, and then as the name of a file. It loads nothing.
pub fn find(cx: &mut Cx, key: impl AsRef<[u8]>) -> Option<Pinned<Texture>> {
    let (cache, key) = (cx.state::<TextureCache>(), key.as_ref());
    cache.get(key).or_else(|| cache.shortcut(key)).or_else(|| cache.at_path(&files::resolve(key)?))
}

/// Reads the file again into the texture that it has, or loads it.
pub fn reload(cx: &mut Cx, name: &[u8]) -> bool {
    let Some(path) = logged(files::locate(name)) else { return false };
    match cx.state::<TextureCache>().at_path(&path) {
        Some(texture) => refill(cx, &texture, &path),
        None => load(cx, name).is_some(),
    }
}

/// Gives the texture of one key the picture and the key of another file.
pub fn rename(cx: &mut Cx, key: &[u8], file_name: &[u8]) {
    if let Some(texture) = find(cx, key)
        && let Some(path) = logged(files::locate(file_name))
        && refill(cx, &texture, &path)
    {
        let kept = texture.retain();
        remove_if(cx, |other| other.is(&*texture));
        cx.state::<TextureCache>().insert(key_for(&path), kept);
    }
}

/// Gives a texture the picture of a file, without the cache.
pub fn refill(cx: &mut Cx, texture: &Texture, path: &Path) -> bool {
    logged(image_file::load(path)).is_some_and(|file| fill(cx, texture, path, &file, default_format()))
}

pub fn remove(cx: &mut Cx, key: &[u8]) {
    if let Some(texture) = find(cx, key) {
        remove_if(cx, |other| other.is(&*texture));
    }
}

pub fn remove_if(cx: &mut Cx, unwanted: impl Fn(&Texture) -> bool) {
    let cache = cx.state::<TextureCache>();
    cache.shortcuts.retain(|_, texture| !unwanted(texture));
    cache.textures.retain(|_, texture| !unwanted(texture));
}
