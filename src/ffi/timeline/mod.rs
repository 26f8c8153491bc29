//! Cocos Studio's timelines.

mod key;
mod player;
mod skeleton;
mod track;
