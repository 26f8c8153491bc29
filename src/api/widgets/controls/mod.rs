//! Widgets that show something or take input.
//!
//! A picture's name is that of a frame, if a loaded sheet has one, and otherwise that of an image file. A font's name
//! is that of a `.ttf` or `.fnt` file, if there is one, and otherwise that of an installed font.

/// A handle to the widgets that have a kind, with `create` to make one and `edit` to reach its kind.
macro_rules! control {
    ($(#[$doc:meta])* $name:ident($kind:ty)) => {
        widget_handle!($(#[$doc])* $name($kind): $crate::api::widgets::Widget);

        impl $name {
            fn create() -> $crate::api::Result<Self> {
                $crate::api::widgets::make::<$kind, Self>()
            }

            fn edit<R>(&self, edit: impl FnOnce(&mut $crate::host::Cx, $crate::ui::Widget<'_>, &$kind) -> R) -> R {
                super::edit(self, edit)
            }
        }
    };
}

mod bars;
mod button;
mod choice;
mod field;
mod picture;
mod rich_text;
mod tabs;
#[cfg(test)]
mod tests;
mod text;

pub use bars::{LoadingBar, Slider, SliderEvent};
pub use button::{Button, ButtonState};
pub use choice::{CheckBox, RadioButton, RadioGroup};
pub use field::{TextField, TextFieldEvent};
pub use picture::{ImageView, Panel};
pub use rich_text::RichText;
pub use tabs::{Dock, Tabs};
pub use text::{AtlasText, BitmapText, Text};

use crate::api::{Label, Node, NodeHandle, Rect, Result, enter};
use crate::host::Cx;
use crate::nine_slice::{PictureName, PictureSource};
use crate::sheet::FrameCache;
use crate::texture;
use crate::ui::{Kind, Widget, WidgetSignal};
use crate::ui_controls::{Caption, Skinned, Sliceable};

fn edit<K: Kind, R>(node: &Node, edit: impl FnOnce(&mut Cx, Widget<'_>, &K) -> R) -> R {
    let (widget, kind) = Widget::with_kind(node.engine()).expect("a handle is made only for a node of its kind");
    enter(|cx| edit(cx, widget, kind))
}

fn find_picture<'a>(cx: &mut Cx, name: &'a str) -> Result<PictureName<'a>> {
    if cx.state::<FrameCache>().get(name.as_bytes()).is_some() {
        return Ok(PictureName::new(name, PictureSource::Sheet));
    }
    texture::try_load(cx, name.as_bytes())?;
    Ok(PictureName::new(name, PictureSource::File))
}

/// Gives skins their pictures, by index.
fn dress<K: Kind + Skinned>(node: &Node, pictures: &[(usize, &str)]) -> Result<()> {
    edit(node, |cx, widget, kind: &K| {
        pictures
            .iter()
            .try_for_each(|(index, name)| find_picture(cx, name).map(|name| kind.load(cx, widget, *index, name)))
    })
}

/// Slices the first so many skins.
fn slice<K: Kind + Sliceable>(node: &Node, count: usize, center: Rect) {
    edit(node, |cx, widget, kind: &K| {
        kind.set_sliced(cx, widget, true);
        (0..count).for_each(|index| kind.set_center(cx, widget, index, center));
    });
}

fn label_of(Caption(label): Caption) -> Label {
    Node::from_engine(&label).and_then(Label::from_node).expect("a widget keeps its label alive")
}

/// The closure gets the widget that it is heard from, which may be a clone, and the code of the class's own event.
fn listen<H: NodeHandle>(handle: &H, heard: impl FnMut(&H, i32) + 'static) {
    super::subscribe(handle, WidgetSignal::Own, heard);
}
