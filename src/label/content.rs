//! Keeps a label's layout in step with its text and settings.

use std::mem;

use super::flow::{Flow, FlowStyle, Line, Placed, drawn_as};
use super::paragraph::TextBox;
use super::state::Content;
use super::{Align, Label, LabelKind, LabelOverflow};
use crate::font::{FontAtlas, LetterSource};
use crate::geometry::{Size, Vec2};
use crate::host::{Cx, Dialect};
use crate::render::BlendFunc;
use crate::texture;

impl Label {
    pub fn set_dimensions(&self, cx: &mut Cx, mut dimensions: Size) {
        if self.overflow.get() == LabelOverflow::ResizeHeight {
            dimensions.height = 0.0;
        }
        if self.change(&self.dimensions, dimensions) {
            self.max_line_width.set(dimensions.width);
            if self.overflow.get() == LabelOverflow::Shrink {
                self.restore_font_size(cx);
            }
        }
    }

    /// A label with a width of its own wraps at that.
    pub fn set_max_line_width(&self, width: f32) {
        if self.dimensions.get().width == 0.0 {
            self.change(&self.max_line_width, width);
        }
    }

    pub fn set_wraps(&self, cx: &mut Cx, wraps: bool) {
        if self.overflow.get() != LabelOverflow::ResizeHeight && self.change(&self.wraps, wraps) {
            self.restore_font_size(cx);
        }
    }

    pub fn set_overflow(&self, cx: &mut Cx, overflow: LabelOverflow) {
        let is_possible = (self.kind.get(), overflow) != (LabelKind::CharMap, LabelOverflow::Shrink);
        if is_possible && self.change(&self.overflow, overflow) {
            self.wraps.set(self.wraps.get() || overflow == LabelOverflow::ResizeHeight);
            self.set_dimensions(cx, self.dimensions.get());
            self.restore_font_size(cx);
        }
    }

    pub fn character_count(&self) -> usize {
        (self.class().text)(&self.node()).text().chars().count()
    }

    /// With a system font, wrapping does not count.
    pub fn line_count(&self, cx: &mut Cx) -> usize {
        self.refresh(cx);
        let content = self.engine.content.borrow();
        match self.kind.get() {
            LabelKind::System => content.text.split_inclusive(|character| *character == '\n').count(),
            _ => content.flow.lines.len(),
        }
    }

    /// Calls the virtual `updateContent` if anything has changed.
    #[inline]
    pub fn refresh(&self, cx: &mut Cx) {
        if self.content_dirty.get() || self.system_font_dirty.get() {
            (self.class().update_content)(cx, &self.node());
        }
    }

    pub fn update_content(&self, cx: &mut Cx) {
        let node = self.node();
        if self.system_font_dirty.take() {
            self.kind.set(LabelKind::System);
        }
        let mut content = self.engine.content.borrow_mut();
        content.text.clear();
        content.text.extend((self.class().text)(&node).text().chars());
        content.flow.clear();
        let is_empty = content.text.is_empty();
        drop(content);

        match self.kind.get() {
            _ if is_empty => {}
            LabelKind::System => self.set_paragraph(cx),
            _ => while self.flow_text(cx).is_some_and(|smaller| self.resize_font(cx, smaller)) {},
        }
        self.content_dirty.set(false);
        let size = self.engine.content.borrow().flow.size;
        node.dispatch().set_content_size(cx, size);
        self.update_letters(cx);
    }

