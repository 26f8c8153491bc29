//! What a 3.x label is made of.

use std::cell::{Cell, RefCell};

use super::TrueTypeStyle;
use super::flow::Flow;
use super::paragraph::Paragraph;
use crate::color::{Rgb, Rgba};
use crate::font::SharedAtlas;
use crate::geometry::{Rect, Size};
use crate::host::{Cx, Link, Pinned, Retained, Str};
use crate::node::Node;
use crate::render::BlendFunc;
use crate::texture::Texture;

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelKind {
    TrueType,
    Bitmap,
    CharMap,
    System,
}

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelEffect {
    Normal,
    Outline,
    Shadow,
    Glow,
    Italics,
    Bold,
    Underline,
    Strikethrough,
    All,
}

/// What becomes of text that does not fit a label's dimensions.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelOverflow {
    None,
    Clamp,
    Shrink,
    ResizeHeight,
}

/// How the engine reaches a label's host, which keeps its strings.
#[repr(C)]
pub struct LabelClass {
    pub text: extern "C" fn(&Node) -> Str<'_>,
    pub system_font: extern "C" fn(&Node) -> Str<'_>,
    /// Reports the TrueType font's style, which shrinking and effects change.
    pub store_true_type_style: extern "C" fn(&Node, style: TrueTypeStyle),
    /// Adds a child that is a sprite but draws nothing, and returns it.
    pub add_letter: for<'a> extern "C-unwind" fn(&mut Cx, &'a Node) -> Option<&'a Node>,
    pub set_letter_picture: extern "C-unwind" fn(&mut Cx, letter: &Node, texture: &Texture, rect: Rect),
    pub update_content: extern "C-unwind" fn(&mut Cx, &Node),
}

/// The part of a `Label` that games see, and may write.
#[repr(C)]
pub struct Label {
    pub(super) engine: Box<LabelInternals>,
    pub kind: Cell<LabelKind>,
    /// Normal, an outline or a glow.
    pub effect: Cell<LabelEffect>,
    pub overflow: Cell<LabelOverflow>,
    /// These two convert to `Align`.
    pub across: Cell<u32>,
    pub down: Cell<u32>,
    pub dimensions: Cell<Size>,
    pub max_line_width: Cell<f32>,
    pub line_height: Cell<f32>,
    pub line_spacing: Cell<f32>,
    pub extra_kerning: Cell<f32>,
    pub system_font_size: Cell<f32>,
    pub bitmap_font_size: Cell<f32>,
    pub bitmap_scale: Cell<f32>,
    /// The size that the game asked for, before any shrinking.
    pub original_font_size: Cell<f32>,
    pub outline_size: Cell<f32>,
    pub shadow_offset: Cell<Size>,
    pub blend: Cell<BlendFunc>,
    pub text_color: Cell<Rgba>,
    pub effect_color: Cell<Rgba>,
    pub shadow_color: Cell<Rgba>,
    pub content_dirty: Cell<bool>,
    /// The next layout switches to the system font.
    pub system_font_dirty: Cell<bool>,
    pub break_anywhere: Cell<bool>,
    pub wraps: Cell<bool>,
    pub shadow: Cell<bool>,
    pub bold: Cell<bool>,
    pub underline: Cell<bool>,
    pub strikethrough: Cell<bool>,
    pub opacity_modifies_rgb: Cell<bool>,
    /// Only stored, as in cocos2d-x.
    pub clip_margin: Cell<bool>,
}

pub struct LabelInternals {
    pub(super) class: &'static LabelClass,
    node: Link<Node>,
    /// Never borrowed while game code runs.
    pub(super) content: RefCell<Content>,
}

#[derive(Default)]
pub(super) struct Content {
    pub atlas: Option<SharedAtlas>,
    /// The next layout takes the blend function that suits the atlas.
    pub atlas_is_new: bool,
    pub true_type: (String, TrueTypeStyle),
    pub text: Vec<char>,
    pub flow: Flow,
    pub paragraph: Paragraph,
    /// The sprites that the game has asked for, by index in the text.
    pub letters: Vec<Option<Retained<Node>>>,
}

impl Label {
    /// It must not outlive the node.
    pub fn new(node: &Node, class: &'static LabelClass) -> Self {
        let engine = Box::new(LabelInternals { class, node: Link::default(), content: RefCell::default() });
        engine.node.set(Some(node));
        Self {
            engine,
            kind: Cell::new(LabelKind::System),
            effect: Cell::new(LabelEffect::Normal),
            overflow: Cell::new(LabelOverflow::None),
            across: Cell::default(),
            down: Cell::default(),
            dimensions: Cell::default(),
            max_line_width: Cell::default(),
            line_height: Cell::default(),
            line_spacing: Cell::default(),
            extra_kerning: Cell::default(),
            system_font_size: Cell::new(12.0),
            bitmap_font_size: Cell::new(-1.0),
            bitmap_scale: Cell::new(1.0),
            original_font_size: Cell::default(),
            outline_size: Cell::default(),
            shadow_offset: Cell::default(),
            blend: Cell::new(BlendFunc::PREMULTIPLIED),
            text_color: Cell::new(Rgba::WHITE),
            effect_color: Cell::new(Rgb::BLACK.with_alpha(255)),
            shadow_color: Cell::default(),
            content_dirty: Cell::default(),
            system_font_dirty: Cell::default(),
            break_anywhere: Cell::default(),
            wraps: Cell::new(true),
            shadow: Cell::default(),
            bold: Cell::default(),
            underline: Cell::default(),
            strikethrough: Cell::default(),
            opacity_modifies_rgb: Cell::default(),
            clip_margin: Cell::default(),
        }
    }

    /// Puts the label back as it was made, without children.
    pub fn reset(&self, cx: &mut Cx) {
        let node = self.node();
        self.disable(cx, LabelEffect::Italics);
        node.remove_all_children(cx, true);
        node.dispatch().set_color(cx, Rgb::WHITE);
        let fresh = Self::new(&node, self.class());
        macro_rules! take {
            ($($setting:ident)*) => { $(self.$setting.swap(&fresh.$setting);)* };
        }
        take!(kind effect overflow across down dimensions max_line_width line_height line_spacing extra_kerning);
        take!(system_font_size bitmap_font_size bitmap_scale original_font_size outline_size blend text_color);
        take!(effect_color system_font_dirty break_anywhere wraps shadow bold underline strikethrough);
        take!(opacity_modifies_rgb clip_margin);
        self.engine.content.take();
        self.content_dirty.set(true);
    }

    /// Holding it keeps the label alive too.
    pub fn node(&self) -> Pinned<Node> {
        self.engine.node.get().expect("a label is made with its node")
    }

    pub fn class(&self) -> &'static LabelClass {
        self.engine.class
    }

    /// Stores a setting, and has the text laid out again if that changes it.
    pub fn change<T: Copy + PartialEq>(&self, setting: &Cell<T>, value: T) -> bool {
        let changed = setting.replace(value) != value;
        self.content_dirty.set(self.content_dirty.get() || changed);
        changed
    }
}
