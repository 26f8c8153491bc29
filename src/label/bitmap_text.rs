//! A 2.x bitmap-font label: a batch node with a child sprite for each character, tagged with its index.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::Align;
use super::classic_flow::{self, Centered};
use crate::color::{Rgb, modulate};
use crate::font::BmFont;
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Counted, Cx, Pinned};
use crate::node::Node;
use crate::texture;

/// How the engine makes and changes the letters, which are the host's sprites.
#[repr(C)]
pub struct BitmapTextClass {
    /// Adds a sprite with that tag and z, and returns it.
    pub add_letter: for<'a> extern "C-unwind" fn(&mut Cx, &'a Node, index: i32) -> Option<&'a Node>,
    /// Does nothing to a child that is not a sprite.
    pub set_letter_rect: extern "C-unwind" fn(&mut Cx, letter: &Node, rect: Rect),
}

/// In points.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct BitmapTextStyle {
    /// Lines wrap if it is positive. It is measured in the parent's space.
    pub width: f32,
    /// It converts to `Align`.
    pub across: u32,
    pub break_anywhere: bool,
    pub image_offset: Vec2,
}

pub struct BitmapText {
    class: &'static BitmapTextClass,
    font: RefCell<Rc<BmFont>>,
    /// The text on show, with the breaks that wrapping added.
    shown: RefCell<Vec<char>>,
    /// Kept only for their capacity.
    letters: Cell<Vec<Centered>>,
    sprites: Cell<Vec<Option<Pinned<Node>>>>,
}

impl BitmapText {
    pub fn new(class: &'static BitmapTextClass) -> Self {
        let (letters, sprites) = Default::default();
        Self { class, font: RefCell::default(), shown: RefCell::default(), letters, sprites }
    }

    pub fn set_font(&self, font: Rc<BmFont>) {
        self.font.replace(font);
    }

    pub fn set_text(&self, text: &str) {
        let mut shown = self.shown.borrow_mut();
        shown.clear();
        shown.extend(text.chars());
    }

    /// Wraps and aligns the text, and shows it.
    pub fn lay_out(&self, cx: &mut Cx, node: &Node, style: BitmapTextStyle) {
        if style.width > 0.0 {
            // This also makes a sprite for every index, even those that become line breaks. Games count on that.
            self.show(cx, node, Align::Start, style.image_offset);
            let limit = style.width * texture::content_scale() / node.scale_x.get().max(f32::MIN_POSITIVE);
            let letters = self.letters.take();
            self.shown.replace_with(|text| classic_flow::wrap(text, &letters, limit, style.break_anywhere));
            self.letters.set(letters);
        }
        self.show(cx, node, style.across.into(), style.image_offset);
    }

    /// Shows the text with the line breaks that it has. Children that it does not need are hidden.
    pub fn show(&self, cx: &mut Cx, node: &Node, align: Align, image_offset: Vec2) {
        let (mut letters, mut sprites) = (self.letters.take(), self.sprites.take());
        let size = classic_flow::place(&self.shown.borrow(), &self.font.borrow(), align, &mut letters);
        sprites.resize(self.shown.borrow().len(), None);
        node.for_each_child(cx, |cx, child| {
            let wanted = |index: &usize| letters.binary_search_by_key(index, |letter| letter.index).is_ok();
            match usize::try_from(child.tag.get()).ok().filter(wanted).and_then(|index| sprites.get_mut(index)) {
                Some(slot @ None) => *slot = Some(child.pin()),
                _ => child.dispatch().set_visible(cx, false),
            }
        });

        let points = texture::content_scale().recip();
        let in_points = |size: Size| Size::new(size.width * points, size.height * points);
        for &Centered { index, center, rect } in &letters {
            let Some(sprite) = sprites[index].take().or_else(|| self.add_letter(cx, node, index)) else { continue };
            let rect = Rect { origin: rect.origin * points + image_offset, size: in_points(rect.size) };
            (self.class.set_letter_rect)(cx, &sprite, rect);
            sprite.dispatch().set_position(cx, center * points);
            sprite.dispatch().set_visible(cx, true);
        }
        sprites.clear();
        self.sprites.set(sprites);
        self.letters.set(letters);
        node.dispatch().set_content_size(cx, in_points(size));
    }

    fn add_letter(&self, cx: &mut Cx, node: &Node, index: usize) -> Option<Pinned<Node>> {
        let sprite = (self.class.add_letter)(cx, node, index as i32)?.pin();
        sprite.dispatch().update_displayed_color(cx, node.displayed_color.get());
        sprite.dispatch().update_displayed_opacity(cx, node.displayed_opacity.get());
        Some(sprite)
    }

    /// The letters follow the label whether or not it cascades.
    pub fn update_displayed_color(cx: &mut Cx, node: &Node, parent_color: Rgb) {
        node.displayed_color.set(node.color.get().modulate(parent_color));
        node.hand_down_color(cx, node.displayed_color.get());
    }

    pub fn update_displayed_opacity(cx: &mut Cx, node: &Node, parent_opacity: u8) {
        let opacity = modulate(node.opacity.get(), parent_opacity);
        node.displayed_opacity.set(opacity);
        node.for_each_child(cx, |cx, child| child.dispatch().update_displayed_opacity(cx, opacity));
    }
}