    /// Returns the size that the font should shrink to, if it should.
    fn flow_text(&self, cx: &mut Cx) -> Option<f32> {
        let font_size = self.font_size();
        let Content { atlas, atlas_is_new, text, flow, .. } = &mut *self.engine.content.borrow_mut();
        let atlas = &mut *atlas.as_ref()?.borrow_mut();
        atlas.prepare(cx, text.iter().copied().map(drawn_as));
        if mem::take(atlas_is_new) {
            let premultiplied = atlas.pages.first().is_some_and(|page| page.premultiplied.get());
            self.blend.set(if premultiplied { BlendFunc::PREMULTIPLIED } else { BlendFunc::STRAIGHT });
            self.opacity_modifies_rgb.set(premultiplied);
        }

        let style = self.flow_style(atlas);
        flow.lay_out(text, atlas, &style);
        let overflow = self.overflow.get();
        let smaller = (overflow == LabelOverflow::Shrink && !flow.fits(&style))
            .then(|| largest_fitting_size(text, atlas, style, font_size))
            .flatten();
        if matches!(overflow, LabelOverflow::Clamp | LabelOverflow::Shrink) {
            let mut letters = mem::take(&mut flow.letters);
            letters.retain(|placed| !flow.sticks_out(placed, &style));
            flow.letters = letters;
        }
        flow.crop(&style);
        smaller
    }

    fn flow_style(&self, atlas: &FontAtlas) -> FlowStyle {
        let pixels_per_point = texture::content_scale();
        let scale = atlas.bitmap().map_or(1.0, |font| self.bitmap_font_size.get() * pixels_per_point / font.size);
        self.bitmap_scale.set(scale);
        FlowStyle {
            dimensions: self.dimensions.get(),
            wrap_width: if self.wraps.get() { self.max_line_width.get() } else { 0.0 },
            break_anywhere: self.break_anywhere.get(),
            align: self.align(),
            line_height: self.line_height.get(),
            line_spacing: self.line_spacing.get(),
            extra_kerning: self.extra_kerning.get(),
            scale,
            trial_scale: 1.0,
            pixels_per_point,
        }
    }

    /// cocos2d-x makes a texture of text in a system font. Drawing its glyphs from an atlas looks the same.
    fn set_paragraph(&self, cx: &mut Cx) {
        self.load_system_font(cx);
        self.bitmap_scale.set(1.0);
        let Content { atlas: Some(atlas), text, flow, paragraph, .. } = &mut *self.engine.content.borrow_mut() else {
            return;
        };
        let atlas = &mut *atlas.borrow_mut();
        atlas.prepare(cx, text.iter().copied());
        let Some(font) = atlas.outlines() else { return };
        let scale = texture::content_scale();
        paragraph.lay_out(text, font, TextBox::new(self.dimensions.get(), scale, self.align()), Dialect::V3);

        let top = paragraph.height as f32 + atlas.baseline();
        flow.letters.extend(paragraph.glyphs.iter().enumerate().filter_map(|(index, glyph)| {
            let letter = *atlas.letter(glyph.character).filter(|letter| letter.has_picture())?;
            let corner = Vec2::new(glyph.x as f32 + letter.offset.x, top - glyph.y as f32 - letter.offset.y);
            Some(Placed { index, line: 0, corner: corner * scale.recip(), letter })
        }));
        flow.size = Size::new(paragraph.width as f32 / scale, paragraph.height as f32 / scale);
        // It is underlined as one line.
        flow.text_height = flow.size.height;
        flow.lines.push(Line { left: 0.0, width: flow.size.width });
    }

    fn align(&self) -> [Align; 2] {
        [self.across.get().into(), self.down.get().into()]
    }
}

/// Tries sizes a point apart, and gives the last if none fits.
fn largest_fitting_size(text: &[char], atlas: &FontAtlas, style: FlowStyle, font_size: f32) -> Option<f32> {
    let mut trial = Flow::default();
    let mut sizes = (1..=u16::MAX).map(|step| font_size - f32::from(step)).take_while(|size| *size > 0.0);
    let smallest = sizes.clone().last();
    let fitting = sizes.find(|size| {
        let style = FlowStyle { trial_scale: size / font_size, ..style };
        trial.lay_out(text, atlas, &style);
        trial.fits(&style)
    });
    fitting.or(smallest)
}

impl From<u32> for LabelOverflow {
    fn from(number: u32) -> Self {
        let modes = [Self::Clamp, Self::Shrink, Self::ResizeHeight];
        modes.into_iter().find(|mode| *mode as u32 == number).unwrap_or(Self::None)
    }
}
