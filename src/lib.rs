#![doc = include_str!("api/guide.md")]
#![deny(missing_docs)]
#![allow(dead_code, reason = "only C++ makes many of the values of the enums that cross the ABI")]

mod action;
mod animation;
/// cbindgen:ignore
mod api;
mod app;
mod armature;
mod audio;
/// cbindgen:ignore
mod c_api;
mod camera;
/// cbindgen:ignore
mod chipmunk;
mod clip;
mod color;
mod compression;
mod control;
/// cbindgen:ignore
mod default_host;
mod director;
mod draw;
mod edit_box;
mod event;
mod ffi;
mod files;
mod font;
mod gamepad;
mod geometry;
mod gl;
mod grid;
mod host;
mod hosting;
mod image_file;
/// cbindgen:ignore
mod inspect;
mod label;
mod layer;
mod matrix_stack;
mod menu;
mod nine_slice;
mod node;
mod offscreen;
mod particle;
/// cbindgen:ignore
mod platform;
mod plist;
mod progress;
/// cbindgen:ignore
#[cfg(test)]
mod property;
mod render;
mod replay;
mod rigid_body;
mod scheduler;
mod scroller;
mod shader;
mod sheet;
mod silhouette;
mod sprite;
mod strings;
mod studio_loader;
mod texture;
mod tilemap;
mod timeline;
mod transition;
mod ui;
mod ui_classic;
mod ui_controls;
mod value;
mod view;
mod window;
mod xml;

pub use api::*;
// For the examples that pin the rules of the token. No public function gives one out.
#[doc(hidden)]
pub use host::{Cx, pool::Pools};
