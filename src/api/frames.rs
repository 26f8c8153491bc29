//! Sprite frames, their sheets, and animations.

use std::fmt;

use super::{Error, LoadError, Rect, Result, Size, Texture, enter};
use crate::animation::{self, AnimationCache};
use crate::host::{Counted, Cx, Retained};
use crate::hosting::host;
use crate::plist;
use crate::sheet::{self, FrameCache, FrameShape, SheetTexture};
use crate::texture::content_scale;

/// A part of a texture: one picture of a sprite sheet.
#[derive(Clone)]
pub struct SpriteFrame(pub(crate) Retained<sheet::SpriteFrame>);

impl SpriteFrame {
    /// The rectangle is in points, from the texture's top left.
    pub fn new(texture: &Texture, rect: Rect) -> Self {
        enter(|cx| {
            let frame = sheet::create_frame(cx).expect("an empty frame needs nothing that can be missing");
            frame.texture.set(cx, Some(&texture.0));
            frame.place(FrameShape::untrimmed(rect * content_scale()), false);
            Self(frame)
        })
    }

    /// Cuts a texture into equal frames, row by row from the top left.
    pub fn grid(texture: &Texture, columns: u16, rows: u16) -> Vec<Self> {
        let Size { width, height } = texture.size();
        let (width, height) = (width / f32::from(columns), height / f32::from(rows));
        let cell = |column, row| Rect::new(f32::from(column) * width, f32::from(row) * height, width, height);
        (0..rows).flat_map(|row| (0..columns).map(move |column| Self::new(texture, cell(column, row)))).collect()
    }

    /// Reads a `.plist` sheet and its picture, after which [`Self::named`] finds its frames.
    pub fn load_sheet(file: &str) -> Result<()> {
        Ok(enter(|cx| sheet::try_load(cx, file.as_bytes(), SheetTexture::NamedInSheet))?)
    }

    /// A frame of a sheet that has been loaded.
    pub fn named(name: &str) -> Result<Self> {
        let frame = enter(|cx| Some(cx.state::<FrameCache>().get(name.as_bytes())?.retain()));
        frame.map(Self).ok_or_else(|| Error::Invalid(format!("no loaded sprite sheet has a frame named \"{name}\"")))
    }

    /// In points, before any trimming.
    pub fn size(&self) -> Size {
        self.0.points.get().original_size
    }
}

/// Frames to show one after another, through [`Action::animate`](super::Action::animate).
///
/// ```
/// # use cocos_rs::prelude::*;
/// # testing::run(|stage| {
/// let strip = Texture::from_rgba(2, 1, &[255, 0, 0, 255, 0, 0, 255, 255])?;
/// let frames = SpriteFrame::grid(&strip, 2, 1);
/// let sprite = Sprite::with_frame(&frames[0]).added_to(stage);
/// sprite.run(Action::animate(&Animation::new(&frames, 0.5)).forever());
/// stage.advance(0.7);
/// assert!(sprite.shows(&frames[1]));
/// # Ok(()) });
/// ```
#[derive(Clone)]
pub struct Animation(pub(crate) Retained<animation::Animation>);

impl Animation {
    /// Shows each frame for the same time.
    pub fn new(frames: &[SpriteFrame], seconds_each: f32) -> Self {
        let animation = enter(new_animation);
        animation.delay_per_unit.set(seconds_each);
        frames.iter().for_each(|frame| animation.push(&frame.0, 1.0, None));
        Self(animation)
    }

    /// Reads a `.plist` of animations and the sheets that it names, after which [`Self::named`] finds them.
    pub fn load_all(file: &str) -> Result<()> {
        let list = plist::load(file)?;
        if !list["animations"].is_dict() {
            return Err(LoadError::broken(file, "it has no \"animations\" dictionary").into());
        }
        enter(|cx| animation::add_animations(cx, &list, file.as_bytes(), &|| enter(new_animation)));
        Ok(())
    }

    /// An animation that has been loaded.
    pub fn named(name: &str) -> Result<Self> {
        let animation = enter(|cx| Some(cx.state::<AnimationCache>().get(name.as_bytes())?.retain()));
        animation.map(Self).ok_or_else(|| Error::Invalid(format!("no loaded animation is named \"{name}\"")))
    }

    /// Has the sprite go back, at the end, to the frame that it showed before.
    pub fn restoring(self) -> Self {
        self.0.restores_original_frame.set(true);
        self
    }

    /// The seconds that one pass takes.
    pub fn duration(&self) -> f32 {
        self.0.duration()
    }
}

fn new_animation(cx: &mut Cx) -> Retained<animation::Animation> {
    (host().new_animation)(cx).replace(None).expect("an empty animation needs nothing that can be missing")
}

impl fmt::Debug for SpriteFrame {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("SpriteFrame").field(&self.0.points.get().rect).finish()
    }
}

impl fmt::Debug for Animation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Animation").field("frames", &self.0.frames().len()).finish()
    }
}
