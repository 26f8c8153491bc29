//! `GUIReader`, in both dialects.

use super::scene::kept;
use crate::files::logged;
use crate::geometry::Size;
use crate::host::{Cx, Link, Retained, Slot, Str, enter};
use crate::node::Node;
use crate::studio_loader::{DesignSizes, LayoutWorkshop, UiAnimation, Workshop, load_layout, version_number};

#[repr(C)]
pub struct StudioLayoutClass {
    set_name: extern "C-unwind" fn(&mut Cx, widget: &Node, name: Str<'_>),
    /// It gives the caller a reference.
    new_animation: extern "C-unwind" fn(&mut Cx) -> Slot<UiAnimation>,
    /// An autoreleased widget of a class that the game has registered, or null.
    own_widget: extern "C-unwind" fn(&mut Cx, class_name: Str<'_>) -> Link<Node>,
    /// Hands the game the JSON text of that widget's own properties.
    finish_own_widget: extern "C-unwind" fn(&mut Cx, class_name: Str<'_>, widget: &Node, properties: Str<'_>),
}

impl Workshop for StudioLayoutClass {
    fn set_name(&self, cx: &mut Cx, node: &Node, name: &str) {
        (self.set_name)(cx, node, name.into());
    }
}

impl LayoutWorkshop for StudioLayoutClass {
    fn new_animation(&self, cx: &mut Cx) -> Retained<UiAnimation> {
        (self.new_animation)(cx).replace(None).expect("an empty animation needs nothing that can be missing")
    }

    fn own_widget(&self, cx: &mut Cx, class: &str) -> Option<Retained<Node>> {
        kept((self.own_widget)(cx, class.into()))
    }

    fn finish_own_widget(&self, cx: &mut Cx, class: &str, widget: &Node, properties: &str) {
        (self.finish_own_widget)(cx, class.into(), widget, properties.into());
    }
}

/// Gives the caller a reference to the root widget, or null after logging why.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_studio_load_layout(class: &StudioLayoutClass, file: Str<'_>) -> Slot<Node> {
    enter(|cx| logged(load_layout(cx, &file.text(), class)).into())
}

/// Zero for a file that has not been loaded.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_studio_design_size(file: Str<'_>) -> Size {
    enter(|cx| cx.state::<DesignSizes>().0.get(file.bytes()).copied().unwrap_or_default())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_studio_set_design_size(file: Str<'_>, size: Size) {
    enter(|cx| cx.state::<DesignSizes>().0.insert(file.bytes().into(), size));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_studio_version_number(version: Str<'_>) -> i32 {
    version_number(&version.text())
}
