//! The C ABI, one file or folder per concept. An export converts its arguments and calls the engine: no logic.
//!
//! - An export that needs engine state wraps its body in [`enter`](crate::host::enter).
//! - References stand for pointers that are not null, and `Option`s of them for pointers that may be.
//! - If the call can reach game code, the export pins its object arguments first: `node.pin().enter(cx)`.
//! - Arguments are borrowed for the call. A returned object is not retained for the caller.
#![allow(unsafe_code)]

mod action;
mod animation;
mod app;
mod armature;
mod audio;
mod camera;
mod clip;
mod compression;
mod control;
mod director;
mod draw;
mod edit_box;
mod event;
mod files;
mod gamepad;
mod geometry;
mod grid;
mod host;
mod hosting;
mod image_file;
mod label;
mod layer;
mod matrix_stack;
mod menu;
mod nine_slice;
mod node;
mod offscreen;
mod particle;
mod pinning;
mod progress;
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
