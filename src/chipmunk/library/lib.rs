//! Chipmunk's compiled C, which `build.rs` makes. The engine's `chipmunk` module declares its functions.
#![no_std]
