//! Widgets: things to press, and the layouts, lists and scroll views that hold them. In a C++ game they are objects of
//! the classes in `cocos2d::ui`.
//!
//! ```
//! # use cocos_rs::prelude::*;
//! use cocos_rs::widgets::{Layout, ListView};
//!
//! # testing::run(|stage| {
//! let list = ListView::column((100.0, 100.0))?.added_to(stage);
//! for _ in 0..5 {
//!     let row = Layout::new((100.0, 40.0))?;
//!     row.set_background_color(Rgb::WHITE);
//!     row.on_click(|row| row.set_visible(false));
//!     list.push(&row);
//! }
//! stage.step();
//! assert_eq!(list.content_size().height, 200.0);
//! stage.tap((50.0, 50.0));
//! assert_eq!(list.selected(), Some(1));
//! assert_eq!([stage.pixel((50.0, 50.0)), stage.pixel((50.0, 80.0))], [Rgb::BLACK, Rgb::WHITE]);
//! # Ok(()) });
//! ```
//!
//! Making one fails only in a C++ game that is built without the ui module, or whose dialect lacks the class.

/// Defines a handle to widgets of one engine kind, which has all the methods of the handle to its base class.
macro_rules! widget_handle {
    ($(#[$doc:meta])* $name:ident($kind:ty): $base:ty) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[repr(transparent)]
        pub struct $name($base);

        impl $crate::api::NodeHandle for $name {
            fn node(&self) -> &$crate::api::Node {
                self.0.node()
            }

            fn from_node(node: $crate::api::Node) -> Option<Self> {
                $crate::ui::Widget::with_kind::<$kind>(node.engine())?;
                node.downcast().map(Self)
            }
        }

        impl std::ops::Deref for $name {
            type Target = $base;

            fn deref(&self) -> &$base {
                &self.0
            }
        }

        impl From<$name> for $crate::api::Node {
            fn from(handle: $name) -> Self {
                handle.0.into()
            }
        }
    };
}

mod controls;
mod layout;
mod list;
mod scroll;
#[cfg(test)]
mod tests;
mod widget;

pub use crate::ui::{
    Arrangement, Edge, FocusDirection, Gravity, ListGravity, Magnet, Margin, PageIndicatorStyle, RelativeAlign,
    ScrollBarStyle, ScrollDirection, ScrollEvent,
};
pub use controls::*;
pub use layout::{EdgeRule, Layout};
pub use list::{ListView, PageView};
pub use scroll::ScrollView;
pub use widget::Widget;

use super::callback::Callback;
use super::{Error, Node, NodeHandle, Result, enter};
use crate::ui::{self, Makeable, WidgetSignal};

/// A new widget of an engine kind.
fn make<K: Makeable, H: NodeHandle>() -> Result<H> {
    let node = Node::made(|cx| ui::create::<K>(cx).into()).and_then(H::from_node);
    node.ok_or_else(|| Error::Invalid(format!("the game is not linked with a ui module that has a {:?}", K::KIND)))
}

/// Enters the engine with the widget that a handle is to.
fn edit<R>(node: &Node, body: impl FnOnce(&mut crate::host::Cx, ui::Widget<'_>) -> R) -> R {
    enter(|cx| body(cx, ui::Widget::of(node.engine()).expect("a handle is made only for a node of its kind")))
}

/// Calls the closure with the widget and the code of each such signal.
fn subscribe<H: NodeHandle>(handle: &H, signal: WidgetSignal, heard: impl FnMut(&H, i32) + 'static) {
    let callback = Callback::new(heard);
    edit(handle.node(), |_, widget| {
        widget.subscribe(signal, move |cx, node, code| {
            if let Some(handle) = Node::from_engine(node).and_then(H::from_node) {
                callback.call(cx, |heard| heard(&handle, code));
            }
        });
    });
}
