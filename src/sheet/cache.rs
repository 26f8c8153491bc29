//! Sprite frames by name.

use std::path::Path;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{NINE_PATCH_SUFFIX, Sheet, SpriteFrame, create_frame};
use crate::files::{self, LoadError, logged};
use crate::host::{Counted, Cx, Dialect, Pinned, Retained, dialect, engine_state};
use crate::plist::{self, Value};
use crate::texture::{self, Texture};

type Name = Box<[u8]>;

#[derive(Default)]
pub struct FrameCache {
    frames: FxHashMap<Name, Retained<SpriteFrame>>,
    aliases: FxHashMap<Name, Name>,
    /// The names of the frames in each sheet that has been loaded.
    sheets: FxHashMap<Name, Rc<[Name]>>,
}
engine_state!(FrameCache);

/// The texture of a sheet's frames.
#[derive(Clone, Copy)]
pub enum SheetTexture<'a> {
    NamedInSheet,
    File(&'a [u8]),
    Loaded(&'a Texture),
}

impl FrameCache {
    pub fn get(&self, name: &[u8]) -> Option<Pinned<SpriteFrame>> {
        self.frames.get(name).or_else(|| self.frames.get(self.aliases.get(name)?)).map(|frame| frame.pin())
    }

    /// Like `get`, for a caller that cannot do without the frame.
    pub fn require(&self, name: &[u8]) -> Option<Pinned<SpriteFrame>> {
        let frame = self.get(name);
        if frame.is_none() {
            log::error!("no loaded sprite sheet has a frame named \"{}\"", String::from_utf8_lossy(name));
        }
        frame
    }

    pub fn insert(&mut self, name: &[u8], frame: Retained<SpriteFrame>) {
        self.frames.insert(name.into(), frame);
    }

    /// Whether the sheet was loaded, and has lost no frame since.
    pub fn has_sheet(&self, file: &[u8]) -> bool {
        self.sheets.get(file).is_some_and(|names| names.iter().all(|name| self.frames.contains_key(name)))
    }

    /// In 2.x, an alias stands for its frame here too.
    pub fn remove(&mut self, name: &[u8]) {
        let real_name = self.aliases.get(name).filter(|_| dialect() == Dialect::V2);
        self.frames.remove(real_name.map_or(name, |real_name| real_name));
    }

    pub fn remove_if(&mut self, unwanted: impl Fn(&SpriteFrame) -> bool) {
        self.frames.retain(|_, frame| !unwanted(frame));
    }
}

/// Adds a sheet's frames, unless they are all there already. A failure is logged.
pub fn load(cx: &mut Cx, file: &[u8], texture: SheetTexture) -> bool {
    logged(try_load(cx, file, texture)).is_some()
}

pub fn try_load(cx: &mut Cx, file: &[u8], texture: SheetTexture) -> Result<(), LoadError> {
    if cx.state::<FrameCache>().has_sheet(file) {
        return Ok(());
    }
    let sheet = read(file)?;
    let texture = match texture {
        SheetTexture::NamedInSheet => load_texture(cx, &sheet, &texture_file(&sheet, file))?,
        SheetTexture::File(name) => load_texture(cx, &sheet, name)?,
        SheetTexture::Loaded(texture) => texture.pin(),
    };
    let names = sheet.frames.iter().map(|frame| frame.name.as_slice().into()).collect();
    cx.state::<FrameCache>().sheets.insert(file.into(), names);
    add_frames(cx, sheet, &texture);
    Ok(())
}

/// Reads a loaded sheet and its texture from their files again.
pub fn reload(cx: &mut Cx, file: &[u8]) -> bool {
    let cache = cx.state::<FrameCache>();
    let Some(names) = cache.sheets.remove(file) else { return false };
    names.iter().for_each(|name| _ = cache.frames.remove(name));
    logged(read(file)).is_some_and(|sheet| texture::reload(cx, &texture_file(&sheet, file)))
        && load(cx, file, SheetTexture::NamedInSheet)
}

/// A name that is taken keeps its frame.
pub fn add_frames(cx: &mut Cx, sheet: Sheet, texture: &Texture) {
    for entry in sheet.frames {
        if cx.state::<FrameCache>().frames.contains_key(entry.name.as_slice()) {
            continue;
        }
        let Some(frame) = create_frame(cx) else { return };
        frame.texture.set(cx, Some(texture));
        frame.place(entry.shape, entry.rotated);
        frame.is_nine_patch.set(entry.name.ends_with(NINE_PATCH_SUFFIX));
        if dialect() == Dialect::V3 {
            frame.set_mesh(entry.mesh);
            frame.anchor.set(entry.anchor.unwrap_or(frame.anchor.get()));
        }
        let cache = cx.state::<FrameCache>();
        cache.aliases.extend(entry.aliases.into_iter().map(|alias| (alias.into(), entry.name.as_slice().into())));
        cache.insert(&entry.name, frame);
    }
}

/// Removes the frames that a sheet lists, whichever sheet they came from.
pub fn remove_frames_listed(cx: &mut Cx, sheet: &Value) {
    let cache = cx.state::<FrameCache>();
    sheet["frames"].entries().for_each(|(name, _)| _ = cache.frames.remove(name));
}

fn read(file: &[u8]) -> Result<Sheet, LoadError> {
    let parse = |root| Sheet::parse(&root).map_err(|cause| LoadError::broken(as_path(file), cause));
    plist::load(file).and_then(parse)
}

fn texture_file(sheet: &Sheet, sheet_file: &[u8]) -> Vec<u8> {
    let path = match sheet.texture_file.as_slice() {
        [] => as_path(sheet_file).with_extension("png"),
        name => files::beside(name, sheet_file),
    };
    path.into_os_string().into_encoded_bytes()
}

fn as_path(name: &[u8]) -> std::path::PathBuf {
    Path::new(&*String::from_utf8_lossy(name)).to_owned()
}

/// 3.x loads it in the pixel format that the sheet asks for.
fn load_texture(cx: &mut Cx, sheet: &Sheet, file: &[u8]) -> Result<Pinned<Texture>, LoadError> {
    let usual = texture::default_format();
    texture::set_default_format(sheet.pixel_format.filter(|_| dialect() == Dialect::V3).or(usual));
    let texture = texture::try_load(cx, file);
    texture::set_default_format(usual);
    texture
}
