//! A label that a widget shows, whichever host's class it is of.

use crate::color::Rgba;
use crate::files;
use crate::geometry::{Size, Vec2};
use crate::host::{Counted, Cx, Pinned, Retained};
use crate::hosting::{ClassicLabelStyle, host};
use crate::label::{Label, LabelEffect, LabelKind};
use crate::node::Node;

pub const DEFAULT_FONT_SIZE: f32 = 12.0;

pub struct Caption(pub Pinned<Node>);

/// A name that is no file's is a system font's.
pub fn kind_of_font(font: &[u8]) -> LabelKind {
    match font {
        _ if font.is_empty() || files::resolve(font).is_none() => LabelKind::System,
        _ if font.to_ascii_lowercase().ends_with(b".fnt") => LabelKind::Bitmap,
        _ => LabelKind::TrueType,
    }
}

impl Caption {
    pub fn create(cx: &mut Cx) -> Retained<Node> {
        let label = (host().labels.new_system)(cx, "Helvetica".into(), DEFAULT_FONT_SIZE);
        label.replace(None).expect("a system font has a fallback")
    }

    pub fn of(node: &Node) -> Self {
        Self(node.pin())
    }

    /// 2.x's labels have none.
    pub fn label(&self) -> Option<&Label> {
        self.0.part()
    }

    fn classic_style(&self) -> Option<ClassicLabelStyle> {
        host().labels.classic.map(|class| (class.style)(&self.0))
    }

    pub fn text(&self, cx: &mut Cx) -> Vec<u8> {
        (host().labels.text)(cx, &self.0).bytes().to_vec()
    }

    /// Says whether that changed it.
    pub fn set_text(&self, cx: &mut Cx, text: &[u8]) -> bool {
        let changes = (host().labels.text)(cx, &self.0).bytes() != text;
        if changes {
            (host().labels.set_text)(cx, &self.0, text.into());
        }
        changes
    }

    pub fn size(&self, cx: &mut Cx) -> Size {
        self.0.dispatch().content_size(cx)
    }

    pub fn kind(&self) -> LabelKind {
        self.label().map_or(LabelKind::System, |label| label.kind.get())
    }

    pub fn font(&self, cx: &mut Cx) -> Vec<u8> {
        (host().labels.font)(cx, &self.0).bytes().to_vec()
    }

    pub fn font_size(&self) -> Option<f32> {
        self.label().map(Label::font_size).or_else(|| Some(self.classic_style()?.font_size))
    }

    /// A label remembers one size for system fonts and another for font files.
    pub fn font_size_as(&self, kind: LabelKind) -> f32 {
        let size = self.label().map(|label| match kind {
            LabelKind::TrueType => label.true_type_style().size,
            _ => label.system_font_size.get(),
        });
        size.filter(|size| *size > 0.0).unwrap_or(DEFAULT_FONT_SIZE)
    }

    pub fn set_font(&self, cx: &mut Cx, font: &[u8], size: f32) {
        (host().labels.set_font)(cx, &self.0, kind_of_font(font), font.into(), size);
    }

    /// A font of pictures keeps its own size.
    pub fn set_font_size(&self, cx: &mut Cx, size: f32) {
        if matches!(self.kind(), LabelKind::System | LabelKind::TrueType) {
            let font = self.font(cx);
            (host().labels.set_font)(cx, &self.0, self.kind(), (&font).into(), size);
        }
    }

    pub fn text_color(&self) -> Rgba {
        self.label().map_or_else(|| self.0.color.get().with_alpha(u8::MAX), |label| label.text_color.get())
    }

    pub fn set_text_color(&self, cx: &mut Cx, color: Rgba) {
        match self.label() {
            Some(label) => label.text_color.set(color),
            None => self.0.dispatch().set_color(cx, color.rgb()),
        }
    }

    pub fn area(&self) -> Size {
        let classic = || Some(self.classic_style()?.area);
        self.label().map(|label| label.dimensions.get()).or_else(classic).unwrap_or(Size::ZERO)
    }

    pub fn set_area(&self, cx: &mut Cx, size: Size) {
        match (self.label(), host().labels.classic) {
            (Some(label), _) => label.set_dimensions(cx, size),
            (None, Some(class)) => (class.set_box)(cx, &self.0, size),
            (None, None) => {}
        }
    }

    /// Its size without an area, after which it is given this one.
    pub fn unconfined_size(&self, cx: &mut Cx, area: Size) -> Size {
        self.set_area(cx, Size::ZERO);
        let size = self.size(cx);
        self.set_area(cx, area);
        size
    }

    /// Across and down. The numbers convert to `Align`.
    pub fn alignment(&self) -> [u32; 2] {
        let classic = || Some(self.classic_style()?.alignment);
        self.label().map(|label| [label.across.get(), label.down.get()]).or_else(classic).unwrap_or_default()
    }

    pub fn set_alignment(&self, cx: &mut Cx, [across, down]: [u32; 2]) {
        match (self.label(), host().labels.classic) {
            (Some(label), _) => _ = (label.change(&label.across, across), label.change(&label.down, down)),
            (None, Some(class)) => (class.set_alignment)(cx, &self.0, across, down),
            (None, None) => {}
        }
    }

    pub fn set_outline(&self, cx: &mut Cx, color: Rgba, width: i32) {
        match (self.label(), host().labels.classic) {
            (Some(label), _) => label.enable_outline(cx, color, width),
            (None, Some(class)) => (class.set_outline)(cx, &self.0, color.rgb(), width as f32),
            (None, None) => {}
        }
    }

    pub fn set_shadow(&self, cx: &mut Cx, color: Rgba, offset: Size) {
        match (self.label(), host().labels.classic) {
            (Some(label), _) => label.enable_shadow(color, offset),
            (None, Some(class)) => (class.set_shadow)(cx, &self.0, offset, f32::from(color.a) / 255.0),
            (None, None) => {}
        }
    }

    /// Takes another's colour, alignment and effects.
    pub fn copy_style(&self, cx: &mut Cx, model: &Self) {
        self.set_text_color(cx, model.text_color());
        self.set_alignment(cx, model.alignment());
        let Some((label, model)) = self.label().zip(model.label()) else { return };
        match model.effect.get() {
            LabelEffect::Glow => label.enable_glow(cx, model.effect_color.get()),
            LabelEffect::Outline => label.enable_outline(cx, model.effect_color.get(), model.outline_size.get() as i32),
            _ => {}
        }
        if model.shadow.get() {
            label.enable_shadow(model.shadow_color.get(), model.shadow_offset.get());
        }
    }

    pub fn center_in(&self, cx: &mut Cx, size: Size) {
        self.0.dispatch().set_position(cx, size.at(Vec2::MIDDLE));
    }
}
