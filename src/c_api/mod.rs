//! The stable C API, over the Rust one. cbindgen makes `include/cocos_rs.h` from it, under `conventions.h`.
#![allow(unsafe_code)]

mod action;
mod app;
mod callbacks;
mod content;
mod node;
mod placement;
mod pointers;
mod saves;
mod sound;
mod status;
