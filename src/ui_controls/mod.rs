//! The widgets that show something or take input: buttons, pictures, text, check boxes, bars, fields and tabs.
//!
//! Each is a [`Kind`](crate::ui::Kind). Those that are `#[repr(C)]` lie among a C++ object's members.

/// The start of a kind's `impl`: a clone is of the same kind.
macro_rules! clones_as_itself {
    () => {
        fn new_like(&self, cx: &mut Cx, _: Widget<'_>) -> Option<$crate::host::Retained<$crate::node::Node>> {
            $crate::ui::create::<Self>(cx)
        }
    };
}

mod button;
mod caption;
mod check;
mod entry;
mod field;
mod image;
mod loading_bar;
mod own_entry;
mod radio;
mod renderer;
pub mod rich;
mod skin;
mod slider;
mod tabs;
mod text;

pub use button::{UiButton, UiButtonClass};
pub use caption::{Caption, kind_of_font};
pub use check::{UiCheck, UiCheckBox, UiCheckClass};
pub use entry::{EntryEvent, EntryHost, EntryRules, EntryString, EntrySwitch, TextEntry, set_entry_host};
pub use field::UiTextField;
pub use image::UiImage;
pub use loading_bar::UiLoadingBar;
pub use radio::{UiRadio, UiRadioGroup};
pub use skin::{Skinned, Sliceable, skinned};
pub use slider::UiSlider;
pub use tabs::{TabStyle, UiTabHeader, UiTabs};
pub use text::{Lettering, UiAtlasText, UiBitmapText, UiText};
