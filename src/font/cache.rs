//! Loads each font once. A function that gives `None` has logged why.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{BmFont, Decoration, Face, FontAtlas, MAX_FONT_SIZE, MAX_OUTLINE, ScaledFont, system};
use crate::files::{self, LoadError, logged};
use crate::geometry::Vec2;
use crate::host::{Counted, Cx, engine_state};
use crate::texture;

/// How many atlases are kept before those that no label uses are dropped. A game may animate a font's size.
const ATLASES_KEPT: usize = 64;

pub type SharedAtlas = Rc<RefCell<FontAtlas>>;

#[derive(PartialEq, Eq, Hash)]
enum Font {
    /// By the address of its face, which the atlas keeps alive.
    Outlines {
        face: usize,
        size: u32,
        outline: u32,
        glow: bool,
    },
    Bitmap {
        path: Arc<Path>,
        offset: [u32; 2],
    },
}

#[derive(Default)]
struct Fonts {
    files: FxHashMap<Arc<Path>, Arc<Face>>,
    installed: FxHashMap<String, Option<Arc<Face>>>,
    /// Also by content scale.
    atlases: FxHashMap<(Font, u32), SharedAtlas>,
}
engine_state!(Fonts);

/// Forgets every font. Labels keep those that they are using.
pub fn purge(cx: &mut Cx) {
    *cx.state::<Fonts>() = Fonts::default();
}

/// Has the next label that asks for this font read its file again.
pub fn forget(cx: &mut Cx, file: &str) {
    let (Some(path), fonts) = (files::resolve_shared(file), cx.state::<Fonts>()) else { return };
    let address = fonts.files.remove(&path).map(|face| Arc::as_ptr(&face).addr());
    fonts.atlases.retain(|(font, _), _| match font {
        Font::Outlines { face, .. } => Some(*face) != address,
        Font::Bitmap { path: other, .. } => *other != path,
    });
}

/// The same for a `.fnt` file, whose images are read again at once.
pub fn reload_bitmap(cx: &mut Cx, file: &str) {
    forget(cx, file);
    for image in load_bmfont(file).into_iter().flat_map(|font| font.pages) {
        texture::reload(cx, image.as_bytes());
    }
}

/// `size` is in pixels.
pub fn true_type_atlas(cx: &mut Cx, file: &str, size: f32, decoration: Decoration) -> Option<SharedAtlas> {
    let face = face_in_file(cx, file)?;
    outline_atlas(cx, file, face, size, decoration)
}

/// `name` is a font file of the game's or an installed family. The default font stands in for one that is missing.
pub fn system_atlas(cx: &mut Cx, name: &str, size: f32, decoration: Decoration) -> Option<SharedAtlas> {
    let is_font = |extension: &str| ["ttf", "otf", "ttc"].iter().any(|known| extension.eq_ignore_ascii_case(known));
    let is_file = name.rsplit('.').next().is_some_and(is_font) && files::resolve_shared(name).is_some();
    let face = is_file.then(|| face_in_file(cx, name)).flatten().or_else(|| installed_face(cx, name))?;
    outline_atlas(cx, name, face, size, decoration)
}

/// `offset` is where the font lies within its image, in pixels.
pub fn bitmap_atlas(cx: &mut Cx, file: &str, offset: Vec2) -> Option<SharedAtlas> {
    let key = Font::Bitmap { path: locate(file)?, offset: [offset.x.to_bits(), offset.y.to_bits()] };
    cached(cx, key, |cx| {
        let font = load_bmfont(file)?;
        let pages = font.pages.iter().map(|image| Some(texture::load(cx, image)?.retain())).collect::<Option<_>>()?;
        Some(FontAtlas::of_bitmap(font, pages, offset))
    })
}

/// For 2.x, whose labels have one texture. Characters on other pages are left out, with an error.
pub fn load_single_page_bmfont(file: &str) -> Option<BmFont> {
    let mut font = load_bmfont(file)?;
    if font.pages.len() > 1 {
        log::error!("{file} has {} pages, and a 2.x label draws only the first: export it on one", font.pages.len());
        font.chars.retain(|_, glyph| glyph.page == 0);
    }
    Some(font)
}

/// The names of its pages are full paths.
fn load_bmfont(file: &str) -> Option<BmFont> {
    logged(files::read(file).and_then(|file| {
        let mut font = BmFont::parse(&file.bytes).map_err(|cause| LoadError::broken(&file.path, cause))?;
        for image in &mut font.pages {
            *image = files::beside(image.as_str(), &file.path).to_string_lossy().into_owned();
        }
        Ok(font)
    }))
}

fn outline_atlas(cx: &mut Cx, name: &str, face: Arc<Face>, size: f32, decoration: Decoration) -> Option<SharedAtlas> {
    let outline = if let Decoration::Outline(width) = decoration { width } else { 0.0 };
    if !(size <= MAX_FONT_SIZE && outline <= MAX_OUTLINE) {
        log::error!(
            "the font {name} cannot be {size} pixels high with an outline of {outline}: \
             the limits are {MAX_FONT_SIZE} and {MAX_OUTLINE}"
        );
        return None;
    }
    let (address, glow) = (Arc::as_ptr(&face).addr(), decoration == Decoration::Glow);
    let key = Font::Outlines { face: address, size: size.to_bits(), outline: outline.to_bits(), glow };
    cached(cx, key, |_| Some(FontAtlas::of_outlines(ScaledFont::new(face, size, decoration))))
}

fn cached(cx: &mut Cx, font: Font, make: impl FnOnce(&mut Cx) -> Option<FontAtlas>) -> Option<SharedAtlas> {
    let key = (font, texture::content_scale().to_bits());
    if let Some(atlas) = cx.state::<Fonts>().atlases.get(&key) {
        return Some(atlas.clone());
    }
    let atlas = Rc::new(RefCell::new(make(cx)?));
    let atlases = &mut cx.state::<Fonts>().atlases;
    if atlases.len() >= ATLASES_KEPT {
        atlases.retain(|_, atlas| Rc::strong_count(atlas) > 1);
    }
    atlases.insert(key, atlas.clone());
    Some(atlas)
}

fn face_in_file(cx: &mut Cx, file: &str) -> Option<Arc<Face>> {
    let path = locate(file)?;
    if let Some(face) = cx.state::<Fonts>().files.get(&path) {
        return Some(face.clone());
    }
    let parsed = Face::parse(logged(files::read(file))?.bytes, 0);
    let face = Arc::new(logged(parsed.map_err(|cause| LoadError::broken(&*path, cause)))?);
    cx.state::<Fonts>().files.insert(path, face.clone());
    Some(face)
}

fn installed_face(cx: &mut Cx, name: &str) -> Option<Arc<Face>> {
    let installed = &mut cx.state::<Fonts>().installed;
    installed.get(name).cloned().unwrap_or_else(|| {
        let face = system::named(name);
        if face.is_none() {
            log::error!("text in the system font \"{name}\" cannot be drawn, since no font at all is installed");
        }
        installed.insert(name.to_owned(), face.clone());
        face
    })
}

fn locate(file: &str) -> Option<Arc<Path>> {
    files::resolve_shared(file).or_else(|| logged(files::locate(file)).map(Arc::from))
}
