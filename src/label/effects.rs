//! Outlines, glows, shadows and text styles.

use super::{Label, LabelEffect, LabelKind, TrueTypeStyle};
use crate::color::Rgba;
use crate::geometry::{Size, Vec2};
use crate::host::Cx;

const ITALIC_DEGREES: f32 = 12.0;
/// Bold text is drawn twice, this far apart.
const BOLD_OFFSET: Size = Size::new(0.9, 0.0);

/// The effects that a font's configuration can ask for.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct TextAccents {
    pub italics: bool,
    pub bold: bool,
    pub underline: bool,
    pub strikethrough: bool,
}

impl Label {
    /// Leaves the others as they are.
    pub fn enable_accents(&self, cx: &mut Cx, accents: TextAccents) {
        use LabelEffect::*;
        let TextAccents { italics, bold, underline, strikethrough } = accents;
        let effects = [(italics, Italics), (bold, Bold), (underline, Underline), (strikethrough, Strikethrough)];
        effects.into_iter().filter(|(wanted, _)| *wanted).for_each(|(_, effect)| self.enable(cx, effect));
    }

    /// Without a positive size, it only changes the colour of the outline that there is.
    pub fn enable_outline(&self, cx: &mut Cx, color: Rgba, size: i32) {
        if size > 0 {
            self.change(&self.outline_size, size as f32);
            self.effect.set(LabelEffect::Outline);
            self.set_outline_of_font(cx, size);
        }
        if self.effect.get() == LabelEffect::Outline {
            self.effect_color.set(color);
        }
    }

    pub fn enable_glow(&self, cx: &mut Cx, color: Rgba) {
        let style = TrueTypeStyle { outline: 0, distance_field: true, ..self.true_type_style() };
        if self.kind.get() == LabelKind::TrueType && self.restyle(cx, style) {
            self.effect.set(LabelEffect::Glow);
            self.effect_color.set(color);
        }
    }

    pub fn enable_shadow(&self, color: Rgba, offset: Size) {
        self.shadow.set(true);
        self.shadow_color.set(color);
        self.shadow_offset.set(offset);
    }

    /// Turns on one of the effects that have no settings.
    pub fn enable(&self, cx: &mut Cx, effect: LabelEffect) {
        match effect {
            LabelEffect::Italics => self.slant(cx, ITALIC_DEGREES),
            LabelEffect::Bold if !self.bold.replace(true) => {
                self.enable_shadow(Rgba::WHITE, BOLD_OFFSET);
                self.change(&self.extra_kerning, self.extra_kerning.get() + 1.0);
            }
            LabelEffect::Underline => self.underline.set(true),
            LabelEffect::Strikethrough => {
                self.underline.set(true);
                self.strikethrough.set(true);
            }
            _ => {}
        }
    }

    pub fn disable(&self, cx: &mut Cx, effect: LabelEffect) {
        use LabelEffect::*;
        match effect {
            Outline if self.effect.get() == Outline => {
                self.effect.set(Normal);
                self.set_outline_of_font(cx, 0);
            }
            Glow if self.effect.get() == Glow => self.effect.set(Normal),
            Shadow => self.shadow.set(false),
            Italics => self.slant(cx, 0.0),
            Bold if self.bold.replace(false) => {
                self.shadow.set(false);
                self.change(&self.extra_kerning, self.extra_kerning.get() - 1.0);
            }
            Underline => self.underline.set(false),
            Strikethrough => {
                self.underline.set(false);
                self.strikethrough.set(false);
            }
            All => {
                [Outline, Glow, Shadow, Italics, Bold, Strikethrough].into_iter().for_each(|one| self.disable(cx, one))
            }
            Normal | Outline | Glow | Bold => {}
        }
    }

    fn set_outline_of_font(&self, cx: &mut Cx, outline: i32) {
        let style = self.true_type_style();
        match self.kind.get() {
            LabelKind::TrueType if style.outline != outline => _ = self.restyle(cx, TrueTypeStyle { outline, ..style }),
            LabelKind::System => self.content_dirty.set(true),
            _ => {}
        }
    }

    fn slant(&self, cx: &mut Cx, degrees: f32) {
        let node = self.node();
        node.dispatch().set_rotation_skew(cx, Vec2::new(degrees, node.rotation_y.get()));
    }
}

impl From<u32> for LabelEffect {
    fn from(number: u32) -> Self {
        use LabelEffect::*;
        let effects = [Outline, Shadow, Glow, Italics, Bold, Underline, Strikethrough, All];
        effects.into_iter().find(|effect| *effect as u32 == number).unwrap_or(Normal)
    }
}
