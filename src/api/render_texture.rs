//! Nodes that keep what has been drawn on them.

use std::path::Path;

use super::{Error, Node, Result, Rgba, Size, Sprite, Texture, enter};
use crate::color::RgbaFloat;
use crate::gl::{BlendFunc, Clearing};
use crate::host::Counted;
use crate::image_file::PixelFormat;
use crate::matrix_stack::MatrixStacks;
use crate::node::VisitFlags;
use crate::offscreen::{self, Surface};
use crate::render;

node_handle! {
    /// A picture to paint nodes on. It shows itself about its position.
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run(|stage| {
    /// let paper = RenderTexture::new((100.0, 100.0))?.at((50.0, 50.0)).added_to(stage);
    /// let brush = Sprite::solid(Rgb::WHITE, (10.0, 10.0));
    /// for x in [20.0, 80.0] {
    ///     brush.set_position((x, 30.0));
    ///     paper.paint(&brush);
    /// }
    /// assert_eq!([20.0, 50.0, 80.0].map(|x| stage.pixel((x, 30.0)).r), [255, 0, 255]);
    /// # Ok(()) });
    /// ```
    RenderTexture(offscreen::RenderTexture)
}

impl RenderTexture {
    /// A clear one.
    pub fn new(size: impl Into<Size>) -> Result<Self> {
        let (target, size) = (Self(Node::with_part(offscreen::RenderTexture::default())), size.into());
        let made =
            enter(|cx| target.part().init(cx, target.engine(), size, PixelFormat::Rgba8888, glow::DEPTH24_STENCIL8));
        made.map(|()| target).ok_or_else(|| {
            Error::Invalid(format!("cannot draw into a texture of {}x{} points", size.width, size.height))
        })
    }

    /// Fills it with one colour.
    pub fn clear(&self, color: impl Into<Rgba>) {
        let Rgba { r, g, b, a } = color.into().premultiplied();
        let [r, g, b, a] = [r, g, b, a].map(|channel| f32::from(channel) / 255.0);
        enter(|cx| {
            self.part().begin(cx, self.engine());
            Surface::clear(cx, Clearing::color(RgbaFloat { r, g, b, a }));
            self.part().end(cx);
        });
    }

    /// Draws a node and its children as they are now. The node's position counts from the picture's bottom left.
    pub fn paint(&self, node: &Node) {
        enter(|cx| {
            self.part().begin(cx, self.engine());
            let transform = cx.state::<MatrixStacks>().model_view.top;
            node.engine().dispatch_visit(cx, &transform, VisitFlags::TRANSFORM_DIRTY);
            self.part().end(cx);
        });
    }

    /// Another sprite that shows the picture, the right way up.
    pub fn sprite(&self) -> Sprite {
        let surface = self.part().surface().expect("it has been initialised");
        let sprite = Sprite::with_texture(&Texture(surface.texture.retain()));
        sprite.set_flipped_y(true);
        enter(|cx| sprite.engine().dispatch().set_opacity_modifies_rgb(cx, true));
        crate::sprite::SpriteNode::of(sprite.engine()).inspect(|sprite| sprite.set_blend(BlendFunc::PREMULTIPLIED));
        sprite
    }

    /// Writes the picture as a PNG or JPEG file, by the path's extension.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let failed =
            |cause: &dyn std::fmt::Display| Error::Invalid(format!("cannot save {}: {cause}", path.as_ref().display()));
        let picture = enter(|cx| {
            render::flush(cx);
            self.part().picture(cx)
        });
        picture.ok_or_else(|| failed(&"the window has closed"))?.save(&path, false).map_err(|cause| failed(&cause))
    }
}
