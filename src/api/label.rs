//! Nodes that show text.

use super::{LoadError, Node, Result, Rgba, Size, Vec2, enter};
use crate::host::{Cx, Slot};
use crate::hosting::{ClassicLabelClass, host};
pub use crate::label::Align;
use crate::{files, label, node};

node_handle! {
    /// Text. Its size is that of the text, unless it is given a box.
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run(|stage| {
    /// let score = Label::system("0", "DejaVu Sans", 24.0).at((240.0, 300.0)).added_to(stage);
    /// let narrow = score.size().width;
    /// score.set_text("1000");
    /// assert!(score.size().width > 3.0 * narrow);
    /// # Ok(()) });
    /// ```
    ///
    /// In a 2.x game it is a `CCLabelTTF` or a `CCLabelBMFont`. The latter has no outline, shadow or box height.
    Label if |node| (host().labels.is_label)(node)
}

impl Label {
    /// Text in an installed font. A font that is missing is replaced by another.
    pub fn system(text: &str, font: &str, size: f32) -> Self {
        let label = Node::made(|cx| (host().labels.new_system)(cx, font.into(), size));
        Self(label.expect("a system font has a fallback")).with_text(text)
    }

    /// Text in the font of a `.ttf` or `.otf` file.
    pub fn ttf(text: &str, file: &str, size: f32) -> Result<Self> {
        Ok(Self::load(file, |cx| (host().labels.new_true_type)(cx, file.into(), size))?.with_text(text))
    }

    /// Text in the bitmap font of a `.fnt` file.
    pub fn bitmap(text: &str, file: &str) -> Result<Self> {
        Ok(Self::load(file, |cx| (host().labels.new_bitmap)(cx, file.into()))?.with_text(text))
    }

    fn load(file: &str, make: impl FnOnce(&mut Cx) -> Slot<node::Node>) -> Result<Self, LoadError> {
        files::locate(file)?;
        Node::made(make).map(Self).ok_or_else(|| LoadError::broken(file, "it cannot be used as a font of that size"))
    }

    fn with_text(self, text: &str) -> Self {
        self.set_text(text);
        self
    }

    /// What it shows.
    pub fn text(&self) -> String {
        enter(|cx| (host().labels.text)(cx, self.engine()).text().into_owned())
    }

    /// Setting the same text again costs only a comparison.
    pub fn set_text(&self, text: &str) {
        enter(|cx| (host().labels.set_text)(cx, self.engine(), text.into()));
    }

    /// Wraps the text to the width. A side of zero follows the text.
    pub fn set_box(&self, size: impl Into<Size>) {
        let size = size.into();
        self.edit(|cx, label| label.set_dimensions(cx, size), |cx, class| (class.set_box)(cx, self.engine(), size));
    }

    /// Where the lines sit: across from the left, and down from the top of a box.
    pub fn set_alignment(&self, across: Align, down: Align) {
        let (across, down) = (across as u32, down as u32);
        let align = |_: &mut Cx, label: &label::Label| {
            label.change(&label.across, across);
            label.change(&label.down, down);
        };
        self.edit(align, |cx, class| (class.set_alignment)(cx, self.engine(), across, down));
    }

    /// The colour of the letters alone. [`Node::set_color`] also tints an outline and a shadow.
    pub fn set_text_color(&self, color: impl Into<Rgba>) {
        let color = color.into();
        self.edit(
            |_, label| label.text_color.set(color),
            |cx, class| (class.set_text_color)(cx, self.engine(), color.rgb()),
        );
    }

    /// Draws a line of this many points around each letter. A bitmap font has none.
    pub fn set_outline(&self, color: impl Into<Rgba>, width: u8) {
        let color = color.into();
        self.edit(
            |cx, label| label.enable_outline(cx, color, width.into()),
            |cx, class| (class.set_outline)(cx, self.engine(), color.rgb(), width.into()),
        );
    }

    /// Draws a copy of the text behind it. In a 2.x game the shadow is black, with the colour's alpha.
    pub fn set_shadow(&self, color: impl Into<Rgba>, offset: impl Into<Vec2>) {
        let (color, Vec2 { x, y }) = (color.into(), offset.into());
        self.edit(
            |_, label| label.enable_shadow(color, Size::new(x, y)),
            |cx, class| (class.set_shadow)(cx, self.engine(), Size::new(x, y), f32::from(color.a) / 255.0),
        );
    }

    fn edit(&self, modern: impl FnOnce(&mut Cx, &label::Label), classic: impl FnOnce(&mut Cx, &ClassicLabelClass)) {
        enter(|cx| match host().labels.classic {
            Some(class) => classic(cx, class),
            None => modern(cx, self.engine().part().expect("only 2.x has labels without this part")),
        });
    }
}
