//! Scenes, layers, sprites, labels and particles.

use super::pointers::{LentText, Node, Text};
use super::status::{attempt, lend};
use crate::api::{Label, Layer, Particles, Rgb, Rgba, Scene, Size, Sprite, SpriteFrame};

/// An empty scene, as large as the window.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_scene_new() -> Node {
    Node::owned(Scene::new())
}

/// A rectangle of one colour, placed by its bottom left corner.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_layer_new(color: Rgba, size: Size) -> Node {
    Node::owned(Layer::color(color, size))
}

/// A sprite that is a block of one colour.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_sprite_new(color: Rgb, size: Size) -> Node {
    Node::owned(Sprite::solid(color, size))
}

/// A sprite that shows an image file.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_sprite_load(file: Text) -> Node {
    attempt(|| Sprite::load(file.get()?).map(Node::owned))
}

/// Reads the frames of a sprite sheet from its `.plist` file.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_read_sprite_sheet(file: Text) -> bool {
    attempt(|| SpriteFrame::load_sheet(file.get()?).map(|()| true))
}

/// A sprite that shows a frame of a sheet that has been read.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_sprite_new_from_sheet(frame: Text) -> Node {
    attempt(|| Sprite::from_sheet(frame.get()?).map(Node::owned))
}

/// Shows another frame of a sheet, and takes that frame's size.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_sprite_set_frame(sprite: Node, frame: Text) {
    attempt(|| {
        sprite.get_as::<Sprite>()?.set_frame(&SpriteFrame::named(frame.get()?)?);
        Ok(())
    });
}

/// Mirrors a sprite's picture, but not its children.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_sprite_set_flipped(sprite: Node, x: bool, y: bool) {
    attempt(|| {
        let sprite: Sprite = sprite.get_as()?;
        sprite.set_flipped_x(x);
        sprite.set_flipped_y(y);
        Ok(())
    });
}

/// A label in an installed font. A font that is missing is replaced by another.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_label_new(text: Text, font: Text, size: f32) -> Node {
    attempt(|| Ok(Node::owned(Label::system(text.get()?, font.get()?, size))))
}

/// A label in the font of a `.ttf` or `.otf` file.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_label_load_ttf(text: Text, file: Text, size: f32) -> Node {
    attempt(|| Label::ttf(text.get()?, file.get()?, size).map(Node::owned))
}

/// A label in the bitmap font of a `.fnt` file.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_label_load_bitmap(text: Text, file: Text) -> Node {
    attempt(|| Label::bitmap(text.get()?, file.get()?).map(Node::owned))
}

/// What a label shows.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_label_text(label: Node) -> LentText {
    attempt(|| Ok(LentText(lend(&label.get_as::<Label>()?.text()))))
}

/// Changes what a label shows.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_label_set_text(label: Node, text: Text) {
    attempt(|| {
        label.get_as::<Label>()?.set_text(text.get()?);
        Ok(())
    });
}

/// The particle system of a `.plist` file.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_particles_load(file: Text) -> Node {
    attempt(|| Particles::load(file.get()?).map(Node::owned))
}
