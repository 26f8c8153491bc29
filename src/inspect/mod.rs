//! `COCOS_RS_INSPECT`: an overlay with the live node tree and what a frame costs. Without the feature `inspector`,
//! the variable is refused.

#[cfg(feature = "inspector")]
mod overlay;
#[cfg(feature = "inspector")]
mod painter;
#[cfg(feature = "inspector")]
mod panel;
mod phases;

#[cfg(feature = "inspector")]
pub use overlay::{show, takes};
pub use phases::{Phase, lap};

#[cfg(not(feature = "inspector"))]
pub fn show(_: &mut crate::host::Cx, _: &crate::director::Director) {}

#[cfg(not(feature = "inspector"))]
pub fn takes(_: &mut crate::host::Cx, _: &crate::window::WindowNews) -> bool {
    false
}
