//! Pictures that stretch.

use super::{dress, find_picture, slice};
use crate::api::{Node, Rect, Result, enter};
use crate::host::Cx;
use crate::nine_slice::NineSlice;
use crate::ui_controls::UiImage;

control! {
    /// A picture that a layout can place, and that can take touches.
    ImageView(UiImage)
}

impl ImageView {
    /// It has the picture's size.
    pub fn load(picture: &str) -> Result<Self> {
        let view = Self::create()?;
        view.set_picture(picture).map(|()| view)
    }

    /// Shows another picture.
    pub fn set_picture(&self, picture: &str) -> Result<()> {
        dress::<UiImage>(self, &[(0, picture)])
    }

    /// Cuts the picture in nine, so that a size stretches this middle part and keeps the corners.
    pub fn set_stretched_center(&self, center: Rect) {
        slice::<UiImage>(self, 1, center);
    }
}

node_handle! {
    /// A sprite whose corners keep their size: C++'s `Scale9Sprite`. It is not a widget.
    Panel if |node| NineSlice::is_one(node)
}

impl Panel {
    /// The middle ninth of the picture stretches, or the part that a `.9.png` marks.
    pub fn load(picture: &str) -> Result<Self> {
        let panel = Self(Node::made(|cx| Some(NineSlice::create(cx)).into()).expect("it is never null"));
        panel.edit(|cx, slices| find_picture(cx, picture).map(|name| slices.load(cx, name)))?;
        Ok(panel)
    }

    fn edit<R>(&self, edit: impl FnOnce(&mut Cx, &NineSlice) -> R) -> R {
        enter(|cx| edit(cx, &NineSlice::of(self.engine()).expect("a handle is made only for a node of its kind")))
    }

    /// The part that stretches, in points from the top left of the untrimmed picture.
    pub fn stretched_center(&self) -> Rect {
        self.edit(|_, slices| slices.center())
    }

    /// Changes [`Self::stretched_center`].
    pub fn set_stretched_center(&self, center: Rect) {
        self.edit(|_, slices| slices.set_center(center));
    }

    /// Draws it without colour, or as usual again.
    pub fn set_grey(&self, grey: bool) {
        self.edit(|cx, slices| slices.set_grey(cx, grey));
    }
}
