//! The safe API for games written in Rust. The crate's root re-exports all of it.
//!
//! Each function enters the engine by itself, so a game never holds the token and cannot keep engine state borrowed.
//! A game's code runs only where a C++ callback could: never inside an `enter` here, except through a `Callback`.

#[macro_use]
mod handle;

mod action;
mod app;
mod appearance;
mod armature;
pub mod assets;
mod audio;
mod behavior;
#[cfg(feature = "cxx")]
mod bridge;
mod callback;
mod camera;
mod canvas;
mod clip;
mod director;
mod ease;
mod edit_box;
mod effect;
mod entry;
mod error;
mod events;
mod frames;
mod gamepad;
mod gauge;
mod input;
mod label;
mod layer;
mod menu;
mod motion;
mod node;
mod particles;
pub mod physics;
mod placement;
mod render_texture;
pub mod saves;
mod shader;
mod sprite;
mod streak;
pub mod studio;
mod table;
pub mod testing;
#[cfg(test)]
mod tests;
mod texture;
mod tile_map;
mod timer;
mod values;
pub mod widgets;

pub use crate::transition::Transition;
pub use action::{Action, RootAction, RunningAction};
pub use app::{App, Fit, Game};
pub use armature::{Armature, Bone, MovementOptions, MovementPhase};
pub use audio::{Channel, PlayOptions, Playing, Sound};
pub use behavior::{Actor, Behavior};
pub use camera::Camera;
pub use canvas::Canvas;
pub use clip::{Crop, Mask};
pub use director::Director;
pub use ease::Ease;
pub use edit_box::{Allowed, Casing, EditBox, EditEnd};
pub use effect::Effect;
pub(crate) use entry::enter;
pub use error::{Error, LoadError, Result};
pub use events::{announce, emit};
pub use frames::{Animation, SpriteFrame};
pub use gamepad::{Gamepad, PadKey};
pub use gauge::{Gauge, GaugeShape};
pub use handle::{NodeHandle, Weak};
pub use input::{Key, KeyEvent, Listener, MouseButton, MouseEvent, Touch, TouchPhase};
pub use label::{Align, Label};
pub use layer::{Layer, Scene};
pub use menu::{Menu, MenuItem};
pub use node::Node;
pub use particles::{
    Emitter, EmitterMode, GravityMotion, ParticlePreset, Particles, PositionType, RadiusMotion, Varied,
};
pub use render_texture::RenderTexture;
pub use shader::{Shader, Uniform};
pub use sprite::{Blend, Sprite};
pub use streak::Streak;
pub use table::TableView;
pub use texture::Texture;
pub use tile_map::{MapObject, Parallax, Properties, Tile, TileLayer, TileMap};
pub use timer::Timer;
pub use values::{Rect, Rgb, Rgba, RgbaFloat, Size, Vec2};

/// Everything that a game needs, for `use cocos_rs::prelude::*`.
pub mod prelude {
    #[doc(no_inline)]
    pub use super::*;
}
