//! Nodes that show a picture.

use super::{Error, Node, NodeHandle, Rect, Result, Rgb, Size, SpriteFrame, Texture, Vec2, enter};
use crate::gl::BlendFunc;
use crate::host::{Counted, Cx};
use crate::hosting::NodeKind;
use crate::image_file;
use crate::silhouette::Silhouette;
use crate::sprite::{self, SpriteNode};
use crate::texture::content_scale;

node_handle! {
    /// A picture, or a part of one. Sprites that share a texture and follow each other are drawn in one call.
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run_in("cpp-samples/port/resources", |stage| {
    /// let ball = Sprite::load("ball.png")?.at((100.0, 100.0)).added_to(stage);
    /// assert!(ball.contains((104.0, 100.0)));
    /// assert!(Sprite::load("bal.png").unwrap_err().to_string().contains("bal.png"));
    /// # Ok(()) });
    /// ```
    Sprite(sprite::Sprite)
}

/// How a picture is mixed with what lies behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    /// It covers, as far as its alpha says.
    Normal,
    /// It adds its light.
    Additive,
    /// It darkens.
    Multiply,
    /// It lightens, without going past white.
    Screen,
    /// It covers whatever its alpha.
    Opaque,
}

impl Blend {
    /// `normal` is the function that suits the picture's kind of alpha.
    pub(crate) fn function(self, normal: BlendFunc) -> BlendFunc {
        match self {
            Self::Normal => normal,
            Self::Additive => BlendFunc::ADDITIVE,
            Self::Multiply => BlendFunc { src: glow::DST_COLOR, dst: glow::ONE_MINUS_SRC_ALPHA },
            Self::Screen => BlendFunc { src: glow::ONE, dst: glow::ONE_MINUS_SRC_COLOR },
            Self::Opaque => BlendFunc::DISABLE,
        }
    }
}

impl Sprite {
    /// Shows an image file.
    pub fn load(file: &str) -> Result<Self> {
        Ok(Self::with_texture(&Texture::load(file)?))
    }

    /// Shows the topmost island of an image file, as a polygon that leaves out the clear pixels around it. That draws
    /// faster when they are many. The polygon strays from the island's edge by about `tolerance` points.
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run_in("cpp-samples/port/resources", |stage| {
    /// let ball = Sprite::load_cut_out("ball.png", 0.5)?.added_to(stage);
    /// assert!(ball.drawn_area() < Sprite::load("ball.png")?.drawn_area());
    /// # Ok(()) });
    /// ```
    pub fn load_cut_out(file: &str, tolerance: f32) -> Result<Self> {
        let sprite = Self::load(file)?;
        let picture = Silhouette::new(&image_file::load(file)?.bitmap, content_scale());
        let mesh = picture.mesh(picture.area(Rect::ZERO), tolerance, 0.0);
        let mesh = mesh.map_err(|cause| Error::Invalid(format!("cannot make a polygon of {file}: {cause}")))?;
        sprite.edit(|_, sprite| sprite.set_polygon(mesh));
        Ok(sprite)
    }

    /// Shows a frame of a sheet that [`SpriteFrame::load_sheet`] has read.
    pub fn from_sheet(frame_name: &str) -> Result<Self> {
        Ok(Self::with_frame(&SpriteFrame::named(frame_name)?))
    }

    /// Shows a whole texture.
    pub fn with_texture(texture: &Texture) -> Self {
        let sprite = Self::empty();
        sprite.set_texture(texture);
        sprite
    }

    /// Shows a frame.
    pub fn with_frame(frame: &SpriteFrame) -> Self {
        let sprite = Self::empty();
        sprite.set_frame(frame);
        sprite
    }

    /// A block of one colour.
    pub fn solid(color: Rgb, size: impl Into<Size>) -> Self {
        let sprite = Self::empty().with_color(color);
        sprite.set_texture_rect(Rect::of_size(size.into()));
        sprite
    }

    fn empty() -> Self {
        Self(Node::of_kind(NodeKind::Sprite))
    }

    fn edit<R>(&self, edit: impl FnOnce(&mut Cx, SpriteNode<'_>) -> R) -> R {
        enter(|cx| edit(cx, SpriteNode::of(self.engine()).expect("a handle is made only for a node of its kind")))
    }

    /// The texture that it shows all or part of.
    pub fn texture(&self) -> Option<Texture> {
        self.part().texture.get().map(|texture| Texture(texture.retain()))
    }

    /// Shows the whole of another texture, and takes its size.
    pub fn set_texture(&self, texture: &Texture) {
        self.edit(|cx, sprite| (sprite.class().set_texture)(cx, sprite.node, Some(&texture.0)));
        self.set_texture_rect(Rect::of_size(texture.size()));
    }

    /// Shows only this part of the texture, in points from its top left, and takes that size.
    pub fn set_texture_rect(&self, rect: Rect) {
        self.edit(|cx, sprite| {
            sprite.frame.set(cx, None);
            sprite.unflipped_offset.set(Vec2::ZERO);
            (sprite.class().set_texture_rect)(cx, sprite.node, rect, false, rect.size);
        });
    }

    /// Shows another frame, and takes its size.
    pub fn set_frame(&self, frame: &SpriteFrame) {
        self.edit(|cx, sprite| sprite.dispatch_set_frame(cx, &frame.0));
    }

    /// How many square points its triangles cover, before any scaling.
    pub fn drawn_area(&self) -> f32 {
        self.part().mesh().area().abs()
    }

    /// Whether that is the picture that it shows.
    pub fn shows(&self, frame: &SpriteFrame) -> bool {
        self.edit(|cx, sprite| sprite.shows(cx, &frame.0))
    }

    /// Whether the picture is mirrored from left to right. Its children are not.
    pub fn is_flipped_x(&self) -> bool {
        self.part().flipped_x.get()
    }

    /// Changes [`Self::is_flipped_x`].
    pub fn set_flipped_x(&self, flipped: bool) {
        self.edit(|cx, sprite| sprite.set_flipped(cx, flipped, sprite.flipped_y.get()));
    }

    /// Whether the picture is upside down. Its children are not.
    pub fn is_flipped_y(&self) -> bool {
        self.part().flipped_y.get()
    }

    /// Changes [`Self::is_flipped_y`].
    pub fn set_flipped_y(&self, flipped: bool) {
        self.edit(|cx, sprite| sprite.set_flipped(cx, sprite.flipped_x.get(), flipped));
    }

    /// It holds until the texture is next set.
    pub fn set_blend(&self, blend: Blend) {
        let normal = self.part().texture.read(|texture| texture.default_blend());
        self.edit(|_, sprite| sprite.set_blend(blend.function(normal.unwrap_or(BlendFunc::STRAIGHT))));
    }

    /// Cuts the picture in nine, so that [`Node::set_size`] stretches this middle part and keeps the corners. It is in
    /// points from the picture's top left.
    pub fn set_stretched_center(&self, center: Rect) {
        self.edit(|_, sprite| sprite.set_center_rect(center));
    }
}
