//! A picture that a widget is given by name.

use crate::geometry::{Rect, Vec2};
use crate::host::{Counted, Cx, Pinned, Str};
use crate::sheet::{FrameCache, SpriteFrame};
use crate::sprite::SpriteNode;
use crate::texture::{self, Texture};

/// `TextureResType`.
#[repr(i32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PictureSource {
    #[default]
    File,
    Sheet,
}

impl From<i32> for PictureSource {
    fn from(number: i32) -> Self {
        if number == 0 { Self::File } else { Self::Sheet }
    }
}

/// The name of an image file, or of a frame in a loaded sheet.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct PictureName<'a> {
    pub name: Str<'a>,
    /// Games cast any number to it, so it converts to `PictureSource`.
    pub source: i32,
}

impl<'a> PictureName<'a> {
    pub fn new(name: &'a (impl AsRef<[u8]> + ?Sized), source: PictureSource) -> Self {
        Self { name: name.into(), source: source as i32 }
    }

    pub fn is_empty(self) -> bool {
        self.name.bytes().is_empty()
    }

    /// Logs why, if a name that is not empty finds nothing.
    pub fn load(self, cx: &mut Cx) -> Option<Picture> {
        match self.source.into() {
            _ if self.is_empty() => None,
            PictureSource::File => texture::load(cx, self.name.bytes()).map(Picture::Whole),
            PictureSource::Sheet => cx.state::<FrameCache>().require(self.name.bytes()).map(Picture::Frame),
        }
    }
}

#[derive(Clone)]
pub enum Picture {
    Whole(Pinned<Texture>),
    Frame(Pinned<SpriteFrame>),
}

impl Picture {
    pub fn shown_by(cx: &mut Cx, sprite: SpriteNode<'_>) -> Option<Self> {
        sprite.current_frame(cx).map(|frame| Self::Frame(frame.pin()))
    }

    /// The sprite takes its size, and keeps its anchor and flips.
    pub fn show_in(&self, cx: &mut Cx, sprite: SpriteNode<'_>) {
        match self {
            Self::Whole(texture) => {
                let size = texture.content_size();
                sprite.frame.set(cx, None);
                sprite.unflipped_offset.set(Vec2::ZERO);
                (sprite.class().set_texture)(cx, sprite.node, Some(texture));
                (sprite.class().set_texture_rect)(cx, sprite.node, Rect::of_size(size), false, size);
            }
            Self::Frame(frame) => sprite.dispatch_set_frame(cx, frame),
        }
    }
}
