//! Scenes and layouts from Cocos Studio.

mod animation;
mod layout;
mod scene;
