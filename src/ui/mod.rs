//! Widgets: what they all share, and the ones that hold and arrange others.
//!
//! A widget is a node whose part is a [`WidgetState`]. What makes it a button or a list is a stack of [`Kind`]s, one for
//! each C++ class between `Widget` and its own. A method on [`Widget`] is the base class's behaviour, and
//! [`Widget::virtuals`] calls the function that a game may have overridden. The facade declares each such function once,
//! in `Widget`, where it leads to the top kind.

/// An enum that C++ and files give by number. A number that names nothing gives the first value.
macro_rules! numbered {
    ($(#[$doc:meta])* $name:ident { $($(#[$value_doc:meta])* $value:ident),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($(#[$value_doc])* $value),*
        }

        impl From<i32> for $name {
            fn from(number: i32) -> Self {
                let all = [$(Self::$value),*];
                *usize::try_from(number).ok().and_then(|index| all.get(index)).unwrap_or(&all[0])
            }
        }

        impl Default for $name {
            fn default() -> Self {
                0.into()
            }
        }
    };
}

mod class;
mod cloning;
mod container_class;
mod disc;
mod factory;
mod focus;
mod kind;
mod layout;
mod list;
mod pages;
mod parameter;
mod press;
mod rules;
mod scroll;
mod search;
mod signal;
mod sizing;
mod state;
mod touch;

pub use class::WidgetClass;
pub use container_class::ContainerClass;
pub use factory::{Makeable, WidgetHost, WidgetKind, create, set_widget_host};
pub use focus::{FocusDirection, enable_dpad, focused};
pub use kind::{Kind, PlainKind};
pub use layout::{Arrangement, LayoutKind, LayoutWidget, ShadeType};
pub use list::{ListGravity, ListKind, ListWidget, Magnet, SELECTION_ENDS};
pub use pages::{PageIndicatorStyle, PagesKind, PagesWidget};
pub use parameter::{Gravity, LayoutParameter, Margin, ParameterKind, RelativeAlign};
pub use press::PressState;
pub use rules::{AxisRules, Edge, LayoutRules, Ruled, edit_rules, lay_out_children, set_rules_active};
pub use scroll::{ScrollBarStyle, ScrollDirection, ScrollEvent, ScrollKind, ScrollWidget, Scrolling};
pub use search::seek;
pub use signal::WidgetSignal;
pub use state::{Widget, WidgetState};
pub use touch::{covers, touch_location};
